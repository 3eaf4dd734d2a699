//! Long polling. Each poll confirms the updates of the last, and Telegram then forgets them.

use std::time::Duration;

use rollwright_service::{Backoff, Fatal, Fault, Inbox};
use serde_json::value::RawValue;
use teloxide::payloads::GetUpdates;
use tokio::time::{sleep, timeout};

use crate::Route;
use crate::api::{SECOND_POLLER, WEBHOOK_IS_SET};
use crate::connection::{Connection, Numbered};
use crate::update::WANTED;

const LONG_POLL_SECONDS: u32 = 20;
/// Telegram holds a poll for three seconds if the one before it had the same offset.
const LAST_CONFIRM_TIME: Duration = Duration::from_secs(5);

impl Connection {
    pub(crate) async fn poll(&self, inbox: &Inbox<Route>) -> Result<(), Fatal> {
        let mut offset = None;
        if let Some(fatal) =
            inbox.service().unless_stopping(self.keep_polling(inbox, &mut offset)).await
        {
            return Err(fatal);
        }
        // Confirms all that was rolled, even if its reply is stuck, so that a restart repeats nothing.
        let confirm = GetUpdates { limit: Some(1), ..get_updates(offset, 0) };
        if offset.is_some()
            && timeout(LAST_CONFIRM_TIME, self.api.tell(confirm)).await != Ok(Ok(()))
        {
            tracing::warn!(
                "Telegram did not confirm the last updates, so they may be answered again"
            );
        }
        Ok(())
    }

    async fn keep_polling(&self, inbox: &Inbox<Route>, offset: &mut Option<i32>) -> Fatal {
        let mut backoff = Backoff::for_connecting();
        let mut is_ready = true;
        loop {
            inbox.room().await;
            // After a fault, an empty answer at once says that the bot is ready again.
            let seconds = if is_ready { LONG_POLL_SECONDS } else { 0 };
            let result = self.api.fetch(get_updates(*offset, seconds)).await;
            // A short poll can slip in beside a second poller, so only a long one counts.
            if is_ready && result.is_ok() {
                backoff.forgive(u32::MAX);
            }
            is_ready = result.is_ok();
            inbox.set_ready(is_ready);
            match result {
                Ok(updates) => self.take(updates, inbox, offset).await,
                Err(Fault::BAD_TOKEN) => return inbox.courier().bad_token(),
                Err(fault) => {
                    tracing::warn!("{}", explain(fault));
                    sleep(backoff.after(fault)).await;
                }
            }
        }
    }

    /// Each update is read by itself, so that an unreadable one is passed over.
    async fn take(
        &self,
        updates: Vec<Box<RawValue>>,
        inbox: &Inbox<Route>,
        offset: &mut Option<i32>,
    ) {
        let mut receipts = Vec::new();
        for update in updates {
            if let Ok(Numbered { update_id }) = serde_json::from_str(update.get()) {
                *offset = Some(update_id.saturating_add(1));
                receipts.extend(self.submit(update.get(), inbox));
            }
        }
        for receipt in receipts {
            receipt.confirmable().await;
        }
    }
}

fn get_updates(offset: Option<i32>, seconds: u32) -> GetUpdates {
    GetUpdates { offset, limit: None, timeout: Some(seconds), allowed_updates: Some(WANTED.into()) }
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
        _ => format!("Telegram is unavailable ({}); will try again", fault.cause()),
    }
}
