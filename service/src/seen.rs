//! Recent ids, so that a redelivered update is not rolled again.

use std::collections::{HashSet, VecDeque};
use std::sync::Mutex;

const REMEMBERED: usize = 20_000;

/// The last 20,000 ids.
#[derive(Default)]
pub struct Seen(Mutex<(HashSet<u64>, VecDeque<u64>)>);

impl Seen {
    /// Remembers `id`, and says whether it is new.
    pub fn is_new(&self, id: u64) -> bool {
        let (ids, order) = &mut *crate::lock(&self.0);
        let is_new = ids.insert(id);
        order.extend(is_new.then_some(id));
        if order.len() > REMEMBERED
            && let Some(oldest) = order.pop_front()
        {
            ids.remove(&oldest);
        }
        is_new
    }
}
