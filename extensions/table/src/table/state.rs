//! A table, and the lines of its message that hold it for Roll again:
//!
//! ```text
//! 🎲 2d6 | Forest
//! ≤6 goblins | 7–9 wolves | 10+ dragon
//! ```

use rollwright_core::dice::Number;
use rollwright_core::reply::shortened;
use rollwright_core::state::{State, escape, unescape};

/// The top of a row such as `12+`. Its negative is the bottom of one such as `6 or less`.
pub(super) const OPEN_END: i64 = 1 << 53;
const DIE: &str = "🎲 ";
const BAR: &str = " | ";

#[derive(Debug, PartialEq)]
pub(super) struct Table {
    pub title: String,
    /// One roll in canonical form.
    pub dice: String,
    /// In rising order, and with no overlap.
    pub rows: Vec<Row>,
}

#[derive(Debug, PartialEq)]
pub(super) struct Row {
    pub from: i64,
    pub to: i64,
    pub text: String,
}

impl State for Table {
    const VERSION: u32 = 2;

    fn write(&self) -> Vec<String> {
        let mut heading = format!("{DIE}{}", escape(&self.dice, &["|"]));
        if !self.title.is_empty() {
            heading += &format!("{BAR}{}", self.title);
        }
        let row = |row: &Row| format!("{} {}", row.numbers(), escape(&row.text, &["|"]));
        vec![heading, self.rows.iter().map(row).collect::<Vec<_>>().join(BAR)]
    }

    fn read(version: u32, lines: &[String]) -> Option<Self> {
        match (version, lines) {
            (1, [line]) => Self::read_version_1(line),
            (2, [heading, rows]) => {
                let heading = heading.strip_prefix(DIE)?;
                let (dice, title) = heading.split_once(BAR).unwrap_or((heading, ""));
                let rows = rows.split(BAR).map(|row| Row::read(&unescape(row)));
                let rows = rows.collect::<Option<_>>()?;
                Some(Self { title: title.to_owned(), dice: unescape(dice), rows })
            }
            _ => None,
        }
    }
}

pub(super) fn row_for<'r>(rows: &'r [Row], total: &Number) -> Option<&'r Row> {
    let total = total.as_whole()?;
    rows.get(rows.partition_point(|row| row.to < total)).filter(|row| row.from <= total)
}

impl Table {
    /// `(Forest); 2d6: 6 or less goblins; 7–9 wolves; 10+ dragon`
    fn read_version_1(line: &str) -> Option<Self> {
        let titled = line.strip_prefix('(').and_then(|rest| rest.split_once("); "));
        let (title, rest) = titled.filter(|(title, _)| !title.contains(':')).unwrap_or(("", line));
        let (dice, rows) = rest.split_once(": ")?;
        if dice.contains(' ') || !dice.contains('d') {
            return None;
        }
        let rows = rows.split("; ").map(|row| match row.split_once(" or less ") {
            Some((to, text)) if to.parse::<i64>().is_ok() => Row::read(&format!("≤{to} {text}")),
            _ => Row::read(row),
        });
        let rows = rows.collect::<Option<_>>()?;
        Some(Self { title: title.to_owned(), dice: dice.to_owned(), rows })
    }
}

impl Row {
    /// `cells` has a tab between its cells.
    pub(super) fn new(from: i64, to: i64, cells: &str) -> Self {
        Self { from, to, text: cells.trim_end_matches([',', ';']).replace('\t', " · ") }
    }

    pub(super) fn numbers(&self) -> String {
        match (self.from, self.to) {
            (from, OPEN_END) => format!("{from}+"),
            (from, to) if from == -OPEN_END => format!("≤{to}"),
            (from, to) if from == to => to.to_string(),
            (from, to) => format!("{from}–{to}"),
        }
    }

    /// Enough to find it in the table.
    pub(super) fn name(&self) -> String {
        format!("{} {}", self.numbers(), shortened(&self.text, 24))
    }

    fn read(row: &str) -> Option<Self> {
        let (numbers, text) = row.split_once(' ').unwrap_or((row, ""));
        let (from, to) = if let Some(to) = numbers.strip_prefix('≤') {
            (-OPEN_END, to.parse().ok()?)
        } else if let Some(from) = numbers.strip_suffix('+') {
            (from.parse().ok()?, OPEN_END)
        } else {
            let (from, to) = numbers.split_once('–').unwrap_or((numbers, numbers));
            (from.parse().ok()?, to.parse().ok()?)
        };
        Some(Self { from, to, text: text.to_owned() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::awkward::{assert_comes_back, words};

    #[test]
    fn any_title_and_rows_come_back() {
        assert_comes_back(|random| {
            let ranges = [(-OPEN_END, -5), (-4, -1), (0, 0), (1, 9), (10, OPEN_END)];
            let rows = ranges.map(|(from, to)| Row { from, to, text: words(random) }).into();
            let title = if random.bool() { words(random) } else { String::new() };
            Table { title, dice: format!("1d20[{}] - 9", words(random)), rows }
        });
    }
}
