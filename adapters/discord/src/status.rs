//! What Discord says about the application.

use std::collections::BTreeMap;

use serde_json::Value;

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
