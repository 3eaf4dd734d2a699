//! From an update to its effects.
//!
//! The [`Inbox`] admits an update and gives it its tickets for the queues. `exchange` has its
//! response computed by the workers, `delivery` chooses the effects, and `sending` retries them.
//! An edit goes through `editing`, which keeps to the `versions` of its message.

mod allowance;
mod delivery;
mod editing;
mod exchange;
mod inbox;
mod pacer;
mod sending;
mod shared;
mod update;
mod versions;

pub use inbox::{Inbox, Receipt};
pub(crate) use shared::{Performer, Pipeline};
pub use update::Update;
