//! Odds: syntax tree → distribution. `docs/odds.md` explains the method.
//!
//! ```
//! use rollwright_core::dice::Expression;
//!
//! let odds = "2d20kh1 dc 11".parse::<Expression>()?.odds()?;
//! assert_eq!(odds.chance().map(ToString::to_string).as_deref(), Some("75%"));
//! # Ok::<(), rollwright_core::dice::Error>(())
//! ```

mod bounds;
mod budget;
mod chance;
mod compare;
mod die;
mod distribution;
mod engine;
mod hands;
mod keep;
mod pool;
mod refusals;
mod sample;
mod score;
mod summary;
mod tally;
mod weight;

pub use chance::Chance;
pub(crate) use compare::{Comparison, Contender, Target};
use dashu_int::UBig;
pub use summary::{Method, Odds, Row};

use self::budget::{Budget, Stop};
use crate::dice::tree::{Kind, Modifier};
use crate::dice::{Error, Expression};

impl Expression {
    /// Computes the distribution of this roll, in about a second at most.
    ///
    /// Fails if the roll's arithmetic can fail.
    pub fn odds(&self) -> Result<Odds, Error> {
        self.odds_within(&Budget::shared_by(1), self.is_versus())
    }

    /// The odds, if they take only a few milliseconds.
    pub(crate) fn cheap_odds(&self) -> Option<Odds> {
        self.computed_odds(&Budget::shared_by(200), self.is_versus()).ok()
    }

    fn odds_within(&self, budget: &Budget, follow_d20: bool) -> Result<Odds, Error> {
        match self.computed_odds(budget, follow_d20) {
            Ok(odds) => Ok(odds),
            Err(Stop::Refused(error)) => Err(error),
            Err(Stop::OverBudget) => sample::simulate(self, budget),
        }
    }

    fn computed_odds(&self, budget: &Budget, follow_d20: bool) -> Result<Odds, Stop> {
        if !self.has_explosion() {
            return engine::compute::<UBig>(self, budget, follow_d20);
        }
        let truncated = engine::compute::<f64>(self, budget, follow_d20)?;
        if budget.met_explosion.get() {
            return Ok(truncated);
        }
        // As in `1d6!>6`, nothing can explode after all, so every roll can be counted.
        Ok(engine::compute::<UBig>(self, budget, follow_d20).unwrap_or(truncated))
    }

    fn is_versus(&self) -> bool {
        self.check.as_ref().is_some_and(|check| check.kind == crate::dice::tree::CheckKind::Versus)
    }

    fn has_explosion(&self) -> bool {
        let mut explodes = false;
        self.visit(&mut |node| {
            if let Kind::Pool(pool) = &node.kind {
                explodes |= pool.modifiers.iter().any(|m| matches!(m, Modifier::Explode(..)));
            }
        });
        explodes
    }
}
