//! One shard: its connections, one after another, and the waits between them.
//!
//! Discord resets the token of a bot that starts 1,000 sessions in a day.

use std::time::Duration;

use futures_util::TryFutureExt;
use rollwright_service::{Backoff, Fatal, Fault};
use serde_json::{Value, json};
use serenity::constants::Opcode;
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep, timeout};

use super::fleet::{Fleet, IDENTIFY_SPACING, READY_TIME, gateway_info};
use super::socket::{Loss, Socket};
use crate::interaction::{self, text};

/// Each new session doubles the wait before the next, up to this, and each stretch of this
/// length that a session lasts halves it again. That allows under 200 a day.
const SESSION_PACE: Duration = Duration::from_secs(15 * 60);
const MOST_FAILED_RESUMES: u32 = 5;

pub(super) struct Shard<'f> {
    fleet: &'f Fleet<'f>,
    number: u32,
    url: String,
    session: Option<Session>,
    is_connected: bool,
    /// When the last Identify was sent, until it has been paid for with a wait.
    identified: Option<Instant>,
    failed_resumes: u32,
    reconnects: Backoff,
    sessions: Backoff,
}

/// What a Resume needs.
struct Session {
    id: String,
    url: Option<String>,
    sequence: u64,
}

impl<'f> Shard<'f> {
    pub(super) fn new(fleet: &'f Fleet<'f>, number: u32, url: String) -> Self {
        let (reconnects, sessions) =
            (Backoff::for_connecting(), Backoff::new(Duration::from_secs(1), SESSION_PACE));
        Self {
            fleet,
            number,
            url,
            session: None,
            is_connected: false,
            identified: None,
            failed_resumes: 0,
            reconnects,
            sessions,
        }
    }

    pub(super) async fn run(mut self) -> Result<(), Fatal> {
        let service = self.fleet.inbox.service();
        while let Err(loss) = self.connect().await {
            let (reason, wait) = (loss.describe()?, self.wait_after(&loss));
            tracing::warn!(
                shard = self.number,
                "the Discord gateway {reason}; reconnecting in {:.1} s",
                wait.as_secs_f32()
            );
            service.unless_stopping(self.prepare(wait)).await.transpose()?;
        }
        Ok(())
    }

    async fn prepare(&mut self, wait: Duration) -> Result<(), Fatal> {
        sleep(wait).await;
        if self.session.is_none() {
            // The address has worked, so a refusal of anything but the token will pass.
            let ask = || self.fleet.api.gateway().map_err(Fault::into_passing);
            self.url = gateway_info(self.fleet.inbox, ask, |_| 1).await?.url;
        }
        Ok(())
    }

    fn wait_after(&mut self, loss: &Loss) -> Duration {
        if std::mem::take(&mut self.is_connected) {
            self.fleet.set_connected(false);
        } else {
            self.failed_resumes += 1;
        }
        if loss.ends_session() || self.failed_resumes >= MOST_FAILED_RESUMES {
            self.session = None;
        }
        let wait = self.reconnects.fail();
        let Some(identified) = self.identified.take_if(|_| self.session.is_none()) else {
            return wait;
        };
        self.sessions.forgive((identified.elapsed().as_secs() / SESSION_PACE.as_secs()) as u32);
        wait.max(self.sessions.fail())
    }

    /// One connection. It ends well only when the service stops.
    async fn connect(&mut self) -> Result<(), Loss> {
        let service = self.fleet.inbox.service();
        let Some(mut socket) = service.unless_stopping(self.open()).await.transpose()? else {
            return Ok(());
        };
        if let Some(Err(loss)) = service.unless_stopping(self.listen(&mut socket)).await {
            return Err(loss);
        }
        let farewell = async {
            socket.close().await;
            while let Ok(payload) = socket.next().await {
                self.dispatch(&payload);
            }
        };
        _ = timeout(Duration::from_secs(1), farewell).await;
        Ok(())
    }

    async fn open(&mut self) -> Result<Socket, Loss> {
        let api = self.fleet.api;
        if let Some(session) = &self.session {
            let mut socket = Socket::open(api, session.url.as_ref().unwrap_or(&self.url)).await?;
            let data = json!({"token": api.authorization, "session_id": session.id, "seq": session.sequence});
            return socket.send(Opcode::Resume, data).await.map(|()| socket);
        }
        let mut next_turn = self.fleet.wait_to_identify(self.number).await;
        let mut socket = Socket::open(api, &self.url).await?;
        *next_turn = Instant::now() + IDENTIFY_SPACING;
        drop(next_turn);
        self.identified = Some(Instant::now());
        socket.identify(api, self.number, self.fleet.total).await.map(|()| socket)
    }

    async fn listen(&mut self, socket: &mut Socket) -> Result<(), Loss> {
        let (opened, mut awaits_ack) = (Instant::now(), false);
        // Shards start five seconds apart, which spreads their heartbeats as Discord asks.
        let mut heartbeats = interval_at(opened + socket.heartbeat / 2, socket.heartbeat);
        heartbeats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                _ = heartbeats.tick() => {
                    if awaits_ack || (!self.is_connected && opened.elapsed() > READY_TIME) {
                        return Err(Loss::Other("went silent"));
                    }
                    awaits_ack = true;
                    self.beat(socket).await?;
                }
                payload = socket.next() => {
                    // Any frame shows that the connection lives, even if the ack is stuck behind a burst.
                    awaits_ack = false;
                    self.receive(&payload?, socket).await?;
                }
            }
        }
    }

    async fn receive(&mut self, payload: &Value, socket: &mut Socket) -> Result<(), Loss> {
        match serde_json::from_value(payload["op"].clone()) {
            Ok(Opcode::Dispatch) => self.dispatch(payload),
            Ok(Opcode::Heartbeat) => self.beat(socket).await?,
            Ok(Opcode::Reconnect) => return Err(Loss::Other("asked for a reconnect")),
            Ok(Opcode::InvalidSession) => {
                self.session.take_if(|_| payload["d"] != true);
                return Err(Loss::Other("invalidated the session"));
            }
            _ => {}
        }
        Ok(())
    }

    fn dispatch(&mut self, payload: &Value) {
        let (kind, data, inbox) = (&payload["t"], &payload["d"], self.fleet.inbox);
        if kind == "INTERACTION_CREATE"
            && let Some(update) = interaction::read(data, inbox.service().bot(), None)
        {
            inbox.submit(update);
        }
        if kind == "READY" {
            let url = text(&data["resume_gateway_url"]);
            self.session = text(&data["session_id"]).map(|id| Session { id, url, sequence: 0 });
        }
        if (kind == "READY" || kind == "RESUMED") && !self.is_connected {
            tracing::info!(shard = self.number, of = self.fleet.total, "Discord is connected");
            (self.is_connected, self.failed_resumes) = (true, 0);
            self.reconnects = Backoff::for_connecting();
            self.fleet.set_connected(true);
        }
        if let (Some(session), Some(sequence)) = (&mut self.session, payload["s"].as_u64()) {
            session.sequence = sequence;
        }
    }

    async fn beat(&self, socket: &mut Socket) -> Result<(), Loss> {
        socket
            .send(Opcode::Heartbeat, json!(self.session.as_ref().map(|session| session.sequence)))
            .await
    }
}
