//! The one pipeline between a platform and a [`Bot`](rollwright_core::Bot).
//!
//! An [`Adapter`] puts [`Update`]s into its [`Inbox`], and performs the [`Effect`]s that come back.
//! All that lies between is here: repeats, order, workers, panics, pacing, retries, fallbacks,
//! metrics and stopping. [`testing::check`] runs any adapter through it.

mod adapter;
mod by_hand;
mod courier;
mod fault;
mod metrics;
pub mod network;
mod pipeline;
mod seen;
mod service;
pub mod testing;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use adapter::{Adapter, Effect, Manners, Message, Update};
#[expect(deprecated)]
pub use by_hand::{Answer, Lanes, Place};
pub use courier::{Backoff, Courier};
pub use fault::{Fatal, Fault};
pub use metrics::Metrics;
pub use pipeline::{Attached, Inbox, Receipt};
pub use seen::Seen;
pub use service::{DRAIN_TIME, Service, with_chore};

/// Every update under these locks is a single step, so a poisoned one still holds good data.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
