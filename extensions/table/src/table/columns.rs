//! Books and spreadsheets lay a table out in columns that are not one row to a line.

use rollwright_core::reading::trim;

use super::read::LINE_BREAKS;
use super::row::Row;

/// The table with one row to a line and its numbers first, if its cells were laid out another way.
pub(super) fn one_row_a_line(text: &str) -> Option<String> {
    let cells = |line| str::split(line, ['\t', '|']).map(trim).filter(|cell| !cell.is_empty());
    let lines = text.split(LINE_BREAKS).filter(|line| line.contains(char::is_alphanumeric));
    let lines: Vec<Vec<_>> = lines.map(|line| cells(line).collect()).collect();
    let first_row =
        lines.iter().position(|cells| cells.iter().any(|cell| numbers(cell).is_some()))?;
    let (heading, body) = lines.split_at(first_row);
    let rows = numbers_last(body).or_else(|| side_by_side(body))?;
    // Each half has the same names over its columns.
    let heading = heading.iter().map(|cells| {
        let repeat = cells.iter().skip(1).position(|cell| Some(cell) == cells.first());
        cells[..repeat.map_or(cells.len(), |at| at + 1)].join("\t")
    });
    Some(heading.chain(rows).collect::<Vec<_>>().join("\n"))
}

/// `Goblins | 1-3`
fn numbers_last(body: &[Vec<&str>]) -> Option<Vec<String>> {
    let row = |cells: &Vec<&str>| {
        let (last, text) = cells.split_last()?;
        numbers(last).filter(|_| text.first().is_some_and(|first| numbers(first).is_none()))?;
        Some(format!("{last}\t{}", text.join("\t")))
    };
    // In `1 Goblin | 7`, the row has its number in front after all.
    let is_numbered = |cells: &Vec<&str>| Row::read(&cells.join(" "), false).is_some();
    body.iter().map(row).collect::<Option<_>>().filter(|_| !body.iter().all(is_numbered))
}

/// `1 | Goblin | 4 | Wolf`, where the numbers go on from one part to the next with no gap.
fn side_by_side(body: &[Vec<&str>]) -> Option<Vec<String>> {
    let first = body.first()?;
    let width = 2 + first.iter().skip(2).position(|cell| numbers(cell).is_some())?;
    let mut rows = Vec::new();
    for part in 0..first.len().div_ceil(width) {
        rows.extend(body.iter().filter_map(|cells| cells.chunks(width).nth(part)));
    }
    let ranges: Vec<_> = rows.iter().map(|cells| numbers(cells[0])).collect::<Option<_>>()?;
    let fits = body.iter().all(|cells| cells.len() <= first.len())
        && rows.iter().all(|cells| cells.len() == width)
        && ranges.windows(2).all(|pair| pair[1].follows(&pair[0]));
    fits.then(|| rows.iter().map(|cells| cells.join("\t")).collect())
}

/// A cell that has a row's numbers and nothing else.
fn numbers(cell: &str) -> Option<Row> {
    Row::read(cell, false).filter(|row| row.text.is_empty())
}
