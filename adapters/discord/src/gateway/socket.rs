//! One WebSocket to the gateway, and what its close codes mean.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use rollwright_service::{Fatal, Fault, network};
use serde_json::{Value, json};
use serenity::constants::{GATEWAY_VERSION, Opcode, close_codes};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::{
    Connector, MaybeTlsStream, WebSocketStream, connect_async_tls_with_config,
};

use crate::api::Api;

const PATIENCE: Duration = Duration::from_secs(10);
const BAD_VERSION: u16 = 4012;

pub(super) struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pub heartbeat: Duration,
}

/// Why a connection ended.
pub(super) enum Loss {
    Unreached(Fault),
    Closed(u16),
    /// Completes the sentence "The gateway …".
    Other(&'static str),
}

const DROPPED: Loss = Loss::Other("dropped the connection");

impl Socket {
    /// Connects, and reads Hello.
    pub(super) async fn open(api: &Api, url: &str) -> Result<Self, Loss> {
        let mut url = url::Url::parse(url).map_err(|_| Loss::Other("has an unreadable address"))?;
        url.set_query(Some(&format!("v={GATEWAY_VERSION}&encoding=json")));
        let open = async {
            let connect = connect_async_tls_with_config(
                url.as_str(),
                None,
                true,
                Some(Connector::Rustls(api.tls.clone())),
            );
            let (stream, _) =
                connect.await.map_err(|error| Loss::Unreached(network::fault(&error)))?;
            let mut socket = Self { stream, heartbeat: Duration::ZERO };
            let milliseconds =
                socket.next().await?["d"]["heartbeat_interval"].as_u64().ok_or(DROPPED)?;
            socket.heartbeat = Duration::from_millis(milliseconds.clamp(50, 600_000));
            Ok(socket)
        };
        timeout(PATIENCE, open).await.unwrap_or(Err(Loss::Unreached(Fault::Passing("timeout"))))
    }

    pub(super) async fn identify(&mut self, api: &Api, shard: u32, total: u32) -> Result<(), Loss> {
        let properties =
            json!({"os": std::env::consts::OS, "browser": "rollwright", "device": "rollwright"});
        let data = json!({"token": api.authorization, "intents": 0, "shard": [shard, total], "properties": properties});
        self.send(Opcode::Identify, data).await
    }

    pub(super) async fn send(&mut self, opcode: Opcode, data: Value) -> Result<(), Loss> {
        let frame = Message::text(json!({"op": opcode, "d": data}).to_string());
        timeout(PATIENCE, self.stream.send(frame)).await.ok().and_then(Result::ok).ok_or(DROPPED)
    }

    /// The next payload. An unreadable one is null.
    pub(super) async fn next(&mut self) -> Result<Value, Loss> {
        match self.stream.next().await {
            Some(Ok(Message::Close(frame))) => {
                Err(Loss::Closed(frame.map_or(0, |frame| frame.code.into())))
            }
            Some(Ok(frame)) => Ok(serde_json::from_slice(&frame.into_data()).unwrap_or_default()),
            _ => Err(DROPPED),
        }
    }

    /// Ends the session. What Discord sent before it heard of that can still be read.
    pub(super) async fn close(&mut self) {
        drop(
            self.stream
                .close(Some(CloseFrame { code: CloseCode::Normal, reason: "".into() }))
                .await,
        );
    }
}

impl Loss {
    pub(super) fn ends_session(&self) -> bool {
        matches!(self, Self::Closed(close_codes::INVALID_SEQUENCE | close_codes::SESSION_TIMEOUT))
    }

    /// Completes the sentence "The gateway …". It fails if trying again will not help.
    pub(super) fn describe(&self) -> Result<String, Fatal> {
        let code = match *self {
            Self::Unreached(fault) => {
                return Ok(format!("could not be reached ({})", fault.cause()));
            }
            Self::Other(reason) => return Ok(reason.to_owned()),
            Self::Closed(code) => code,
        };
        let cause = match code {
            close_codes::AUTHENTICATION_FAILED => {
                "the token in DISCORD_TOKEN is wrong or was revoked"
            }
            close_codes::INVALID_SHARD => "the shard is invalid; check DISCORD_SHARDS",
            close_codes::SHARDING_REQUIRED => {
                "the bot needs more shards; restart it, or raise the total in DISCORD_SHARDS"
            }
            BAD_VERSION => "this API version is no longer served; upgrade Rollwright",
            close_codes::INVALID_GATEWAY_INTENTS => "the intents are invalid; upgrade Rollwright",
            close_codes::DISALLOWED_GATEWAY_INTENTS => {
                "the intents are disallowed; check the application's settings"
            }
            _ => return Ok(format!("closed with code {code}")),
        };
        Err(Fatal::new(format!("Discord closed the gateway for good with code {code}: {cause}")))
    }
}
