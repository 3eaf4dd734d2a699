//! The built-in commands. They are declared and dispatched like anyone else's.

pub(crate) mod ask;
pub(crate) mod compare;
mod help;
pub(crate) mod odds;
mod panel;
pub(crate) mod pick;
pub(crate) mod roll;
mod secret;
pub(crate) mod sim;

use crate::dice::characters::is_double_quote;
use crate::dice::{self, Entry, Limits};
use crate::{Command, Refusal};

pub(crate) fn built_in() -> Vec<Command> {
    vec![
        roll::roll(),
        roll::full(),
        roll::random(),
        ask::command(),
        pick::command(),
        odds::command(),
        compare::command(),
        sim::command(),
        panel::command(),
        secret::command(),
        help::command(),
    ]
}

/// Reads notation that must be a single roll.
fn one_roll(text: &str, limits: &Limits) -> Result<Entry, Refusal> {
    let read = |text: &str| Entry::single(dice::parse(text, limits)?);
    read(text).map_err(|error| Refusal::from(error).offering_only(|fix| read(fix).is_ok()))
}

/// The characters of `text` that are not in a tag or a quoted name, with their byte offsets.
fn outside_names(text: &str) -> impl Iterator<Item = (usize, char)> {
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

/// The canonical form of a roll, for a message to hold until a button is pressed.
fn state_line(entry: &Entry, limits: &Limits) -> Result<String, Refusal> {
    let line = crate::payload::as_state_line(&entry.to_string());
    // Printing can add a level of brackets, so make sure that the press will be able to read it.
    dice::parse(&line, &limits.for_canonical_text())
        .map_err(|error| Refusal::from(error).without_place())?;
    Ok(line)
}
