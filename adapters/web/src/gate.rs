//! Keeps the public's work off the tasks that read sockets, and within what the chats do not need.

use std::sync::Arc;

use axum::http::StatusCode;
use rollwright_service::Service;
use tokio::sync::Semaphore;

/// Slow requests that may be running or waiting. Each takes about a second at most.
const SLOW_PLACES: usize = 4;
const QUICK_THREADS: usize = 4;
const ASYNC_PLACES: usize = 64;

pub(crate) struct Gate {
    quick_threads: Arc<Semaphore>,
    slow_places: Semaphore,
    slow_thread: Arc<Semaphore>,
    async_places: Arc<Semaphore>,
}

impl Default for Gate {
    fn default() -> Self {
        Self {
            quick_threads: Arc::new(Semaphore::new(QUICK_THREADS)),
            slow_places: Semaphore::new(SLOW_PLACES),
            slow_thread: Arc::new(Semaphore::new(1)),
            async_places: Arc::new(Semaphore::new(ASYNC_PLACES)),
        }
    }
}

impl Gate {
    /// Runs work that takes a few milliseconds at most.
    pub(crate) async fn quickly<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, StatusCode> {
        on_thread(self.quick_threads.clone().acquire_owned().await, work).await
    }

    /// Runs slow work, or sheds it with 429 or 503.
    pub(crate) async fn slowly<T: Send + 'static>(
        &self,
        service: &Service,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, StatusCode> {
        let _place = self.slow_places.try_acquire().map_err(|_| StatusCode::TOO_MANY_REQUESTS)?;
        let thread = self.slow_thread.clone().acquire_owned().await;
        if service.has_slow_work() {
            return Err(StatusCode::SERVICE_UNAVAILABLE);
        }
        on_thread(thread, work).await
    }

    /// Runs async work as a task of its own, or sheds it with 429.
    pub(crate) async fn wait_for<T: Send + 'static>(
        &self,
        work: impl Future<Output = T> + Send + 'static,
    ) -> Result<T, StatusCode> {
        let place = self
            .async_places
            .clone()
            .try_acquire_owned()
            .map_err(|_| StatusCode::TOO_MANY_REQUESTS)?;
        let held = async move {
            let _place = place;
            work.await
        };
        tokio::spawn(held).await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
    }
}

/// The thread holds the permit, since it runs on even if the client hangs up.
async fn on_thread<T: Send + 'static>(
    permit: impl Send + 'static,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, StatusCode> {
    let held = move || {
        let _permit = permit;
        work()
    };
    tokio::task::spawn_blocking(held).await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}
