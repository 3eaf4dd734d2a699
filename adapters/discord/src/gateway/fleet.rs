//! What the shards of one process share: the day's sessions, and their turns to identify.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use rollwright_service::{Fatal, Fault, Inbox};
use serenity::model::gateway::BotGateway;
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep, sleep_until};

use crate::Route;
use crate::api::Api;

pub(super) const IDENTIFY_SPACING: Duration = Duration::from_millis(5_100);
/// How long Discord may take to accept an Identify or a Resume.
pub(super) const READY_TIME: Duration = Duration::from_secs(60);

pub(super) struct Fleet<'f> {
    pub api: &'f Api,
    pub inbox: &'f Inbox<Route>,
    pub total: u32,
    unconnected: AtomicU32,
    /// When each of Discord's buckets may next identify.
    buckets: Vec<Mutex<Instant>>,
}

/// Waits while the `needed` sessions would nearly use up the day's, as after a crash loop.
pub(super) async fn gateway_info<F: Future<Output = Result<BotGateway, Fault>>>(
    inbox: &Inbox<Route>,
    ask: impl Fn() -> F,
    needed: impl Fn(&BotGateway) -> u32,
) -> Result<BotGateway, Fatal> {
    loop {
        let what = "to name its gateway; check DISCORD_API_URL";
        let info = inbox.courier().insist(what, &ask).await?;
        if has_sessions_to_spare(&info, needed(&info)) {
            return Ok(info);
        }
        let (remaining, reset_after) =
            (info.session_start_limit.remaining, info.session_start_limit.reset_after);
        let wait = Duration::from_millis(reset_after).max(IDENTIFY_SPACING);
        tracing::error!(
            "Discord allows only {remaining} more sessions today; waiting {} s for the limit to reset",
            wait.as_secs()
        );
        sleep(wait).await;
    }
}

pub(super) fn has_sessions_to_spare(info: &BotGateway, needed: u32) -> bool {
    let starts = &info.session_start_limit;
    starts.remaining.saturating_sub(needed.into()) >= starts.total / 10
}

impl<'f> Fleet<'f> {
    /// `own` of the `total` shards run in this process.
    pub(super) fn new(
        api: &'f Api,
        inbox: &'f Inbox<Route>,
        info: &BotGateway,
        own: u32,
        total: u32,
    ) -> Self {
        let buckets = (0..info.session_start_limit.max_concurrency.clamp(1, 64))
            .map(|_| Mutex::new(Instant::now()));
        Self { api, inbox, total, unconnected: AtomicU32::new(own), buckets: buckets.collect() }
    }

    /// Whoever holds the guard may identify, and sets when the bucket's next shard may.
    pub(super) async fn wait_to_identify(&self, shard: u32) -> MutexGuard<'_, Instant> {
        let next = self.buckets[shard as usize % self.buckets.len()].lock().await;
        sleep_until(*next).await;
        next
    }

    pub(super) fn set_connected(&self, is_connected: bool) {
        let unconnected = match is_connected {
            true => self.unconnected.fetch_sub(1, Ordering::Relaxed) - 1,
            false => self.unconnected.fetch_add(1, Ordering::Relaxed) + 1,
        };
        self.inbox.set_ready(unconnected == 0);
    }
}
