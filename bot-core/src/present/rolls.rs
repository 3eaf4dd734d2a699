//! The rolls of one message as a reply, with ever shorter forms to fall back on.

use super::results::{breakdown, details, result};
use crate::dice::sequel::Sequel;
use crate::dice::{Entry, Expression, Limits, Number, Roll};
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
    roll: &'r Roll<'r>,
    name: Option<&'r str>,
    /// Its number among the repeats of its entry, ready to print.
    number: String,
    notation: String,
    result: Line,
    details: Vec<Line>,
    /// A sum that ends with this roll.
    sum: Option<Line>,
}

/// How much of a roll's details a form has.
#[derive(Clone, Copy, PartialEq)]
enum Details {
    Styled,
    /// Telegram allows only so many styled spans.
    Plain,
    Without,
}

fn reply(rolled: &Rolls<'_>, full: bool) -> Reply {
    let shown = shown(rolled);
    let wants_breakdown = full && shown.iter().any(|shown| shown.roll.played().is_none());
    let totals = |most_characters: usize, details: Details| {
        let blocks = shown.iter().flat_map(|shown| shown.blocks(most_characters, details, &[]));
        let reply = blocks.fold(Reply::default(), Reply::with);
        let lacks_dice = wants_breakdown
            || (details == Details::Without && shown.iter().any(|shown| !shown.details.is_empty()));
        if lacks_dice { reply.with(NO_BREAKDOWN) } else { reply }
    };
    let mut reply = totals(usize::MAX, Details::Styled);
    if reply.blocks.iter().map(length).sum::<usize>() > ALWAYS_FITS {
        reply = reply.or(totals(200, Details::Plain));
        reply = [200, 40, 8]
            .into_iter()
            .fold(reply, |reply, most| reply.or(totals(most, Details::Without)));
    }
    match wants_breakdown.then(|| every_die(&shown)).flatten() {
        Some(every_die) => every_die.or(reply),
        None => reply,
    }
}

fn shown<'r>(rolled: &'r Rolls<'r>) -> Vec<Shown<'r>> {
    let mut shown = Vec::new();
    for (entry, rolls) in rolled.entries() {
        let is_repeated = rolls.len() > 1;
        let has_sum =
            is_repeated && entry.expression().is_simple() && entry.expression().check.is_none();
        for (number, roll) in (1..).zip(rolls) {
            shown.push(Shown {
                roll,
                name: entry.name().filter(|_| number == 1),
                number: if is_repeated { format!("{number}. ") } else { String::new() },
                notation: roll.echo(),
                result: result(roll),
                details: details(roll),
                sum: (has_sum && number == rolls.len()).then(|| sum("Sum", rolls.iter())).flatten(),
            });
        }
    }
    let dealing: Vec<_> = shown
        .iter()
        .map(|shown| shown.roll)
        .filter(|roll| roll.expression().deals_damage())
        .collect();
    let hits_several = |roll: &&Roll<'_>| matches!(roll.sequel(), Some(Sequel::Saves { targets, .. }) if targets.len() > 1);
    if (dealing.len() > 1 || dealing.iter().any(hits_several))
        && let Some(last) = shown.iter_mut().rfind(|shown| shown.roll.expression().deals_damage())
    {
        last.sum = sum("Total damage", dealing.into_iter());
    }
    shown
}

/// `None` if the sum is too large to hold.
fn sum<'r>(heading: &str, mut rolls: impl Iterator<Item = &'r Roll<'r>>) -> Option<Line> {
    let sum = rolls.try_fold(Number::whole(0), |sum, roll| sum.add(roll.total())).ok()?;
    Some(Line::from(heading).then(": ").then(Span::total(sum)))
}

/// `None` if the dice take too much room.
fn every_die(shown: &[Shown<'_>]) -> Option<Reply> {
    let (mut reply, mut characters) = (Reply::default(), 0);
    for shown in shown {
        let dice: Vec<_> = breakdown(shown.roll).into_iter().map(Block::from).collect();
        characters += dice.iter().map(length).sum::<usize>();
        if characters > BREAKDOWN_CHARACTERS {
            return None;
        }
        if !reply.blocks.is_empty() {
            reply = reply.with("");
        }
        reply.blocks.extend(shown.blocks(usize::MAX, Details::Styled, &dice));
    }
    Some(reply)
}

impl Shown<'_> {
    /// With the name and the notation cut to `most_characters`.
    fn blocks(&self, most_characters: usize, details: Details, dice: &[Block]) -> Vec<Block> {
        let mut blocks =
            Vec::from_iter(self.name.map(|name| Block::quote(&shortened(name, most_characters))));
        let notation = Span::notation(shortened(&self.notation, most_characters));
        blocks.push(
            Line::from(&*self.number).then(notation).then(" = ").then(self.result.clone()).into(),
        );
        blocks.extend_from_slice(dice);
        blocks.extend(self.details.iter().filter_map(|line| match details {
            Details::Styled => Some(Block::from(line.clone())),
            Details::Plain => Some(Span::new(Style::Plain, line.to_string()).into()),
            Details::Without => None,
        }));
        blocks.extend(self.sum.clone().map(Block::from));
        blocks
    }
}

/// The characters that a reader sees.
fn length(block: &Block) -> usize {
    match block {
        Block::Line(line) => line.spans().iter().map(|span| span.text().chars().count()).sum(),
        other => other.to_string().chars().count(),
    }
}
