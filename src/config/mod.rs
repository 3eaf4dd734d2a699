//! The settings, checked. `docs/configuration.md` describes them.

pub(crate) mod environment;
pub(crate) mod rules;

use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, bail};
use rollwright_core::dice::Limits;
use rollwright_core::{BotBuilder, Secret};
use tracing_subscriber::filter::Targets;
use url::Url;

use self::environment::Environment;

const DEFAULT_LISTEN: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 8080);
const WEB_ADDRESS: &str = "an http:// or https:// address";

pub(crate) struct Config {
    pub telegram: Option<rollwright_telegram::Config>,
    pub discord: Option<rollwright_discord::Config>,
    pub database: Database,
    pub secret: Option<Secret>,
    pub data_directory: Option<PathBuf>,
    /// `None` if it was left to the default.
    pub listen: Option<SocketAddr>,
    pub admin_token: Option<String>,
    pub log_levels: Targets,
    pub log_json: bool,
    pub certificate_file: Option<PathBuf>,
    /// Why `SSL_CERT_FILE` is ignored, if it is.
    pub certificate_warning: Option<String>,
}

pub(crate) enum Database {
    Off,
    InDataDirectory,
    Url(String),
}

/// The settings that every command of the command line needs.
pub(crate) fn apply_to_bot(environment: &Environment, bot: BotBuilder) -> Result<BotBuilder> {
    let dice = |value: &str| Limits::with_dice(value.parse().ok()?);
    let limits = environment.read("ROLLWRIGHT_MAX_DICE", "a whole number from 1 to 1000", dice)?;
    let public_url = environment.read("ROLLWRIGHT_PUBLIC_URL", WEB_ADDRESS, web_address)?;
    let bot = with_result_language(environment, bot)?;
    let bot = limits.into_iter().fold(bot, BotBuilder::limits);
    Ok(public_url.iter().map(Url::as_str).fold(bot, BotBuilder::public_url))
}

fn with_result_language(environment: &Environment, bot: BotBuilder) -> Result<BotBuilder> {
    let Some(tag) = environment.text("ROLLWRIGHT_LANGUAGE")? else { return Ok(bot) };
    // A tag such as `pt-BR` or `de_DE.UTF-8` starts with the code.
    let code = tag.split(['-', '_']).next().unwrap_or_default().to_lowercase();
    let codes = bot.language_codes()?;
    if !codes.contains(&code) {
        bail!("ROLLWRIGHT_LANGUAGE must be one of {}", codes.join(", "));
    }
    Ok(bot.result_language(&code))
}

impl Config {
    pub(crate) fn read(environment: &Environment) -> Result<Self> {
        let database = |url: &str| match url.split_once(':').map_or(url, |(scheme, _)| scheme) {
            "off" => Some(Database::Off),
            "postgres" | "postgresql" | "sqlite" => Some(Database::Url(url.to_owned())),
            _ => None,
        };
        let address = |value: &str| value.to_socket_addrs().ok()?.next();
        let is_json = |format: &str| ["text", "json"].contains(&format).then_some(format == "json");
        let log_levels =
            environment
                .read("RUST_LOG", "a level such as info or debug", |value| value.parse().ok())?;
        let mut certificate_warning = None;
        let mut certificate_file = environment.text("SSL_CERT_FILE")?.map(PathBuf::from);
        // Other programs share this variable, so a stale one must not stop the bot.
        if let Err(unusable) = rollwright_service::network::tls(certificate_file.as_deref()) {
            certificate_warning = Some(format!("{unusable}, so it is ignored"));
            certificate_file = None;
        }
        Ok(Self {
            telegram: telegram(environment, certificate_file.clone())?,
            discord: discord(environment, certificate_file.clone())?,
            certificate_file,
            certificate_warning,
            database: environment
                .read("DATABASE_URL", "postgres://…, sqlite:… or off", database)?
                .unwrap_or(Database::InDataDirectory),
            secret: environment.read("ROLLWRIGHT_SECRET", "32 characters or more", Secret::new)?,
            data_directory: environment.text("ROLLWRIGHT_DATA_DIR")?.map(PathBuf::from),
            listen: environment.read(
                "ROLLWRIGHT_LISTEN",
                "an address and a port, such as 127.0.0.1:8080",
                address,
            )?,
            admin_token: environment.text("ROLLWRIGHT_ADMIN_TOKEN")?,
            log_levels: log_levels.unwrap_or_default(),
            log_json: environment
                .read("ROLLWRIGHT_LOG_FORMAT", "text or json", is_json)?
                .unwrap_or(false),
        })
    }

