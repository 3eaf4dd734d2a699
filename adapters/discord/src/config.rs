//! How to reach Discord.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use url::Url;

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
}
