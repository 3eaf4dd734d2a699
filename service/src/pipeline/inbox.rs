//! Admits updates, and says when each may be confirmed to its platform.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use hashlink::LruCache;
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;

use super::exchange::Exchange;
use super::{Pipeline, Update};
use crate::{Courier, Service, lock};

/// Updates of one platform that may be in flight.
const MOST_UPDATES: usize = 20_000;
const REMEMBERED_IDS: usize = 20_000;
/// How long an update may stay unconfirmed while its reply is on its way.
const CONFIRM_TIME: Duration = Duration::from_millis(250);

/// Where an adapter puts its updates. Clones are handles to the same one.
pub struct Inbox<Route> {
    pipeline: Arc<Pipeline<Route>>,
    /// Recent ids, so that a redelivered update is not rolled again.
    seen: Arc<Mutex<LruCache<u64, ()>>>,
    in_flight: Arc<Semaphore>,
}

impl<Route: Send + Sync + 'static> Inbox<Route> {
    pub(crate) fn new(pipeline: Pipeline<Route>) -> Self {
        Self {
            pipeline: Arc::new(pipeline),
            seen: Arc::new(Mutex::new(LruCache::new(REMEMBERED_IDS))),
            in_flight: Arc::new(Semaphore::new(MOST_UPDATES)),
        }
    }

    /// Starts answering an update, unless it was seen before. It neither waits nor computes.
    pub fn submit(&self, update: Update<Route>) -> Receipt {
        let receipt = Receipt { settled: CancellationToken::new(), issued: Instant::now() };
        let unsettled = receipt.settled.clone().drop_guard();
        if update.id.is_some_and(|id| lock(&self.seen).insert(id, ()).is_some()) {
            return receipt;
        }
        let Ok(room) = self.in_flight.clone().try_acquire_owned() else {
            self.pipeline.courier.shed();
            return receipt;
        };
        // Boxed at once, since it is large and would be copied at each step into its task.
        let exchange = Box::pin(Exchange::start(self.pipeline.clone(), update));
        self.service().spawn(async move {
            exchange.await;
            drop((unsettled, room));
        });
        receipt
    }

    /// Waits while the platform's overall limit holds replies up. An adapter that can leave updates
    /// with its platform should wait for this before it takes more.
    pub async fn room(&self) {
        self.pipeline.pacer.room().await;
    }

    /// Says whether the platform can take requests now. `/readyz` reports it.
    pub fn set_ready(&self, is_ready: bool) {
        self.service().set_ready(self.pipeline.name, is_ready);
    }

    /// The service, which has the bot and says when to stop.
    pub fn service(&self) -> &Service {
        &self.pipeline.service
    }

    /// Makes the calls of start-up.
    pub fn courier(&self) -> &Courier {
        &self.pipeline.courier
    }
}

/// Says when an update is settled: answered, or given up on.
pub struct Receipt {
    settled: CancellationToken,
    issued: Instant,
}

impl Receipt {
    /// Waits until the update may be confirmed to its platform: when it is settled, or has been on
    /// its way for a quarter of a second.
    pub async fn confirmable(&self) {
        _ = timeout_at(self.issued + CONFIRM_TIME, self.settled()).await;
    }

    /// Waits until it is settled.
    pub async fn settled(&self) {
        self.settled.cancelled().await;
    }
}

impl<Route> Clone for Inbox<Route> {
    fn clone(&self) -> Self {
        Self {
            pipeline: self.pipeline.clone(),
            seen: self.seen.clone(),
            in_flight: self.in_flight.clone(),
        }
    }
}
