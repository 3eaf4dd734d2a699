//! One connection to the gateway, from Hello to its end.
//!
//! serenity's shard runner is not used: it retries close codes that are fatal, identifies every
//! five seconds for as long as a fault lasts, resumes at the wrong address, and drops interactions
//! that it cannot fully read.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use rollwright_service::Fatal;
use serde_json::{Value, json};
use serenity::constants::{GATEWAY_VERSION, Opcode, close_codes};
use tokio::net::TcpStream;
use tokio::time::{Instant, interval_at, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use crate::handle::Transport;
use crate::shards::Fleet;

const PATIENCE: Duration = Duration::from_secs(10);
/// How long Discord may take to accept an Identify or a Resume.
const READY_TIME: Duration = Duration::from_secs(60);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// What a Resume needs.
pub(crate) struct Session {
    id: String,
    url: Option<String>,
    sequence: u64,
}

pub(crate) enum Ending {
    /// The service is stopping.
    Stopped,
    /// Completes the sentence "The gateway …".
    Lost(String),
}

pub(crate) struct Connection<'c> {
    fleet: &'c Fleet<'c>,
    shard: u32,
    session: &'c mut Option<Session>,
    pub is_ready: bool,
    pub has_identified: bool,
    awaits_ack: bool,
}

impl<'c> Connection<'c> {
    pub(crate) fn new(fleet: &'c Fleet<'c>, shard: u32, session: &'c mut Option<Session>) -> Self {
        Self { fleet, shard, session, is_ready: false, has_identified: false, awaits_ack: false }
    }

