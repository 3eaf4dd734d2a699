//! One group of a game's dice.

use std::ops::RangeInclusive;

use crate::basics::Faces;

/// Dice of one kind, which a reply shows in one bracket.
#[derive(Clone)]
pub struct Dice {
    pub(crate) count: usize,
    pub(crate) faces: Faces<'static>,
    pub(crate) order: Order,
    pub(crate) name: &'static str,
    pub(crate) label: Option<fn(i32) -> String>,
    pub(crate) good: Option<RangeInclusive<i32>>,
    pub(crate) bad: Option<RangeInclusive<i32>>,
    /// The faces that a second roll leaves as they are.
    pub(crate) held: Vec<Option<i32>>,
}

/// Which faces reach the rule.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Order {
    All,
    /// Each face from this one up draws another die.
    ExplodingFrom(i32),
    Highest(usize),
    Lowest(usize),
}

impl Dice {
    /// `count` dice with faces from 1 to `sides`.
    pub fn new(count: i32, sides: i32) -> Self {
        let (count, faces) = (count.max(0) as usize, Faces::Numbered(sides.max(1) as u64));
        Self {
            count,
            faces,
            order: Order::All,
            name: "",
            label: None,
            good: None,
            bad: None,
            held: Vec::new(),
        }
    }

    /// Fate dice, with faces of -1, 0 and 1.
    pub fn fate(count: i32) -> Self {
        Self { faces: Faces::Fate, ..Self::new(count, 3) }
    }

    /// Each face from `face` up draws another die, after all the first ones are drawn.
    pub fn exploding_from(self, face: i32) -> Self {
        Self { order: Order::ExplodingFrom(face), ..self }
    }

    /// Only the highest `count` reach the rule, and the others are shown as dropped.
    pub fn keep_highest(self, count: usize) -> Self {
        Self { order: Order::Highest(count), ..self }
    }

    /// Like [`Self::keep_highest`], for the lowest.
    pub fn keep_lowest(self, count: usize) -> Self {
        Self { order: Order::Lowest(count), ..self }
    }

    /// Shows `name` before the bracket.
    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// Shows each face as `label` makes it.
    pub fn labelled(self, label: fn(i32) -> String) -> Self {
        Self { label: Some(label), ..self }
    }

    /// Marks these faces as successes. It changes only how they look.
    pub fn good(self, faces: RangeInclusive<i32>) -> Self {
        Self { good: Some(faces), ..self }
    }

    /// Marks these faces as failures. It changes only how they look.
    pub fn bad(self, faces: RangeInclusive<i32>) -> Self {
        Self { bad: Some(faces), ..self }
    }

    /// For a [second roll](super::SecondRoll): each die that has a face here keeps it.
    pub fn holding(self, faces: impl IntoIterator<Item = Option<i32>>) -> Self {
        Self { held: faces.into_iter().collect(), ..self }
    }

    pub(crate) fn explodes_on(&self, face: i32) -> bool {
        matches!(self.order, Order::ExplodingFrom(from) if face >= from)
    }

    /// From the lowest up.
    pub(crate) fn each_face(&self) -> impl DoubleEndedIterator<Item = i32> + use<> {
        let faces = self.faces;
        (0..faces.count()).map(move |index| faces.nth(index) as i32)
    }
}
