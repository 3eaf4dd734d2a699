//! What a roll came to.

use smallvec::SmallVec;

use super::sequel::Sequel;
use super::tree::{CheckKind, Expression, Kind, Node};
use super::{Faces, Number, Place};

/// A finished roll, with every die recorded.
#[derive(Clone, Debug)]
pub struct Roll<'e> {
    pub(super) expression: &'e Expression,
    pub(super) total: Number,
    pub(super) target: Option<Number>,
    pub(super) natural: Option<i64>,
    pub(super) record: Record<'e>,
    pub(super) sequel: Option<Box<Sequel<'e>>>,
}

impl<'e> Roll<'e> {
    /// The expression that was rolled.
    pub fn expression(&self) -> &'e Expression {
        self.expression
    }

    /// The result. For a count, it is the successes less the failures. For an attack with `dmg`
    /// or for saves it is the damage dealt, and for a contest the margin.
    pub fn total(&self) -> &Number {
        &self.total
    }

    /// Every die drawn, term by term, with a new die right after the one that caused it.
    pub fn dice(&self) -> impl Iterator<Item = &Die<'e>> {
        let later = self.sequel().map(Sequel::records).unwrap_or_default();
        self.record.dice.iter().chain(later.into_iter().flat_map(|record| &record.dice))
    }

    /// The successes and failures, if the whole roll is a count.
    pub fn count(&self) -> Option<Count> {
        let (counting, place) = self.expression.counted_pool()?;
        let pool = self.record.pool(place)?;
        let own_dice = self.record.dice[pool.dice.clone()].iter().filter(|die| !die.is_operand);
        let verdicts: Vec<_> = match &pool.subtotals[..] {
            [] => own_dice.map(|die| die.verdict).collect(),
            subtotals => subtotals.iter().map(|subtotal| subtotal.verdict).collect(),
        };
        let tally = |wanted| verdicts.iter().filter(|verdict| **verdict == Some(wanted)).count();
        let failures = counting.failure.is_some().then(|| tally(Verdict::Failure));
        Some(Count { successes: tally(Verdict::Success), failures })
    }

    /// What the right side of a `vs`, `dc` or `ac` check came to.
    pub fn target(&self) -> Option<&Number> {
        self.target.as_ref()
    }

    /// In a check on exactly one kept d20, that die's face.
    pub fn natural(&self) -> Option<i64> {
        self.natural
    }

    /// The natural 20 or 1 of a roll on exactly one kept d20, where the total does not show it.
    pub(crate) fn hidden_natural(&self) -> Option<i64> {
        let face = if self.target.is_some() { self.natural? } else { self.record.natural_d20()? };
        let has_other_dice = || {
            let mut pools = 0;
            self.expression.body.visit(&mut |node| {
                pools += usize::from(
                    matches!(&node.kind, Kind::Pool(pool) if pool.members().is_empty()),
                );
            });
            pools > 1
        };
        let is_shown =
            || self.total.as_whole() == Some(face) && self.count().is_none() && !has_other_dice();
        (matches!(face, 1 | 20) && !is_shown()).then_some(face)
    }

    /// The result of a `vs` check.
    pub fn degree(&self) -> Option<Degree> {
        let (kind, target) = self.check()?;
        (kind == CheckKind::Versus).then(|| Degree::of(self.checked_total(), target, self.natural))
    }

    /// The result of a `dc` check.
    pub fn passed(&self) -> Option<bool> {
        match self.check()? {
            (CheckKind::Dc(comparison), target) => {
                Some(comparison.holds(self.checked_total(), target))
            }
            _ => None,
        }
    }

    pub(super) fn check(&self) -> Option<(CheckKind, &Number)> {
        Some((self.expression.check.as_ref()?.kind, self.target.as_ref()?))
    }
}

/// The result of counting dice against a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// Dice that met the target.
    pub successes: usize,
    /// Dice that met the failure test, if the roll has one.
    pub failures: Option<usize>,
}

/// Pathfinder 2e's degrees of success, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Degree {
    /// Ten or more below the DC.
    CriticalFailure,
    /// Below the DC.
    Failure,
    /// The DC or more.
    Success,
    /// Ten or more above the DC.
    CriticalSuccess,
}

impl Degree {
    /// Every degree, from worst to best.
    pub const ALL: [Self; 4] =
        [Self::CriticalFailure, Self::Failure, Self::Success, Self::CriticalSuccess];

