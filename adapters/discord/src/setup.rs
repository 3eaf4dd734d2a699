//! The questions that `doctor` asks Discord.

use rollwright_core::Bot;
use rollwright_service::{Fatal, Fault};

use crate::api::Api;
use crate::{Config, Status, gateway, menu};

/// Asks Discord about the application, and changes nothing.
pub async fn status(config: &Config) -> Result<Status, Fault> {
    api(config)?.application().await
}

/// The names of the slash commands that Discord lacks, has with other options, or should not have.
pub async fn stale_commands(
    config: &Config,
    application: &Status,
    bot: &Bot,
) -> Result<Vec<String>, Fault> {
    let registered = api(config)?.commands(&application.id).await?;
    Ok(menu::differences(&menu::slash_commands(bot, application), &registered))
}

/// Starts one gateway session and ends it. It answers no interaction.
pub async fn try_gateway(config: &Config) -> Result<(), Fatal> {
    gateway::try_once(&Api::new(config)?).await
}

fn api(config: &Config) -> Result<Api, Fault> {
    Api::new(config).map_err(|_| Fault::Lasting("no-http-client"))
}
