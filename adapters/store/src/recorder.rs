//! Adds counts up in memory and writes them in batches, so that no reply waits for the database.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use chrono::NaiveDate;
use rollwright_core::usage::{Usage, UsageSink};
use tokio::time::{sleep, timeout};

use crate::write::{Counts, Key};
use crate::{Error, Store, days_ago};

const FLUSH_INTERVAL: Duration = Duration::from_millis(500);
const SUMMING_INTERVAL: Duration = Duration::from_secs(600);
/// Those of the usual report.
const SUMMED_DAYS: u32 = 30;
const WRITE_TIME: Duration = Duration::from_secs(30);

/// The sink that a bot counts its usage into.
pub struct Recorder {
    store: Store,
    waiting: Mutex<Counts>,
    writer: tokio::sync::Mutex<Writer>,
    dropped: AtomicU64,
    on_drop: Box<dyn Fn() + Send + Sync>,
}

#[derive(Default)]
struct Writer {
    /// A batch keeps its id and its contents until the database acknowledges it.
    batch: Option<([u8; 16], Counts)>,
    pruned_on: NaiveDate,
}

impl Recorder {
    /// How many distinct rows wait in memory while the database is down, beside one batch.
    /// A request that would need a new row past this is dropped.
    pub const MOST_ROWS: usize = 100_000;

    /// Starts writing to `store` twice a second, for as long as the recorder is held.
    /// `on_drop` is called for each request that there is no room for.
    pub fn start(store: Store, on_drop: impl Fn() + Send + Sync + 'static) -> Arc<Self> {
        let (waiting, writer, dropped) = Default::default();
        let recorder =
            Arc::new(Self { store, waiting, writer, dropped, on_drop: Box::new(on_drop) });
        let held = Arc::downgrade(&recorder);
        tokio::spawn(keep_days_summed_up(held.clone()));
        tokio::spawn(async move {
            let (mut was_down, mut reported) = (false, 0);
            loop {
                sleep(FLUSH_INTERVAL).await;
                let Some(recorder) = held.upgrade() else { return };
                match recorder.flush().await {
                    Ok(()) if std::mem::take(&mut was_down) => {
                        tracing::info!("the database is back, and has all kept counts")
                    }
                    Err(error) if !std::mem::replace(&mut was_down, true) => {
                        tracing::warn!("keeping usage counts in memory: {error}")
                    }
                    _ => {}
                }
                let dropped = recorder.dropped.load(Ordering::Relaxed);
                if std::mem::replace(&mut reported, dropped) < dropped {
                    tracing::warn!(
                        "memory for usage counts is full: {dropped} requests dropped so far"
                    );
                }
            }
        });
        recorder
    }

    /// Writes everything counted so far. Nothing is lost if it fails or is cancelled.
    pub async fn flush(&self) -> Result<(), Error> {
        let mut writer = self.writer.lock().await;
        let result = self.write_all(&mut writer).await;
        self.store.last_write_failed.store(result.is_err(), Ordering::Relaxed);
        result
    }

    async fn write_all(&self, writer: &mut Writer) -> Result<(), Error> {
        // A batch that an earlier try left goes first.
        self.write_batch(writer).await?;
        if self.waiting().rows() > 0 {
            let mut id = [0; 16];
            getrandom::fill(&mut id).map_err(|error| Error::Unreachable(error.to_string()))?;
            writer.batch = Some((id, std::mem::take(&mut *self.waiting())));
        }
        self.write_batch(writer).await
    }

    async fn write_batch(&self, Writer { batch, pruned_on }: &mut Writer) -> Result<(), Error> {
        let Some((id, counts)) = batch else { return Ok(()) };
        let write = timeout(WRITE_TIME, self.store.write(*id, counts)).await;
        write.map_err(|_| Error::Unreachable("it did not answer in time".into()))??;
        *batch = None;
        if *pruned_on != days_ago(0)
            && matches!(timeout(WRITE_TIME, self.store.prune_batches()).await, Ok(Ok(())))
        {
            *pruned_on = days_ago(0);
        }
        Ok(())
    }

    fn waiting(&self) -> MutexGuard<'_, Counts> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn keep_days_summed_up(recorder: Weak<Recorder>) {
    loop {
        sleep(SUMMING_INTERVAL).await;
        let Some(store) = recorder.upgrade().map(|held| held.store.clone()) else { return };
        if let Err(error) = store.sum_up_finished_days(SUMMED_DAYS).await {
            tracing::debug!("finished days are not summed up yet: {error}");
        }
    }
}

impl UsageSink for Recorder {
    fn record(&self, usage: Usage) {
        let Usage { platform, surface, command, user, outcome, shapes, reasons, .. } = usage;
        let key = Key { day: days_ago(0), platform, surface, command, user };
        let mut counts = self.waiting();
        let has_its_rows = |counts: &Counts| {
            counts.requests.contains_key(&(key, outcome.as_str()))
                && shapes.iter().all(|shape| counts.shapes.contains_key(&(key, shape.clone())))
                && reasons.iter().all(|reason| counts.reasons.contains_key(&(key, reason.clone())))
        };
        if counts.rows() >= Self::MOST_ROWS && !has_its_rows(&counts) {
            self.dropped.fetch_add(1, Ordering::Relaxed);
            return (self.on_drop)();
        }
        *counts.requests.entry((key, outcome.as_str())).or_default() += 1;
        for shape in shapes {
            *counts.shapes.entry((key, shape)).or_default() += 1;
        }
        for reason in reasons {
            *counts.reasons.entry((key, reason)).or_default() += 1;
        }
    }
}
