//! A probability that knows whether it is exactly 0 or 1.

use std::cmp::Ordering;
use std::fmt;

use dashu_int::UBig;

use super::weight::Weight;

/// A probability. It displays as a percentage, which is 0% or 100% only when that is exact.
#[derive(Clone, Debug, PartialEq)]
pub struct Chance {
    probability: f64,
    /// Whether the event is known to always, or to never, happen.
    settled: Option<bool>,
    /// Ways and denominator.
    exact: Option<(UBig, UBig)>,
}

impl Chance {
    /// From 0 to 1.
    pub fn probability(&self) -> f64 {
        self.probability
    }

    /// For exact odds, the number of ways and the number of all rolls, in decimal.
    pub fn ways(&self) -> Option<(String, String)> {
        self.exact.as_ref().map(|(ways, of)| (ways.to_string(), of.to_string()))
    }

    /// An exact weight settles itself. For an inexact one, `settled` says what bounds prove.
    pub(super) fn new<W: Weight>(ways: W, of: &W, settled: Option<bool>) -> Self {
        let probability = ways.ratio(of).min(1.0);
        match ways.into_count().zip(of.clone().into_count()) {
            Some((ways, of)) => {
                let settled = (ways.is_zero() || ways == of).then_some(ways == of);
                Self { probability, settled, exact: Some((ways, of)) }
            }
            None => {
                Self { probability: settled.map_or(probability, f64::from), settled, exact: None }
            }
        }
    }

    /// Compares exactly where it can. Otherwise chances within `margin` are equal.
    pub(crate) fn compare(&self, other: &Self, margin: f64) -> Ordering {
        if let (Some((a, a_of)), Some((b, b_of))) = (&self.exact, &other.exact) {
            return (a * b_of).cmp(&(b * a_of));
        }
        if (self.probability - other.probability).abs() > margin {
            return self.probability.total_cmp(&other.probability);
        }
        let rank = |chance: &Self| chance.settled.map_or(0, |always| if always { 1 } else { -1 });
        rank(self).cmp(&rank(other))
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The nudge keeps an exact half, such as 3.125%, from rounding down on a float's error.
        let hundredths = (self.probability * 10_000.0 + 1e-9).round();
        match self.settled {
            None if hundredths < 1.0 => f.pad("<0.01%"),
            None if hundredths >= 10_000.0 => f.pad(">99.99%"),
            _ => f.pad(&format!("{}%", hundredths / 100.0)),
        }
    }
}

/// As its probability.
impl serde::Serialize for Chance {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.probability)
    }
}
