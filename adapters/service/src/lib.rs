//! What Rollwright's network adapters share: answering off the async threads, queues, retries,
//! readiness, metrics and an orderly stop.

mod lanes;
mod metrics;
mod retry;
mod seen;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use lanes::{Lanes, Place, Receipt};
pub use metrics::Metrics;
pub use retry::{Backoff, Courier, Fault};
use rollwright_core::{Bot, Reply, Request};
pub use seen::Seen;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

/// How long replies in flight get to finish after a signal to stop.
pub const DRAIN_TIME: Duration = Duration::from_secs(8);
/// Chats that may have a slow request running or waiting. Further ones are told to try again.
const MOST_SLOW_CHATS: usize = 64;
const MOST_SLOW_REQUESTS_OF_A_CHAT: usize = 32;

/// Why a platform cannot go on. The message names the setting to fix, and holds no secret.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Fatal(String);

impl Fatal {
    /// A reason to stop.
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

/// A reply, with its chart drawn.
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

/// A running bot. Clones are handles to the same one.
#[derive(Clone)]
pub struct Service(Arc<Shared>);

struct Shared {
    bot: Bot,
    metrics: Metrics,
    slow_lanes: Lanes,
    slow_places: Semaphore,
    slow_workers: Semaphore,
    readiness: Mutex<BTreeMap<&'static str, bool>>,
    replies: TaskTracker,
    stopping: CancellationToken,
}

impl Service {
    /// Serves `bot`.
    pub fn new(bot: Bot, metrics: Metrics) -> Self {
        // One core is left for rolls, and each worker can hold a lot of memory.
        let workers =
            std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).clamp(1, 4));
        Self(Arc::new(Shared {
            bot,
            metrics,
            slow_lanes: Lanes::new(1, MOST_SLOW_REQUESTS_OF_A_CHAT),
            slow_places: Semaphore::new(MOST_SLOW_CHATS),
            slow_workers: Semaphore::new(workers),
            readiness: Mutex::default(),
            replies: TaskTracker::new(),
            stopping: CancellationToken::new(),
        }))
    }

    /// The bot.
    pub fn bot(&self) -> &Bot {
        &self.0.bot
    }

    /// What `/metrics` reports.
    pub fn metrics(&self) -> &Metrics {
        &self.0.metrics
    }

    /// Answers a request that is not [slow](Bot::is_slow), on this thread.
    pub fn answer(&self, request: &Request) -> Answer {
        self.metrics().count_request(request.platform.name());
        self.bot().respond(request).into()
    }

    /// Answers a slow request on a worker thread. Chats take turns at the workers.
    pub async fn answer_slowly(&self, request: Request) -> Answer {
        let busy = || {
            self.metrics().count_request(request.platform.name());
            self.bot().respond_busy(&request).into()
        };
        let chat = format!("{}:{}", request.platform.name(), request.chat);
        let Some(mut in_chat) = self.0.slow_lanes.admit(&chat, Receipt::default()) else {
            return busy();
        };
        in_chat.turn().await;
        let Ok(_place) = self.0.slow_places.try_acquire() else { return busy() };
        let _worker = self.0.slow_workers.acquire().await;
        let (service, apology) = (self.clone(), self.bot().notice(&request, "error-internal"));
        let work = tokio::task::spawn_blocking(move || service.answer(&request));
        work.await.unwrap_or_else(|_| apology.into())
    }

    /// Whether a chat is waiting for a slow answer.
    pub fn has_slow_work(&self) -> bool {
        self.0.slow_places.available_permits() < MOST_SLOW_CHATS
    }

    /// Runs work that someone is waiting for. [`Self::drain`] lets it finish.
    pub fn spawn(&self, reply: impl Future<Output = ()> + Send + 'static) {
        self.0.replies.spawn(reply);
    }

    /// Says whether a platform can take requests now.
    pub fn set_ready(&self, platform: &'static str, is_ready: bool) {
        lock(&self.0.readiness).insert(platform, is_ready);
    }

    /// Each platform, and whether it can take requests now.
    pub fn readiness(&self) -> BTreeMap<&'static str, bool> {
        lock(&self.0.readiness).clone()
    }

    /// Tells every adapter to take no more requests.
    pub fn stop(&self) {
        self.0.stopping.cancel();
    }

    /// Whether [`Self::stop`] has been called.
    pub fn is_stopping(&self) -> bool {
        self.0.stopping.is_cancelled()
    }

    /// Waits for [`Self::stop`].
    pub async fn stopping(&self) {
        self.0.stopping.cancelled().await;
    }

    /// Runs `work`, or returns `None` as soon as the service is stopping.
    pub async fn unless_stopping<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        self.0.stopping.run_until_cancelled(work).await
    }

    /// Waits until `deadline` for the replies in flight. Returns how many are left.
    pub async fn drain(&self, deadline: tokio::time::Instant) -> usize {
        self.0.replies.close();
        let finished = tokio::time::timeout_at(deadline, self.0.replies.wait()).await;
        finished.map_or_else(|_| self.0.replies.len(), |()| 0)
    }
}

/// Runs `work` with `chore` in the background. The chore ends with the work, if not before.
pub async fn with_chore<T>(
    chore: impl Future<Output = ()> + Send + 'static,
    work: impl Future<Output = T>,
) -> T {
    let chore = tokio::spawn(chore);
    let result = work.await;
    chore.abort();
    // Left to end by itself, it could log a false fault while the process exits.
    drop(chore.await);
    result
}

/// Every update under these locks is a single step, so a poisoned one still holds good data.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
