//! Refuses rows that could as well have been found another way.

use rollwright_core::Refusal;

use super::grid::Grid;
use super::numbers::Numbers;
use super::state::Row;

/// A row as it was found in the grid.
pub(super) struct Found<'f> {
    pub numbers: &'f Numbers<'f>,
    /// The numbers in its text.
    pub inside: &'f [Numbers<'f>],
    pub text: &'f str,
    /// It stands after another row, on that row's line.
    pub is_inner: bool,
}

/// `heading` is the numbers before the first row.
pub(super) fn check(
    rows: &[Found<'_>],
    heading: &[Numbers<'_>],
    grid: &Grid,
) -> Result<(), Refusal> {
    let first = &rows[0];
    // `01–10 | 01–05 | Armour` has a column for each of two rolls.
    if let Some(next) = first.inside.first()
        && next.before.len() + first.numbers.after.len() == grid.text.len()
        && (next.mark, next.from) == (Some('\t'), first.numbers.from)
        && next.from < next.to.min(first.numbers.to)
    {
        return Err(Refusal::invalid("table-many-columns"));
    }
    let is_typed = grid.separator.is_some();
    // What counts up before the first row is the table, and these rows are a list inside it.
    let is_nested = is_typed && heading.iter().any(|numbers| numbers.follows(&heading[0]));
    let doubtful = if is_nested {
        Some(first)
    } else {
        with_rival(rows, is_typed).or(in_uneven_half(rows)).or(with_odd_range(rows))
    };
    match doubtful {
        Some(Found { numbers, text, .. }) => Err(Refusal::invalid("table-unclear")
            .with("row", Row::new(numbers.from, numbers.to, text).name())),
        None => Ok(()),
    }
}

/// A number in its text could as well have started a row, or rows that were not found go on there.
fn with_rival<'r, 'f>(rows: &'r [Found<'f>], is_typed: bool) -> Option<&'r Found<'f>> {
    let is_one_line = rows[1..].iter().all(|row| row.is_inner);
    let is_shuffled = is_one_line && !rows.is_sorted_by_key(|row| row.numbers.from);
    let top = rows.iter().map(|row| row.numbers.to).max()?;
    rows.iter().find(|row| {
        let alike = || row.inside.iter().filter(|other| other.mark == row.numbers.mark);
        let is_rival = |other: &Numbers<'_>| {
            (other.from == row.numbers.from && (is_one_line || other.starts_line != row.is_inner))
                || (is_shuffled && other.from <= top)
        };
        let mut pairs = alike().zip(alike().skip(1));
        alike().any(is_rival)
            || (is_typed && pairs.any(|(one, next)| one.from > top && next.follows(one)))
    })
}

/// Nothing shows which half a wrapped line or a cell too many belongs to.
fn in_uneven_half<'r, 'f>(rows: &'r [Found<'f>]) -> Option<&'r Found<'f>> {
    let cells = |row: &&Found<'_>| row.text.split('\t').count();
    let left = rows[1..].iter().filter(|row| !row.is_inner).max_by_key(cells)?;
    let left = std::cmp::max_by_key(left, &rows[0], cells);
    let right = rows.iter().filter(|row| row.is_inner).max_by_key(cells)?;
    if cells(&left) != cells(&right) {
        return Some(std::cmp::max_by_key(left, right, cells));
    }
    rows.iter().find(|row| row.text.contains('\n'))
}

/// Among rows that a dash sets off, `3 - 10 gold` may be no range.
fn with_odd_range<'r, 'f>(rows: &'r [Found<'f>]) -> Option<&'r Found<'f>> {
    let undashed: Vec<_> = rows.iter().filter(|row| row.numbers.mark != Some('-')).collect();
    match undashed[..] {
        [only] if rows.len() > 2 && only.numbers.from < only.numbers.to => Some(only),
        _ => None,
    }
}
