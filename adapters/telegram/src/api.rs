//! Calls to the Bot API. Its addresses hold the token and its errors can hold users' text, so
//! neither leaves this file.
//!
//! teloxide defines each call, and it is sent from here: teloxide's own sender sleeps for ten
//! seconds on any 5xx, and loses a message that has an entity newer than it is.

use std::time::Duration;

use reqwest::RequestBuilder;
use reqwest::multipart::{Form, Part};
use rollwright_service::{Fatal, Fault, network};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use teloxide::requests::Payload;
use teloxide::types::ResponseParameters;
use url::Url;

use crate::Config;

/// Telegram holds a send open for up to eight seconds instead of asking to wait.
const CALL_TIME: Duration = Duration::from_secs(12);
/// How a call refers to the picture that is uploaded with it.
pub(crate) const PICTURE: &str = "attach://picture";

pub(crate) const NOTHING_TO_REPLY_TO: Fault = Fault::Lasting("nothing-to-reply-to");
pub(crate) const NOT_MODIFIED: Fault = Fault::Lasting("not-modified");
pub(crate) const SECOND_POLLER: Fault = Fault::Passing("second-poller");
pub(crate) const WEBHOOK_IS_SET: Fault = Fault::Passing("webhook-is-set");
pub(crate) const BAD_REQUEST: Fault = Fault::Lasting("bad-request");

/// Errors by a part of their description. The first that matches counts.
const FAULTS: [(&str, Fault); 24] = [
    ("webhook is active", WEBHOOK_IS_SET),
    ("terminated by setwebhook", WEBHOOK_IS_SET),
    ("conflict", SECOND_POLLER),
    ("failed to resolve host", Fault::Passing("Telegram could not look up the webhook's host")),
    ("not enough rights", Fault::NO_RIGHTS),
    ("need administrator rights", Fault::NO_RIGHTS),
    ("no write access", Fault::NO_RIGHTS),
    ("chat_write_forbidden", Fault::NO_RIGHTS),
    ("replied not found", NOTHING_TO_REPLY_TO),
    ("message to edit not found", Fault::GONE),
    ("no text in the message to edit", Fault::UNSUPPORTED),
    ("message is not modified", NOT_MODIFIED),
    ("topic_closed", Fault::Lasting("topic-closed")),
    ("thread not found", Fault::Lasting("topic-closed")),
    ("query is too old", Fault::EXPIRED),
    ("blocked", Fault::Lasting("blocked")),
    ("kicked", Fault::Lasting("kicked")),
    ("not a member", Fault::Lasting("kicked")),
    ("initiate conversation", Fault::Lasting("blocked")),
    ("forbidden", Fault::Lasting("forbidden")),
    ("unauthorized", Fault::BAD_TOKEN),
    ("bad request", BAD_REQUEST),
    ("too large", BAD_REQUEST),
    // What a malformed token gets. Every other "not found" is a bad request.
    ("not found", Fault::BAD_TOKEN),
];

pub(crate) struct Api {
    client: reqwest::Client,
    /// It ends in `/botTOKEN/`.
    base: Url,
}

/// How a message was taken.
pub(crate) enum Sent {
    Done,
    /// The group is now this supergroup, and the message has to go there.
    Moved(i64),
}

#[derive(Deserialize)]
struct Envelope<T> {
    result: Option<T>,
    #[serde(default)]
    description: String,
    parameters: Option<ResponseParameters>,
}

impl Api {
    pub(crate) fn new(config: &Config) -> Result<Self, Fatal> {
        let client = network::http_client(network::tls(config.certificate_file.as_deref())?)?;
        let server = config.api_url.as_ref().map_or(teloxide::net::TELEGRAM_API_URL, Url::as_str);
        let base = format!("{}/bot{}/", server.trim_end_matches('/'), config.token).parse();
        Ok(Self { client, base: base.map_err(|_| Fatal::new("TELEGRAM_API_URL is no address"))? })
    }

    /// Makes a call, and reads only what `T` needs of its result.
    pub(crate) async fn fetch<T: DeserializeOwned, P: Payload + Serialize>(
        &self,
        call: P,
    ) -> Result<T, Fault> {
        let time = CALL_TIME + call.timeout_hint().unwrap_or_default();
        exchange(self.post(P::NAME).timeout(time).json(&call)).await?.into_result()
    }

    /// Makes a call whose result is of no use.
    pub(crate) async fn tell(&self, call: impl Payload + Serialize) -> Result<(), Fault> {
        self.fetch(call).await.map(|IgnoredAny| ())
    }

    /// Makes a call with any fields, and uploads `picture` with it.
    pub(crate) async fn send(
        &self,
        method: &str,
        fields: &Value,
        picture: Option<&[u8]>,
    ) -> Result<Sent, Fault> {
        let request = match picture {
            Some(png) => self.post(method).multipart(with_picture(fields, png)),
            None => self.post(method).json(fields),
        };
        let envelope: Envelope<IgnoredAny> = exchange(request).await?;
        match envelope.parameters {
            Some(ResponseParameters::MigrateToChatId(chat)) => Ok(Sent::Moved(chat.0)),
            _ => envelope.into_result().map(|_| Sent::Done),
        }
    }

    fn post(&self, method: &str) -> RequestBuilder {
        let mut url = self.base.clone();
        url.set_path(&format!("{}{method}", self.base.path()));
        self.client.post(url).timeout(CALL_TIME)
    }
}

impl<T> Envelope<T> {
    fn into_result(self) -> Result<T, Fault> {
        if let Some(ResponseParameters::RetryAfter(wait)) = self.parameters {
            return Err(Fault::Wait(wait.duration()));
        }
        self.result.ok_or_else(|| {
            let description = self.description.to_lowercase();
            let known = FAULTS.iter().find(|(part, _)| description.contains(part));
            known.map_or(Fault::Passing("server-error"), |(_, fault)| *fault)
        })
    }
}

async fn exchange<T: DeserializeOwned>(request: RequestBuilder) -> Result<Envelope<T>, Fault> {
    let body = async { request.send().await?.bytes().await }
        .await
        .map_err(|error| network::fault(&error))?;
    serde_json::from_str(&String::from_utf8_lossy(&body))
        .map_err(|_| Fault::Passing("server-error"))
}

fn with_picture(fields: &Value, png: &[u8]) -> Form {
    let mut parts = Form::new();
    for (name, value) in fields.as_object().into_iter().flatten() {
        parts = parts
            .text(name.clone(), value.as_str().map_or_else(|| value.to_string(), str::to_owned));
    }
    parts.part("picture", Part::bytes(png.to_vec()).file_name("odds.png"))
}
