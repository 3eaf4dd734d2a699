//! What all the adapters of one process share: the bot, its workers, readiness and the stop.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock};

use rollwright_core::Bot;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::{Locks, Metrics, Workers, lock};

/// A running bot. Clones are handles to the same one.
#[derive(Clone)]
pub struct Service(Arc<Shared>);

struct Shared {
    metrics: Metrics,
    workers: Workers,
    locks: OnceLock<Arc<dyn Locks>>,
    readiness: Mutex<BTreeMap<&'static str, bool>>,
    replies: TaskTracker,
    stopping: CancellationToken,
}

impl Service {
    /// Serves `bot`.
    pub fn new(bot: Bot, metrics: Metrics) -> Self {
        Self(Arc::new(Shared {
            metrics,
            workers: Workers::new(bot),
            locks: OnceLock::new(),
            readiness: Mutex::default(),
            replies: TaskTracker::new(),
            stopping: CancellationToken::new(),
        }))
    }

    /// Keeps presses exact between replicas that share `locks`. It counts once, for the adapters
    /// that are attached afterwards.
    pub fn share_locks(&self, locks: impl Locks) {
        self.0.locks.get_or_init(|| Arc::new(locks));
    }

    pub(crate) fn locks(&self) -> Option<Arc<dyn Locks>> {
        self.0.locks.get().cloned()
    }

    /// The bot.
    pub fn bot(&self) -> &Bot {
        &self.0.workers.bot
    }

    /// What `/metrics` reports.
    pub fn metrics(&self) -> &Metrics {
        &self.0.metrics
    }

    /// The threads that commands run on.
    pub fn workers(&self) -> &Workers {
        &self.0.workers
    }

    /// Runs work that someone is waiting for. [`Self::drain`] lets it finish.
    pub(crate) fn spawn(&self, reply: impl Future<Output = ()> + Send + 'static) {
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

/// Runs `work` with `chore` beside it. The chore ends with the work, if not before.
pub async fn with_chore<T>(chore: impl Future<Output = ()>, work: impl Future<Output = T>) -> T {
    let mut work = std::pin::pin!(work);
    tokio::select! {
        biased;
        result = &mut work => result,
        () = chore => work.await,
    }
}
