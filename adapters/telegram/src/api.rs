//! Calls to the Bot API. teloxide's errors can hold users' text, so none leaves this file.

use std::time::Duration;

use rollwright_service::{Fatal, Fault};
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;
use teloxide::payloads::SendPhoto;
use teloxide::requests::{JsonRequest, MultipartRequest, Payload, Request};
use teloxide::{Bot, RequestError};

use crate::Config;

/// teloxide holds a 5xx answer back for ten seconds, so this has to be longer.
const CALL_TIME: Duration = Duration::from_secs(12);
pub(crate) const LONG_POLL_SECONDS: u32 = 20;

pub(crate) const NO_RIGHTS: Fault = Fault::Lasting("no-rights");
pub(crate) const NOTHING_TO_REPLY_TO: Fault = Fault::Lasting("nothing-to-reply-to");
pub(crate) const SECOND_POLLER: Fault = Fault::Passing("second-poller");
pub(crate) const WEBHOOK_IS_SET: Fault = Fault::Passing("webhook-is-set");
pub(crate) const BAD_REQUEST: Fault = Fault::Lasting("bad-request");

/// Errors by a part of their description. teloxide's own variants match some stale wordings.
const FAULTS: [(&str, Fault); 20] = [
    ("webhook is active", WEBHOOK_IS_SET),
    ("terminated by setwebhook", WEBHOOK_IS_SET),
    ("conflict", SECOND_POLLER),
    ("not enough rights", NO_RIGHTS),
    ("need administrator rights", NO_RIGHTS),
    ("no write access", NO_RIGHTS),
    ("chat_write_forbidden", NO_RIGHTS),
    ("replied not found", NOTHING_TO_REPLY_TO),
    ("topic_closed", Fault::Lasting("topic-closed")),
    ("thread not found", Fault::Lasting("topic-closed")),
    ("query is too old", Fault::Lasting("expired")),
    ("blocked", Fault::Lasting("blocked")),
    ("kicked", Fault::Lasting("kicked")),
    ("not a member", Fault::Lasting("kicked")),
    ("initiate conversation", Fault::Lasting("blocked")),
    ("forbidden", Fault::Lasting("forbidden")),
    ("unauthorized", Fault::BAD_TOKEN),
    ("invalid bot token", Fault::BAD_TOKEN),
    ("bad request", BAD_REQUEST),
    ("too large", BAD_REQUEST),
];

pub(crate) struct Api(Bot);

/// How a message was taken.
pub(crate) enum Sent {
    Done,
    /// The group is now this supergroup, and the message has to go there.
    Moved(i64),
}

impl Api {
    pub(crate) fn new(config: &Config) -> Result<Self, Fatal> {
        let client = reqwest::Client::builder()
            .connect_timeout(Duration::from_secs(5))
            .redirect(reqwest::redirect::Policy::none())
            // The courier retries, and reqwest would copy every request in case it had to.
            .retry(reqwest::retry::never())
            .build()
            .map_err(|_| Fatal::new("the HTTP client for Telegram could not be set up"))?;
        let bot = Bot::with_client(&config.token, client);
        Ok(Self(config.api_url.clone().into_iter().fold(bot, Bot::set_api_url)))
    }

    /// Makes a call, and reads only what `T` needs of its result.
    pub(crate) async fn fetch<T: DeserializeOwned>(&self, payload: impl Call) -> Result<T, Fault> {
        let time = CALL_TIME + payload.timeout_hint().unwrap_or_default();
        let request = JsonRequest::new(self.0.clone(), Lenient::<_, Value>::new(payload));
        let result = tokio::time::timeout(time, request.send())
            .await
            .map_err(|_| Fault::Passing("timeout"))?;
        serde_json::from_value(result.map_err(classify)?).map_err(|_| Fault::Passing("unreadable"))
    }

    pub(crate) async fn send(&self, payload: impl Call) -> Result<Sent, Fault> {
        sent(JsonRequest::new(self.0.clone(), Lenient::<_, IgnoredAny>::new(payload)).send()).await
    }

    pub(crate) async fn send_photo(&self, photo: SendPhoto) -> Result<Sent, Fault> {
        sent(MultipartRequest::new(self.0.clone(), photo).send()).await
    }
}

async fn sent<T>(call: impl Future<Output = Result<T, RequestError>>) -> Result<Sent, Fault> {
    let is_ok =
        |raw: &str| serde_json::from_str::<Value>(raw).is_ok_and(|answer| answer["ok"] == true);
    match tokio::time::timeout(CALL_TIME, call).await.map_err(|_| Fault::Passing("timeout"))? {
        Ok(_) => Ok(Sent::Done),
        Err(RequestError::MigrateToChatId(chat)) => Ok(Sent::Moved(chat.0)),
        // It went out, and teloxide could not read the copy that came back.
        Err(RequestError::InvalidJson { raw, .. }) if is_ok(&raw) => Ok(Sent::Done),
        Err(error) => Err(classify(error)),
    }
}

fn classify(error: RequestError) -> Fault {
    match error {
        RequestError::RetryAfter(wait) => Fault::Wait(wait.duration()),
        RequestError::Api(error) => {
            let description = error.to_string().to_lowercase();
            let known = FAULTS.iter().find(|(part, _)| description.contains(part));
            known.map_or(Fault::Passing("server-error"), |(_, fault)| *fault)
        }
        RequestError::InvalidJson { .. } => Fault::Passing("server-error"),
        _ => Fault::Passing("network"),
    }
}

pub(crate) trait Call: Payload + Serialize + Send + 'static {}
impl<P: Payload + Serialize + Send + 'static> Call for P {}

/// A call whose result is read as `T`. teloxide's own types lose a message that has an entity
/// newer than they are.
#[derive(Serialize)]
#[serde(transparent)]
struct Lenient<P, T> {
    payload: P,
    #[serde(skip)]
    result: std::marker::PhantomData<fn() -> T>,
}

impl<P, T> Lenient<P, T> {
    fn new(payload: P) -> Self {
        Self { payload, result: std::marker::PhantomData }
    }
}

impl<P: Payload, T> Payload for Lenient<P, T> {
    type Output = T;
    const NAME: &'static str = P::NAME;
}
