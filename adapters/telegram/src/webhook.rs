//! The webhook at `POST /telegram`. It stays registered when a replica stops.

use std::time::Duration;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::routing::post;
use rollwright_service::{Fatal, Fault};
use serde_json::json;
use subtle::ConstantTimeEq;
use teloxide::payloads::GetMe;
use teloxide::requests::Payload;

use crate::update::WANTED;
use crate::{Shared, Telegram};

const SECRET_HEADER: &str = "x-telegram-bot-api-secret-token";
const BODY_BYTES: usize = 512 << 10;
/// Telegram redelivers what a killed replica has not acknowledged, so the 200 waits for the reply.
/// It waits no longer than this, since Telegram opens only a few connections for all chats.
const SETTLE_TIME: Duration = Duration::from_millis(500);
const TOKEN_CHECK_INTERVAL: Duration = Duration::from_secs(60);

impl Telegram {
    /// `POST /telegram`, if a webhook is configured.
    pub fn routes(&self) -> Router {
        match self.0.webhook {
            Some(_) => Router::new().route("/telegram", post(receive)).with_state(self.clone()),
            None => Router::new(),
        }
    }

    pub(crate) async fn register_webhook(&self) -> Result<(), Fatal> {
        let Shared { api, courier, webhook: Some((url, secret)), .. } = &*self.0 else {
            return Ok(());
        };
        let webhook = SetWebhook(
            json!({"url": url.as_str(), "secret_token": secret, "allowed_updates": WANTED}),
        );
        let what = "TELEGRAM_WEBHOOK_URL, which must be a public HTTPS address on port 443, 80, 88 or 8443";
        courier.insist(what, || api.send(webhook.clone())).await.map(drop)
    }

    /// Once its token is revoked, a webhook only goes quiet. This finds out why.
    pub(crate) async fn watch_token(&self) -> Fatal {
        loop {
            tokio::time::sleep(TOKEN_CHECK_INTERVAL).await;
            if matches!(self.0.api.send(GetMe::new()).await, Err(Fault::BAD_TOKEN)) {
                return self.0.courier.bad_token();
            }
        }
    }
}

/// teloxide's own payload can carry a certificate, and so can only be sent as a form.
#[derive(Clone, serde::Serialize)]
struct SetWebhook(serde_json::Value);

impl Payload for SetWebhook {
    type Output = bool;
    const NAME: &'static str = "SetWebhook";
}

async fn receive(State(telegram): State<Telegram>, request: Request) -> StatusCode {
    let Shared { service, webhook, username, .. } = &*telegram.0;
    let given = request.headers().get(SECRET_HEADER).map_or(&[][..], |value| value.as_bytes());
    if !webhook.as_ref().is_some_and(|(_, secret)| given.ct_eq(secret.as_bytes()).into()) {
        return StatusCode::UNAUTHORIZED;
    }
    let Ok(body) = axum::body::to_bytes(request.into_body(), BODY_BYTES).await else {
        return StatusCode::PAYLOAD_TOO_LARGE;
    };
    if service.is_stopping() || username.get().is_none() {
        return StatusCode::SERVICE_UNAVAILABLE;
    }
    // An unreadable update gets 200 too: redelivering it would hold up its chat for a day.
    if let Some(pending) =
        serde_json::from_slice(&body).ok().and_then(|update| telegram.handle(update))
        && tokio::time::timeout(SETTLE_TIME, pending.receipt.settled()).await.is_err()
    {
        telegram.0.lanes.park(&pending.chat);
    }
    StatusCode::OK
}
