//! Reads what people type the way the built-in commands do.

pub use super::question::{Lineup, Question};
use crate::Refusal;
pub use crate::dice::characters::{cut, is_blank, is_double_quote, normalize, trim};
use crate::dice::{self, Entry, Limits};

/// Reads notation that must be a single roll.
pub fn one_roll(text: &str, limits: &Limits) -> Result<Entry, Refusal> {
    let read = |text: &str| Entry::single(dice::parse(text, limits)?);
    read(text).map_err(|error| Refusal::from(error).offering_only(|fix| read(fix).is_ok()))
}

/// Text as it will come back from a line of state.
pub fn as_state(text: &str) -> String {
    crate::dispatch::payload::as_state_line(text)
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
