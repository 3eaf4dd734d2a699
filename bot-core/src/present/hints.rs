//! Another bot's reading of a roll, as a line under the result and a button.

use crate::dice::Hint;
use crate::reply::{Button, Line, Span, shortened};
use crate::{Language, Reply};

/// A longer reading is left to its button.
const NOTATION_CHARACTERS: usize = 60;

/// Where a platform has no room for the hints, the reply goes without them.
pub(crate) fn with_hints(
    reply: Reply,
    hints: &[Hint],
    language: Language<'_>,
    rerun: impl Fn(&str) -> Option<Button>,
) -> Reply {
    if hints.is_empty() {
        return reply;
    }
    reply.with_optional(|mut form| {
        for alike in hints.chunk_by(|a, b| a.kind == b.kind) {
            let readings = alike.iter().map(|hint| {
                language.embed(Span::notation(shortened(&hint.suggestion, NOTATION_CHARACTERS)))
            });
            let why = hint_message(&alike[0], language);
            form = form
                .with(Line::from("💡 ").then(why).then(" ").then(Line::joined(readings, " · ")));
        }
        let buttons = hints.iter().filter_map(|hint| rerun(&hint.suggestion));
        buttons.fold(form, Reply::with_button)
    })
}

/// Why a roll has a hint. Its other reading follows this.
pub fn hint_message(hint: &Hint, language: Language<'_>) -> Line {
    language.say(&hint_key(hint), &[])
}

pub(crate) fn hint_key(hint: &Hint) -> String {
    format!("hint-{}", hint.kind.code())
}
