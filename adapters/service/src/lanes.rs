//! A bounded queue for each chat, so that no chat waits for another.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex};

use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;

use crate::lock;

/// Replies that all chats together may have in flight.
const MOST_PLACES: usize = 20_000;

/// Says when an update is settled: answered, shed, or parked behind a wait.
#[derive(Clone, Default)]
pub struct Receipt(CancellationToken);

impl Receipt {
    /// Marks the update as settled.
    pub fn settle(&self) {
        self.0.cancel();
    }

    /// Whether it is settled.
    pub fn is_settled(&self) -> bool {
        self.0.is_cancelled()
    }

    /// Waits until it is settled.
    pub async fn settled(&self) {
        self.0.cancelled().await;
    }
}

/// The queues of one platform.
#[derive(Clone)]
pub struct Lanes {
    width: usize,
    depth: usize,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    lanes: HashMap<String, Lane>,
    places: usize,
}

#[derive(Default)]
struct Lane {
    places: usize,
    /// The ends of the last `width` places. A new place waits for the oldest of them.
    recent: VecDeque<oneshot::Receiver<()>>,
    unsettled: Vec<Receipt>,
    /// While this is above zero, everything in the lane counts as parked.
    parked_by: usize,
}

impl Lanes {
    /// Each chat sends `width` replies at once, and holds `depth`. A width of 1 keeps their order.
    pub fn new(width: usize, depth: usize) -> Self {
        Self { width, depth, state: Arc::default() }
    }

    /// Takes the next place in a chat's queue. If the queue is full, the update is shed.
    pub fn admit(&self, chat: &str, receipt: Receipt) -> Option<Place> {
        let State { lanes, places } = &mut *lock(&self.state);
        if *places == MOST_PLACES || lanes.get(chat).is_some_and(|lane| lane.places == self.depth) {
            receipt.settle();
            return None;
        }
        let lane = lanes.entry(chat.to_owned()).or_default();
        *places += 1;
        lane.places += 1;
        lane.unsettled.retain(|earlier| !earlier.is_settled());
        match lane.parked_by {
            0 => lane.unsettled.push(receipt.clone()),
            _ => receipt.settle(),
        }
        let before = (lane.recent.len() == self.width).then(|| lane.recent.pop_front()).flatten();
        let (end, ended) = oneshot::channel();
        lane.recent.push_back(ended);
        Some(Place {
            lanes: self.clone(),
            chat: chat.to_owned(),
            receipt,
            before,
            has_parked: false,
            end: Some(end),
        })
    }

    /// Counts all that a chat has queued, and will queue until it has caught up, as parked.
    pub fn park(&self, chat: &str) {
        if let Some(lane) = lock(&self.state).lanes.get_mut(chat) {
            lane.parked_by += 1;
            lane.unsettled.drain(..).for_each(|receipt| receipt.settle());
        }
    }
}

/// One reply's place in its chat's queue. Dropping it settles its receipt and lets the next go.
pub struct Place {
    lanes: Lanes,
    chat: String,
    receipt: Receipt,
    before: Option<oneshot::Receiver<()>>,
    has_parked: bool,
    end: Option<oneshot::Sender<()>>,
}

impl Place {
    /// Leaves the order of the queue: this place waits for no other, and none waits for it.
    pub fn step_aside(&mut self) {
        (self.before, self.end) = (None, None);
    }

    pub(crate) async fn turn(&mut self) {
        if let Some(before) = self.before.take() {
            // Nothing is ever sent: the channel closes when the earlier place is dropped.
            drop(before.await);
        }
    }

    /// Parks the lane for as long as this place is held.
    pub(crate) fn park(&mut self) {
        if !std::mem::replace(&mut self.has_parked, true) {
            self.lanes.park(&self.chat);
        }
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.receipt.settle();
        let State { lanes, places } = &mut *lock(&self.lanes.state);
        let Some(lane) = lanes.get_mut(&self.chat) else { return };
        *places -= 1;
        lane.places -= 1;
        lane.parked_by -= usize::from(self.has_parked);
        if lane.places == 0 {
            lanes.remove(&self.chat);
        }
    }
}
