//! What Telegram says about the bot.

use rollwright_service::Fault;
use serde::Deserialize;
use teloxide::payloads::{GetMe, GetMyCommands, GetWebhookInfo};
use teloxide::types::BotCommand;

use crate::Config;
use crate::api::Api;

/// What Telegram says about the bot's set-up.
#[derive(Debug, Deserialize)]
#[non_exhaustive]
pub struct Status {
    /// Without the `@`.
    pub username: String,
    /// Whether inline mode is on.
    #[serde(default)]
    pub supports_inline_queries: bool,
    /// Whether privacy mode is off.
    #[serde(default)]
    pub can_read_all_group_messages: bool,
    /// The webhook that Telegram has.
    #[serde(default)]
    pub webhook: WebhookStatus,
    /// The names in the default command menu.
    #[serde(default)]
    pub commands: Vec<String>,
}

/// The webhook that Telegram has.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct WebhookStatus {
    /// Empty if there is none.
    pub url: String,
    /// Updates not yet delivered.
    pub pending_update_count: u64,
    /// Why the last failed delivery failed.
    pub last_error_message: Option<String>,
}

/// Asks Telegram about the bot, and changes nothing.
pub async fn status(config: &Config) -> Result<Status, Fault> {
    let api = Api::new(config).map_err(|_| Fault::Lasting("no-http-client"))?;
    let status = api.fetch(GetMe::new()).await?;
    let menu: Vec<BotCommand> = api.fetch(GetMyCommands::new()).await?;
    let commands = menu.into_iter().map(|entry| entry.command).collect();
    Ok(Status { webhook: api.fetch(GetWebhookInfo::new()).await?, commands, ..status })
}
