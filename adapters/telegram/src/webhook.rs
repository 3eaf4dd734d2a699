//! The webhook at `POST /telegram`. It stays registered when a replica stops.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::routing::post;
use rollwright_service::{Fatal, Fault, Inbox};
use serde_json::json;
use subtle::ConstantTimeEq;
use teloxide::payloads::GetMe;

use crate::Route;
use crate::connection::Connection;
use crate::update::WANTED;

const SECRET_HEADER: &str = "x-telegram-bot-api-secret-token";
const BODY_BYTES: usize = 512 << 10;
const TOKEN_CHECK_INTERVAL: Duration = Duration::from_secs(60);

pub(crate) fn routes(telegram: Arc<Connection>, inbox: Inbox<Route>) -> Router {
    if telegram.webhook.is_none() {
        return Router::new();
    }
    Router::new()
        .route("/telegram", post(async move |request| telegram.take_posted(request, &inbox).await))
}

impl Connection {
    pub(crate) async fn register_webhook(&self, inbox: &Inbox<Route>) -> Result<(), Fatal> {
        let Some((url, secret)) = &self.webhook else { return Ok(()) };
        let fields =
            json!({"url": url.as_str(), "secret_token": secret, "allowed_updates": WANTED});
        let what = "TELEGRAM_WEBHOOK_URL, which must be a public HTTPS address on port 443, 80, 88 or 8443";
        inbox.courier().insist(what, || self.api.send("setWebhook", &fields, None)).await.map(drop)
    }

    /// Once its token is revoked, a webhook only goes quiet. This finds out why.
    pub(crate) async fn watch_token(&self, inbox: &Inbox<Route>) -> Result<(), Fatal> {
        while self.api.tell(GetMe::new()).await != Err(Fault::BAD_TOKEN) {
            tokio::time::sleep(TOKEN_CHECK_INTERVAL).await;
        }
        Err(inbox.courier().bad_token())
    }

    async fn take_posted(&self, request: Request, inbox: &Inbox<Route>) -> StatusCode {
        let given = request.headers().get(SECRET_HEADER).map_or(&[][..], |value| value.as_bytes());
        if !self.webhook.as_ref().is_some_and(|(_, secret)| given.ct_eq(secret.as_bytes()).into()) {
            return StatusCode::UNAUTHORIZED;
        }
        let Ok(body) = axum::body::to_bytes(request.into_body(), BODY_BYTES).await else {
            return StatusCode::PAYLOAD_TOO_LARGE;
        };
        let has_room = inbox.service().unless_stopping(inbox.room()).await.is_some();
        if !has_room || self.reached.get().is_none() {
            return StatusCode::SERVICE_UNAVAILABLE;
        }
        // An unreadable update gets 200 too: redelivering it would hold up its chat for a day.
        if let Some(receipt) = self.submit(&String::from_utf8_lossy(&body), inbox) {
            receipt.confirmable().await;
        }
        StatusCode::OK
    }
}
