//! Lets the public compute odds only with time that the chats do not need.

use std::sync::Arc;

use axum::http::StatusCode;
use rollwright_service::Service;
use tokio::sync::Semaphore;

/// Requests that may be running or waiting. Each takes about a second at most.
const PLACES: usize = 4;

pub(crate) struct Gate {
    places: Semaphore,
    worker: Arc<Semaphore>,
}

impl Default for Gate {
    fn default() -> Self {
        Self { places: Semaphore::new(PLACES), worker: Arc::new(Semaphore::new(1)) }
    }
}

impl Gate {
    /// Runs `work` on a worker thread, or sheds it with 429 or 503.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        service: &Service,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, StatusCode> {
        let _place = self.places.try_acquire().map_err(|_| StatusCode::TOO_MANY_REQUESTS)?;
        let worker = self.worker.clone().acquire_owned().await;
        if service.has_slow_work() {
            return Err(StatusCode::SERVICE_UNAVAILABLE);
        }
        // The thread holds the permit, since it runs on even if the client hangs up.
        let held = move || (work(), worker).0;
        tokio::task::spawn_blocking(held).await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
    }
}
