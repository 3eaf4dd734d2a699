//! The HTTP endpoint at `POST /discord`.

use std::time::SystemTime;

use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use rollwright_service::Inbox;
use serde_json::{Value, json};
use serenity::interactions_endpoint::Verifier;
use tokio::sync::oneshot;

use crate::{Route, interaction};

const BODY_BYTES: usize = 128 << 10;
/// How far a signed timestamp may be from this machine's clock.
const FRESH_SECONDS: u64 = 120;
const PING: u8 = 1;

pub(crate) fn routes(verifier: Verifier, inbox: Inbox<Route>) -> Router {
    Router::new()
        .route("/discord", post(async move |request| receive(request, &verifier, &inbox).await))
}

async fn receive(
    request: Request,
    verifier: &Verifier,
    inbox: &Inbox<Route>,
) -> Result<Response, StatusCode> {
    let (head, body) = request.into_parts();
    let header = |name| {
        head.headers.get(name).and_then(|value| value.to_str().ok()).ok_or(StatusCode::UNAUTHORIZED)
    };
    let (signature, timestamp) = (header("x-signature-ed25519")?, header("x-signature-timestamp")?);
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    if !timestamp.parse().is_ok_and(|signed_at| now.abs_diff(signed_at) <= FRESH_SECONDS) {
        return Err(StatusCode::UNAUTHORIZED);
    }
    let body =
        axum::body::to_bytes(body, BODY_BYTES).await.map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)?;
    verifier.verify(signature, timestamp, &body).map_err(|()| StatusCode::UNAUTHORIZED)?;

    let json: Value = serde_json::from_slice(&body).map_err(|_| StatusCode::BAD_REQUEST)?;
    if json["type"] == PING {
        return Ok(Json(json!({"type": PING})).into_response());
    }
    let (open_request, response) = oneshot::channel();
    if let Some(update) = interaction::read(&json, inbox.service().bot(), Some(open_request)) {
        inbox.submit(update);
    }
    Ok(match response.await {
        Ok(response) => Json(response).into_response(),
        // The response goes through the callback route, if there is one.
        Err(_) => StatusCode::ACCEPTED.into_response(),
    })
}
