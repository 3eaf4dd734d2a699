//! The finished odds of a roll, and the questions that they answer.

use std::ops::Range;

use dashu_int::UBig;

use super::bounds::{Bounds, UNKNOWN};
use super::chance::Chance;
use super::weight::Weight;
use crate::basics::{Number, Outcome, Relation};

/// How odds were found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// By counting every roll.
    Exact,
    /// As `Exact`, but explosions are cut off where less than 1e-12 of the probability remains.
    Truncated,
    /// By simulation.
    Sampled {
        /// The number of rolls simulated.
        samples: usize,
    },
}

impl Method {
    /// The name used in JSON.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::Truncated => "truncated",
            Self::Sampled { .. } => "sampled",
        }
    }

    /// How far any one probability may be off; for a simulation, at 95% confidence.
    pub fn margin(self) -> f64 {
        match self {
            Self::Exact => 0.0,
            Self::Truncated => 1e-12,
            Self::Sampled { samples } => 0.98 / (samples as f64).sqrt(),
        }
    }
}

/// The distribution of a roll's total.
#[derive(Clone, Debug)]
pub struct Odds {
    pub(super) method: Method,
    pub(super) totals: Vec<Number>,
    pub(super) probabilities: Vec<f64>,
    /// The ways of each total, and their sum.
    pub(super) counts: Option<(Vec<UBig>, UBig)>,
    pub(super) bounds: Bounds,
    pub(super) chance: Option<Chance>,
    pub(super) verdicts: Vec<(Outcome, Chance)>,
    pub(super) flags: Vec<(Outcome, Chance)>,
    /// The distribution of each further number that a rule shows.
    pub(super) shown: Vec<(String, Odds)>,
    pub(super) passing: Vec<f64>,
    pub(crate) naturals: Option<Naturals>,
}

/// The chances of the two special faces, for a roll that always has one natural d20.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Naturals {
    /// Of a natural 20.
    pub twenty: Chance,
    /// Of a natural 1.
    pub one: Chance,
}

/// One line of the table of a distribution.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Row<'o> {
    /// The total.
    pub total: &'o Number,
    /// The chance of this total.
    pub exactly: Chance,
    /// The chance of this total or a higher one.
    pub at_least: Chance,
    /// The chance of this total or a lower one.
    pub at_most: Chance,
}

impl Odds {
    /// How these odds were found.
    pub fn method(&self) -> Method {
        self.method
    }

    /// Each total with its probability, in rising order.
    pub fn outcomes(&self) -> impl ExactSizeIterator<Item = (&Number, f64)> + Clone {
        self.totals.iter().zip(self.probabilities.iter().copied())
    }

    /// The average total.
    pub fn mean(&self) -> f64 {
        // Summing distances keeps a large constant from drowning the dice, and a second pass
        // from the first one's result takes out its rounding.
        let from = |base: f64| {
            base + self.outcomes().map(|(total, p)| (total.to_f64() - base) * p).sum::<f64>()
        };
        from(from(self.totals.first().map_or(0.0, Number::to_f64)))
    }

    /// The standard deviation of the total.
    pub fn standard_deviation(&self) -> f64 {
        let mean = self.mean();
        self.outcomes().map(|(total, p)| (total.to_f64() - mean).powi(2) * p).sum::<f64>().sqrt()
    }

    /// The lowest and highest total, infinite where there is none.
    /// For a simulation these are outer bounds.
    pub fn range(&self) -> (f64, f64) {
        let end = |total: Option<&Number>, bound: f64| match (self.method, total) {
            (Method::Exact, Some(total)) => total.to_f64(),
            (_, Some(total)) if self.bounds == UNKNOWN => total.to_f64(),
            (Method::Truncated, Some(total)) if bound.is_finite() => total.to_f64(),
            _ => bound,
        };
        (end(self.totals.first(), self.bounds.low), end(self.totals.last(), self.bounds.high))
    }

    /// How many totals are possible, where that is finite and known.
    pub fn possible_totals(&self) -> Option<usize> {
        let (low, high) = self.range();
        let is_complete = match self.method {
            Method::Exact => true,
            Method::Truncated => (high - low).is_finite() && self.bounds != UNKNOWN,
            Method::Sampled { .. } => false,
        };
        is_complete.then_some(self.totals.len())
    }

