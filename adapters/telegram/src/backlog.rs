//! The updates that waited with Telegram from before this process started.
//!
//! A press has no date. But updates are numbered in order, and Telegram says how many wait.

use std::sync::atomic::{AtomicI32, Ordering};

pub(crate) struct Backlog {
    count: u64,
    lowest_id: AtomicI32,
}

impl Backlog {
    pub(crate) fn new(count: u64) -> Self {
        Self { count, lowest_id: AtomicI32::new(i32::MAX) }
    }

    /// Give it every update. A new one that overtakes the backlog counts as a part of it.
    pub(crate) fn holds(&self, id: i32) -> bool {
        let lowest = self.lowest_id.fetch_min(id, Ordering::Relaxed).min(id);
        u64::from(id.abs_diff(lowest)) < self.count
    }
}
