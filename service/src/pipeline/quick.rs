//! The threads for quick requests.
//!
//! Waking a thread costs more than a roll does. So one thread works through all that waits, and
//! another joins it only when a request has waited for too long, as behind a costly one.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::timeout;

use crate::lock;

/// More would only take turns at the cores, and each holds memory of its own.
const MOST_THREADS: usize = 8;
const PATIENCE: Duration = Duration::from_millis(2);

#[derive(Clone, Default)]
pub(super) struct QuickThreads(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    waiting: VecDeque<Box<dyn FnOnce() + Send>>,
    threads: usize,
    /// How many jobs have been taken from `waiting`.
    started: u64,
}

impl QuickThreads {
    /// `None` if the work panics.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let (sender, mut result) = oneshot::channel();
        let job = move || drop(sender.send(catch_unwind(AssertUnwindSafe(work)).ok()));
        let number = self.queue(Box::new(job));
        // Requests that arrived together can then share one wake-up.
        tokio::task::yield_now().await;
        self.add_thread(number, 1);
        loop {
            let started = lock(&self.0).started;
            if started > number {
                return result.await.ok()?;
            }
            match timeout(PATIENCE, &mut result).await {
                Ok(result) => return result.ok()?,
                Err(_) if lock(&self.0).started == started => self.add_thread(number, MOST_THREADS),
                Err(_) => {}
            }
        }
    }

    /// Returns how many jobs came before it.
    fn queue(&self, job: Box<dyn FnOnce() + Send>) -> u64 {
        let mut state = lock(&self.0);
        state.waiting.push_back(job);
        state.started + state.waiting.len() as u64 - 1
    }

    /// Starts a thread if job `number` still waits, and there are fewer than `most`.
    fn add_thread(&self, number: u64, most: usize) {
        let mut state = lock(&self.0);
        if state.started > number || state.threads >= most {
            return;
        }
        state.threads += 1;
        drop(state);
        let this = self.clone();
        tokio::task::spawn_blocking(move || {
            while let Some(job) = this.next_or_leave() {
                job();
            }
        });
    }

    fn next_or_leave(&self) -> Option<Box<dyn FnOnce() + Send>> {
        let mut state = lock(&self.0);
        let job = state.waiting.pop_front();
        match job {
            Some(_) => state.started += 1,
            None => state.threads -= 1,
        }
        job
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn work_that_blocks_or_panics_holds_up_no_other() {
        let threads = QuickThreads::default();
        let (release, released) = std::sync::mpsc::channel();
        let results = tokio::join!(
            threads.run(move || released.recv().is_ok()),
            threads.run(|| std::panic::resume_unwind(Box::new(()))),
            threads.run(move || release.send(()).is_ok()),
        );
        assert_eq!(results, (Some(true), None::<()>, Some(true)));
    }
}
