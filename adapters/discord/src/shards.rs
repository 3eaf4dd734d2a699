//! Runs this process's gateway shards, and paces their Identifies.
//!
//! Discord resets the token of a bot that starts 1,000 sessions in a day.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use futures_util::future::try_join_all;
use rollwright_service::{Backoff, Fatal};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use crate::api::GatewayInfo;
use crate::gateway::{Connection, Ending, Session};
use crate::{Discord, PLATFORM, Shared};

const IDENTIFY_SPACING: Duration = Duration::from_secs(5);
/// Each new session doubles the wait before the next, up to this, and each stretch of this
/// length that a session lasts halves it again. That allows under 200 a day.
const SESSION_PACE: Duration = Duration::from_secs(15 * 60);
/// A connection that lasts this long was not part of a reconnect loop.
const STABLE: Duration = Duration::from_secs(30);
const MOST_FAILED_RESUMES: u32 = 5;

/// What the shards of one process share.
pub(crate) struct Fleet<'d> {
    pub discord: &'d Discord,
    pub total: u32,
    own: u32,
    connected: AtomicU32,
    /// When each of Discord's buckets may next identify.
    buckets: Vec<Mutex<Instant>>,
}

impl Discord {
    pub(crate) async fn run_shards(&self) -> Result<(), Fatal> {
        let info = self.gateway_info(|info| self.own_shards(info).0.count() as u32);
        let Some(info) = self.0.service.unless_stopping(info).await.transpose()? else {
            return Ok(());
        };
        let (shards, total) = self.own_shards(&info);
        let buckets = (0..info.session_start_limit.max_concurrency.clamp(1, 64))
            .map(|_| Mutex::new(Instant::now()));
        let own = shards.clone().count() as u32;
        let fleet = Fleet {
            discord: self,
            total,
            own,
            connected: AtomicU32::new(0),
            buckets: buckets.collect(),
        };
        try_join_all(shards.map(|shard| fleet.run(shard, info.url.clone()))).await.map(drop)
    }

    fn own_shards(&self, info: &GatewayInfo) -> (RangeInclusive<u32>, u32) {
        let recommended = info.shards.max(1);
        self.0.shards.clone().unwrap_or((0..=recommended - 1, recommended))
    }

    /// Waits while the `needed` sessions would nearly use up the day's, as after a crash loop.
    async fn gateway_info(
        &self,
        needed: impl Fn(&GatewayInfo) -> u32,
    ) -> Result<GatewayInfo, Fatal> {
        let Shared { api, courier, .. } = &*self.0;
        loop {
            let info = courier
                .insist("to name its gateway; check DISCORD_API_URL", || api.gateway())
                .await?;
            let starts = info.session_start_limit;
            if starts.remaining.saturating_sub(needed(&info)) >= starts.total / 10 {
                return Ok(info);
            }
            let wait = Duration::from_millis(starts.reset_after).max(IDENTIFY_SPACING);
            tracing::error!(
                "Discord allows only {} more sessions today; waiting {} s for the limit to reset",
                starts.remaining,
                wait.as_secs()
            );
            sleep(wait).await;
        }
    }
}

impl Fleet<'_> {
    async fn run(&self, shard: u32, mut url: String) -> Result<(), Fatal> {
        let service = &self.discord.0.service;
        let mut reconnects = Backoff::for_connecting();
        let mut sessions = Backoff::new(Duration::from_secs(1), SESSION_PACE);
        let (mut session, mut failed_resumes, mut identified) =
            (None::<Session>, 0, None::<Instant>);
        loop {
            let started = Instant::now();
            let mut connection = Connection::new(self, shard, &mut session);
            let ending = connection.run(&url).await;
            let (was_ready, has_identified) = (connection.is_ready, connection.has_identified);
            if was_ready {
                self.set_connected(false);
            }
            let Ending::Lost(reason) = ending? else { return Ok(()) };

            identified = if has_identified { Some(started) } else { identified };
            reconnects.forgive(if started.elapsed() > STABLE { u32::MAX } else { 0 });
            failed_resumes = if was_ready { 0 } else { failed_resumes + 1 };
            session.take_if(|_| failed_resumes >= MOST_FAILED_RESUMES);
            let mut wait = reconnects.fail();
            if let Some(at) = identified.take_if(|_| session.is_none()) {
                sessions.forgive((at.elapsed().as_secs() / SESSION_PACE.as_secs()) as u32);
                wait = wait.max(sessions.fail());
            }
            tracing::warn!(
                shard,
                "the Discord gateway {reason}; reconnecting in {:.1} s",
                wait.as_secs_f32()
            );
            let prepare = async {
                sleep(wait).await;
                if session.is_none() {
                    url = self.discord.gateway_info(|_| 1).await?.url;
                }
                Ok(())
            };
            let Some(()) = service.unless_stopping(prepare).await.transpose()? else {
                return Ok(());
            };
        }
    }

    pub(crate) async fn wait_to_identify(&self, shard: u32) -> IdentifyTurn<'_> {
        let next = self.buckets[shard as usize % self.buckets.len()].lock().await;
        sleep_until(*next).await;
        IdentifyTurn(next)
    }

    pub(crate) fn set_connected(&self, is_connected: bool) {
        let connected = match is_connected {
            true => self.connected.fetch_add(1, Ordering::Relaxed) + 1,
            false => self.connected.fetch_sub(1, Ordering::Relaxed) - 1,
        };
        self.discord.0.service.set_ready(PLATFORM.name(), connected == self.own);
    }
}

/// The right to identify. The next shard of its bucket waits for it, and five seconds more.
pub(crate) struct IdentifyTurn<'f>(tokio::sync::MutexGuard<'f, Instant>);

impl IdentifyTurn<'_> {
    pub(crate) fn used(mut self) {
        *self.0 = Instant::now() + IDENTIFY_SPACING + Duration::from_millis(100);
    }
}
