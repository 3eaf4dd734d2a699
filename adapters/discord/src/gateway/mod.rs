//! Runs this process's gateway shards, and paces their Identifies.
//!
//! serenity's shard runner is not used: it retries close codes that are fatal, identifies every
//! five seconds for as long as a fault lasts, resumes at the wrong address, and drops interactions
//! that it cannot fully read.

mod fleet;
mod shard;
mod socket;

use std::ops::RangeInclusive;

use futures_util::TryStreamExt;
use futures_util::stream::FuturesUnordered;
use rollwright_service::{Fatal, Inbox};
use serenity::model::gateway::BotGateway;
use tokio::time::timeout;

use self::fleet::{Fleet, READY_TIME, gateway_info, has_sessions_to_spare};
use self::shard::Shard;
use self::socket::{Loss, Socket};
use crate::Route;
use crate::api::Api;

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
    let fleet = Fleet::new(api, inbox, &info, count(&info), total);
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
