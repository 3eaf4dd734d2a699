//! Finds the numbers that could start a row: `3`, `01–05`, `-4 to -1`, `10+`, `6 or less`, `≤6`.

use rollwright_core::reading::normalize;

use super::grid::BULLET;
use super::state::OPEN_END;
use crate::keywords::{Keyword, Keywords};

#[derive(Clone, Copy)]
pub(super) struct Numbers<'g> {
    pub from: i64,
    pub to: i64,
    /// All of the grid before them, and all after them and their mark.
    pub before: &'g str,
    pub after: &'g str,
    /// What sets them off from their text, if that is more than a space.
    pub mark: Option<char>,
    pub has_plus: bool,
    pub starts_line: bool,
    /// How many lines start with numbers, up to theirs.
    pub line: usize,
}

impl Numbers<'_> {
    /// What the next row can start at. On a d66, 21 follows 16.
    pub(super) fn next(&self) -> [i64; 2] {
        [self.to + 1, if self.to > 10 && self.to % 10 == 6 { self.to + 5 } else { self.to + 1 }]
    }

    pub(super) fn follows(&self, other: &Self) -> bool {
        other.next().contains(&self.from)
    }
}

pub(super) fn find_all<'g>(grid: &'g str, keywords: &Keywords) -> Vec<Numbers<'g>> {
    let (mut found, mut line) = (Vec::<Numbers<'_>>::new(), 0);
    for at in [0].into_iter().chain(grid.match_indices([' ', '\t', '\n']).map(|(at, _)| at + 1)) {
        let (before, text) = grid.split_at(at);
        let is_new = found.last().is_none_or(|last| text.len() <= last.after.len());
        let Some((from, to, rest)) = range(text, keywords).filter(|_| is_new) else { continue };
        let spaced = rest.trim_start_matches(' ');
        // The sign of `4 -1 to hit` is text.
        let mark = spaced.chars().next().map(normalize).filter(|c| "\t.):-=".contains(*c));
        let mark = mark.filter(|_| spaced == rest || number(spaced).is_none());
        let after = spaced[spaced.ceil_char_boundary(mark.is_some().into())..]
            .trim_start_matches([' ', '\t']);
        let starts_line =
            matches!(before.trim_end_matches(BULLET).chars().next_back(), None | Some('\n'));
        line += usize::from(starts_line);
        found.push(Numbers {
            from,
            to,
            before,
            after,
            mark,
            has_plus: text.starts_with('+'),
            starts_line,
            line,
        });
    }
    // `+1 to hit` is text, unless the table counts through zero.
    let is_set_off = |numbers: &Numbers<'_>| numbers.starts_line || numbers.mark == Some('\t');
    if !found.iter().any(|numbers| is_set_off(numbers) && (numbers.to <= 0 || numbers.from == 0)) {
        found.retain(|numbers| !numbers.has_plus);
    }
    // So is `3-foot`, unless the rows have such dashes.
    let is_hyphenated = |numbers: &Numbers<'_>| {
        numbers.after.starts_with(char::is_lowercase)
            && grid[..grid.len() - numbers.after.len()].ends_with('-')
    };
    let first_row = found.iter().find(|numbers| numbers.starts_line);
    if first_row.is_none_or(|first| first.mark != Some('-')) {
        found.retain(|numbers| !is_hyphenated(numbers));
    }
    found
}

fn range<'t>(text: &'t str, keywords: &Keywords) -> Option<(i64, i64, &'t str)> {
    let digits = text.strip_prefix(['≤', '≥']).unwrap_or(text);
    let (low, after) = number(digits)?;
    let spaced = after.trim_start_matches(' ');
    let keyword = keywords.at_start(spaced);
    let upper = match keyword {
        Some((Keyword::To, rest)) => Some(rest),
        _ => spaced.strip_prefix(|c| normalize(c) == '-'),
    };
    // In `5 - 2d4 wolves` and `5 - +1 sword`, the dash only sets the text off.
    let upper = upper.map(|rest| rest.trim_start_matches(' '));
    let upper = upper
        .filter(|rest| rest.starts_with(char::is_numeric) || low <= 0 || text.starts_with('+'));
    Some(match keyword {
        Some((Keyword::OrLess, rest)) => (-OPEN_END, low, rest),
        Some((Keyword::OrMore, rest)) => (low, OPEN_END, rest),
        _ if text.starts_with('≤') => (-OPEN_END, low, after),
        _ if text.starts_with('≥') || after.starts_with('+') => {
            (low, OPEN_END, after.trim_start_matches('+'))
        }
        _ => match upper.and_then(|end| Some((end, number(end)?))) {
            Some((end, (high, rest))) => (low, hundreds(high, end), rest),

            None => (hundreds(low, digits), hundreds(low, digits), after),
        },
    })
}

/// The number that `text` starts with, and the rest. `2d4`, `2,500` and `10%` are none.
fn number(text: &str) -> Option<(i64, &str)> {
    let unsigned = text.strip_prefix(|c| matches!(normalize(c), '+' | '-')).unwrap_or(text);
    let rest = unsigned.trim_start_matches(|c| normalize(c).is_ascii_digit());
    let has_group = rest.starts_with(['.', ',']) && rest[1..].starts_with(char::is_numeric);
    if has_group || rest.starts_with(|c: char| c.is_alphanumeric() || "%/'’".contains(c)) {
        return None;
    }
    let digits: String = text[..text.len() - rest.len()].chars().map(normalize).collect();
    Some((digits.parse::<i32>().ok()?.into(), rest))
}

/// `00` is 100, and `000` is 1,000.
fn hundreds(number: i64, typed: &str) -> i64 {
    match (number, typed.chars().take_while(|c| normalize(*c) == '0').count()) {
        (0, 2) => 100,
        (0, 3) => 1_000,
        _ => number,
    }
}
