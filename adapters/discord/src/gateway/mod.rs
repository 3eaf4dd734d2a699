//! Runs this process's gateway shards, and paces their Identifies.
//!
//! serenity's shard runner is not used: it retries close codes that are fatal, identifies every
//! five seconds for as long as a fault lasts, resumes at the wrong address, and drops interactions
//! that it cannot fully read.

mod shard;
mod socket;

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use futures_util::TryStreamExt;
use futures_util::stream::FuturesUnordered;
use rollwright_service::{Fatal, Fault, Inbox};
use serenity::model::gateway::BotGateway;
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use self::shard::Shard;
use self::socket::{Loss, Socket};
use crate::Route;
use crate::api::Api;

const IDENTIFY_SPACING: Duration = Duration::from_millis(5_100);
/// How long Discord may take to accept an Identify or a Resume.
const READY_TIME: Duration = Duration::from_secs(60);

/// What the shards of one process share.
struct Fleet<'f> {
    api: &'f Api,
    inbox: &'f Inbox<Route>,
    total: u32,
    unconnected: AtomicU32,
    /// When each of Discord's buckets may next identify.
    buckets: Vec<Mutex<Instant>>,
}

pub(crate) async fn run_shards(
    api: &Api,
    chosen: Option<(RangeInclusive<u32>, u32)>,
    inbox: &Inbox<Route>,
) -> Result<(), Fatal> {
    let own = |info: &BotGateway| {
        chosen.clone().unwrap_or((0..=info.shards.max(1) - 1, info.shards.max(1)))
    };
    let count = |info: &BotGateway| own(info).0.count() as u32;
    let info = gateway_info(inbox, || api.gateway(), count);
    let Some(info) = inbox.service().unless_stopping(info).await.transpose()? else {
        return Ok(());
    };
    let (numbers, total) = own(&info);
    let buckets = (0..info.session_start_limit.max_concurrency.clamp(1, 64))
        .map(|_| Mutex::new(Instant::now()));
    let fleet = Fleet {
        api,
        inbox,
        total,
        unconnected: AtomicU32::new(count(&info)),
        buckets: buckets.collect(),
    };
    // The first to fail ends them all, whichever it is.
    let shards = numbers.map(|number| Shard::new(&fleet, number, info.url.clone()).run());
    FuturesUnordered::from_iter(shards).try_collect().await
}

pub(crate) async fn try_once(api: &Api) -> Result<(), Fatal> {
    let session = async {
        let info = api.gateway().await.map_err(Loss::Unreached)?;
        if !has_sessions_to_spare(&info, 1) {
            return Err(Loss::Other("allows too few more sessions today to spend one on a test"));
        }
        let mut socket = Socket::open(api, &info.url).await?;
        socket.identify(api, 0, info.shards.max(1)).await?;
        while socket.next().await?["t"] != "READY" {}
        socket.close().await;
        Ok(())
    };
    match timeout(READY_TIME / 3, session).await.unwrap_or(Err(Loss::Other("started no session"))) {
        Ok(()) => Ok(()),
        Err(loss) => Err(Fatal::new(format!("Discord's gateway {}", loss.describe()?))),
    }
}

/// Waits while the `needed` sessions would nearly use up the day's, as after a crash loop.
async fn gateway_info<F: Future<Output = Result<BotGateway, Fault>>>(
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

fn has_sessions_to_spare(info: &BotGateway, needed: u32) -> bool {
    let starts = &info.session_start_limit;
    starts.remaining.saturating_sub(needed.into()) >= starts.total / 10
}

impl Fleet<'_> {
    /// Whoever holds the guard may identify, and sets when the bucket's next shard may.
    async fn wait_to_identify(&self, shard: u32) -> MutexGuard<'_, Instant> {
        let next = self.buckets[shard as usize % self.buckets.len()].lock().await;
        sleep_until(*next).await;
        next
    }

    fn set_connected(&self, is_connected: bool) {
        let unconnected = match is_connected {
            true => self.unconnected.fetch_sub(1, Ordering::Relaxed) - 1,
            false => self.unconnected.fetch_add(1, Ordering::Relaxed) + 1,
        };
        self.inbox.set_ready(unconnected == 0);
    }
}