    /// The totals that no other is likelier than.
    pub fn likeliest(&self) -> Vec<&Number> {
        let best = self.probabilities.iter().copied().fold(0.0, f64::max);
        let near =
            (0..self.totals.len()).filter(|&i| self.probabilities[i] >= best * (1.0 - 1e-12));
        let ways = |index: usize| self.counts.as_ref().map(|(ways, _)| &ways[index]);
        let most = near.clone().map(ways).max().flatten();
        near.filter(|&index| ways(index) == most).map(|index| &self.totals[index]).collect()
    }

    /// The chance to pass the roll's check, to win its contest, or to succeed in its game.
    pub fn chance(&self) -> Option<&Chance> {
        self.chance.as_ref()
    }

    /// The chance of each outcome of a game, an attack, a contest or a `vs` check, best first.
    /// A game lists only those that can happen.
    pub fn verdicts(&self) -> &[(Outcome, Chance)] {
        &self.verdicts
    }

    /// The chance of each flag of a game or a rule that can be raised.
    pub fn flags(&self) -> &[(Outcome, Chance)] {
        &self.flags
    }

    /// Each further number that a rule shows, with its name. That is someone's word.
    pub fn shown(&self) -> &[(String, Odds)] {
        &self.shown
    }

    /// The probability of each total together with a success, which a natural die can decide. It is
    /// empty unless the total is held against a fixed target, or is the margin of a contest.
    pub fn passing(&self) -> &[f64] {
        &self.passing
    }

    /// The chance of exactly `total`.
    pub fn exactly(&self, total: &Number) -> Chance {
        self.chance_of(Relation::Equal, total)
    }

    /// The chance of `total` or more.
    pub fn at_least(&self, total: &Number) -> Chance {
        self.chance_of(Relation::AtLeast, total)
    }

    /// The whole table, in rising order.
    pub fn rows(&self) -> Box<dyn Iterator<Item = Row<'_>> + '_> {
        match &self.counts {
            Some((ways, of)) => {
                let mut left = of.clone();
                let at_least = ways.iter().map(move |ways| {
                    let rest = &left - ways;
                    std::mem::replace(&mut left, rest)
                });
                Box::new(self.rows_of(ways, of, at_least))
            }
            None => {
                // Summed from the top, since subtracting would lose the small probabilities.
                let mut at_least = self.probabilities.clone();
                (1..at_least.len()).rev().for_each(|index| at_least[index - 1] += at_least[index]);
                Box::new(self.rows_of(&self.probabilities, &1.0, at_least.into_iter()))
            }
        }
    }

    /// For exact odds, the ways of each total and the number of all rolls.
    pub(crate) fn counts(&self) -> Option<(&[UBig], &UBig)> {
        self.counts.as_ref().map(|(ways, of)| (&ways[..], of))
    }

    /// The chance that the total stands in `relation` to `target`.
    pub(crate) fn chance_of(&self, relation: Relation, target: &Number) -> Chance {
        match &self.counts {
            Some((ways, of)) => {
                Chance::new(ways[self.meeting(relation, target)].iter().sum(), of, None)
            }
            None => {
                let settled = self.bounds.decide(relation, target.to_f64());
                Chance::new(self.probability_of(relation, target), &1.0, settled)
            }
        }
    }

    /// The probability that the total stands in `relation` to `target`.
    pub fn probability_of(&self, relation: Relation, target: &Number) -> f64 {
        let passing = &self.probabilities[self.meeting(relation, target)];
        passing.iter().fold(0.0, |sum, probability| sum + probability).min(1.0)
    }

    /// The places of the totals that pass a test.
    fn meeting(&self, relation: Relation, target: &Number) -> Range<usize> {
        let below = self.totals.partition_point(|total| total < target);
        let through = self.totals.partition_point(|total| total <= target);
        match relation {
            Relation::Less => 0..below,
            Relation::AtMost => 0..through,
            Relation::Equal => below..through,
            Relation::AtLeast => below..self.totals.len(),
            Relation::Greater => through..self.totals.len(),
        }
    }

    fn rows_of<'o, W: Weight>(
        &'o self,
        weights: &'o [W],
        of: &'o W,
        at_least: impl Iterator<Item = W>,
    ) -> impl Iterator<Item = Row<'o>> {
        let mut at_most = W::default();
        self.totals.iter().zip(weights).zip(at_least).map(move |((total, weight), at_least)| {
            at_most.add(weight);
            let chance =
                |ways, test| Chance::new(ways, of, self.bounds.decide(test, total.to_f64()));
            Row {
                total,
                exactly: chance(weight.clone(), Relation::Equal),
                at_least: chance(at_least, Relation::AtLeast),
                at_most: chance(at_most.clone(), Relation::AtMost),
            }
        })
    }
}

impl serde::Serialize for Method {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}
