//! What polling and the webhook share.

use std::sync::OnceLock;
use std::time::SystemTime;

use rollwright_service::{Inbox, Receipt};
use url::Url;

use crate::Route;
use crate::api::Api;
use crate::update::Reader;

pub(crate) struct Connection {
    pub api: Api,
    pub webhook: Option<(Url, String)>,
    /// Known once Telegram has been reached.
    pub username: OnceLock<String>,
}

impl Connection {
    /// `None` if the update cannot be read, or asks nothing of the bot.
    pub(crate) fn submit(&self, json: &str, inbox: &Inbox<Route>) -> Option<Receipt> {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let reader = Reader { bot: inbox.service().bot(), username: self.username.get()?, now };
        Some(inbox.submit(reader.read(json)?))
    }
}
