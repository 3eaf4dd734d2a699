//! One budget for all that a request reads and rolls, however often its command does either.
//!
//! It belongs to the thread while the request runs, so that no way into the engine can miss it.

use std::cell::Cell;

use super::work::{READING_STEPS, ROLLING_STEPS, SUGGESTING_STEPS, Work};

/// The costliest message, and one more reading for a button to hold it.
const REQUEST_STEPS: u64 = 2 * READING_STEPS + SUGGESTING_STEPS + ROLLING_STEPS;
const SLOW_REQUEST_STEPS: u64 = 100 * REQUEST_STEPS;

thread_local! {
    /// Outside any request there is no limit.
    static CURRENT: Cell<Budget> = const { Cell::new(Budget { left: u64::MAX, is_exceeded: false }) };
}

/// The work that one request has left.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    left: u64,
    is_exceeded: bool,
}

impl Default for Budget {
    fn default() -> Self {
        Self { left: REQUEST_STEPS, is_exceeded: false }
    }
}

/// Gives the thread its earlier budget back, after a panic too.
struct Loan<'b>(&'b mut Budget);

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        *self.0 = CURRENT.replace(*self.0);
    }
}

impl Budget {
    /// Runs `work`, and takes all its reading and rolling out of this budget.
    pub fn pay_for<T>(&mut self, work: impl FnOnce() -> T) -> T {
        *self = CURRENT.replace(*self);
        let _loan = Loan(self);
        work()
    }

    /// Whether the running request was refused some reading or rolling for lack of budget.
    pub fn is_exceeded() -> bool {
        CURRENT.get().is_exceeded
    }

    /// Lets the running request work for about a second.
    pub fn raise_for_slow_work() {
        CURRENT.set(Self { left: SLOW_REQUEST_STEPS, ..CURRENT.get() });
    }
}

/// Runs a task that may take `steps`, or as many as the request has left.
#[inline]
pub(crate) fn needing<T>(steps: u64, task: impl FnOnce(&Work) -> T) -> T {
    let is_short = CURRENT.get().left < steps;
    wanting(steps, |work| {
        let result = task(work);
        if is_short && work.is_used_up() {
            CURRENT.set(Budget { is_exceeded: true, ..CURRENT.get() });
        }
        result
    })
}

/// Like [`needing`], for a task that the request can do without.
#[inline]
pub(crate) fn wanting<T>(steps: u64, task: impl FnOnce(&Work) -> T) -> T {
    let work = Work::new(steps.min(CURRENT.get().left));
    let result = task(&work);
    let budget = CURRENT.get();
    CURRENT.set(Budget { left: budget.left.saturating_sub(work.spent()), ..budget });
    result
}
