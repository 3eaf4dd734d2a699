//! Keeps connections within the process's limit of open files. Idle ones make room for new ones.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, timeout};
use tokio_util::sync::CancellationToken;

const MOST_CONNECTIONS: u64 = 2_048;
/// The other half is for calls to the platforms and the database.
const WANTED_FILES: u64 = 2 * MOST_CONNECTIONS;
/// How often to look for an idle connection again while all are busy.
const RETRY_TIME: Duration = Duration::from_millis(20);

/// Ordered by how long a connection has been idle.
type IdleKey = (Instant, u64);
type Idle = Arc<Mutex<BTreeMap<IdleKey, CancellationToken>>>;

pub(crate) struct Connections {
    seats: Arc<Semaphore>,
    idle: Idle,
    admitted: u64,
    evicted: u64,
}

/// One open connection. It is idle until it has a request's whole head.
pub(crate) struct Seat {
    _permit: OwnedSemaphorePermit,
    idle: Idle,
    key: Mutex<IdleKey>,
    pub eviction: CancellationToken,
}

impl Connections {
    /// Raises the limit of open files as far as is needed and allowed.
    pub(crate) fn new() -> Self {
        let files = rlimit::increase_nofile_limit(WANTED_FILES).unwrap_or(WANTED_FILES);
        let seats = (files / 2).clamp(1, MOST_CONNECTIONS);
        if seats < MOST_CONNECTIONS {
            tracing::warn!(
                "only {files} files may be open, which leaves {seats} connections; raise `ulimit -n` to {WANTED_FILES}"
            );
        }
        Self {
            seats: Arc::new(Semaphore::new(seats as usize)),
            idle: Idle::default(),
            admitted: 0,
            evicted: 0,
        }
    }

    pub(crate) async fn admit(&mut self) -> Seat {
        let permit = loop {
            if self.seats.available_permits() == 0 {
                self.evict_idlest();
            }
            if let Ok(Ok(permit)) = timeout(RETRY_TIME, self.seats.clone().acquire_owned()).await {
                break permit;
            }
        };
        self.admitted += 1;
        let key = Mutex::new((Instant::now(), self.admitted));
        let seat = Seat {
            _permit: permit,
            idle: self.idle.clone(),
            key,
            eviction: CancellationToken::new(),
        };
        seat.set_idle(true);
        seat
    }

    pub(crate) fn evict_idlest(&mut self) {
        let Some((_, eviction)) = lock(&self.idle).pop_first() else { return };
        eviction.cancel();
        self.evicted += 1;
        if self.evicted.is_power_of_two() {
            tracing::warn!(so_far = self.evicted, "an idle connection was closed to make room");
        }
    }
}

impl Seat {
    pub(crate) fn set_idle(&self, is_idle: bool) {
        let (mut key, mut idle) = (lock(&self.key), lock(&self.idle));
        idle.remove(&key);
        if is_idle {
            key.0 = Instant::now();
            idle.insert(*key, self.eviction.clone());
        }
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.set_idle(false);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
