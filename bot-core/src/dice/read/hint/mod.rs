//! Finds text that rolls, but that another bot or a rulebook would read another way.

mod by_tokens;
mod by_tree;

use super::edit::edit;
use super::entry::Entry;
use super::message;
use super::token::Lexeme;
use crate::dice::tree::Expression;
use crate::dice::work::{SUGGESTING_STEPS, Work};
use crate::dice::{Limits, Place};

pub(crate) const MOST_HINTS: usize = 4;

/// Another reading of a message that was rolled.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// Why the roll may not be what was meant.
    pub kind: HintKind,
    /// The index of the [`Entry`] that it is about.
    pub entry: usize,
    /// The whole message in that reading, in canonical form. It parses.
    pub suggestion: String,
}

/// Why a roll may not be what was meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HintKind {
    /// `5d10cs>=6` marks dice here, and counts them on Foundry.
    MarkOrCount,
    /// `2d6x6` multiplies here, and explodes on Foundry.
    MultiplyOrExplode,
    /// No face can meet the test in `2d6>6`.
    NoFacePasses,
    /// `2d6ro<2` rerolls only a 1 here, and a 2 as well on Roll20.
    StrictTest,
    /// `+d20` is advantage on Dice Maiden.
    LeadingSign,
    /// `1-100` subtracts.
    Range,
    /// `d66` is one die.
    Digits,
    /// `1D3/1D10` divides.
    Slash,
    /// `d20+5 d4` rolls five d4.
    MissingPlus,
    /// `4d6++2` adds 2 once here, and to each die on Rollem.
    EachDie,
    /// `3d6 vs 12` uses Pathfinder's degrees.
    VersusWithoutD20,
    /// In `1d20+1T6`, the `T` is a target.
    TargetOrDie,
    /// In `d20 dc 15 +5`, the 5 raises the DC.
    BonusAfterTarget,
    /// In odds, `ac 10-20` subtracts, and `ac 10..20` is a range.
    Sweep,
}

impl HintKind {
    /// A stable name. The Fluent message is `hint-` followed by it.
    pub fn code(self) -> &'static str {
        match self {
            Self::MarkOrCount => "mark-or-count",
            Self::MultiplyOrExplode => "multiply-or-explode",
            Self::NoFacePasses => "no-face-passes",
            Self::StrictTest => "strict-test",
            Self::LeadingSign => "leading-sign",
            Self::Range => "range",
            Self::Digits => "digits",
            Self::Slash => "slash",
            Self::MissingPlus => "missing-plus",
            Self::EachDie => "each-die",
            Self::VersusWithoutD20 => "versus-without-d20",
            Self::TargetOrDie => "target-or-die",
            Self::BonusAfterTarget => "bonus-after-target",
            Self::Sweep => "sweep",
        }
    }
}

/// One roll, in the forms that the rules look at.
struct Subject<'s> {
    text: &'s str,
    lexemes: &'s [Lexeme],
    expression: &'s Expression,
    work: &'s Work,
}

/// The edits that turn the typed text into one other reading.
type Edits = Vec<(Place, String)>;
/// Gives each other reading of one kind. One with no edits does not apply.
type Rule = fn(&Subject<'_>) -> Vec<Edits>;

const RULES: [(HintKind, Rule); 13] = [
    (HintKind::MarkOrCount, by_tree::mark_or_count),
    (HintKind::MultiplyOrExplode, by_tree::multiply_or_explode),
    (HintKind::NoFacePasses, by_tree::no_face_passes),
    (HintKind::StrictTest, by_tree::strict_test),
    (HintKind::LeadingSign, by_tokens::leading_sign),
    (HintKind::Range, by_tokens::range),
    (HintKind::Digits, by_tokens::digits),
    (HintKind::Slash, by_tokens::slash),
    (HintKind::MissingPlus, by_tokens::missing_plus),
    (HintKind::EachDie, by_tree::each_die),
    (HintKind::VersusWithoutD20, by_tokens::versus_without_d20),
    (HintKind::TargetOrDie, by_tokens::target_or_die),
    (HintKind::BonusAfterTarget, by_tokens::bonus_after_target),
];

/// The other readings of `text`, given the `entries` that [`parse`](super::parse) made of it.
/// Ordinary rolls have none, and no message has more than four.
pub fn hints(text: &str, entries: &[Entry], limits: &Limits) -> Vec<Hint> {
    let work = Work::new(SUGGESTING_STEPS);
    let mut hints: Vec<Hint> = Vec::new();
    for (index, (entry, part)) in
        entries.iter().zip(message::parts(text, limits).flatten()).enumerate()
    {
        let subject =
            Subject { text, lexemes: &part.lexemes, expression: &entry.expression, work: &work };
        let applies = |(kind, _): &(HintKind, Rule)| match kind {
            _ if entry.expression.game().is_some() => false,
            // These take every token to be part of one sum.
            HintKind::NoFacePasses | HintKind::VersusWithoutD20 => entry.expression.is_simple(),
            _ => true,
        };
        for (kind, rule) in RULES.into_iter().filter(applies) {
            for edits in rule(&subject) {
                let Some(suggestion) = read_with(edits, text, entries, limits, &work) else {
                    continue;
                };
                if hints.iter().all(|hint| hint.suggestion != suggestion) {
                    hints.push(Hint { kind, entry: index, suggestion });
                }
            }
            if hints.len() >= MOST_HINTS || work.is_used_up() {
                hints.truncate(MOST_HINTS);
                return hints;
            }
        }
    }
    hints
}

/// The canonical form of the edited text, if it parses and is another roll.
fn read_with(
    mut edits: Edits,
    text: &str,
    entries: &[Entry],
    limits: &Limits,
    work: &Work,
) -> Option<String> {
    if edits.is_empty() {
        return None;
    }
    edits.sort_by_key(|(place, _)| place.start());
    // An edit of a whole pool already has the pools inside it.
    edits.dedup_by(|inner, outer| inner.0.start() < outer.0.end());
    let edits: Vec<_> = edits.iter().map(|(place, new)| (*place, new.as_str())).collect();
    let reading = Entry::joined(&message::read(&edit(text, &edits), limits, work).ok()?);
    let is_readable = message::read(&reading, limits, work).is_ok();
    (is_readable && reading != Entry::joined(entries)).then_some(reading)
}