    pub(crate) fn listen_address(&self) -> SocketAddr {
        self.listen.unwrap_or(DEFAULT_LISTEN)
    }
}

fn telegram(
    environment: &Environment,
    certificate_file: Option<PathBuf>,
) -> Result<Option<rollwright_telegram::Config>> {
    let api_url = environment.read("TELEGRAM_API_URL", WEB_ADDRESS, web_address)?;
    let url = environment.read("TELEGRAM_WEBHOOK_URL", WEB_ADDRESS, web_address)?;
    let secret = |value: &str| made_of(value, "_-").filter(|secret| secret.len() <= 256);
    let secret = environment.read(
        "TELEGRAM_WEBHOOK_SECRET",
        "1 to 256 of A-Z, a-z, 0-9, _ and -",
        secret,
    )?;
    let webhook = match (url, secret) {
        (Some(url), Some(secret)) if url.path() == "/" => Some((url.join("telegram")?, secret)),
        (Some(url), Some(secret)) => Some((url, secret)),
        (Some(_), None) => bail!(
            "TELEGRAM_WEBHOOK_SECRET must be set with TELEGRAM_WEBHOOK_URL, or anyone could post updates"
        ),
        (None, _) => None,
    };
    let token = environment.read(
        "TELEGRAM_TOKEN",
        "the whole token from BotFather: digits, a colon and letters, such as 123456:ABC-def",
        telegram_token,
    )?;
    Ok(token.map(|token| {
        let mut config = rollwright_telegram::Config::new(token);
        (config.api_url, config.webhook) = (api_url, webhook);
        config.certificate_file = certificate_file;
        config
    }))
}

fn discord(
    environment: &Environment,
    certificate_file: Option<PathBuf>,
) -> Result<Option<rollwright_discord::Config>> {
    let api_url = environment.read("DISCORD_API_URL", WEB_ADDRESS, web_address)?;
    let key = |value: &str| hex::decode(value).ok()?.try_into().ok();
    let public_key = environment.read(
        "DISCORD_PUBLIC_KEY",
        "the application's public key: 64 hex digits",
        key,
    )?;
    let shards = environment.read(
        "DISCORD_SHARDS",
        "FIRST-LAST/TOTAL, counting from 0, such as 0-3/8",
        shards,
    )?;
    let token = environment.read(
        "DISCORD_TOKEN",
        "the token from the portal's Bot page, which has two dots, and not the client secret or the public key",
        discord_token,
    )?;
    Ok(token.map(|token| {
        let mut config = rollwright_discord::Config::new(token);
        (config.api_url, config.public_key, config.shards) = (api_url, public_key, shards);
        config.certificate_file = certificate_file;
        config
    }))
}

/// A token of another shape may be another service's secret, which must not be sent here.
fn telegram_token(value: &str) -> Option<String> {
    let (id, key) = value.split_once(':')?;
    made_of(value, "_-:.").filter(|_| id.parse::<u64>().is_ok() && !key.is_empty())
}

fn discord_token(value: &str) -> Option<String> {
    let token = made_of(value.trim_start_matches("Bot "), "_-.=+/")?;
    let parts: Vec<_> = token.split('.').collect();
    (parts.len() == 3 && !parts.contains(&"")).then_some(token)
}

fn shards(value: &str) -> Option<(RangeInclusive<u32>, u32)> {
    let (range, total) = value.split_once('/')?;
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    let [first, last, total] =
        [first, last, total].map(|number| number.trim().parse::<u16>().ok().map(u32::from));
    (first? <= last? && last? < total?).then_some((first?..=last?, total?))
}

fn web_address(value: &str) -> Option<Url> {
    Url::parse(value).ok().filter(|url| matches!(url.scheme(), "http" | "https"))
}

/// `value`, if it has nothing but ASCII letters, digits and `signs`.
fn made_of(value: &str, signs: &str) -> Option<String> {
    value.chars().all(|c| c.is_ascii_alphanumeric() || signs.contains(c)).then(|| value.to_owned())
}
