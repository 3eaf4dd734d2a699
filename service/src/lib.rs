//! The one pipeline between a platform and a [`Bot`](rollwright_core::Bot).
//!
//! An [`Adapter`] puts [`Update`]s into its [`Inbox`], and performs the [`Effect`]s that come back.
//! All that lies between is here: repeats, order, workers, panics, pacing, retries, fallbacks,
//! metrics and stopping. [`testing::check`] runs any adapter through it.

mod adapter;
mod attached;
mod claims;
mod courier;
mod effect;
mod fault;
mod lane;
mod lock;
mod manners;
mod metrics;
pub mod network;
mod pipeline;
mod queues;
mod service;
pub mod testing;
mod workers;

pub use adapter::Adapter;
pub use attached::Attached;
pub use claims::Locks;
pub use courier::{Backoff, Courier};
pub use effect::{Effect, Message};
pub use fault::{Fatal, Fault};
pub use lane::Unserved;
use lock::lock;
pub use manners::Manners;
pub use metrics::Metrics;
pub use pipeline::{Inbox, Receipt, Update};
pub use service::{Service, with_chore};
pub use workers::Workers;
