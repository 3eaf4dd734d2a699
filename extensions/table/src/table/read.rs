//! Reads a table as it is typed, or pasted from a book, a spreadsheet or Markdown.

use rollwright_core::Refusal;
use rollwright_core::dice::{Entry, Number};
use rollwright_core::reading::{is_blank, normalize, trim};

use crate::{looks_like_dice, past_limit};

const MOST_ROWS: usize = 1_000;
const MOST_CHARACTERS: usize = 20_000;
/// The top of a row such as `12+`.
pub(super) const OPEN_END: i64 = i64::MAX;
const LINE_BREAKS: [char; 4] = ['\n', '\r', '\u{2028}', '\u{85}'];

#[derive(Default)]
pub(super) struct Table {
    pub title: String,
    /// The dice of its heading, as typed.
    pub dice: Option<String>,
    /// In rising order, and with no overlap.
    pub rows: Vec<Row>,
}

pub(super) struct Row {
    pub from: i64,
    pub to: i64,
    pub text: String,
}

impl Table {
    pub(super) fn read(text: &str) -> Result<Self, Refusal> {
        if text.chars().nth(MOST_CHARACTERS).is_some() {
            return Err(past_limit("error-too-long", MOST_CHARACTERS));
        }
        let table = Self::from_lines(trim(text));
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
        let lines: Vec<_> = match is_by_commas && text.contains(", ") {
            true => text.split(", ").collect(),
            false => text.split(separators.unwrap_or_default()).collect(),
        };
        let mut table = Self::default();
        for line in lines.into_iter().map(cells).filter(|line| line.contains(char::is_alphanumeric))
        {
            let line = if table.rows.is_empty() { table.take_heading(&line) } else { &line };
            match (Row::read(line, table.rows.is_empty()), table.rows.last_mut()) {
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
        table
    }

    pub(super) fn row_for(&self, total: &Number) -> Option<&Row> {
        let total = total.as_whole()?;
        let before = self.rows.partition_point(|row| row.to < total);
        self.rows.get(before).filter(|row| row.from <= total)
    }

    /// A form that reads back as this table.
    pub(super) fn on_one_line(&self, dice: &Entry) -> String {
        let rows: Vec<_> = self
            .rows
            .iter()
            .map(|row| format!("{} {}", row.range(), row.text.replace([';', '؛'], ",")))
            .collect();
        let title = self.title.replace([';', '؛', ':'], " ");
        let heading = format!("{}: {}", dice.to_string().replace(' ', ""), rows.join("; "));
        if title.is_empty() { heading } else { format!("({title}); {heading}") }
    }

    /// Takes what comes before the first row, and gives the rest of the line.
    fn take_heading<'l>(&mut self, line: &'l str) -> &'l str {
        if Row::read(line, true).is_some() {
            return line;
        }
        let starts_row = |(_, rest): &(&str, &str)| Row::read(trim(rest), true).is_some();
        let after_dice = line.split_once(is_blank).filter(|(first, _)| looks_like_dice(first));
        let (heading, rest) = line
            .split_once(':')
            .filter(starts_row)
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
        let start = words.iter().position(|word| is_dice(&bare(word))).unwrap_or(words.len());
        let is_in_dice = |word: &&&str| {
            is_dice(&bare(word)) || word.starts_with(['+', '-']) || word.parse::<u32>().is_ok()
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

impl Row {
    pub(super) fn range(&self) -> String {
        match self.to {
            OPEN_END => format!("{}+", self.from),
            to if to == self.from => to.to_string(),
            to => format!("{}–{to}", self.from),
        }
    }

    /// Enough to find it in the table.
    pub(super) fn name(&self) -> String {
        format!("{} {}", self.range(), rollwright_core::reply::shortened(&self.text, 24))
    }

    pub(super) fn read(line: &str, is_first: bool) -> Option<Self> {
        let (first, rest) = digits(line)?;
        let dash = rest.trim_start_matches(' ').strip_prefix(|c| normalize(c) == '-' || c == '—');
        // In `5 - 2d4 wolves`, the dash only sets the text off.
        let upper = dash
            .and_then(|rest| digits(rest.trim_start_matches(' ')))
            .filter(|(_, rest)| ends_number(rest));
        let (from, to, rest) = match upper {
            Some((last, rest)) => (first.parse().ok()?, hundreds(&last)?, rest),
            None if rest.starts_with('+') => (first.parse().ok()?, OPEN_END, &rest[1..]),
            None => {
                let only = if is_first { first.parse().ok()? } else { hundreds(&first)? };
                (only, only, rest)
            }
        };
        let text = rest.trim_start_matches(|c| is_blank(c) || ".):,;-–—=".contains(c));
        let text =
            text.strip_prefix('"').and_then(|inside| inside.strip_suffix('"')).unwrap_or(text);
        ends_number(rest).then(|| Self {
            from,
            to,
            text: text.split_whitespace().collect::<Vec<_>>().join(" "),
        })
    }
}

fn is_dice(word: &str) -> bool {
    looks_like_dice(word) || word.strip_prefix('d').is_some_and(looks_like_dice)
}

/// A line without the bars of Markdown and the quotes of CSV around its first cell.
fn cells(line: &str) -> String {
    let line = line.replace('|', "\t");
    match trim(&line).strip_prefix('"').and_then(|rest| rest.split_once('"')) {
        Some((first, rest)) => format!("{first}{rest}"),
        None => trim(&line).to_owned(),
    }
}

fn digits(text: &str) -> Option<(String, &str)> {
    let rest = text.trim_start_matches(|c| normalize(c).is_ascii_digit());
    let digits: String = text[..text.len() - rest.len()].chars().map(normalize).collect();
    (1..=9).contains(&digits.len()).then_some((digits, rest))
}

/// `00` is 100, and `000` is 1,000.
fn hundreds(digits: &str) -> Option<i64> {
    match digits {
        "00" => Some(100),
        "000" => Some(1_000),
        _ => digits.parse().ok(),
    }
}

fn ends_number(rest: &str) -> bool {
    !rest.starts_with(|c: char| c.is_alphanumeric() || c == '%')
}
