//! Calls to Discord's REST API. Their addresses and errors hold tokens, so none leaves this file.
//!
//! serenity builds each request, and it is sent from here: serenity's own sender either keeps a
//! rate-limit bucket for every interaction for ever, or hides how long a 429 asks to wait.

use std::num::NonZeroU64;
use std::time::Duration;

use reqwest::StatusCode;
use rollwright_service::{Fatal, Fault};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serenity::builder::{CreateAttachment, CreateCommand};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};

use crate::interaction::Handle;
use crate::{Config, Status};

const CALL_TIME: Duration = Duration::from_secs(10);
/// A first response is due in three seconds, so a stalled one is retried while that can help.
const FIRST_RESPONSE_TIME: Duration = Duration::from_secs(2);

pub(crate) const EXPIRED: Fault = Fault::Lasting("expired");
pub(crate) const UNKNOWN_MESSAGE: Fault = Fault::Lasting("unknown-message");

#[derive(Deserialize)]
pub(crate) struct GatewayInfo {
    pub url: String,
    pub shards: u32,
    pub session_start_limit: SessionStarts,
}

#[derive(Clone, Copy, Deserialize)]
pub(crate) struct SessionStarts {
    pub total: u32,
    pub remaining: u32,
    /// In milliseconds.
    pub reset_after: u64,
    pub max_concurrency: u32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    retry_after: Option<f64>,
}

/// Which message of an interaction to write.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Target {
    FirstResponse,
    Original,
    FollowUp,
}

pub(crate) struct Api {
    client: reqwest::Client,
    authorization: String,
    proxy: Option<String>,
}

impl Api {
    pub(crate) fn new(config: &Config) -> Result<Self, Fatal> {
        let client = reqwest::Client::builder().build();
        Ok(Self {
            client: client
                .map_err(|_| Fatal::new("the HTTP client for Discord could not be set up"))?,
            authorization: format!("Bot {}", config.token.trim_start_matches("Bot ")),
            proxy: config.api_url.as_ref().map(ToString::to_string),
        })
    }

    pub(crate) fn token(&self) -> &str {
        &self.authorization
    }

    pub(crate) async fn application(&self) -> Result<Status, Fault> {
        self.get(Route::Oauth2ApplicationCurrent).await
    }

    pub(crate) async fn gateway(&self) -> Result<GatewayInfo, Fault> {
        self.get(Route::GatewayBot).await
    }

    pub(crate) async fn register(
        &self,
        application: &str,
        commands: &[CreateCommand],
    ) -> Result<(), Fault> {
        let id: NonZeroU64 = application.parse().map_err(|_| Fault::Lasting("unreadable"))?;
        let request = Request::new(Route::Commands { application_id: id.into() }, LightMethod::Put);
        self.call(request.body(serde_json::to_vec(commands).ok()), CALL_TIME).await.map(drop)
    }

    pub(crate) async fn write(
        &self,
        handle: &Handle,
        target: Target,
        body: &(impl Serialize + Sync),
        picture: Option<&CreateAttachment>,
    ) -> Result<(), Fault> {
        let (interaction_id, application_id, token) =
            (handle.id, handle.application_id, &*handle.token);
        let request = match target {
            Target::FirstResponse => Request::new(
                Route::InteractionResponse { interaction_id, token },
                LightMethod::Post,
            ),
            Target::Original => Request::new(
                Route::WebhookOriginalInteractionResponse { application_id, token },
                LightMethod::Patch,
            ),
            Target::FollowUp => Request::new(
                Route::WebhookFollowupMessages { application_id, token },
                LightMethod::Post,
            ),
        };
        let json = serde_json::to_string(body).ok();
        let request = match picture {
            Some(picture) => {
                let upload = MultipartUpload::Attachments(vec![picture.clone()]);
                request.multipart(Some(Multipart {
                    upload,
                    fields: Vec::new(),
                    payload_json: json,
                }))
            }
            None => request.body(json.map(String::into_bytes)),
        };
        self.call(
            request,
            if target == Target::FirstResponse { FIRST_RESPONSE_TIME } else { CALL_TIME },
        )
        .await
        .map(drop)
    }

    async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Fault> {
        let body = self.call(Request::new(route, LightMethod::Get), CALL_TIME).await?;
        serde_json::from_slice(&body).map_err(|_| Fault::Passing("unreadable"))
    }

    async fn call(&self, request: Request<'_>, time: Duration) -> Result<Vec<u8>, Fault> {
        let request = request.build(&self.client, &self.authorization, self.proxy.as_deref());
        let lost = |error: reqwest::Error| {
            Fault::Passing(if error.is_timeout() { "timeout" } else { "network" })
        };
        let response =
            request.map_err(|_| Fault::BAD_TOKEN)?.timeout(time).send().await.map_err(lost)?;
        let status = response.status();
        let header = response
            .headers()
            .get("retry-after")
            .and_then(|value| value.to_str().ok()?.parse().ok());
        let body = response.bytes().await.map_err(lost)?;
        if status.is_success() {
            return Ok(body.into());
        }
        let ErrorBody { code, retry_after } = serde_json::from_slice(&body).unwrap_or_default();
        Err(match (status, code) {
            // "Already acknowledged": an earlier try arrived, and only its answer was lost.
            (_, 40_060) => return Ok(Vec::new()),
            (_, 10_062 | 50_027) => EXPIRED,
            (_, 10_008 | 10_015) => UNKNOWN_MESSAGE,
            (StatusCode::TOO_MANY_REQUESTS, _) => Fault::Wait(
                Duration::try_from_secs_f64(retry_after.or(header).unwrap_or(1.0))
                    .unwrap_or_default(),
            ),
            (StatusCode::UNAUTHORIZED, _) => Fault::BAD_TOKEN,
            (StatusCode::FORBIDDEN, _) => Fault::Lasting("forbidden"),
            _ if status.is_server_error() => Fault::Passing("server-error"),
            _ => Fault::Lasting("bad-request"),
        })
    }
}
