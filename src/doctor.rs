//! `doctor` checks the set-up, and `health` a running server.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::net::{Ipv4Addr, Ipv6Addr};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rollwright_core::{Bot, Command};
use rollwright_service::Fault;
use serde_json::Value;

use crate::config::Config;

const PATIENCE: Duration = Duration::from_secs(5);
const SHORT_ADMIN_TOKEN: usize = 16;

#[derive(Default)]
struct Findings {
    lines: Vec<String>,
    has_failure: bool,
    /// The platforms for which a server is running, and so has tried to register its commands.
    served: Vec<String>,
}

impl Findings {
    fn ok(&mut self, finding: impl AsRef<str>) {
        self.lines.push(format!("ok    {}", finding.as_ref()));
    }

    fn note(&mut self, finding: impl AsRef<str>) {
        self.lines.push(format!("note  {}", finding.as_ref()));
    }

    fn fail(&mut self, finding: impl AsRef<str>) {
        self.lines.push(format!("FAIL  {}", finding.as_ref()));
        self.has_failure = true;
    }

    /// `stale` names the commands in which the platform's list and the bot's differ.
    fn commands(&mut self, platform: &str, stale: &[String], bot: &Bot) {
        let is_stale = |command: &Command| stale.iter().any(|name| name == command.name());
        if stale.is_empty() {
            self.ok(format!("{platform} has the bot's commands"));
        } else if bot.commands().iter().all(is_stale)
            && stale.iter().all(|name| bot.command(name).is_some())
            && !self.served.contains(&platform.to_lowercase())
        {
            self.note(format!("{platform} has none of the bot's commands yet: serve registers them, or logs why it cannot"));
        } else {
            let names = stale.join(", /");
            self.fail(format!("{platform}'s commands differ from the bot's in /{}: serve registers them as it starts, or logs why not", names.escape_debug()));
        }
    }

    fn unreached(&mut self, platform: &str, variable: &str, fault: Fault) {
        match fault {
            Fault::BAD_TOKEN => self.fail(format!("{variable}: {platform} refused it")),
            other => {
                self.fail(format!("{variable}: {platform} could not be asked ({})", other.cause()))
            }
        }
    }
}

