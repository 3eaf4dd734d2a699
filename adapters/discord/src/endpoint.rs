//! The HTTP endpoint at `POST /discord`.

use std::time::SystemTime;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use serde_json::Value;

use crate::Discord;
use crate::handle::Transport;

const BODY_BYTES: usize = 128 << 10;
/// How far a signed timestamp may be from this machine's clock.
const FRESH_SECONDS: u64 = 120;
const PING: u8 = 1;

impl Discord {
    /// `POST /discord`, if a public key is configured.
    pub fn routes(&self) -> Router {
        match self.0.verifier {
            Some(_) => Router::new().route("/discord", post(receive)).with_state(self.clone()),
            None => Router::new(),
        }
    }
}

async fn receive(State(discord): State<Discord>, request: Request) -> Result<Response, StatusCode> {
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
    let verified = discord
        .0
        .verifier
        .as_ref()
        .and_then(|verifier| verifier.verify(signature, timestamp, &body).ok());
    verified.ok_or(StatusCode::UNAUTHORIZED)?;

    let json: Value = serde_json::from_slice(&body).map_err(|_| StatusCode::BAD_REQUEST)?;
    if json["type"] == PING {
        return Ok(Json(serde_json::json!({"type": PING})).into_response());
    }
    Ok(match discord.handle(&json, Transport::Endpoint) {
        Some(response) => Json(response).into_response(),
        None => StatusCode::ACCEPTED.into_response(),
    })
}
