//! The dice behind one sum.

use smallvec::SmallVec;

use crate::basics::{Faces, Number, Place, Verdict};
use crate::tree::Node;

/// One die of a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die<'e> {
    pub(crate) faces: Faces<'e>,
    pub(crate) face: i64,
    pub(crate) value: i64,
    pub(crate) state: DieState,
    pub(crate) verdict: Option<Verdict>,
    pub(crate) from_explosion: bool,
    pub(crate) exploded: bool,
    /// Set by `cs` and `cf`; `None` leaves the mark to the natural face.
    pub(crate) high: Option<bool>,
    pub(crate) low: Option<bool>,
    /// The die only computed a count, sides or a target.
    pub(crate) is_operand: bool,
}

impl<'e> Die<'e> {
    #[inline]
    pub(crate) fn new(faces: Faces<'e>, face: i64) -> Self {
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

    /// Kept, and a member of the pool being modified rather than of one of its operands.
    #[inline]
    pub(crate) fn is_in_play(&self) -> bool {
        self.is_kept() && !self.is_operand
    }

    #[inline]
    pub(crate) fn is_kept(&self) -> bool {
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

/// What the evaluator noted, keyed by where each node was typed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Record<'e> {
    pub dice: Vec<Die<'e>>,
    pub pools: SmallVec<[RolledPool; 1]>,
    pub operands: Vec<Rolled<'e>>,
}

/// A sum, or a computed count, sides or target in one, and how it came about.
#[derive(Clone, Debug)]
pub(crate) struct Rolled<'e> {
    pub node: &'e Node,
    pub value: Number,
    pub(crate) record: Record<'e>,
}

impl Record<'_> {
    pub(crate) fn pool(&self, place: Place) -> Option<&RolledPool> {
        self.pools.iter().find(|pool| pool.place == place)
    }

    /// The face of the only kept d20.
    pub(crate) fn natural_d20(&self) -> Option<i64> {
        let mut faces = self.kept_d20s();
        faces.next().filter(|_| faces.next().is_none())
    }

    /// The face of each kept d20, explosions aside.
    pub(crate) fn kept_d20s(&self) -> impl Iterator<Item = i64> {
        let d20s = self.dice.iter().filter(|die| {
            die.faces == Faces::Numbered(20) && die.is_in_play() && !die.from_explosion
        });
        d20s.map(|die| die.face)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct RolledPool {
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