pub(crate) async fn examine(config: Config, bot: Bot) -> Result<ExitCode> {
    let served = served_platforms(&config).await.unwrap_or_default();
    let mut findings = Findings { served, ..Findings::default() };
    if let Some(warning) = &config.certificate_warning {
        findings.note(warning);
    }
    match &config.telegram {
        Some(telegram) => examine_telegram(telegram, &bot, &mut findings).await,
        None => findings.note("TELEGRAM_TOKEN is not set, so Telegram is off"),
    }
    match &config.discord {
        Some(discord) => examine_discord(discord, &bot, &mut findings).await,
        None => findings.note("DISCORD_TOKEN is not set, so Discord is off"),
    }
    let database = async {
        let Some(store) = config.open_store()? else {
            return Ok("DATABASE_URL is off, so nothing is recorded");
        };
        tokio::time::timeout(PATIENCE, store.migrate())
            .await
            .context("DATABASE_URL: no answer")?
            .context(config.database_name())?;
        store.close().await;
        anyhow::Ok("The database is reachable, and its schema is up to date")
    };
    let secret = config.existing_secret().map(|secret| match (&config.secret, secret) {
        (Some(_), _) => "ROLLWRIGHT_SECRET is set",
        (None, Some(_)) => "The secret is in the data directory",
        (None, None) => "The secret will be made in the data directory at the first start",
    });
    for result in [database.await, secret] {
        match result {
            Ok(finding) => findings.ok(finding),
            Err(error) => findings.fail(format!("{error:#}")),
        }
    }
    if config.admin_token.as_ref().is_some_and(|token| token.len() < SHORT_ADMIN_TOKEN) {
        findings.note("ROLLWRIGHT_ADMIN_TOKEN is short enough to guess");
    }
    writeln!(io::stdout(), "{}", findings.lines.join("\n"))?;
    Ok(if findings.has_failure { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

async fn examine_telegram(
    config: &rollwright_telegram::Config,
    bot: &Bot,
    findings: &mut Findings,
) {
    let status = match rollwright_telegram::status(config).await {
        Ok(status) => status,
        Err(fault) => return findings.unreached("Telegram", "TELEGRAM_TOKEN", fault),
    };
    let (name, webhook) = (&status.username, &status.webhook);
    findings.ok(format!("TELEGRAM_TOKEN belongs to @{name}"));
    match config.webhook.as_ref().map(|(url, _)| url.as_str()) {
        None if webhook.url.is_empty() => findings.ok("Telegram has no webhook, so long polling works"),
        None => findings.fail("Telegram has a webhook, which blocks polling: set TELEGRAM_WEBHOOK_URL, or call deleteWebhook"),
        Some(url) if url == webhook.url => findings.ok(format!("The webhook is registered, with {} update(s) waiting", webhook.pending_update_count)),
        Some(_) => findings.note("Telegram does not have the webhook in TELEGRAM_WEBHOOK_URL yet; serve registers it"),
    }
    let own: BTreeSet<_> = bot.commands().iter().map(|command| command.name().to_owned()).collect();
    let stale: Vec<_> =
        own.symmetric_difference(&status.commands.iter().cloned().collect()).cloned().collect();
    findings.commands("Telegram", &stale, bot);
    if let Some(error) = &webhook.last_error_message {
        findings.note(format!("The webhook's last error was: {}", error.escape_debug()));
    }
    match status.supports_inline_queries {
        true => findings.ok("Inline mode is on"),
        false => findings.note("Inline mode is off: send /setinline to BotFather"),
    }
    findings.note("Inline rolls are counted only with inline feedback (/setinlinefeedback, 100%), which Telegram does not report");
    match status.can_read_all_group_messages {
        true => findings.ok("Privacy mode is off, so a bare /roll always arrives in groups; other talk arrives too, and is ignored"),
        false => findings.note(format!(
            "Privacy mode is on: in a group, a bare /roll arrives only if this bot is an admin or was the last bot to post; /roll@{name} always does"
        )),
    }
}

async fn examine_discord(config: &rollwright_discord::Config, bot: &Bot, findings: &mut Findings) {
    let status = match rollwright_discord::status(config).await {
        Ok(status) => status,
        Err(fault) => return findings.unreached("Discord", "DISCORD_TOKEN", fault),
    };
    findings.ok(format!("DISCORD_TOKEN belongs to application {}", status.id));
    match (config.public_key.map(hex::encode), &status.interactions_endpoint_url) {
        (Some(key), _) if status.verify_key.as_ref().is_some_and(|theirs| *theirs != key) => {
            findings.fail("DISCORD_PUBLIC_KEY is not this application's public key");
        }
        (Some(_), Some(_)) => findings.ok("Discord posts interactions to its Interactions Endpoint URL"),
        (Some(_), None) => findings.note("Start the server, then enter its /discord address as the Interactions Endpoint URL"),
        (None, Some(_)) => findings.fail("An Interactions Endpoint URL keeps commands from the gateway: remove it, or set DISCORD_PUBLIC_KEY"),
        (None, None) => match rollwright_discord::try_gateway(config).await {
            Ok(()) => findings.ok("Discord sends interactions over the gateway, which accepted a session"),
            Err(fatal) => findings.fail(fatal.to_string()),
        },
    }
    match rollwright_discord::stale_commands(config, &status, bot).await {
        Ok(stale) => findings.commands("Discord", &stale, bot),
        Err(fault) => findings.unreached("Discord", "DISCORD_TOKEN", fault),
    }
    if status.has_server_install() {
        findings.note(format!("Add to a server:   {}", status.server_invite()));
    }
    match status.has_user_install() {
        true => findings.note(format!("Add to an account: {}", status.user_invite())),
        false => findings.note("User Install is off under Installation in the portal, so the commands work only where the bot is"),
    }
}

pub(crate) async fn health(config: Config) -> Result<ExitCode> {
    for path in ["healthz", "readyz"] {
        let response = ask_own_server(&config, path).await?;
        ensure!(response.status().is_success(), "/{path} says {}", response.text().await?);
    }
    Ok(ExitCode::SUCCESS)
}

async fn served_platforms(config: &Config) -> Option<Vec<String>> {
    let readiness: Value = ask_own_server(config, "readyz").await.ok()?.json().await.ok()?;
    Some(readiness["platforms"].as_object()?.keys().cloned().collect())
}

async fn ask_own_server(config: &Config, path: &str) -> Result<reqwest::Response> {
    let mut address = config.listen_address();
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    let client = reqwest::Client::builder().no_proxy().timeout(PATIENCE).build()?;
    let response = client.get(format!("http://{address}/{path}")).send().await;
    response.with_context(|| format!("nothing answers on {address}"))
}
