//! Reads a table as it is typed, or pasted from a book, a spreadsheet or Markdown.

use std::ops::RangeInclusive;

use rollwright_core::reply::shortened;
use rollwright_core::{Context, Refusal};

use super::state::{Row, Table};
use super::{die, grid, list, numbers, rows};
use crate::keywords::Keywords;
use crate::message::past_limit;

const MOST_ROWS: usize = 1_000;
const MOST_CHARACTERS: usize = 20_000;
/// The work of reading grows with its cells and numbers.
const MOST_WORDS: usize = 4_000;
const TITLE_CHARACTERS: usize = 100;
/// A Telegram message holds 4,096 characters, the command included.
const FULL_MESSAGE: RangeInclusive<usize> = 4_056..=4_096;
/// Discord's box holds 4,000, and spaces at its end are trimmed.
const FULL_BOX: RangeInclusive<usize> = 3_995..=4_000;
/// A client can cut a longer paste well before that, at the end of a line.
const LONG_CHARACTERS: RangeInclusive<usize> = 2_000..=4_096;

pub(super) fn table(context: &Context<'_>) -> Result<Table, Refusal> {
    let length = context.text().chars().take(MOST_CHARACTERS + 1).count();
    if length > MOST_CHARACTERS {
        return Err(past_limit("error-too-long", MOST_CHARACTERS));
    }
    let words = context.text().split(|c: char| c.is_whitespace() || "|,;،؛".contains(c));
    if words.filter(|word| !word.is_empty()).count() > MOST_WORDS {
        return Err(past_limit("table-too-many-words", MOST_WORDS));
    }
    let grid = grid::read(context.text());
    let numbers = numbers::find_all(&grid.text, &Keywords::of(context));
    let pasted = if list::is_list(&grid, &numbers) {
        list::read(&grid)?
    } else {
        rows::find(&grid, &numbers)?
    };
    let full = if context.request().platform.has_fields() { FULL_BOX } else { FULL_MESSAGE };
    if let Some(last) = pasted.rows.last()
        && full.contains(&length)
    {
        return Err(Refusal::invalid("table-cut").with("row", last.name()));
    }
    check(&pasted.rows)?;
    let dice = die::for_table(&pasted, LONG_CHARACTERS.contains(&length), context)?;
    let title = pasted.heading.split(['\n', '\t']).find_map(title);
    Ok(Table {
        title: title.unwrap_or_default(),
        dice: context.state_line(&[dice])?,
        rows: pasted.rows,
    })
}

/// A cell of a heading, without the dice in front of it.
fn title(cell: &str) -> Option<String> {
    let dice = die::named_in(cell).unwrap_or_else(|| "\n".into());
    let cell = cell.trim_start_matches("dice:").trim();
    let words = cell.strip_prefix(&dice).and_then(|rest| rest.split(&dice).next()).unwrap_or(cell);
    let words = words.trim_matches([' ', ':', '-']);
    (!words.is_empty()).then(|| shortened(words, TITLE_CHARACTERS))
}

fn check(rows: &[Row]) -> Result<(), Refusal> {
    if rows.len() < 2 {
        return Err(Refusal::invalid("table-too-few"));
    } else if rows.len() > MOST_ROWS {
        return Err(past_limit("table-too-many", MOST_ROWS));
    } else if let Some(row) = rows.iter().find(|row| row.from > row.to || row.text.is_empty()) {
        return Err(Refusal::invalid("table-bad-row").with("row", row.name()));
    }
    match rows.windows(2).find(|pair| pair[0].to >= pair[1].from) {
        Some(pair) => Err(Refusal::invalid("table-overlap")
            .with("first", pair[0].name())
            .with("second", pair[1].name())),
        None => Ok(()),
    }
}
