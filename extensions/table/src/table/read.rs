//! Reads a table as it is typed, or pasted from a book, a spreadsheet or Markdown.

use rollwright_core::Refusal;
use rollwright_core::dice::Number;
use rollwright_core::reading::{is_advantage, is_blank, trim};

use super::row::{OPEN_END, Row};
use crate::message::past_limit;
use crate::words::{looks_like_dice, repeat};

const MOST_ROWS: usize = 1_000;
const MOST_CHARACTERS: usize = 20_000;
const MOST_TITLE_WORDS: usize = 20;
pub(super) const LINE_BREAKS: [char; 4] = ['\n', '\r', '\u{2028}', '\u{85}'];

#[derive(Default)]
pub(super) struct Table {
    pub title: String,
    /// The dice of its heading, as typed.
    pub dice: Option<String>,
    /// In rising order, and with no overlap.
    pub rows: Vec<Row>,
    /// Nothing but its number parted the first row from the title.
    pub has_guessed_first_row: bool,
}

impl Table {
    pub(super) fn read(text: &str) -> Result<Self, Refusal> {
        if text.chars().nth(MOST_CHARACTERS).is_some() {
            return Err(past_limit("error-too-long", MOST_CHARACTERS));
        }
        let rearranged = super::columns::one_row_a_line(text);
        let table = Self::from_lines(trim(rearranged.as_deref().unwrap_or(text)));
        let table = match super::run_on::with_line_breaks(text) {
            Some(lines) if table.rows.len() < 2 => Self::from_lines(&lines),
            _ => table,
        };
        table.check().map(|()| table)
    }

    fn from_lines(text: &str) -> Self {
        let separators = [&LINE_BREAKS[..], &[';', '؛'], &[',', '،']]
            .into_iter()
            .find(|separators| text.contains(*separators));
        let is_by_commas = separators.is_some_and(|separators| separators.contains(&','));
        let joint = if is_by_commas { ", " } else { " " };
        // Where a space follows the commas between rows, the one in `2,500 gp` is not among them.
        let mut lines: Vec<_> = match is_by_commas && text.contains(", ") {
            true => text.split(", ").collect(),
            false => text.split(separators.unwrap_or_default()).collect(),
        };
        let has_guessed_first_row =
            !text.contains(LINE_BREAKS) && part_title_from_first_row(&mut lines);
        let mut table = Self { has_guessed_first_row, ..Self::default() };
        let lines: Vec<_> = lines
            .into_iter()
            .map(cells)
            .filter(|line| line.contains(char::is_alphanumeric))
            .collect();
        for (index, line) in lines.iter().enumerate() {
            let is_heading = table.rows.is_empty()
                && (table.next_row(line).is_none() || is_title_with_bonus(&lines[index..]));
            let line = if is_heading { table.take_heading(line) } else { line };
            match (table.next_row(line), table.rows.last_mut()) {
                (Some(row), _) => table.rows.push(row),
                // A book wraps a long row.
                (None, Some(last)) => {
                    last.text.extend([if last.text.is_empty() { "" } else { joint }, line])
                }
                (None, None) => {}
            }
        }
        for row in &mut table.rows {
            // The empty last cells of a CSV file.
            row.text.truncate(row.text.trim_end_matches([',', ';']).len());
        }
        table.rows.sort_by_key(|row| row.from);
        if let [lowest, others @ ..] = &mut table.rows[..]
            && lowest.has_dash
            && lowest.from > 1
            && !others.iter().any(|row| row.has_dash)
        {
            lowest.from = -OPEN_END;
        }
        table
    }

    /// Under rows with no sign, a line such as `+1 to hit` is wrapped text.
    fn next_row(&self, line: &str) -> Option<Row> {
        let (Some(first), Some(last)) = (self.rows.first(), self.rows.last()) else {
            return Row::read_with_signs(line, true);
        };
        let is_at_zero = first.has_sign || (-OPEN_END + 1..=0).contains(&last.from);
        Row::read_with_signs(line, false).filter(|row| is_at_zero || !row.has_sign)
    }

    pub(super) fn row_for(&self, total: &Number) -> Option<&Row> {
        let total = total.as_whole()?;
        let before = self.rows.partition_point(|row| row.to < total);
        self.rows.get(before).filter(|row| row.from <= total)
    }

