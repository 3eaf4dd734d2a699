//! A refusal as a reply: what is wrong, where, and a button for each correction.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::reply::{Audience, Block, Button, Line, Span, clean, shortened};
use crate::{Language, Refusal, Reply};

/// Longer text is cut around the fault, since carets under a wrapped line point at nothing.
const ECHO_CHARACTERS: usize = 72;
const CONTEXT_CHARACTERS: usize = 20;

pub(crate) fn refusal(refusal: &Refusal, typed: &str, language: Language<'_>) -> Reply {
    let bare = Reply::new(Line::from("⚠️ ").then(refusal.message(language))).to(Audience::Sender);
    let Some(echo) = refusal.span.clone().and_then(|span| echo(typed, span)) else { return bare };
    let placed = bare.clone().with(echo);
    let with_corrections = |corrections: &[String]| {
        let mut reply = placed.clone().with(language.say("error-suggestions", &[]));
        for correction in corrections {
            let button = Button::rerun(correction, correction);
            reply = reply.with(Span::notation(shortened(correction, 200))).with_button(button);
        }
        reply
    };
    let fewer =
        (1..=refusal.suggestions.len()).rev().map(|n| with_corrections(&refusal.suggestions[..n]));
    fewer.chain([placed.clone(), bare]).reduce(Reply::or).unwrap_or_default()
}

/// The typed text, with carets under `span`.
fn echo(typed: &str, span: Range<usize>) -> Option<Block> {
    let parts = [typed.get(..span.start)?, typed.get(span.clone())?, typed.get(span.end..)?];
    let [mut before, mut fault, mut after] = parts.map(clean);
    if typed.chars().count() > ECHO_CHARACTERS {
        if let Some((cut, _)) = before.grapheme_indices(true).nth_back(CONTEXT_CHARACTERS) {
            before.replace_range(..cut, "…");
        }
        fault = shortened(&fault, ECHO_CHARACTERS - 2 * CONTEXT_CHARACTERS);
        after = shortened(&after, CONTEXT_CHARACTERS);
    }
    let before = before.trim_start();
    let line = format!("{before}{fault}{}", after.trim_end());
    let carets = " ".repeat(before.width()) + &"^".repeat(fault.width().max(1));
    let carets = (!line.contains(is_right_to_left)).then_some(&*carets);
    (!line.trim().is_empty()).then(|| Block::monospace([&*line].into_iter().chain(carets)))
}

/// Such text is reordered on screen, so no column lines up with it.
fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8FF}' | '\u{200F}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}')
}
