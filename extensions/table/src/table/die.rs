//! Finds a table's dice, and makes sure that every total has one row.

use rollwright_core::dice::Entry;
use rollwright_core::reading::{is_advantage, one_roll};
use rollwright_core::{Context, Refusal};

use super::rows::Pasted;
use super::state::{OPEN_END, Row, row_for};
use crate::words::{looks_like_dice, repeat};

pub(super) const USUAL_SIDES: [i64; 7] = [4, 6, 8, 10, 12, 20, 100];
const MOST_WORDS: usize = 9;

/// The first dice in a line of a heading, with what is added to them.
pub(super) fn named_in(line: &str) -> Option<String> {
    let cell = line.split('\t').find(|cell| words(cell).any(is_dice))?;
    let words: Vec<_> = words(cell).collect();
    // Before a colon, these are part of the roll. In a book's heading, they name a column.
    let changes_roll = |word: &str| {
        cell.trim_end().ends_with(':')
            && (is_advantage(word) || repeat(&format!("{word} ")).is_some())
    };
    let mut start = words.iter().position(|word| is_dice(word))?;
    start -= usize::from(start > 0 && changes_roll(words[start - 1]));
    let mut dice = words[start].to_owned();
    for word in words[start + 1..].iter().take(MOST_WORDS) {
        let is_amount = is_dice(word) || word.parse::<u32>().is_ok();
        let is_awaited = dice.ends_with(['+', '-']) || !dice.split(' ').any(is_dice);
        if !(word.starts_with(['+', '-']) || changes_roll(word) || (is_amount && is_awaited)) {
            break;
        }
        dice.extend([" ", word]);
    }
    Some(dice.trim_end_matches([' ', '-']).to_owned())
}

/// `may_be_cut` says that the text is as long as one that a platform has cut.
pub(super) fn for_table(
    table: &Pasted,
    may_be_cut: bool,
    context: &Context<'_>,
) -> Result<Entry, Refusal> {
    let Some(last) = table.rows.last() else { return Err(Refusal::invalid("table-too-few")) };
    let refuse = |key, row: &Row| Refusal::invalid(key).with("row", row.name());
    let is_usual = USUAL_SIDES.contains(&last.to) || matches!(last.to, 3 | 18 | 66 | 99);
    // The names over the columns are nearer to the rows than a paragraph above them.
    let named = table.heading.lines().rev().find_map(named_in);
    let notation = match (named, from_ranges(&table.rows)) {
        // Over rows from 11 a book's `d66` is two digits, and over rows from 0 its `d10` has a 0.
        (Some(named), Some(own))
            if sides(&named) == Some(last.to + i64::from(table.rows[0].from == 0))
                && !(2..=4).contains(&table.rows[0].from) =>
        {
            own
        }
        (Some(named), _) => named,
        (None, _) if may_be_cut && !is_usual => return Err(refuse("table-cut", last)),
        (None, _) if table.has_guessed_end && !is_usual => {
            return Err(refuse("table-unclear", last));
        }
        // `Level 1 Dungeon; 2-6 rats; 7-12 bats` can be a d12 table, or a 2d6 table with a longer title.
        (None, Some(_))
            if table.has_guessed_start
                && table.rows.len() > 2
                && from_ranges(&table.rows[1..]).is_some() =>
        {
            return Err(refuse("table-title-or-row", &table.rows[0]));
        }
        (None, own) => own.ok_or_else(|| Refusal::invalid("table-no-die"))?,
    };
    let dice = one_roll(&notation, context.limits())
        .map_err(|error| Refusal::from(error).without_place())?;
    let odds = dice.expression().cheap_odds().filter(|_| dice.name().is_none());
    let odds = odds.ok_or_else(|| Refusal::invalid("table-no-die"))?;
    if let Some((total, _)) =
        odds.outcomes().find(|(total, _)| row_for(&table.rows, total).is_none())
    {
        let refusal = match table.rows.iter().rfind(|row| (row.to as f64) < total.to_f64()) {
            Some(row) if may_be_cut && row == last => refuse("table-cut", row),
            Some(row) => refuse("table-gap", row),
            None => Refusal::invalid("table-uncovered"),
        };
        return Err(refusal.with("number", total));
    }
    // Plain dice that miss a row are the wrong dice. With a modifier, that is the point.
    let (low, high) = odds.range();
    let missed = table.rows.iter().find(|row| (row.to as f64) < low || row.from as f64 > high);
    match missed.filter(|_| !notation.contains(['+', '-'])) {
        Some(row) => Err(refuse("table-out-of-reach", row).with("dice", &dice)),
        None => Ok(dice),
    }
}

fn from_ranges(rows: &[Row]) -> Option<String> {
    let (low, high) = (rows.first()?.from, rows.last()?.to);
    Some(match (low, high) {
        (_, OPEN_END) => return None,
        (11, 66) | (111, 666) | (11, 88) => format!("dd{high}"),
        (0, _) => format!("1d{}-1", high + 1),
        (1, _) => format!("1d{high}"),
        (2..=4, _) if high % low == 0 && USUAL_SIDES.contains(&(high / low)) => {
            format!("{low}d{}", high / low)
        }
        _ => return None,
    })
}

/// The sides of a lone die, such as `d66`, `1W66` or `d%`.
fn sides(dice: &str) -> Option<i64> {
    let sides = dice.strip_prefix('1').unwrap_or(dice).strip_prefix(char::is_alphabetic)?;
    sides.replace('%', "100").parse().ok()
}

fn words(cell: &str) -> impl Iterator<Item = &str> {
    cell.split([' ', '(', ')', ':', ',', '/'])
        .map(|word| word.trim_end_matches(['.', '?', '!']))
        .filter(|word| !word.is_empty())
}

fn is_dice(word: &str) -> bool {
    word == "dF" || looks_like_dice(word) || word.strip_prefix('d').is_some_and(looks_like_dice)
}