    /// Takes what comes before the first row, and gives the rest of the line.
    fn take_heading<'l>(&mut self, line: &'l str) -> &'l str {
        let starts_row = |(_, rest): &(&str, &str)| Row::read(trim(rest), true).is_some();
        let after_dice = line.split_once(is_blank).filter(|(first, _)| looks_like_dice(first));
        let (heading, rest) = line
            .split_once(':')
            .filter(|(_, rest)| self.next_row(trim(rest)).is_some())
            .or(after_dice.filter(starts_row))
            .unwrap_or((line, ""));
        let heading = trim(heading).trim_end_matches(':');
        let heading = heading
            .strip_prefix('(')
            .and_then(|inside| inside.strip_suffix(')'))
            .unwrap_or(heading);
        // The heading of a CSV file has no space after its dice.
        let heading = match heading.split_once([',', ';']) {
            Some((dice, rest)) if is_dice(dice) => format!("{dice} {rest}"),
            _ => heading.to_owned(),
        };
        let words: Vec<_> = heading.split_whitespace().collect();
        let bare = |word: &str| word.trim_matches(['(', ')', ':', '.', ',']).to_owned();
        // Before a colon, they are part of the roll. In a book's heading, they name a column.
        let changes_roll = |word: &str| {
            line.contains(':') && (is_advantage(word) || repeat(&format!("{word} ")).is_some())
        };
        let is_in_dice = |word: &&&str| {
            is_dice(&bare(word))
                || word.starts_with(['+', '-'])
                || word.parse::<u32>().is_ok()
                || changes_roll(word)
        };
        let start = match words.iter().position(|word| is_dice(&bare(word))) {
            Some(at @ 1..) if changes_roll(words[at - 1]) => at - 1,
            at => at.unwrap_or(words.len()),
        };
        let end = start + words[start..].iter().take_while(is_in_dice).count();
        if start < end {
            self.dice = Some(bare(&words[start..end].join(" ")));
        }
        // A later line of the heading names the columns.
        if self.title.is_empty() {
            self.title = [&words[..start], &words[end..]].concat().join(" ");
        }
        trim(rest)
    }

    fn check(&self) -> Result<(), Refusal> {
        if self.rows.len() < 2 {
            return Err(Refusal::invalid("table-too-few"));
        } else if self.rows.len() > MOST_ROWS {
            return Err(past_limit("table-too-many", MOST_ROWS));
        } else if let Some(row) =
            self.rows.iter().find(|row| row.from > row.to || row.text.is_empty())
        {
            return Err(Refusal::invalid("table-bad-row").with("row", row.name()));
        }
        match self.rows.windows(2).find(|pair| pair[0].to >= pair[1].from) {
            Some(pair) => Err(Refusal::invalid("table-overlap")
                .with("first", pair[0].name())
                .with("second", pair[1].name())),
            None => Ok(()),
        }
    }
}

/// In `Weather 1-3 rain; 4-6 sun`, the first row starts at the numbers that the second follows.
/// Says whether that was a guess.
fn part_title_from_first_row(lines: &mut Vec<&str>) -> bool {
    let [first, second, ..] = lines[..] else { return false };
    let Some(second) = Row::read(trim(second), false) else { return false };
    let starts_row = |at: &usize| {
        Row::read(trim(&first[*at..]), true)
            .is_some_and(|row| second.follows(&row) && !row.text.is_empty())
    };
    // A colon ends a title, even one with a number in it.
    let title_end = first.find(':').map(|colon| colon + 1);
    let mut gaps = first.match_indices(is_blank).map(|(at, _)| at).take(MOST_TITLE_WORDS);
    let (start, is_guess) = match [0].into_iter().chain(title_end).find(starts_row) {
        Some(at) => (Some(at), false),
        // In `1-2 lose 3 gp`, the later number is the row's text.
        None if Row::read(trim(first), true).is_some() => return false,
        None => (gaps.find(starts_row), true),
    };
    let Some(at) = start else { return false };
    lines.splice(..1, [&first[..at], &first[at..]]);
    is_guess
}

/// Whether the first line is like `+1 Weapons`, over rows that have no sign.
fn is_title_with_bonus(lines: &[String]) -> bool {
    let mut rows = lines.iter().filter_map(|line| Row::read_with_signs(line, true));
    rows.next().is_some_and(|first| first.has_sign && first.from > 0)
        && rows.next().is_some_and(|next| !next.has_sign && next.from > 0)
}

fn is_dice(word: &str) -> bool {
    let is_fate = word.trim_start_matches(char::is_numeric).eq_ignore_ascii_case("dF");
    is_fate || looks_like_dice(word) || word.strip_prefix('d').is_some_and(looks_like_dice)
}

/// A line without the bars of Markdown and the quotes of CSV around its first cell.
fn cells(line: &str) -> String {
    let line = line.replace('|', "\t");
    match trim(&line).strip_prefix('"').and_then(|rest| rest.split_once('"')) {
        Some((first, rest)) => format!("{first}{rest}"),
        None => trim(&line).to_owned(),
    }
}
