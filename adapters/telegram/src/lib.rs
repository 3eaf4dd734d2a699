//! Rollwright's Telegram adapter, by long polling or by webhook.
//!
//! Three parts are pure: `update` (update → request), `message` (reply → message) and `menu`
//! (commands → menus). `perform` turns effects into calls, and `api` makes them.

mod api;
mod menu;
mod message;
mod perform;
mod polling;
mod setup;
mod update;
mod webhook;

use std::sync::{Arc, OnceLock};
use std::time::SystemTime;

use axum::Router;
use rollwright_core::{Platform, Reply};
use rollwright_service::{
    Adapter, Attached, Effect, Fatal, Fault, Inbox, Manners, Receipt, Service, with_chore,
};
use teloxide::payloads::GetMe;
use url::Url;

use crate::api::Api;
pub use crate::perform::Route;
pub use crate::setup::{Config, Status, WebhookStatus, status};
use crate::update::Reader;

const PLATFORM: Platform =
    Platform::new("telegram").with_limits(message::TEXT_CHARACTERS, 64).with_shared_refusals();

/// Telegram, as an [`Adapter`].
pub struct TelegramAdapter {
    api: Api,
    webhook: Option<(Url, String)>,
    /// Known once Telegram has been reached.
    username: OnceLock<String>,
}

impl TelegramAdapter {
    /// Prepares the adapter. Nothing is sent yet.
    pub fn new(config: Config) -> Result<Self, Fatal> {
        Ok(Self { api: Api::new(&config)?, webhook: config.webhook, username: OnceLock::new() })
    }

    async fn connect(&self, inbox: &Inbox<Route>) -> Result<(), Fatal> {
        let what = "to say who the bot is; check TELEGRAM_API_URL";
        let me: Status = inbox.courier().insist(what, || self.api.fetch(GetMe::new())).await?;
        let username = self.username.get_or_init(|| me.username);
        self.register_webhook(inbox).await?;
        tracing::info!("Telegram is connected as @{username}");
        inbox.set_ready(true);
        Ok(())
    }

    /// `None` if the update cannot be read, or asks nothing of the bot.
    fn submit(&self, json: &str, inbox: &Inbox<Route>) -> Option<Receipt> {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let reader = Reader { bot: inbox.service().bot(), username: self.username.get()?, now };
        Some(inbox.submit(reader.read(json)?))
    }
}

impl Adapter for TelegramAdapter {
    type Route = Route;

    fn platform(&self) -> Platform {
        PLATFORM
    }

    fn manners(&self) -> Manners {
        let manners = Manners::new().sends_per_second(30).replicas(self.webhook.is_some());
        manners.token_variable("TELEGRAM_TOKEN").own_ending()
    }

    async fn receive(&self, inbox: Inbox<Route>) -> Result<(), Fatal> {
        let service = inbox.service();
        let Some(connected) = service.unless_stopping(self.connect(&inbox)).await else {
            return Ok(());
        };
        connected?;
        let updates = async {
            match self.webhook {
                Some(_) => {
                    service.unless_stopping(self.watch_token(&inbox)).await.unwrap_or(Ok(()))
                }
                None => self.poll(&inbox).await,
            }
        };
        // Commands work without menus, so nothing waits for them.
        with_chore(menu::publish(&self.api, &inbox), updates).await
    }

    async fn perform(&self, route: &Route, effect: Effect<'_>) -> Result<(), Fault> {
        route.perform(&self.api, effect).await
    }

    fn fits(&self, form: &Reply) -> bool {
        message::render_form(form).is_some()
    }

    async fn is_admin(&self, route: &Route) -> Option<bool> {
        route.is_admin(&self.api).await
    }

    fn routes(self: Arc<Self>, inbox: Inbox<Route>) -> Router {
        webhook::routes(self, inbox)
    }
}

/// The bot on Telegram. Clones are handles to the same one.
#[deprecated(note = "give a `TelegramAdapter` to `App::adapter` or `Service::attach`")]
#[derive(Clone)]
pub struct Telegram(Attached<TelegramAdapter>);

#[expect(deprecated)]
impl Telegram {
    /// Prepares the adapter. Nothing is sent until [`Self::run`].
    pub fn new(config: Config, service: Service) -> Result<Self, Fatal> {
        Ok(Self(service.attach(TelegramAdapter::new(config)?)))
    }

    /// `POST /telegram`, if a webhook is configured.
    pub fn routes(&self) -> Router {
        self.0.routes()
    }

    /// Receives updates until the service stops, or until Telegram refuses for good.
    pub async fn run(self) -> Result<(), Fatal> {
        self.0.run().await
    }
}