    pub(crate) async fn run(&mut self, url: &str) -> Result<Ending, Fatal> {
        let service = &self.fleet.discord.0.service;
        let (mut socket, heartbeat) = match service.unless_stopping(self.open(url)).await {
            Some(Some(opened)) => opened,
            Some(None) => return Ok(lost("could not be reached")),
            None => return Ok(Ending::Stopped),
        };
        let opened = Instant::now();
        // Shards start five seconds apart, which spreads their heartbeats as Discord asks.
        let mut heartbeats = interval_at(opened + heartbeat / 2, heartbeat);
        heartbeats.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            let ending = tokio::select! {
                () = service.stopping() => Some(self.close(&mut socket).await),
                _ = heartbeats.tick() => {
                    let is_silent = self.awaits_ack || (!self.is_ready && opened.elapsed() > READY_TIME);
                    self.awaits_ack = true;
                    if is_silent { Some(lost("went silent")) } else { self.beat(&mut socket).await }
                }
                frame = socket.next() => match frame {
                    Some(Ok(Message::Close(frame))) => Some(self.closed(frame.map_or(0, |f| f.code.into()))?),
                    Some(Ok(frame)) => self.receive(&read(&frame), &mut socket).await,
                    _ => Some(lost("dropped the connection")),
                },
            };
            if let Some(ending) = ending {
                return Ok(ending);
            }
        }
    }

    /// Connects, reads Hello, and identifies or resumes. Returns the heartbeat interval too.
    async fn open(&mut self, url: &str) -> Option<(Socket, Duration)> {
        let turn = if self.session.is_none() {
            Some(self.fleet.wait_to_identify(self.shard).await)
        } else {
            None
        };
        let mut url =
            url::Url::parse(self.session.as_ref().and_then(|s| s.url.as_deref()).unwrap_or(url))
                .ok()?;
        url.set_query(Some(&format!("v={GATEWAY_VERSION}&encoding=json")));
        let connect = tokio_tungstenite::connect_async_with_config(url.as_str(), None, true);
        let (mut socket, _) = timeout(PATIENCE, connect).await.ok()?.ok()?;
        let hello = read(&timeout(PATIENCE, socket.next()).await.ok()??.ok()?);
        let heartbeat =
            Duration::from_millis(hello["d"]["heartbeat_interval"].as_u64()?.clamp(50, 600_000));

        let token = self.fleet.discord.0.api.token();
        let (opcode, data) = match &self.session {
            Some(session) => (
                Opcode::Resume,
                json!({"token": token, "session_id": session.id, "seq": session.sequence}),
            ),
            None => {
                let properties = json!({"os": std::env::consts::OS, "browser": "rollwright", "device": "rollwright"});
                let shard = [self.shard, self.fleet.total];
                (
                    Opcode::Identify,
                    json!({"token": token, "intents": 0, "shard": shard, "properties": properties}),
                )
            }
        };
        if let Some(turn) = turn {
            self.has_identified = true;
            turn.used();
        }
        send(&mut socket, opcode, data).await.then_some((socket, heartbeat))
    }

    async fn receive(&mut self, payload: &Value, socket: &mut Socket) -> Option<Ending> {
        // Any frame shows that the connection lives, even if the ack is stuck behind a burst.
        self.awaits_ack = false;
        match serde_json::from_value(payload["op"].clone()).ok()? {
            Opcode::Dispatch => self.dispatch(payload),
            Opcode::Heartbeat => return self.beat(socket).await,
            Opcode::Reconnect => return Some(lost("asked for a reconnect")),
            Opcode::InvalidSession => {
                self.session.take_if(|_| payload["d"] != true);
                return Some(lost("invalidated the session"));
            }
            _ => {}
        }
        None
    }

    fn dispatch(&mut self, payload: &Value) {
        let (kind, data) = (payload["t"].as_str().unwrap_or_default(), &payload["d"]);
        let text = |field: &str| data[field].as_str().map(str::to_owned);
        match kind {
            "INTERACTION_CREATE" => drop(self.fleet.discord.handle(data, Transport::Gateway)),
            "READY" => {
                *self.session = text("session_id").map(|id| Session {
                    id,
                    url: text("resume_gateway_url"),
                    sequence: 0,
                })
            }
            _ => {}
        }
        if matches!(kind, "READY" | "RESUMED") && !std::mem::replace(&mut self.is_ready, true) {
            tracing::info!(shard = self.shard, of = self.fleet.total, "Discord is connected");
            self.fleet.set_connected(true);
        }
        if let (Some(session), Some(sequence)) = (self.session.as_mut(), payload["s"].as_u64()) {
            session.sequence = sequence;
        }
    }

    async fn beat(&self, socket: &mut Socket) -> Option<Ending> {
        let sequence = self.session.as_ref().map(|session| session.sequence);
        (!send(socket, Opcode::Heartbeat, json!(sequence)).await)
            .then(|| lost("dropped the connection"))
    }

    /// Ends the session, and still answers what Discord sent before it heard of that.
    async fn close(&mut self, socket: &mut Socket) -> Ending {
        let farewell = async {
            socket
                .close(Some(CloseFrame { code: CloseCode::Normal, reason: "".into() }))
                .await
                .ok()?;
            while let Ok(frame) = socket.next().await? {
                self.dispatch(&read(&frame));
            }
            Some(())
        };
        drop(timeout(Duration::from_secs(1), farewell).await);
        Ending::Stopped
    }

    fn closed(&mut self, code: u16) -> Result<Ending, Fatal> {
        const BAD_VERSION: u16 = 4012;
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
            _ => {
                self.session.take_if(|_| {
                    matches!(code, close_codes::INVALID_SEQUENCE | close_codes::SESSION_TIMEOUT)
                });
                return Ok(Ending::Lost(format!("closed with code {code}")));
            }
        };
        Err(Fatal::new(format!("Discord closed the gateway for good with code {code}: {cause}")))
    }
}

fn lost(reason: &str) -> Ending {
    Ending::Lost(reason.to_owned())
}

fn read(frame: &Message) -> Value {
    frame.to_text().ok().and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default()
}

async fn send(socket: &mut Socket, opcode: Opcode, data: Value) -> bool {
    let frame = Message::text(json!({"op": opcode, "d": data}).to_string());
    matches!(timeout(PATIENCE, socket.send(frame)).await, Ok(Ok(())))
}
