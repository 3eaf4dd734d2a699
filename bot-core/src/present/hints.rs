//! Another bot's reading of a roll, as a line under the result and a button.

use std::ops::Range;

use crate::dice::{self, Entry, Hint, HintKind, MOST_HINTS};
use crate::reading::trim;
use crate::reply::{Button, Line, Span, shortened};
use crate::{Context, Language, Reply};

/// A longer reading is left to its button.
const NOTATION_CHARACTERS: usize = 60;

impl Context<'_> {
    /// Adds other bots' readings of the typed text, if `entries` are what it was read as.
    pub fn with_hints(&self, reply: Reply, entries: &[Entry]) -> Reply {
        self.with_hints_and_buttons(reply, entries, |reading| self.rerun(reading))
    }

    /// Like [`Self::with_hints`], for a command that makes each reading's button itself.
    pub fn with_hints_and_buttons(
        &self,
        reply: Reply,
        entries: &[Entry],
        button: impl Fn(&str) -> Option<Button>,
    ) -> Reply {
        with_hints(reply, &self.hints(entries), self.language(), button)
    }

    /// Like [`Self::with_hints`], for typed text that has rolls only at `places`. A reading is the
    /// whole text with one of them changed.
    pub fn with_hints_at(
        &self,
        reply: Reply,
        places: impl IntoIterator<Item = Range<usize>>,
    ) -> Reply {
        if !self.may_hint() {
            return reply;
        }
        let all = places.into_iter().flat_map(|place| self.hints_at(place));
        let hints: Vec<_> = all.filter(|hint| self.can_follow(hint)).take(MOST_HINTS).collect();
        self.note_hints(&hints);
        with_hints(reply, &hints, self.language(), |reading| self.rerun(reading))
    }

    /// For odds, offers a range where the typed target has a dash.
    pub(super) fn with_sweep_hint(&self, reply: Reply) -> Reply {
        let suggestion = self.may_hint().then(|| dice::range::from_dashes(self.text())).flatten();
        let hint =
            suggestion.map(|suggestion| Hint { kind: HintKind::Sweep, entry: 0, suggestion });
        self.note_hints(hint.as_slice());
        with_hints(reply, hint.as_slice(), self.language(), |reading| self.rerun(reading))
    }

    pub(super) fn hints(&self, entries: &[Entry]) -> Vec<Hint> {
        if !self.may_hint() {
            return Vec::new();
        }
        let mut hints = dice::hints(self.text(), entries, self.limits());
        hints.retain(|hint| self.can_follow(hint));
        let is_same = |typed: &[Entry]| {
            typed.iter().map(Entry::expression).eq(entries.iter().map(Entry::expression))
        };
        if hints.is_empty()
            || !dice::parse(self.text(), self.limits()).is_ok_and(|typed| is_same(&typed))
        {
            return Vec::new();
        }
        self.note_hints(&hints);
        hints
    }

    fn hints_at(&self, place: Range<usize>) -> Vec<Hint> {
        let text = self.text();
        let Some(roll) = text.get(place.clone()) else { return Vec::new() };
        let Ok(entries) = dice::parse(roll, self.limits()) else { return Vec::new() };
        let mut hints = dice::hints(roll, &entries, self.limits());
        for hint in &mut hints {
            let parts = [trim(&text[..place.start]), &hint.suggestion, trim(&text[place.end..])];
            hint.suggestion = trim(&parts.join(" ")).to_owned();
        }
        hints
    }

    /// What a button holds was offered or typed before, and had its hints then.
    fn may_hint(&self) -> bool {
        self.request().input.press().is_none()
    }

    /// `/odds` takes one roll, so it has no use for a reading as two.
    fn can_follow(&self, hint: &Hint) -> bool {
        let read = self.command().and_then(|command| command.read(&hint.suggestion, self.limits()));
        read.is_none_or(|rolls| rolls.is_ok())
    }

    fn note_hints(&self, hints: &[Hint]) {
        let keys = &mut self.notes().hints;
        keys.extend(hints.iter().map(Hint::key));
        keys.sort();
        keys.dedup();
    }
}

/// Where a platform has no room for the hints, the reply goes without them.
pub(super) fn with_hints(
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

pub(super) fn hint_message(hint: &Hint, language: Language<'_>) -> Line {
    language.say(&hint.key(), &[])
}

impl Hint {
    /// The Fluent message that explains it.
    pub fn key(&self) -> String {
        format!("hint-{}", self.kind.code())
    }
}