    /// The name used in JSON.
    pub fn as_str(self) -> &'static str {
        ["critical-failure", "failure", "success", "critical-success"][self as usize]
    }

    pub(crate) fn of(total: &Number, dc: &Number, natural: Option<i64>) -> Self {
        // A margin too large to hold is far past ten; one too precise is judged by its floor.
        let fallback = |_| Number::whole(total.floor() - dc.floor());
        let margin = total.subtract(dc).unwrap_or_else(fallback);
        let reached = [margin > (-10).into(), total >= dc, margin >= 10.into()];
        let step = reached.into_iter().filter(|&reached| reached).count();
        Self::ALL[match natural {
            Some(20) => (step + 1).min(3),
            Some(1) => step.saturating_sub(1),
            _ => step,
        }]
    }
}

/// One die of a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die<'e> {
    pub(super) faces: Faces<'e>,
    pub(super) face: i64,
    pub(super) value: i64,
    pub(super) state: DieState,
    pub(super) verdict: Option<Verdict>,
    pub(super) from_explosion: bool,
    pub(super) exploded: bool,
    /// Set by `cs` and `cf`; `None` leaves the mark to the natural face.
    pub(super) high: Option<bool>,
    pub(super) low: Option<bool>,
    /// The die only computed a count, sides or a target.
    pub(super) is_operand: bool,
}

impl<'e> Die<'e> {
    #[inline]
    pub(super) fn new(faces: Faces<'e>, face: i64) -> Self {
        Self {
            faces,
            face,
            value: face,
            state: DieState::Kept,
            verdict: None,
            from_explosion: false,
            exploded: false,
            high: None,
            low: None,
            is_operand: false,
        }
    }

    /// The kind of die.
    pub fn faces(&self) -> Faces<'e> {
        self.faces
    }

    /// The face that came up.
    pub fn face(&self) -> i64 {
        self.face
    }

    /// What the die is worth, after clamps, compounding and penetration.
    pub fn value(&self) -> i64 {
        self.value
    }

    /// Whether the die counts, and if not, why.
    pub fn state(&self) -> DieState {
        self.state
    }

    /// What a count made of this die.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// Whether this die caused another to be drawn by exploding.
    pub fn exploded(&self) -> bool {
        self.exploded
    }

    /// Whether it shows its top face, or one that `cs` asks for.
    pub fn is_high(&self) -> bool {
        let natural = matches!(self.faces, Faces::Numbered(top @ 3..) if self.face == top as i64);
        self.high.unwrap_or(natural)
    }

    /// Whether it shows its bottom face, or one that `cf` asks for.
    pub fn is_low(&self) -> bool {
        self.low.unwrap_or(matches!(self.faces, Faces::Numbered(3..)) && self.face == 1)
    }

    #[inline]
    pub(super) fn is_kept(&self) -> bool {
        self.state == DieState::Kept
    }
}

/// What became of a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DieState {
    /// It counts.
    Kept,
    /// A keep or drop modifier removed it.
    Dropped,
    /// The next die replaced it.
    Rerolled,
    /// Its face was added into an earlier die.
    Compounded,
}

/// How a die fared in a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// It adds one.
    Success,
    /// It takes one away.
    Failure,
}

impl Verdict {
    /// A die that is both is a success.
    pub(crate) fn of(success: bool, failure: bool) -> Option<Self> {
        if success { Some(Self::Success) } else { failure.then_some(Self::Failure) }
    }

    pub(crate) fn score(verdict: Option<Self>) -> i64 {
        verdict.map_or(0, |verdict| if verdict == Self::Success { 1 } else { -1 })
    }
}

/// What the evaluator noted, keyed by where each node was typed.
#[derive(Clone, Debug, Default)]
pub(super) struct Record<'e> {
    pub dice: Vec<Die<'e>>,
    pub pools: SmallVec<[RolledPool; 1]>,
    pub operands: Vec<Computed<'e>>,
}

/// A part that is rolled by itself, such as a computed count or damage, and how it came about.
#[derive(Clone, Debug)]
pub(crate) struct Computed<'e> {
    pub node: &'e Node,
    pub value: Number,
    pub(super) record: Record<'e>,
}

impl Record<'_> {
    pub(super) fn pool(&self, place: Place) -> Option<&RolledPool> {
        self.pools.iter().find(|pool| pool.place == place)
    }

    /// The face of the only kept d20.
    pub(super) fn natural_d20(&self) -> Option<i64> {
        let mut d20s = self.dice.iter().filter(|die| {
            die.faces == Faces::Numbered(20) && die.is_in_play() && !die.from_explosion
        });
        d20s.next().filter(|_| d20s.next().is_none()).map(|die| die.face)
    }
}

#[derive(Clone, Debug)]
pub(super) struct RolledPool {
    pub place: Place,
    /// Its part of [`Record::dice`].
    pub dice: std::ops::Range<usize>,
    pub subtotals: Vec<Subtotal>,
}

#[derive(Clone, Debug)]
pub(crate) struct Subtotal {
    pub value: Number,
    pub dice: std::ops::Range<usize>,
    pub kept: bool,
    pub verdict: Option<Verdict>,
}
