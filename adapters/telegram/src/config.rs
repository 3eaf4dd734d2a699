//! How to reach Telegram.

use std::path::PathBuf;

use url::Url;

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
    /// A PEM file of further certificates to trust.
    pub certificate_file: Option<PathBuf>,
}

impl Config {
    /// Long polling at Telegram's own server.
    pub fn new(token: String) -> Self {
        Self { token, api_url: None, webhook: None, certificate_file: None }
    }
}
