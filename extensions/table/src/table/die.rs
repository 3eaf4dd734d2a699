//! Finds a table's dice, and makes sure that every total has a row.

use rollwright_core::dice::Entry;
use rollwright_core::reading::one_roll;
use rollwright_core::{Context, Refusal};

use super::read::Table;
use super::row::{OPEN_END, Row};

const COMMON_SIDES: [i64; 6] = [4, 6, 8, 10, 12, 20];

pub(super) fn for_table(table: &Table, context: &Context<'_>) -> Result<Entry, Refusal> {
    let by_ranges = from_ranges(&table.rows);
    let notation = match (&table.dice, by_ranges) {
        // Over rows from 11 to 66, a book's `d66` is two dice read as digits.
        (Some(typed), Some(digits))
            if digits.starts_with("dd") && typed.ends_with(&digits[2..]) =>
        {
            digits
        }
        // Over rows from 00 to 99, its `d100` has a face of 00.
        (Some(typed), Some(from_zero))
            if from_zero == "d100-1"
                && matches!(typed.trim_start_matches('1'), "d100" | "D100" | "d%") =>
        {
            from_zero
        }
        (Some(typed), _) => typed.clone(),
        (None, Some(notation)) => {
            ensure_first_row_is_not_title(table)?;
            notation
        }
        (None, None) => return Err(Refusal::invalid("table-no-die")),
    };
    let dice = one_roll(&notation, context.limits()).map_err(Refusal::without_place)?;
    let odds = dice.expression().cheap_odds().ok_or_else(|| Refusal::invalid("table-no-die"))?;
    if let Some((total, _)) = odds.outcomes().find(|(total, _)| table.row_for(total).is_none()) {
        let refusal = match table.rows.iter().rfind(|row| (row.to as f64) < total.to_f64()) {
            Some(row) => Refusal::invalid("table-gap").with("row", row.name()),
            None => Refusal::invalid("table-uncovered"),
        };
        return Err(refusal.with("number", total));
    }
    // Plain dice that miss a row are the wrong dice. With a modifier, that is the point.
    let (low, high) = odds.range();
    let missed = table.rows.iter().find(|row| (row.to as f64) < low || row.from as f64 > high);
    if let Some(row) = missed.filter(|_| !notation.contains(['+', '-'])) {
        return Err(Refusal::invalid("table-out-of-reach")
            .with("row", row.name())
            .with("dice", &dice));
    }
    Ok(dice)
}

/// `Level 1 Dungeon; 2-6 rats; 7-12 bats` can be a d12 table, or a 2d6 table with a longer title.
fn ensure_first_row_is_not_title(table: &Table) -> Result<(), Refusal> {
    match &table.rows[..] {
        [first, others @ ..]
            if table.has_guessed_first_row && others.len() > 1 && from_ranges(others).is_some() =>
        {
            Err(Refusal::invalid("table-title-or-row").with("row", first.name()))
        }
        _ => Ok(()),
    }
}

fn from_ranges(rows: &[Row]) -> Option<String> {
    let (low, high) = (rows.first()?.from, rows.last()?.to);
    Some(match (low, high) {
        (_, OPEN_END) => return None,
        (11, 66) | (111, 666) | (11, 88) => format!("dd{high}"),
        (0, _) => format!("d{}-1", high + 1),
        (1, _) => format!("d{high}"),
        (2..=4, _) if high % low == 0 && COMMON_SIDES.contains(&(high / low)) => {
            format!("{low}d{}", high / low)
        }
        _ => return None,
    })
}
