//! Reads what people type the way the built-in commands do.

use crate::Refusal;
pub use crate::dice::characters::{cut, is_blank, is_double_quote, normalize, trim};
use crate::dice::tree::CheckKind;
use crate::dice::{self, Entry, Limits, constant};
use crate::odds::Target;

const COMPARED_ROLLS: std::ops::RangeInclusive<usize> = 2..=4;

/// Reads notation that must be a single roll.
pub fn one_roll(text: &str, limits: &Limits) -> Result<Entry, Refusal> {
    let read = |text: &str| Entry::single(dice::parse(text, limits)?);
    read(text).map_err(|error| Refusal::from(error).offering_only(|fix| read(fix).is_ok()))
}

/// Whether `text` is notation still being typed inside a bracket, as in `max(1d6, 1d`.
pub fn has_open_bracket(text: &str) -> bool {
    dice::has_open_bracket(text)
}

/// The characters of `text` that are not in a tag or a quoted name, with their byte offsets.
pub fn outside_names(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut closer: Option<fn(char) -> bool> = None;
    text.char_indices().filter(move |&(_, c)| {
        let was_outside = closer.is_none();
        closer = match closer {
            Some(closes) => (!closes(c)).then_some(closes),
            None if c == '[' => Some(|c| c == ']'),
            None => is_double_quote(c).then_some(is_double_quote),
        };
        was_outside && closer.is_none()
    })
}

/// Rolls to compare, and the test that all of them have to pass.
pub struct Lineup {
    pub(crate) entries: Vec<Entry>,
    pub(crate) target: Option<Target>,
}

impl Lineup {
    /// Reads two to four rolls, split by `|` or `;`, with a `dc` at the end or without.
    pub fn read(text: &str, limits: &Limits) -> Result<Self, Refusal> {
        split_lineup(text, limits)
            .map_err(|refusal| refusal.offering_only(|fix| split_lineup(fix, limits).is_ok()))
    }

    /// The rolls.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }
}

fn split_lineup(text: &str, limits: &Limits) -> Result<Lineup, Refusal> {
    // A name ends its roll, so a `dc` after it becomes a part of its own.
    let is_before_dc = |at: usize| {
        text[..at].ends_with(is_double_quote)
            && text[at..].trim_start().get(..2).is_some_and(|word| word.eq_ignore_ascii_case("dc"))
    };
    // Each separator is one byte, so errors still point at the right place in the typed text.
    let mut separated = text.to_owned();
    outside_names(text)
        .filter(|&(at, c)| c == '|' || (c == ' ' && is_before_dc(at)))
        .for_each(|(at, _)| separated.replace_range(at..=at, ";"));
    let mut entries = dice::parse(&separated, limits)?;

    let last_check = entries.last().and_then(|entry| entry.expression.check.clone());
    // In `a | b | dc 15` the last part is the target, not a d20 that nobody typed.
    entries.pop_if(|last| last.expression.check.is_some() && last.expression.body.place.is_empty());
    if !COMPARED_ROLLS.contains(&entries.len()) || entries.iter().any(|entry| entry.times > 1) {
        return Err(Refusal::invalid("error-compare-count"));
    }
    let misplaced = |place: dice::Place| Refusal::invalid("error-compare-check").at(place.range());
    let mut checks = entries.iter().filter_map(|entry| entry.expression.check.as_ref());
    if let Some(other) = checks.find(|check| Some(*check) != last_check.as_ref()) {
        return Err(misplaced(other.target.place));
    }
    let target = last_check.map(|check| match (check.kind, constant(&check.target)?) {
        (CheckKind::Dc(test), Some(dc)) => Ok((test, dc)),
        _ => Err(misplaced(check.target.place)),
    });
    Ok(Lineup { entries, target: target.transpose()? })
}
