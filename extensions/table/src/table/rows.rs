//! Grid → rows. One rule finds the columns of numbers: count up from the first row, and take each
//! number at the start of a line, or else at the next place that has it.

use std::collections::{BTreeSet, HashMap};

use rollwright_core::Refusal;

use super::doubts::{self, Found};
use super::grid::{BULLET, Grid};
use super::numbers::Numbers;
use super::state::{OPEN_END, Row};
use crate::words::looks_like_dice;

/// A shorter line was not broken for lack of room.
const WRAPPED_CHARACTERS: usize = 30;

#[derive(Default)]
pub(super) struct Pasted {
    pub heading: String,
    pub rows: Vec<Row>,
    /// Only a space parted the first row from the heading.
    pub has_guessed_start: bool,
    /// Only spaces parted some rows, so a number in a row's text could have passed for one more.
    pub has_guessed_end: bool,
}

/// `all` is every number in the grid, and a row is known by its index there.
pub(super) fn find(grid: &Grid, all: &[Numbers<'_>]) -> Result<Pasted, Refusal> {
    let first = first_row(grid, all).ok_or_else(|| Refusal::invalid("table-too-few"))?;
    let (starts, inner) = columns(all, first);
    let chosen: Vec<_> = starts.union(&inner).copied().chain([all.len()]).collect();
    let mut found = Vec::<Found<'_>>::new();
    for (&index, &end) in chosen.iter().zip(&chosen[1..]) {
        let numbers = &all[index];
        let text = match all.get(end) {
            Some(next) => &grid.text[grid.text.len() - numbers.after.len()..next.before.len()],
            None if grid.separator.is_none() => without_remark(numbers, &found),
            None => numbers.after,
        };
        let (text, inside) = (text.trim_end_matches(BULLET).trim(), &all[index + 1..end]);
        found.push(Found { numbers, inside, text, is_inner: inner.contains(&index) });
    }
    doubts::check(&found, &all[..first], grid)?;

    found.sort_by_key(|row| row.numbers.from);
    let joint = grid.separator.unwrap_or(" ");
    let row = |row: &Found<'_>| {
        Row::new(row.numbers.from, row.numbers.to, &row.text.replace('\n', joint))
    };
    let mut rows: Vec<_> = found.iter().map(row).collect();
    // Over rows with no dash, `6- miss` means "or less".
    let last_dash = found.iter().rposition(|row| row.numbers.mark == Some('-'));
    if last_dash == Some(0) && rows[0].from == rows[0].to && rows[0].from > 1 {
        rows[0].from = -OPEN_END;
    }
    let Numbers { before, starts_line, mark, .. } = all[first];
    Ok(Pasted {
        heading: before.trim_end_matches(BULLET).to_owned(),
        rows,
        has_guessed_start: !starts_line && !ends_heading(before) && mark != Some('\t'),
        has_guessed_end: !inner.is_empty() && mark != Some('\t'),
    })
}

