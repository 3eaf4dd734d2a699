//! The parts from which an adapter once had to build a pipeline of its own. Programs that did so
//! keep working. New ones implement [`Adapter`](crate::Adapter).

#![expect(deprecated)]

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use rollwright_core::{Pace, Reply, Request};

use crate::courier::Tries;
use crate::pipeline::queues::{Queues, Ticket};
use crate::{Courier, Fault, Receipt, Service, lock};

/// Replies that all chats together may have in flight.
const MOST_PLACES: usize = 20_000;

/// A reply, with its chart drawn.
#[deprecated(note = "implement `Adapter`, which is given a `Message`")]
#[derive(Default)]
#[non_exhaustive]
pub struct Answer {
    /// The reply.
    pub reply: Reply,
    /// Its chart as a PNG.
    pub picture: Option<Vec<u8>>,
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Self {
        Self { picture: reply.chart.as_ref().and_then(rollwright_chart::png), reply }
    }
}

impl Service {
    /// Answers a request that is not slow, on this thread.
    #[deprecated(note = "submit an `Update` to an `Inbox`")]
    pub fn answer(&self, request: &Request) -> Answer {
        self.metrics().count_request(request.platform.name());
        self.bot().respond(request).into()
    }

    /// Answers a slow request on a worker thread. Chats take turns at the workers.
    #[deprecated(note = "submit an `Update` to an `Inbox`")]
    pub async fn answer_slowly(&self, request: Request) -> Answer {
        self.metrics().count_request(request.platform.name());
        let result = self.workers().run(self, Arc::new(request), Pace::Slow).await;
        Answer { reply: result.response.into_reply(), picture: result.picture }
    }
}

impl Courier {
    /// Waits for the turn of `place`, and then makes `call` until it works or may not be retried.
    #[deprecated(note = "implement `Adapter::perform`")]
    pub async fn send<T, F: Future<Output = Result<T, Fault>>>(
        &self,
        place: &mut Place,
        mut call: impl FnMut() -> F,
    ) -> Result<T, Fault> {
        if let Some(ticket) = &mut place.ticket {
            ticket.turn().await;
        }
        let mut tries = Tries::new();
        loop {
            let fault = match self.call(&mut call).await {
                Ok(done) => return Ok(done),
                Err(fault) => fault,
            };
            let wait = tries.after(fault).ok_or(fault)?;
            place.park();
            tokio::time::sleep(wait).await;
        }
    }
}

/// The queues of one platform.
#[deprecated(note = "implement `Adapter`; its `Manners` set the queues")]
#[derive(Clone)]
pub struct Lanes {
    order: Queues,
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
    unsettled: Vec<Receipt>,
    /// While this is above zero, everything in the lane counts as parked.
    parked_by: usize,
}

impl Lanes {
    /// Each chat sends `width` replies at once, and holds `depth`. A width of 1 keeps their order.
    pub fn new(width: usize, depth: usize) -> Self {
        let width = if width == 0 { usize::MAX } else { width };
        Self { order: Queues::new(width, usize::MAX), depth, state: Arc::default() }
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
        let ticket = self.order.take(chat);
        Some(Place {
            lanes: self.clone(),
            chat: chat.to_owned(),
            receipt,
            ticket,
            has_parked: false,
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
#[deprecated(note = "implement `Adapter`")]
pub struct Place {
    lanes: Lanes,
    chat: String,
    receipt: Receipt,
    ticket: Option<Ticket>,
    has_parked: bool,
}

impl Place {
    /// Leaves the order of the queue: this place waits for no other, and none waits for it.
    pub fn step_aside(&mut self) {
        self.ticket = None;
    }

    /// Parks the lane for as long as this place is held.
    fn park(&mut self) {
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
