//! Rolls as replies. They read the same in every language, so their few words are English.

use crate::Reply;
use crate::dice::{Count, Degree, Entry, Piece, Roll, Verdict};
use crate::reply::{Block, Line, Span, Style, shortened};

const BREAKDOWN_CHARACTERS: usize = 3_500;
/// Text up to this long fits everywhere, even in a Telegram alert.
const ALWAYS_FITS: usize = 120;
const NO_BREAKDOWN: &str = "(Too long to show die by die.)";

/// The rolls of one entry of a message.
pub(crate) type Rolled<'e> = (&'e Entry, Vec<Roll<'e>>);

#[derive(Clone, Copy, PartialEq)]
enum Detail {
    EveryDie,
    Totals,
    /// Totals, with notation and names cut to this many characters.
    Cut(usize),
}

/// The reply to `/roll`, or with `full` to `/full`, with ever shorter forms to fall back on.
pub(crate) fn rolls(rolled: &[Rolled<'_>], full: bool) -> Reply {
    let compact = |detail| {
        let reply = form(rolled, detail);
        if full { reply.with(NO_BREAKDOWN) } else { reply }
    };
    let mut reply = compact(Detail::Totals);
    let totals_length = length(&reply);
    if totals_length > ALWAYS_FITS {
        reply = reply
            .or(compact(Detail::Cut(200)))
            .or(compact(Detail::Cut(40)))
            .or(compact(Detail::Cut(8)));
    }
    if !full {
        return reply;
    }
    let every_die = form(rolled, Detail::EveryDie);
    let breakdown_length = length(&every_die) + NO_BREAKDOWN.len() - totals_length;
    if breakdown_length > BREAKDOWN_CHARACTERS { reply } else { every_die.or(reply) }
}

fn form(rolled: &[Rolled<'_>], detail: Detail) -> Reply {
    let cut = |text: &str| match detail {
        Detail::Cut(most) => shortened(text, most),
        _ => text.to_owned(),
    };
    let mut reply = Reply::default();
    for (entry, rolls) in rolled {
        for (index, roll) in rolls.iter().enumerate() {
            let name = entry.name().filter(|_| index == 0);
            if detail == Detail::EveryDie && !reply.blocks.is_empty() {
                reply = reply.with("");
            }
            reply.blocks.extend(name.map(|name| Block::quote(&cut(name))));
            reply = reply
                .with(Line::from(Span::notation(cut(&roll.echo()))).then(" = ").then(result(roll)));
            if detail == Detail::EveryDie {
                reply = reply.with(breakdown(roll));
            }
        }
    }
    reply
}

/// What follows the equals sign.
pub(super) fn result(roll: &Roll<'_>) -> Line {
    if let Some(degree) = roll.degree() {
        let words = match degree {
            Degree::CriticalSuccess => "Critical Success",
            Degree::Success => "Success",
            Degree::Failure => "Failure",
            Degree::CriticalFailure => "Critical Failure",
        };
        let natural = roll.natural().map(|face| format!(" (natural {face})")).unwrap_or_default();
        return Line::from(Span::total(words)).then(&*natural);
    }
    let total = Line::from(Span::total(roll.total()));
    let counted =
        |count, one, many| Line::from(Span::total(count)).then(if count == 1 { one } else { many });
    match (roll.passed(), roll.count()) {
        (Some(passed), _) => {
            total.then(", ").then(Span::total(if passed { "Success" } else { "Failure" }))
        }
        (None, Some(Count { successes, failures })) => {
            let failures = failures.map(|failures| counted(failures, " failure", " failures"));
            Line::joined(
                [counted(successes, " success", " successes")].into_iter().chain(failures),
                ", ",
            )
        }
        (None, None) => total,
    }
}

fn breakdown(roll: &Roll<'_>) -> Line {
    let spans = roll.breakdown().into_iter().map(|piece| match piece {
        Piece::Text(text) => Span::new(Style::Plain, text),
        Piece::Tag(text) => Span::user(text),
        Piece::Dropped(text) => Span::new(Style::Dropped, text),
        Piece::Judged(Verdict::Success, text) => Span::new(Style::Success, text),
        Piece::Judged(Verdict::Failure, text) => Span::new(Style::Failure, text),
    });
    Line::joined(spans, "")
}

/// The characters that a reader sees.
fn length(reply: &Reply) -> usize {
    let of_block = |block: &Block| match block {
        Block::Line(line) => line.spans().iter().map(|span| span.text().chars().count()).sum(),
        other => other.to_string().chars().count(),
    };
    reply.blocks.iter().map(of_block).sum()
}
