//! How to reach Discord, and what it says about the application.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use rollwright_core::Bot;
use rollwright_service::{Fatal, Fault};
use serde_json::Value;
use url::Url;

use crate::api::Api;
use crate::{gateway, menu};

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
    /// A PEM file of further certificates to trust.
    pub certificate_file: Option<PathBuf>,
}

impl Config {
    /// The gateway of Discord's own API.
    pub fn new(token: String) -> Self {
        Self { token, api_url: None, public_key: None, shards: None, certificate_file: None }
    }

    fn api(&self) -> Result<Api, Fault> {
        Api::new(self).map_err(|_| Fault::Lasting("no-http-client"))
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
    integration_types_config: Option<BTreeMap<String, Value>>,
}

impl Status {
    /// Whether the application's settings let servers add it.
    pub fn has_server_install(&self) -> bool {
        !self.has_user_install() || self.has_install("0")
    }

    /// Whether they let people add it to their accounts.
    pub fn has_user_install(&self) -> bool {
        self.has_install("1")
    }

    /// The link that adds the bot to a server, with leave to attach its charts.
    pub fn server_invite(&self) -> String {
        self.invite("scope=bot+applications.commands&permissions=32768")
    }

    /// The link that adds the commands to one person's account.
    pub fn user_invite(&self) -> String {
        self.invite("scope=applications.commands&integration_type=1")
    }

    fn invite(&self, query: &str) -> String {
        format!("https://discord.com/oauth2/authorize?client_id={}&{query}", self.id)
    }

    fn has_install(&self, kind: &str) -> bool {
        self.integration_types_config.as_ref().is_some_and(|kinds| kinds.contains_key(kind))
    }
}

/// Asks Discord about the application, and changes nothing.
pub async fn status(config: &Config) -> Result<Status, Fault> {
    config.api()?.application().await
}

/// The names of the slash commands that Discord lacks, has with other options, or should not have.
pub async fn stale_commands(
    config: &Config,
    application: &Status,
    bot: &Bot,
) -> Result<Vec<String>, Fault> {
    let registered = config.api()?.commands(&application.id).await?;
    Ok(menu::differences(&menu::slash_commands(bot, application), &registered))
}

/// Starts one gateway session and ends it. It answers no interaction.
pub async fn try_gateway(config: &Config) -> Result<(), Fatal> {
    gateway::try_once(&Api::new(config)?).await
}
