//! Rolls as replies. They read the same in every language, so their few words are English.

use crate::dice::{Count, Degree, Entry, Expression, Limits, Piece, Roll, Verdict};
use crate::reply::{Block, Line, Span, Style, shortened};
use crate::{Refusal, Reply};

const BREAKDOWN_CHARACTERS: usize = 3_500;
/// Text up to this long fits everywhere, even in a Telegram alert.
const ALWAYS_FITS: usize = 120;
const NO_BREAKDOWN: &str = "(Too long to show die by die.)";

/// The rolls of one message. [`Context::roll_all`](crate::Context::roll_all) makes them.
pub struct Rolls<'e>(Vec<(&'e Entry, Vec<Roll<'e>>)>);

impl<'e> Rolls<'e> {
    /// Rolls each entry as often as it asks. Together they get the work of one roll.
    pub(super) fn new(
        entries: &'e [Entry],
        limits: &Limits,
        mut roll: impl FnMut(&'e Expression, &Limits) -> Result<Roll<'e>, Refusal>,
    ) -> Result<Self, Refusal> {
        let limits = limits.shared_by(entries.iter().map(Entry::times).sum());
        let mut rolled = Vec::with_capacity(entries.len());
        for entry in entries {
            let rolls = (0..entry.times()).map(|_| roll(entry.expression(), &limits));
            rolled.push((entry, rolls.collect::<Result<_, _>>()?));
        }
        Ok(Self(rolled))
    }

    /// Each entry, with a roll for each of its repeats.
    pub fn entries(&self) -> impl Iterator<Item = (&'e Entry, &[Roll<'e>])> {
        self.0.iter().map(|(entry, rolls)| (*entry, &rolls[..]))
    }

    /// The reply of `/roll`.
    pub fn totals(&self) -> Reply {
        reply(self, false)
    }

    /// The reply of `/full`.
    pub fn die_by_die(&self) -> Reply {
        reply(self, true)
    }
}

/// One roll, in the parts that every form of the reply is made of.
struct Shown<'r> {
    name: Option<&'r str>,
    notation: String,
    result: Line,
}

/// It has ever shorter forms to fall back on.
fn reply(rolled: &Rolls<'_>, full: bool) -> Reply {
    let mut shown = Vec::new();
    for (entry, rolls) in rolled.entries() {
        for (index, roll) in rolls.iter().enumerate() {
            let name = entry.name().filter(|_| index == 0);
            shown.push((Shown { name, notation: roll.echo(), result: result(roll) }, roll));
        }
    }
    let totals = |most_characters: usize| {
        let blocks = shown.iter().flat_map(|(shown, _)| shown.blocks(most_characters));
        let reply = blocks.fold(Reply::default(), Reply::with);
        if full { reply.with(NO_BREAKDOWN) } else { reply }
    };
    let mut reply = totals(usize::MAX);
    if reply.blocks.iter().map(length).sum::<usize>() > ALWAYS_FITS {
        reply = reply.or(totals(200)).or(totals(40)).or(totals(8));
    }
    match full.then(|| every_die(&shown)).flatten() {
        Some(every_die) => every_die.or(reply),
        None => reply,
    }
}

/// `None` if the dice take too much room.
fn every_die(shown: &[(Shown<'_>, &Roll<'_>)]) -> Option<Reply> {
    let (mut reply, mut characters) = (Reply::default(), 0);
    for (shown, roll) in shown {
        if !reply.blocks.is_empty() {
            reply = reply.with("");
        }
        reply.blocks.extend(shown.blocks(usize::MAX));
        for line in breakdown(roll).into_iter().map(Block::from) {
            characters += length(&line);
            if characters > BREAKDOWN_CHARACTERS {
                return None;
            }
            reply = reply.with(line);
        }
    }
    Some(reply)
}

impl Shown<'_> {
    /// With the name and the notation cut to `most_characters`.
    fn blocks(&self, most_characters: usize) -> impl Iterator<Item = Block> + use<> {
        let name = self.name.map(|name| Block::quote(&shortened(name, most_characters)));
        let notation = Span::notation(shortened(&self.notation, most_characters));
        let line = Line::from(notation).then(" = ").then(self.result.clone());
        name.into_iter().chain([line.into()])
    }
}

/// What follows the equals sign.
pub(super) fn result(roll: &Roll<'_>) -> Line {
    let natural = if roll.degree().is_some() { roll.natural() } else { roll.hidden_natural() };
    let natural = natural.map(|face| format!(" (natural {face})")).unwrap_or_default();
    verdict_or_total(roll).then(&*natural)
}

fn verdict_or_total(roll: &Roll<'_>) -> Line {
    if let Some(degree) = roll.degree() {
        let words = match degree {
            Degree::CriticalSuccess => "Critical Success",
            Degree::Success => "Success",
            Degree::Failure => "Failure",
            Degree::CriticalFailure => "Critical Failure",
        };
        return Span::total(words).into();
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

/// The dice, and under them those that made a computed count, sides or target.
fn breakdown(roll: &Roll<'_>) -> Vec<Line> {
    let origins = roll.origins().into_iter().map(|origin| {
        let value = format!(" = {}: ", origin.value);
        Line::from("↳ ")
            .then(Span::notation(origin.notation))
            .then(&*value)
            .then(dice(origin.pieces))
    });
    [dice(roll.breakdown())].into_iter().chain(origins).collect()
}

fn dice(pieces: Vec<Piece>) -> Line {
    let spans = pieces.into_iter().map(|piece| match piece {
        Piece::Text(text) => Span::new(Style::Plain, text),
        Piece::Tag(text) => Span::user(text),
        Piece::Dropped(text) => Span::new(Style::Dropped, text),
        Piece::Judged(Verdict::Success, text) => Span::new(Style::Success, text),
        Piece::Judged(Verdict::Failure, text) => Span::new(Style::Failure, text),
    });
    Line::joined(spans, "")
}

/// The characters that a reader sees.
fn length(block: &Block) -> usize {
    match block {
        Block::Line(line) => line.spans().iter().map(|span| span.text().chars().count()).sum(),
        other => other.to_string().chars().count(),
    }
}
