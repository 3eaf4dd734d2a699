//! Adds other bots' readings of a roll to a reply.

use std::ops::Range;

use super::model::Context;
use crate::Reply;
use crate::dice::{self, Entry, Hint};
use crate::present::hints::with_hints;
use crate::reading::trim;
use crate::reply::Button;

const MOST_HINTS: usize = 4;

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
        self.hinted(reply, self.hints_of(entries).into_iter().cloned().collect(), button)
    }

    /// Like [`Self::with_hints`], for typed text that has rolls only at `places`. A reading is the
    /// whole text with one of them changed.
    pub fn with_hints_at(
        &self,
        reply: Reply,
        places: impl IntoIterator<Item = Range<usize>>,
    ) -> Reply {
        let (text, mut hints) = (self.text(), Vec::new());
        for place in places.into_iter().filter(|_| self.may_hint()) {
            let entries =
                text.get(place.clone()).and_then(|roll| dice::parse(roll, self.limits()).ok());
            for mut hint in entries.iter().flatten().flat_map(Entry::hints).cloned() {
                let parts =
                    [trim(&text[..place.start]), &hint.suggestion, trim(&text[place.end..])];
                hint.suggestion = trim(&parts.join(" ")).to_owned();
                hints.push(hint);
            }
        }
        hints.truncate(MOST_HINTS);
        self.hinted(reply, hints, |reading| self.rerun(reading))
    }

    pub(super) fn hints_of<'e>(&self, entries: &'e [Entry]) -> Vec<&'e Hint> {
        let hints = entries.iter().flat_map(Entry::hints);
        hints.filter(|hint| self.may_hint() && hint.typed == self.text()).collect()
    }

    /// What a button holds was offered or typed before, and had its hints then.
    fn may_hint(&self) -> bool {
        self.request.input.press().is_none()
    }

    fn hinted(
        &self,
        reply: Reply,
        hints: Vec<Hint>,
        button: impl Fn(&str) -> Option<Button>,
    ) -> Reply {
        let reply = with_hints(reply, &hints, self.language(), button);
        self.notes().hints.extend(hints);
        reply
    }
}