/// The rows that start lines, and those that stand inside lines.
fn columns(all: &[Numbers<'_>], first: usize) -> (BTreeSet<usize>, BTreeSet<usize>) {
    let lines: Vec<_> = (first + 1..all.len()).filter(|&index| all[index].starts_line).collect();
    let run = count_up(all, first, lines.is_empty());
    let (mut starts, inner): (BTreeSet<_>, BTreeSet<_>) =
        run.iter().partition(|&&index| index == first || all[index].starts_line);
    // The run passes over a wrapped `30 feet`. Any other line that it misses is a faulty row.
    let last = starts.last().copied().unwrap_or(first);
    starts.extend(lines.iter().filter(|&&index| index > last || !is_long(all[index].before)));

    // Inside lines, a column runs down from the top. A short one shows by its cells.
    let has_inner = |start: usize| inner.iter().any(|&index| all[index].line == all[start].line);
    let cells = |start: usize| all[start].after.lines().next().unwrap_or("").split('\t').count();
    let runs_down = |&second: &usize| has_inner(second) || cells(first) >= cells(second) + 2;
    let has_columns = has_inner(first) && starts.iter().nth(1).is_none_or(runs_down);
    (starts, if has_columns { inner } else { BTreeSet::new() })
}

/// It starts a line, or ends the heading's last: `2d6: 2-6 goblins`, `Weather 1-3 rain; 4-6 sun`.
fn first_row(grid: &Grid, all: &[Numbers<'_>]) -> Option<usize> {
    let mut starts = (0..all.len()).filter(|&index| all[index].starts_line);
    let (start, second, last) = (starts.next(), starts.next(), starts.next_back());
    // The number of a title such as `20 Trinkets` counts the rows.
    if let (Some(title), Some(first), Some(last)) = (start, second, last)
        && (all[title].from, all[title].mark, all[first].from) == (all[last].to, None, 1)
    {
        return Some(first);
    }
    let could_lead = |index: &usize| {
        let (numbers, is_typed) = (&all[*index], grid.separator.is_some());
        let leads = start.is_none_or(|start| all[start].follows(numbers));
        let is_set_off = ends_heading(numbers.before);
        !numbers.after.starts_with('\n')
            && if is_typed { leads || is_set_off } else { leads && is_set_off }
    };

    // The 1 of `Level 1: 1 rats` is in the title.
    let is_in_title = |index: usize| {
        all.get(index + 1)
            .is_some_and(|next| all[index].mark == Some(':') && next.from <= all[index].from)
    };
    let is_odd_start = |index: usize| all[index].from > 1 && !ends_heading(all[index].before);
    let candidates = (0..start.unwrap_or(all.len())).filter(could_lead);
    candidates.min_by_key(|&index| (is_in_title(index), is_odd_start(index))).or(start)
}

fn count_up(all: &[Numbers<'_>], first: usize, is_one_line: bool) -> Vec<usize> {
    let mut places = HashMap::<i64, Vec<usize>>::new();
    for (index, numbers) in all.iter().enumerate().skip(first + 1) {
        let is_like_first = numbers.mark == all[first].mark;
        let has_text = numbers.after.starts_with(|c| c != '\n');
        if numbers.from <= numbers.to && (numbers.starts_line || (is_like_first && has_text)) {
            places.entry(numbers.from).or_default().push(index);
        }
    }
    let next = |&last: &usize| {
        let is_above = |index: usize| {
            if is_one_line { index < last } else { all[index].line <= all[last].line }
        };
        let rank = |index: &usize| (!all[*index].starts_line, is_above(*index));
        let best = |from| places.get(&from)?.iter().copied().min_by_key(rank);
        let found = all[last].next().map(best).into_iter().flatten();
        found.min_by_key(|&index| !all[index].starts_line)
    };
    std::iter::successors(Some(first), next).collect()
}

/// The last row's text. A further line is part of it only if the line above could have been wrapped.
fn without_remark<'g>(last: &Numbers<'g>, others: &[Found<'_>]) -> &'g str {
    let (text, others_wrap) = (last.after, others.iter().any(|row| row.text.contains('\n')));
    let is_remark = |at: &usize| {
        let (above, below) = (&text[..*at], &text[at + 1..]);
        let is_closed = above.ends_with('\t') || below.starts_with('\n');
        let goes_on =
            below.starts_with(|c: char| c.is_lowercase() || c.is_numeric() || "+(".contains(c));
        let is_unfinished = last.mark != Some('\t') && !above.ends_with(['.', '!', '?']);
        let is_wrapped = is_long(above) && (others_wrap || is_unfinished);
        !above.is_empty() && (is_closed || !(goes_on || is_wrapped))
    };
    text.match_indices('\n').map(|(at, _)| at).find(is_remark).map_or(text, |at| &text[..at])
}

fn ends_heading(before: &str) -> bool {
    let last_word = before.trim_end_matches([' ', '\t']).rsplit([' ', '\t', '\n']).next();
    last_word.is_some_and(|word| word.ends_with(':') || looks_like_dice(word))
}

/// Whether the last line of `text` could have been wrapped.
fn is_long(text: &str) -> bool {
    text.lines().next_back().is_some_and(|line| line.chars().nth(WRAPPED_CHARACTERS).is_some())
}
