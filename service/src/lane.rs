//! One share of the machine: so many threads, and so many requests that may wait for them.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Why the workers gave no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unserved {
    /// Too many requests of its kind are waiting.
    LaneFull,
    /// A chat is waiting for slow work, and chats come first.
    GaveWay,
    /// The work panicked.
    Panicked,
}

pub(crate) struct Size {
    pub quick_threads: usize,
    pub slow_threads: usize,
    /// Running or waiting.
    pub slow_requests: usize,
    pub async_requests: usize,
}

pub(crate) struct Lane {
    most_slow_requests: usize,
    quick_threads: Arc<Semaphore>,
    slow_threads: Arc<Semaphore>,
    slow_requests: Semaphore,
    async_requests: Arc<Semaphore>,
}

impl Lane {
    pub(crate) fn new(size: Size) -> Self {
        Self {
            most_slow_requests: size.slow_requests,
            quick_threads: Arc::new(Semaphore::new(size.quick_threads)),
            slow_threads: Arc::new(Semaphore::new(size.slow_threads)),
            slow_requests: Semaphore::new(size.slow_requests),
            async_requests: Arc::new(Semaphore::new(size.async_requests)),
        }
    }

    /// Runs work that takes a few milliseconds at most.
    pub(crate) async fn quickly<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Unserved> {
        on_thread(self.quick_threads.clone().acquire_owned().await.ok(), work).await
    }

    /// Runs slow work, unless the lane `first` has some when its turn comes.
    pub(crate) async fn slowly<T: Send + 'static>(
        &self,
        first: Option<&Self>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Unserved> {
        let _admitted = self.slow_requests.try_acquire().map_err(|_| Unserved::LaneFull)?;
        let thread = self.slow_threads.clone().acquire_owned().await.ok();
        if first.is_some_and(Self::has_slow_work) {
            return Err(Unserved::GaveWay);
        }
        on_thread(thread, work).await
    }

    /// Runs async work as a task of its own.
    pub(crate) async fn wait_for<T: Send + 'static>(
        &self,
        work: impl Future<Output = T> + Send + 'static,
    ) -> Result<T, Unserved> {
        let admitted =
            self.async_requests.clone().try_acquire_owned().map_err(|_| Unserved::LaneFull)?;
        let task = tokio::spawn(async move {
            let _admitted = admitted;
            work.await
        });
        task.await.map_err(|_| Unserved::Panicked)
    }

    fn has_slow_work(&self) -> bool {
        self.slow_requests.available_permits() < self.most_slow_requests
    }
}

/// The thread holds the permit, since it runs on even if nobody waits for it any more.
async fn on_thread<T: Send + 'static>(
    permit: Option<OwnedSemaphorePermit>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Unserved> {
    let thread = tokio::task::spawn_blocking(move || {
        let _permit = permit;
        work()
    });
    thread.await.map_err(|_| Unserved::Panicked)
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    fn lane() -> Lane {
        Lane::new(Size { quick_threads: 2, slow_threads: 1, slow_requests: 1, async_requests: 1 })
    }

    #[tokio::test]
    async fn work_that_blocks_or_panics_holds_up_no_other() {
        let (lane, (release, released)) = (lane(), channel());
        let results = tokio::join!(
            lane.quickly(move || released.recv().is_ok()),
            lane.quickly::<()>(|| std::panic::resume_unwind(Box::new(()))),
            lane.quickly(move || release.send(()).is_ok()),
        );
        assert_eq!(results, (Ok(true), Err(Unserved::Panicked), Ok(true)));
    }

    #[tokio::test]
    async fn slow_work_is_refused_in_a_full_lane_and_gives_way_to_another() {
        let (chats, visitors, (release, released)) = (lane(), lane(), channel());
        let others = async {
            let refused =
                [chats.slowly(None, || ()).await, visitors.slowly(Some(&chats), || ()).await];
            release.send(()).unwrap();
            refused
        };
        let (first, refused) =
            tokio::join!(chats.slowly(None, move || released.recv().is_ok()), others);
        assert_eq!((first, refused), (Ok(true), [Err(Unserved::LaneFull), Err(Unserved::GaveWay)]));
        assert_eq!(visitors.slowly(Some(&chats), || ()).await, Ok(()));
    }
}
