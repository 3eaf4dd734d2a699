//! Rollwright's Telegram adapter, by long polling or by webhook.
//!
//! Three parts are pure: `update` (update → request), `message` (reply → message) and `menu`
//! (commands → menus). `api` talks to the network, and both transports go through `handle`.

mod api;
mod deliver;
mod handle;
mod menu;
mod message;
mod polling;
mod update;
mod webhook;

use std::sync::{Arc, OnceLock};

use rollwright_core::Platform;
use rollwright_service::{Courier, Fatal, Fault, Lanes, Seen, Service, with_chore};
use serde::Deserialize;
use teloxide::payloads::{GetMe, GetWebhookInfo};
use url::Url;

use crate::api::Api;

const PLATFORM: Platform = Platform::new("telegram").with_limits(message::TEXT_CHARACTERS, 64);
/// Replies that one chat may have waiting. It is more than one batch of updates.
const CHAT_QUEUE: usize = 128;
const QUERIES_AT_ONCE: usize = 8;

/// How to reach Telegram.
#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    /// The token from BotFather.
    pub token: String,
    /// A Bot API server to use instead of Telegram's.
    pub api_url: Option<Url>,
    /// The public address of `POST /telegram`, and its secret. Without them the bot polls.
    pub webhook: Option<(Url, String)>,
}

impl Config {
    /// Long polling at Telegram's own server.
    pub fn new(token: String) -> Self {
        Self { token, api_url: None, webhook: None }
    }
}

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
    Ok(Status { webhook: api.fetch(GetWebhookInfo::new()).await?, ..status })
}

/// The bot on Telegram. Clones are handles to the same one.
#[derive(Clone)]
pub struct Telegram(Arc<Shared>);

struct Shared {
    service: Service,
    api: Api,
    courier: Courier,
    /// Messages, by chat.
    lanes: Lanes,
    /// Answers to presses and inline queries, by user.
    queries: Lanes,
    seen: Seen,
    webhook: Option<(Url, String)>,
    /// Known once Telegram has been reached.
    username: OnceLock<String>,
}

impl Telegram {
    /// Prepares the adapter. Nothing is sent until [`Self::run`].
    pub fn new(config: Config, service: Service) -> Result<Self, Fatal> {
        service.set_ready(PLATFORM.name(), false);
        Ok(Self(Arc::new(Shared {
            api: Api::new(&config)?,
            courier: Courier::new(PLATFORM.name(), "TELEGRAM_TOKEN", service.metrics().clone()),
            lanes: Lanes::new(1, CHAT_QUEUE),
            queries: Lanes::new(QUERIES_AT_ONCE, CHAT_QUEUE),
            seen: Seen::default(),
            webhook: config.webhook,
            username: OnceLock::new(),
            service,
        })))
    }

    /// Receives updates until the service stops, or until Telegram refuses for good.
    pub async fn run(self) -> Result<(), Fatal> {
        let Shared { service, webhook, .. } = &*self.0;
        let Some(connected) = service.unless_stopping(self.connect()).await else { return Ok(()) };
        connected?;
        let receive = async {
            match webhook {
                Some(_) => service.unless_stopping(self.watch_token()).await.map_or(Ok(()), Err),
                None => self.poll().await,
            }
        };
        let result = with_chore(self.clone().publish_menus(), receive).await;
        service.set_ready(PLATFORM.name(), false);
        result
    }

    async fn connect(&self) -> Result<(), Fatal> {
        let Shared { service, api, courier, username, .. } = &*self.0;
        let me: Status = courier
            .insist("to say who the bot is; check TELEGRAM_API_URL", || api.fetch(GetMe::new()))
            .await?;
        let username = username.get_or_init(|| me.username);
        self.register_webhook().await?;
        tracing::info!("Telegram is connected as @{username}");
        service.set_ready(PLATFORM.name(), true);
        Ok(())
    }

    /// Commands work without menus, so nothing waits for them.
    async fn publish_menus(self) {
        let Shared { service, api, courier, .. } = &*self.0;
        for (commands, long, short) in menu::menus(service.bot()) {
            let results = [
                courier.insist("a command menu", || api.send(commands.clone())).await,
                courier.insist("a description", || api.send(long.clone())).await,
                courier.insist("a short description", || api.send(short.clone())).await,
            ];
            results
                .into_iter()
                .filter_map(Result::err)
                .for_each(|refusal| tracing::warn!("{refusal}"));
        }
    }
}
