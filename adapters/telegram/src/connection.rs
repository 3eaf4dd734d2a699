//! What polling and the webhook share.

use std::sync::OnceLock;
use std::time::SystemTime;

use rollwright_service::{Inbox, Receipt};
use serde::Deserialize;
use url::Url;

use crate::Route;
use crate::api::Api;
use crate::backlog::Backlog;
use crate::update::Reader;

pub(crate) struct Connection {
    pub api: Api,
    pub webhook: Option<(Url, String)>,
    pub reached: OnceLock<Reached>,
}

/// What is known once Telegram has been reached.
pub(crate) struct Reached {
    pub username: String,
    pub backlog: Backlog,
}

#[derive(Deserialize)]
pub(crate) struct Numbered {
    pub update_id: i32,
}

impl Connection {
    /// `None` if the update cannot be read, or asks nothing of the bot.
    pub(crate) fn submit(&self, json: &str, inbox: &Inbox<Route>) -> Option<Receipt> {
        let Reached { username, backlog } = self.reached.get()?;
        let Numbered { update_id } = serde_json::from_str(json).ok()?;
        let has_waited = backlog.holds(update_id);
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let mut update = Reader { bot: inbox.service().bot(), username, now }.read(json)?;
        update.is_stale |= has_waited;
        Some(inbox.submit(update))
    }
}
