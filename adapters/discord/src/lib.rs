//! Rollwright's Discord adapter, by gateway or by HTTP endpoint.
//!
//! Three parts are pure: `interaction` (interaction → request), `message` (reply → message) and
//! `menu` (commands → slash commands). `perform` turns effects into calls, and `api` makes them.

mod api;
mod config;
mod endpoint;
mod gateway;
mod interaction;
mod menu;
mod message;
mod perform;
mod setup;
mod status;

use std::ops::RangeInclusive;
use std::sync::Arc;

use axum::Router;
use rollwright_core::{Platform, Reply};
use rollwright_service::{Adapter, Effect, Fatal, Fault, Inbox, Manners, with_chore};
use serenity::interactions_endpoint::Verifier;

use crate::api::Api;
pub use crate::config::Config;
pub use crate::perform::Route;
pub use crate::setup::{stale_commands, status, try_gateway};
pub use crate::status::Status;

/// Discord, as an [`Adapter`].
pub struct DiscordAdapter {
    api: Api,
    verifier: Option<Verifier>,
    shards: Option<(RangeInclusive<u32>, u32)>,
}

impl DiscordAdapter {
    /// Prepares the adapter. Nothing is sent yet.
    pub fn new(config: Config) -> Result<Self, Fatal> {
        let verifier = config.public_key.map(Verifier::try_new).transpose();
        let verifier =
            verifier.map_err(|_| Fatal::new("DISCORD_PUBLIC_KEY is not an Ed25519 public key"))?;
        Ok(Self { api: Api::new(&config)?, verifier, shards: config.shards })
    }

    async fn listen(&self, application: &Status, inbox: &Inbox<Route>) -> Result<(), Fatal> {
        if self.verifier.is_some() {
            tracing::info!("Discord is connected, and posts to /discord");
            inbox.set_ready(true);
            inbox.service().stopping().await;
            return Ok(());
        }
        if application.interactions_endpoint_url.is_some() {
            tracing::warn!(
                "the application has an Interactions Endpoint URL, so the gateway gets no commands: remove it, or set DISCORD_PUBLIC_KEY"
            );
        }
        gateway::run_shards(&self.api, self.shards.clone(), inbox).await
    }

    async fn register_commands(&self, application: &Status, inbox: &Inbox<Route>) {
        let commands = menu::slash_commands(inbox.service().bot(), application);
        let register = || self.api.register(&application.id, &commands);
        if let Err(refusal) = inbox.courier().insist("the slash commands", register).await {
            tracing::error!("{refusal}");
            inbox.service().set_ready("discord-commands", false);
        }
    }
}

impl Adapter for DiscordAdapter {
    type Route = Route;

    fn platform(&self) -> Platform {
        interaction::PLATFORM
    }

    fn manners(&self) -> Manners {
        // An answer is due in three seconds, so a channel's answers go out side by side.
        let manners = Manners::new().side_by_side(32, 2_048).replicas(true);
        manners.token_variable("DISCORD_TOKEN").own_ending()
    }

    async fn receive(&self, inbox: Inbox<Route>) -> Result<(), Fatal> {
        let what = "to describe the application; check DISCORD_API_URL";
        let connect = inbox.courier().insist(what, || self.api.application());
        let Some(application) = inbox.service().unless_stopping(connect).await.transpose()? else {
            return Ok(());
        };
        // The commands of the last start keep working meanwhile, so nothing waits for the new ones.
        with_chore(self.register_commands(&application, &inbox), self.listen(&application, &inbox))
            .await
    }

    async fn perform(&self, route: &Route, effect: Effect<'_>) -> Result<(), Fault> {
        route.perform(&self.api, effect).await
    }

    fn fits(&self, form: &Reply) -> bool {
        message::content(form).is_some()
    }

    fn routes(self: Arc<Self>, inbox: Inbox<Route>) -> Router {
        self.verifier.clone().map_or_else(Router::new, |verifier| endpoint::routes(verifier, inbox))
    }
}
