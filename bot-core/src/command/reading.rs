//! Reads what people type the way the built-in commands do.

use std::ops::Range;

pub use super::question::{Lineup, Question};
use crate::Refusal;
pub use crate::dice::characters::{cut, is_blank, is_double_quote, normalize, trim};
use crate::dice::{self, Entry, Limits};

/// Reads notation that must be a single roll.
pub fn one_roll(text: &str, limits: &Limits) -> Result<Entry, Refusal> {
    let read = |text: &str| Entry::single(dice::parse(text, limits)?);
    read(text).map_err(|error| Refusal::from(error).offering_only(|fix| read(fix).is_ok()))
}

/// Whether `word` means advantage or disadvantage, in any of the bot's languages.
pub fn is_advantage(word: &str) -> bool {
    let word = word.to_lowercase();
    matches!(dice::english_word(&word).unwrap_or(&word), "adv" | "dis")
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

/// The places of the parts that `|` separates. One in a name or a tag does not.
pub fn between_bars(text: &str) -> Vec<Range<usize>> {
    let (mut places, mut start) = (Vec::new(), 0);
    for (bar, _) in outside_names(text).filter(|&(_, c)| c == '|') {
        places.push(start..bar);
        start = bar + 1;
    }
    places.push(start..text.len());
    places
}
