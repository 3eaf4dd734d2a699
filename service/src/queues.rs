//! A bounded first-in, first-out queue for each key, so that no chat waits for another.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex};

use rollwright_core::Request;
use tokio::sync::oneshot;

use crate::lock;

/// The first `width` tickets of each queue have their turn. A queue holds `depth`.
#[derive(Clone)]
pub(crate) struct Queues {
    width: usize,
    depth: usize,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    queues: HashMap<Arc<str>, VecDeque<Holder>>,
    last_number: u64,
}

struct Holder {
    number: u64,
    /// Dropping it gives the ticket its turn.
    barrier: Option<oneshot::Sender<()>>,
}

/// A claim to a turn. Dropping it, with its turn or without, moves those behind it up by one.
pub(crate) struct Ticket {
    queues: Queues,
    key: Arc<str>,
    number: u64,
    barrier: Option<oneshot::Receiver<()>>,
}

impl Queues {
    pub(crate) fn new(width: usize, depth: usize) -> Self {
        Self { width: width.max(1), depth: depth.max(1), state: Arc::default() }
    }

    /// The last ticket in the queue of `key`, unless that is full.
    pub(crate) fn take(&self, key: &str) -> Option<Ticket> {
        let (key, State { queues, last_number }) = (Arc::<str>::from(key), &mut *lock(&self.state));
        let queue = queues.entry(key.clone()).or_default();
        if queue.len() == self.depth {
            return None;
        }
        *last_number += 1;
        let (holders, tickets) = (queue.len() >= self.width).then(oneshot::channel).unzip();
        queue.push_back(Holder { number: *last_number, barrier: holders });
        Some(Ticket { queues: self.clone(), key, number: *last_number, barrier: tickets })
    }
}

impl Ticket {
    /// Whether it had its turn as soon as it was taken.
    pub(crate) fn is_first(&self) -> bool {
        self.barrier.is_none()
    }

    pub(crate) async fn turn(&mut self) {
        if let Some(barrier) = &mut self.barrier {
            drop(barrier.await);
        }
        self.barrier = None;
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let queues = &mut lock(&self.queues.state).queues;
        let Some(queue) = queues.get_mut(&self.key) else { return };
        if let Ok(index) = queue.binary_search_by_key(&self.number, |holder| holder.number) {
            queue.remove(index);
        }
        if let Some(next) = queue.get_mut(self.queues.width - 1) {
            next.barrier = None;
        }
        if queue.is_empty() {
            queues.remove(&self.key);
        }
    }
}

/// Whom a request queues with: its chat, or in inline mode its sender.
pub(crate) fn crowd(request: &Request) -> &str {
    if request.chat.is_empty() {
        request.user.as_deref().unwrap_or_default()
    } else {
        &request.chat
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn has_turn(ticket: &mut Ticket) -> bool {
        ticket.turn().now_or_never().is_some()
    }

    #[test]
    fn a_ticket_that_leaves_early_lets_nobody_overtake() {
        let queues = Queues::new(1, 3);
        let [mut first, second, mut third] = [(); 3].map(|()| queues.take("chat").unwrap());
        assert!(queues.take("chat").is_none() && has_turn(&mut queues.take("other").unwrap()));
        drop(second);
        assert!(has_turn(&mut first) && !has_turn(&mut third));
        drop(first);
        assert!(has_turn(&mut third));
        drop(third);
        assert!(lock(&queues.state).queues.is_empty());
    }
}
