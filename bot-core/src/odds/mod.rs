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
mod compound;
mod die;
mod distribution;
mod engine;
mod finish;
mod game;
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
pub(crate) use compare::{Comparison, Contender, Measure, Target};
use dashu_int::UBig;
pub use summary::{Method, Odds, Row};

use self::budget::{Budget, Stop};
use self::engine::FollowD20;
use crate::dice::tree::{CheckKind, Modifier};
use crate::dice::{Error, Expression, Problem};

impl Expression {
    /// Computes the distribution of this roll, in about a second at most.
    ///
    /// Fails if the roll's arithmetic can fail, or if it is a game too large to count.
    pub fn odds(&self) -> Result<Odds, Error> {
        self.odds_among(1)
    }

    /// The odds of one of `calculations` that share a request's budget.
    pub(crate) fn odds_among(&self, calculations: usize) -> Result<Odds, Error> {
        self.odds_within(&Budget::shared_by(calculations), self.d20_to_follow())
    }

    /// The odds, if they take only a few milliseconds.
    pub fn cheap_odds(&self) -> Option<Odds> {
        self.computed_odds(&Budget::shared_by(200), self.d20_to_follow()).ok()
    }

    fn odds_within(&self, budget: &Budget, follow_d20: FollowD20) -> Result<Odds, Error> {
        match self.computed_odds(budget, follow_d20) {
            Ok(odds) => Ok(odds),
            Err(Stop::Refused(error)) => Err(error),
            Err(Stop::OverBudget) if self.game().is_some() => Err(Problem::TooManyToCount.into()),
            Err(Stop::OverBudget) => sample::simulate(self, budget),
        }
    }

    fn computed_odds(&self, budget: &Budget, follow_d20: FollowD20) -> Result<Odds, Stop> {
        if !self.has_explosion() {
            return engine::compute::<UBig>(self, budget, follow_d20);
        }
        let truncated = engine::compute::<f64>(self, budget, follow_d20)?;
        if budget.met_explosion.get() || self.game().is_some() {
            return Ok(truncated);
        }
        // As in `1d6!>6`, nothing can explode after all, so every roll can be counted.
        Ok(engine::compute::<UBig>(self, budget, follow_d20).unwrap_or(truncated))
    }

    fn d20_to_follow(&self) -> FollowD20 {
        (self.check_kind() == Some(CheckKind::Versus)).then_some(20)
    }

    fn has_explosion(&self) -> bool {
        self.play().is_some_and(|play| play.rules.explodes())
            || self.any_pool(|pool| {
                pool.modifiers.iter().any(|modifier| matches!(modifier, Modifier::Explode(..)))
            })
    }
}
