//! A list without numbers is a table whose rows are equally likely.

use std::collections::HashSet;

use rollwright_core::Refusal;

use super::die::{USUAL_SIDES, named_in};
use super::grid::{BULLET, Grid};
use super::numbers::Numbers;
use super::rows::Pasted;
use super::state::Row;
use crate::words::looks_like_dice;

const MOST_HEADING_LINES: usize = 4;

/// Whether its numbers are only amounts: they start few lines, have no ranges, and do not count up.
pub(super) fn is_list(grid: &Grid, all: &[Numbers<'_>]) -> bool {
    let lines = grid.text.lines().filter(|line| !line.is_empty()).count();
    let could_be_rows = |numbers: &&Numbers<'_>| {
        numbers.starts_line || grid.separator.is_some() || !numbers.after.contains('\n')
    };
    let found: HashSet<_> = all.iter().filter(could_be_rows).map(|numbers| numbers.from).collect();
    2 * all.last().map_or(0, |last| last.line) < lines
        && !all
            .iter()
            .any(|numbers| numbers.from != numbers.to && (numbers.from <= 2 || numbers.starts_line))
        && !found.iter().any(|number| found.contains(&(number + 1)))
}

pub(super) fn read(grid: &Grid) -> Result<Pasted, Refusal> {
    let is_typed = grid.separator.is_some();
    let mut text = if is_typed { grid.text.replace('\t', "\n") } else { grid.text.clone() };
    if is_typed && text.matches(':').count() == 1 {
        text = text.replace(':', ":\n");
    }
    let (heading, rows) = if let Some((heading, items)) =
        format!("\n{text}").split_once(&format!("\n{BULLET}"))
    {
        // A paragraph after an item is a remark.
        let items = items.split(BULLET).filter_map(|item| item.split("\n\n").next());
        (heading.to_owned(), numbered(items))
    } else {
        let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let has_gap_under_title =
            text.matches("\n\n").count() == 1 && text.lines().nth(1) == Some("");
        let (heading, items) =
            lines.split_at(heading_length(&lines).max(has_gap_under_title.into()));
        // One line more than a usual die has sides is as likely a title.
        if heading.is_empty() && !is_typed && USUAL_SIDES[1..].contains(&(items.len() as i64 - 1)) {
            return Err(Refusal::invalid("table-title-or-item")
                .with("row", Row::new(1, 1, items[0]).name()));
        }
        (heading.join("\n"), numbered(items.iter().copied()))
    };
    // `10% rats` and `(1–3) bats` are weights that were not read.
    let is_weighted = |row: &Row| {
        row.text.trim_start_matches(['(', '[', '#']).starts_with(char::is_numeric)
            && !looks_like_dice(&row.text)
    };
    if rows.iter().all(is_weighted) {
        return Err(Refusal::invalid("table-too-few"));
    }
    Ok(Pasted { heading, rows, ..Pasted::default() })
}

fn numbered<'t>(items: impl Iterator<Item = &'t str>) -> Vec<Row> {
    (1..)
        .zip(items)
        .map(|(face, item)| Row::new(face, face, &item.trim().replace('\n', " ")))
        .collect()
}

/// A heading ends in a colon, or has dice that are no item's: `d4 Omens`, but not `d6 coins` among others.
fn heading_length(lines: &[&str]) -> usize {
    let is_heading = |&index: &usize| {
        let (dice, items) = (named_in(lines[index]), &lines[index + 1..]);
        let counts_them =
            |dice: &String| dice.to_lowercase().ends_with(&format!("d{}", items.len()));
        let is_alone = || index == 0 && items.iter().all(|item| named_in(item).is_none());
        lines[index].ends_with(':') || dice.is_some_and(|dice| counts_them(&dice) || is_alone())
    };
    (0..lines.len().min(MOST_HEADING_LINES)).rfind(is_heading).map_or(0, |index| index + 1)
}
