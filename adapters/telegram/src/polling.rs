//! Long polling. Telegram forgets an update once the offset passes it, so the offset passes only
//! updates that are settled, and those after an unsettled one are fetched again and skipped.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use rollwright_service::{Backoff, DRAIN_TIME, Fatal, Fault};
use serde::Deserialize;
use serde_json::Value;
use teloxide::payloads::GetUpdates;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use crate::api::{LONG_POLL_SECONDS, SECOND_POLLER, WEBHOOK_IS_SET};
use crate::handle::Pending;
use crate::update::{Update, WANTED};
use crate::{PLATFORM, Shared, Telegram};

/// The most updates that Telegram shows at once.
const WINDOW: usize = 100;
/// How long the next poll waits for the last one's replies.
const SETTLE_TIME: Duration = Duration::from_millis(100);
/// Telegram is reported to answer with one update only if an offset comes again within half a
/// second, which would hide every update behind an unsettled one.
const REPEAT_TIME: Duration = Duration::from_millis(600);
/// How long slow work or a few chats may keep the window full, and so hide everyone else's updates.
const HOGGING_TIME: Duration = Duration::from_millis(500);
const FEW_CHATS: usize = 3;

#[derive(Default)]
struct Progress {
    unsettled: BTreeMap<u64, Pending>,
    /// One past the last update fetched.
    next: Option<u64>,
    full_since: Option<Instant>,
}

impl Telegram {
    pub(crate) async fn poll(&self) -> Result<(), Fatal> {
        let mut progress = Progress::default();
        if let Some(fatal) = self.0.service.unless_stopping(self.keep_polling(&mut progress)).await
        {
            return Err(fatal);
        }
        progress.settle(DRAIN_TIME).await;
        // Confirms all that was rolled, even if its reply is stuck, so that a restart repeats nothing.
        let confirm = GetUpdates { limit: Some(1), timeout: Some(0), ..get_updates(progress.next) };
        if progress.next.is_some()
            && !matches!(timeout(Duration::from_secs(2), self.0.api.send(confirm)).await, Ok(Ok(_)))
        {
            tracing::warn!(
                "Telegram did not confirm the last updates, so they may be answered again"
            );
        }
        Ok(())
    }

    async fn keep_polling(&self, progress: &mut Progress) -> Fatal {
        let Shared { service, api, courier, .. } = &*self.0;
        let mut backoff = Backoff::for_connecting();
        loop {
            let (offset, asked) = (progress.offset(), Instant::now());
            // After a fault, an empty answer at once says that the bot is ready again.
            let is_ready = service.readiness().get(PLATFORM.name()) == Some(&true);
            let timeout = Some(if is_ready { LONG_POLL_SECONDS } else { 0 });
            let result =
                api.fetch::<Vec<Value>>(GetUpdates { timeout, ..get_updates(offset) }).await;
            service.set_ready(PLATFORM.name(), result.is_ok());
            match result {
                Ok(updates) => {
                    // A short poll can slip in beside a second poller, so only a long one counts.
                    backoff.forgive(if is_ready { u32::MAX } else { 0 });
                    self.take(updates, progress).await;
                    progress.wait_to_repeat(offset, asked + REPEAT_TIME).await;
                }
                Err(Fault::BAD_TOKEN) => return courier.bad_token(),
                Err(fault) => {
                    tracing::warn!("{}", explain(fault));
                    sleep(backoff.after(fault)).await;
                }
            }
        }
    }

    async fn take(&self, updates: Vec<Value>, progress: &mut Progress) {
        let is_full = updates.len() >= WINDOW;
        let fetched = progress.offset().unwrap_or(0)..progress.next.unwrap_or(0);
        for update in updates {
            let id = update["update_id"].as_u64();
            let Some(id) = id.filter(|id| !fetched.contains(id)) else { continue };
            progress.next = Some(id.saturating_add(1));
            let pending = Update::deserialize(update).ok().and_then(|update| self.handle(update));
            progress.unsettled.extend(pending.map(|pending| (id, pending)));
        }
        progress.settle(SETTLE_TIME).await;

        let sending = progress.unsettled.values().filter(|pending| !pending.is_slow);
        let chats: BTreeSet<_> = sending.map(|pending| &pending.chat).collect();
        // When sending stalls in many chats it is Telegram that is slow, and waiting loses nothing.
        if !is_full || progress.unsettled.is_empty() || chats.len() > FEW_CHATS {
            progress.full_since = None;
        } else if progress.full_since.get_or_insert_with(Instant::now).elapsed() >= HOGGING_TIME {
            chats.into_iter().for_each(|chat| self.0.lanes.park(chat));
            progress.unsettled.clear();
            progress.full_since = None;
        }
    }
}

impl Progress {
    fn offset(&self) -> Option<u64> {
        self.unsettled.keys().next().copied().or(self.next)
    }

    /// While the update at `offset` is unsettled, the next poll waits for it until `allowed`.
    async fn wait_to_repeat(&mut self, offset: Option<u64>, allowed: Instant) {
        if let Some(oldest) = offset.and_then(|offset| self.unsettled.get(&offset)) {
            _ = timeout_at(allowed, oldest.receipt.settled()).await;
            self.unsettled.retain(|_, pending| !pending.receipt.is_settled());
        }
    }

    async fn settle(&mut self, patience: Duration) {
        let all = async {
            for pending in self.unsettled.values() {
                pending.receipt.settled().await;
            }
        };
        match timeout(patience, all).await {
            Ok(()) => self.unsettled.clear(),
            Err(_) => self.unsettled.retain(|_, pending| !pending.receipt.is_settled()),
        }
    }
}

fn get_updates(offset: Option<u64>) -> GetUpdates {
    let offset = offset.and_then(|offset| offset.try_into().ok());
    GetUpdates { offset, allowed_updates: Some(WANTED.into()), ..GetUpdates::new() }
}

fn explain(fault: Fault) -> String {
    match fault {
        SECOND_POLLER => {
            "Telegram reports a conflict (409): another instance is polling with this \
            TELEGRAM_TOKEN. Stop it, or use TELEGRAM_WEBHOOK_URL to run several"
                .into()
        }
        WEBHOOK_IS_SET => {
            "Telegram reports a conflict (409): this bot has a webhook, so it cannot poll. \
            Set TELEGRAM_WEBHOOK_URL, or remove the webhook with the Bot API's deleteWebhook"
                .into()
        }
        _ => format!("Telegram is unavailable ({}); will try again", fault.reason()),
    }
}
