//! Calls to Discord's REST API. Their addresses and errors hold tokens, so none leaves this file.
//!
//! serenity builds each message, and it is sent from here: serenity's own sender either keeps a
//! rate-limit bucket for every interaction for ever, or hides how long a 429 asks to wait.

use std::sync::Arc;
use std::time::Duration;

use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder, StatusCode};
use rollwright_service::{Fatal, Fault, network};
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::constants::USER_AGENT;
use serenity::model::gateway::BotGateway;
use tokio::sync::watch;
use tokio::time::Instant;
use url::Url;

use crate::{Config, Status};

const CALL_TIME: Duration = Duration::from_secs(10);
pub(crate) const PICTURE_NAME: &str = "odds.png";
pub(crate) const UNKNOWN_WEBHOOK: Fault = Fault::Lasting("unknown-webhook");
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 3_600);
/// The command that opens an Activity. Discord refuses a list of commands that leaves it out.
const ENTRY_POINT: u8 = 4;

pub(crate) struct Api {
    client: reqwest::Client,
    base: String,
    /// After a global 429, no call is made until then.
    silent_until: watch::Sender<Instant>,
    pub authorization: String,
    pub tls: Arc<network::ClientConfig>,
}

impl Api {
    pub(crate) fn new(config: &Config) -> Result<Self, Fatal> {
        let tls = network::tls(config.certificate_file.as_deref())?;
        let server = config.api_url.as_ref().map_or("https://discord.com", Url::as_str);
        Ok(Self {
            client: network::http_client(tls.clone())?,
            base: format!("{}/api/v10", server.trim_end_matches('/')),
            silent_until: watch::Sender::new(Instant::now()),
            authorization: format!("Bot {}", config.token.trim_start_matches("Bot ")),
            tls: Arc::new(tls),
        })
    }

    pub(crate) async fn application(&self) -> Result<Status, Fault> {
        self.get("/applications/@me").await
    }

    pub(crate) async fn gateway(&self) -> Result<BotGateway, Fault> {
        self.get("/gateway/bot").await
    }

    pub(crate) async fn commands(&self, application: &str) -> Result<Vec<Value>, Fault> {
        self.get(&format!("/applications/{application}/commands?with_localizations=true")).await
    }

    pub(crate) async fn register(
        &self,
        application: &str,
        commands: &[Value],
    ) -> Result<(), Fault> {
        let registered = self.commands(application).await?;
        let entry_point = registered.iter().filter(|command| command["type"] == ENTRY_POINT);
        let all: Vec<_> = commands.iter().chain(entry_point).collect();
        let request = self.request(Method::PUT, &format!("/applications/{application}/commands"));
        let (result, body) = self.exchange(request.json(&all)).await?;
        if matches!(result, Err(Fault::Lasting(_))) {
            // This answer is about the bot's own commands, so it holds nobody's words.
            let reasons = body.get("errors").map(Value::to_string).unwrap_or_default();
            tracing::error!(
                "Discord's code {} for the commands: {} {reasons:.2000}",
                body["code"],
                body["message"]
            );
        }
        result
    }

    pub(crate) fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request =
            self.client.request(method, format!("{}{path}", self.base)).timeout(CALL_TIME);
        request.header("authorization", &self.authorization).header("user-agent", USER_AGENT)
    }

    async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Fault> {
        let (result, body) = self.exchange(self.request(Method::GET, path)).await?;
        result.and_then(|()| serde_json::from_value(body).map_err(|_| Fault::Passing("unreadable")))
    }

    pub(crate) async fn send(
        &self,
        request: RequestBuilder,
        body: &Value,
        picture: Option<&[u8]>,
    ) -> Result<(), Fault> {
        let request = match picture {
            Some(png) => {
                let file = Part::bytes(png.to_vec()).file_name(PICTURE_NAME);
                request.multipart(
                    Form::new().text("payload_json", body.to_string()).part("files[0]", file),
                )
            }
            None => request.json(body),
        };
        self.exchange(request).await?.0
    }

    /// What Discord made of the request, and its answer. It fails if there is no answer.
    async fn exchange(&self, request: RequestBuilder) -> Result<(Result<(), Fault>, Value), Fault> {
        let silence = self.silent_until.borrow().saturating_duration_since(Instant::now());
        if !silence.is_zero() {
            return Err(Fault::Wait(silence));
        }
        let response = request.send().await.map_err(|error| network::fault(&error))?;
        let status = response.status();
        let header = response
            .headers()
            .get("retry-after")
            .and_then(|value| value.to_str().ok()?.parse().ok());
        let is_global = response.headers().contains_key("x-ratelimit-global");
        let body = response.bytes().await.map_err(|error| network::fault(&error))?;
        let body: Value = serde_json::from_slice(&body).unwrap_or_default();
        let result = match (status, body["code"].as_u64().unwrap_or_default()) {
            _ if status.is_success() => Ok(()),
            // "Already acknowledged": an earlier try arrived, and only its answer was lost.
            (_, 40_060) => Ok(()),
            (_, 10_062 | 50_027) => Err(Fault::EXPIRED),
            (_, 10_008) => Err(Fault::GONE),
            (_, 10_015) => Err(UNKNOWN_WEBHOOK),
            (_, 200_000 | 200_001 | 240_000) => Err(Fault::FILTERED),
            (StatusCode::TOO_MANY_REQUESTS, _) => {
                let seconds = body["retry_after"].as_f64().or(header).unwrap_or(1.0);
                let wait =
                    Duration::try_from_secs_f64(seconds).unwrap_or_default().min(LONGEST_WAIT);
                if is_global || body["global"] == true {
                    self.silent_until
                        .send_modify(|until| *until = (Instant::now() + wait).max(*until));
                }
                Err(Fault::Wait(wait))
            }
            (StatusCode::UNAUTHORIZED, _) => Err(Fault::BAD_TOKEN),
            (StatusCode::FORBIDDEN, _) => Err(Fault::Lasting("forbidden")),
            _ if status.is_server_error() => Err(Fault::Passing("server-error")),
            _ => Err(Fault::Lasting("bad-request")),
        };
        Ok((result, body))
    }
}
