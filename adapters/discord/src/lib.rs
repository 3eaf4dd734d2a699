//! Rollwright's Discord adapter, by gateway or by HTTP endpoint.
//!
//! Three parts are pure: `interaction` (interaction → request), `message` (reply → message) and
//! `menu` (commands → slash commands). `api` talks to the network, and both transports go through
//! `handle`.

mod api;
mod endpoint;
mod gateway;
mod handle;
mod interaction;
mod menu;
mod message;
mod shards;

use std::ops::RangeInclusive;
use std::sync::Arc;

use rollwright_core::Platform;
use rollwright_service::{Courier, Fatal, Fault, Lanes, Seen, Service, with_chore};
use serenity::interactions_endpoint::Verifier;
use url::Url;

use crate::api::Api;

const PLATFORM: Platform =
    Platform::new("discord").with_limits(message::CONTENT_CHARACTERS, 100).with_forms();
/// An answer is due in three seconds, so a channel's answers go out side by side.
const CHANNEL_CALLS: usize = 32;
const CHANNEL_QUEUE: usize = 2_048;

/// How to reach Discord.
#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    /// The bot's token.
    pub token: String,
    /// A proxy to use instead of Discord's API.
    pub api_url: Option<Url>,
    /// The application's key, to receive interactions at `POST /discord` instead of the gateway.
    pub public_key: Option<[u8; 32]>,
    /// This process's gateway shards, and how many there are in all. By default it runs as many
    /// as Discord recommends.
    pub shards: Option<(RangeInclusive<u32>, u32)>,
}

impl Config {
    /// The gateway of Discord's own API.
    pub fn new(token: String) -> Self {
        Self { token, api_url: None, public_key: None, shards: None }
    }
}

/// What Discord says about the application.
#[derive(Debug, serde::Deserialize)]
#[non_exhaustive]
pub struct Status {
    /// Its id.
    pub id: String,
    /// Its public key, in hex.
    pub verify_key: Option<String>,
    /// Where Discord posts interactions, if it does not use the gateway.
    pub interactions_endpoint_url: Option<String>,
}

impl Status {
    /// The link that adds the bot to a server, with leave to attach its charts.
    pub fn server_invite(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions=32768",
            self.id
        )
    }

    /// The link that adds the commands to one person's account.
    pub fn user_invite(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=applications.commands&integration_type=1",
            self.id
        )
    }
}

/// Asks Discord about the application, and changes nothing.
pub async fn status(config: &Config) -> Result<Status, Fault> {
    Api::new(config).map_err(|_| Fault::Lasting("no-http-client"))?.application().await
}

/// The bot on Discord. Clones are handles to the same one.
#[derive(Clone)]
pub struct Discord(Arc<Shared>);

struct Shared {
    service: Service,
    api: Api,
    courier: Courier,
    lanes: Lanes,
    seen: Seen,
    verifier: Option<Verifier>,
    shards: Option<(RangeInclusive<u32>, u32)>,
}

impl Discord {
    /// Prepares the adapter. Nothing is sent until [`Self::run`].
    pub fn new(config: Config, service: Service) -> Result<Self, Fatal> {
        let verifier = config.public_key.map(Verifier::try_new).transpose();
        service.set_ready(PLATFORM.name(), false);
        Ok(Self(Arc::new(Shared {
            api: Api::new(&config)?,
            courier: Courier::new(PLATFORM.name(), "DISCORD_TOKEN", service.metrics().clone()),
            lanes: Lanes::new(CHANNEL_CALLS, CHANNEL_QUEUE),
            seen: Seen::default(),
            verifier: verifier
                .map_err(|_| Fatal::new("DISCORD_PUBLIC_KEY is not an Ed25519 public key"))?,
            shards: config.shards,
            service,
        })))
    }

    /// Receives interactions until the service stops, or until Discord refuses for good.
    pub async fn run(self) -> Result<(), Fatal> {
        let Shared { service, api, courier, verifier, .. } = &*self.0;
        let connect = courier
            .insist("to describe the application; check DISCORD_API_URL", || api.application());
        let Some(application) = service.unless_stopping(connect).await.transpose()? else {
            return Ok(());
        };
        let receive = async {
            if verifier.is_some() {
                tracing::info!("Discord is connected, and posts to /discord");
                service.set_ready(PLATFORM.name(), true);
                service.stopping().await;
                return Ok(());
            }
            if application.interactions_endpoint_url.is_some() {
                tracing::warn!(
                    "the application has an Interactions Endpoint URL, so the gateway gets no commands: remove it, or set DISCORD_PUBLIC_KEY"
                );
            }
            self.run_shards().await
        };
        let result = with_chore(self.clone().register_commands(application.id), receive).await;
        service.set_ready(PLATFORM.name(), false);
        result
    }

    /// The commands of the last start keep working meanwhile, so nothing waits for this.
    async fn register_commands(self, application: String) {
        let Shared { service, api, courier, .. } = &*self.0;
        let commands = menu::slash_commands(service.bot());
        if let Err(refusal) =
            courier.insist("the slash commands", || api.register(&application, &commands)).await
        {
            tracing::error!("{refusal}");
        }
    }
}
