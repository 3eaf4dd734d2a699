//! One row of a table: its numbers, and then its text.

use rollwright_core::reading::{is_blank, normalize};
use rollwright_core::reply::shortened;

/// The top of a row such as `12+`. Its negative is the bottom of one such as `6 or less`.
pub(super) const OPEN_END: i64 = 1 << 53;
const OR_LESS: [&str; 4] = [" or less", " or lower", " or below", " or under"];
const OR_MORE: [&str; 5] = ["+", " or more", " or higher", " or above", " or over"];

pub(super) struct Row {
    pub from: i64,
    pub to: i64,
    pub text: String,
    /// A dash touches its one number. In `6- miss` that can mean "or less".
    pub has_dash: bool,
    pub has_sign: bool,
}

impl Row {
    /// A line that starts with digits.
    pub(super) fn read(line: &str, is_first: bool) -> Option<Self> {
        Self::read_with_signs(line, is_first).filter(|row| !row.has_sign)
    }

    /// It can also be `-4--1` or `+2`.
    pub(super) fn read_with_signs(line: &str, is_first: bool) -> Option<Self> {
        let (first, after_first) = number(line)?;
        let has_sign = !first.starts_with(|c: char| c.is_ascii_digit());
        let low = first.parse().ok()?;
        let dash = after_first.trim_start_matches(' ').strip_prefix(|c| normalize(c) == '-');
        // In `5 - 2d4 wolves` and `5 - +1 sword`, the dash only sets the text off.
        let upper =
            dash.and_then(|rest| number(rest.trim_start_matches(' '))).filter(|(last, rest)| {
                ends_number(rest) && (has_sign || last.starts_with(char::is_numeric))
            });
        let after = |words: &[&str]| words.iter().find_map(|word| after_first.strip_prefix(word));
        let (from, to, rest) = if let Some((last, rest)) = upper {
            (low, hundreds(&last)?, rest)
        } else if let Some(rest) = after(&OR_MORE) {
            (low, OPEN_END, rest)
        } else if let Some(rest) = after(&OR_LESS) {
            (-OPEN_END, low, rest)
        } else {
            let only = if is_first { low } else { hundreds(&first)? };
            (only, only, after_first)
        };
        let has_dash = from == to && rest.starts_with(|c| normalize(c) == '-');
        ends_number(rest).then(|| Self { from, to, text: tidy(rest), has_dash, has_sign })
    }

    pub(super) fn range(&self) -> String {
        match self.to {
            OPEN_END => format!("{}+", self.from),
            to if self.from == -OPEN_END => format!("{to}{}", OR_LESS[0]),
            to if to == self.from => to.to_string(),
            to => format!("{}–{to}", self.from),
        }
    }

    /// Enough to find it in the table.
    pub(super) fn name(&self) -> String {
        format!("{} {}", self.range(), shortened(&self.text, 24))
    }

    /// Whether it starts where `other` ends. On a d66, 21 follows 16.
    pub(super) fn follows(&self, other: &Self) -> bool {
        self.from - 1 == other.to
            || (other.to > 10 && other.to % 10 == 6 && self.from - 5 == other.to)
    }
}

/// The number that `text` starts with, in ASCII and with any sign, and the rest.
fn number(text: &str) -> Option<(String, &str)> {
    let unsigned = text.strip_prefix(|c| matches!(normalize(c), '+' | '-')).unwrap_or(text);
    let rest = unsigned.trim_start_matches(|c| normalize(c).is_ascii_digit());
    let digits = unsigned[..unsigned.len() - rest.len()].chars().count();
    let number = text[..text.len() - rest.len()].chars().map(normalize);
    (1..=9).contains(&digits).then(|| (number.collect(), rest))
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

/// The text after the numbers, without what sets it off.
fn tidy(rest: &str) -> String {
    let text = rest.trim_start_matches(|c| is_blank(c) || ".):,;-–—=".contains(c));
    let text = text.strip_prefix('"').and_then(|inside| inside.strip_suffix('"')).unwrap_or(text);
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
