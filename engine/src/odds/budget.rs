//! Holds a calculation to about a second and 200 MB.
//!
//! Work is counted, not timed, so a request gets the same answer on every machine.

use std::cell::Cell;

use super::cost;
use crate::basics::{Error, Problem};

/// Why a calculation ended without a distribution.
#[derive(Debug)]
pub(super) enum Stop {
    OverBudget,
    Refused(Error),
}

impl From<Problem> for Stop {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem.into())
    }
}

pub(super) type Attempt<T> = Result<T, Stop>;

pub(super) struct Budget {
    steps_left: Cell<u64>,
    sharers: u64,
    /// Whether some die of the calculation turned out to be able to explode.
    pub met_explosion: Cell<bool>,
}

impl Budget {
    /// The part of one request's budget that each of `calculations` gets.
    pub(super) fn shared_by(calculations: usize) -> Self {
        let sharers = calculations.max(1) as u64;
        Self {
            steps_left: Cell::new(cost::COUNTING / sharers),
            sharers,
            met_explosion: Cell::new(false),
        }
    }

    /// A smaller budget for a side calculation.
    pub(super) fn tenth(&self) -> Self {
        Self::shared_by(self.sharers as usize * 10)
    }

    pub(super) fn sampling_steps(&self) -> u64 {
        cost::SAMPLING / self.sharers
    }

    /// Pays in advance for `times` operations of `steps` each.
    #[inline]
    pub(super) fn spend(&self, times: usize, steps: usize) -> Attempt<()> {
        let cost = (times as u64).saturating_mul(steps as u64);
        self.steps_left.set(self.steps_left.get().checked_sub(cost).ok_or(Stop::OverBudget)?);
        Ok(())
    }

    /// Whether so many steps are left.
    pub(super) fn allows(&self, steps: usize) -> bool {
        steps as u64 <= self.steps_left.get()
    }

    /// Checks that a table of `entries` of `bytes` each may exist.
    #[inline]
    pub(super) fn hold(&self, entries: usize, bytes: usize) -> Attempt<()> {
        let fits =
            entries.saturating_mul(bytes) <= cost::TABLE_BYTES / self.sharers.min(8) as usize;
        fits.then_some(()).ok_or(Stop::OverBudget)
    }
}
