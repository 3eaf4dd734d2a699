//! Odds: syntax tree → distribution. `docs/odds.md` explains the method.
//!
//! # `2d3kh1 + 1d2`, by hand
//!
//! A **point** is one thing that a part of a roll can come to, and its **weight** is the number of
//! ways to get it. A **tally** lists the weight of each point: for a d3, `{1: 1, 2: 1, 3: 1}`. With
//! the number of all ways, here 3, it is a **distribution**.
//!
//! `2d3` is a **hand**: so many dice of each kind, all independent. To keep its highest die, the
//! faces become the **rungs** of a **ladder**, best first. On each rung, we count the ways in which
//! the kept die stands there and the other die no higher:
//!
//! | Rung | Both dice on it | One on it, and one below | Weight |
//! |---|---|---|---|
//! | 3 | 1 | 2 × 2 | 5 |
//! | 2 | 1 | 2 × 1 | 3 |
//! | 1 | 1 | 0 | 1 |
//!
//! To add `1d2`, we add every pair of points and multiply their weights. That gives
//! `{2: 1, 3: 1 + 3, 4: 3 + 5, 5: 5}`, out of 9 × 2 ways.
//!
//! A **share** is a probability as ways out of all ways, such as 5 of 18. Where a roll decides what
//! is rolled next, as in `(1d2)d3`, each case is worked out alone. A **mixture** then adds the cases
//! up by their shares. All this work is paid for from a **budget**, at the prices in `cost.rs`.
//!
//! ```
//! use rollwright_core::dice::Expression;
//!
//! let odds = "2d3kh1 + 1d2".parse::<Expression>()?.odds()?;
//! let ways: Vec<_> = odds.rows().filter_map(|row| Some(row.exactly.ways()?.0)).collect();
//! assert_eq!(ways, ["1", "4", "8", "5"]);
//! # Ok::<(), rollwright_core::dice::Error>(())
//! ```

mod bounds;
mod budget;
mod chance;
mod compare;
mod compound;
mod cost;
mod die;
mod distribution;
mod engine;
mod fair_keep;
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
