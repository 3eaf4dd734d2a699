//! Discord's gateway: sessions, shards, heartbeats and resumes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{APPLICATION, Service, TOKEN};

const IDENTIFY_SPACING: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(crate) struct Gateway(Mutex<Shards>);

#[derive(Default)]
struct Shards {
    /// How many Discord recommends, and lets identify at once. 0 stands for 1.
    recommended: u64,
    /// Of the 1,000 that a day allows.
    sessions_started: u64,
    sessions: HashMap<u64, Session>,
    identified: HashMap<u64, Instant>,
    greetings: Vec<Value>,
}

struct Session {
    id: String,
    total: u64,
    /// The events that no heartbeat has confirmed, for a resume to replay.
    recent: Vec<Value>,
    sequence: u64,
    socket: UnboundedSender<Order>,
}

/// What a connection is told to do.
#[derive(Clone)]
pub(crate) enum Order {
    Send(Value),
    Close(u16),
    GoSilent,
    /// Ends the session, so that it cannot be resumed.
    Invalidate,
}

impl Gateway {
    pub(crate) fn recommend(&self, shards: u64) {
        self.0.lock().unwrap().recommended = shards;
    }

    pub(crate) fn set_sessions_started(&self, sessions: u64) {
        self.0.lock().unwrap().sessions_started = sessions;
    }

    /// Sends an interaction to the shard of its server.
    pub(crate) fn dispatch(&self, interaction: &Value) {
        let guild: u64 = interaction["guild_id"].as_str().map_or(0, |id| id.parse().unwrap());
        let sessions = &mut self.0.lock().unwrap().sessions;
        let mut owner = sessions.iter_mut().filter(|(shard, s)| (guild >> 22) % s.total == **shard);
        owner.next().expect("no shard is connected").1.emit("INTERACTION_CREATE", interaction);
    }

    /// Gives an order to every connection.
    pub(crate) fn order(&self, order: Order) {
        let sessions = &mut self.0.lock().unwrap().sessions;
        sessions.values().for_each(|session| drop(session.socket.send(order.clone())));
        sessions.retain(|_, _| !matches!(order, Order::Invalidate));
    }

    /// Gives an order to one shard's connection.
    pub(crate) fn order_shard(&self, shard: u64, order: Order) {
        drop(self.0.lock().unwrap().sessions[&shard].socket.send(order));
    }

    /// Every Identify (op 2) or Resume (op 6) so far.
    pub(crate) fn greetings(&self, op: u8) -> Vec<Value> {
        let greetings = &self.0.lock().unwrap().greetings;
        greetings.iter().filter(|payload| payload["op"] == op).map(|p| p["d"].clone()).collect()
    }

    pub(super) fn describe(&self, url: &str) -> Value {
        let state = self.0.lock().unwrap();
        let (shards, remaining) = (state.recommended.max(1), 1_000 - state.sessions_started);
        let limit = json!({"total": 1000, "remaining": remaining, "reset_after": 1000, "max_concurrency": shards});
        json!({"url": url, "shards": shards, "session_start_limit": limit})
    }
}

impl Session {
    fn emit(&mut self, kind: &str, data: &Value) {
        self.sequence += 1;
        let event = json!({"op": 0, "t": kind, "s": self.sequence, "d": data});
        self.recent.push(event.clone());
        drop(self.socket.send(Order::Send(event)));
    }
}

pub(super) async fn accept(
    State(service): State<Arc<Service>>,
    Path(door): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade
        .on_upgrade(async move |socket| converse(&service, &door, socket).await.unwrap_or_default())
}

async fn converse(service: &Service, door: &str, mut socket: WebSocket) -> Option<()> {
    let (own, mut orders) = unbounded_channel();
    own.send(Order::Send(json!({"op": 10, "d": {"heartbeat_interval": 2000}}))).ok()?;
    loop {
        let order = tokio::select! {
            order = orders.recv() => order?,
            frame = socket.recv() => {
                let Message::Text(text) = frame?.ok()? else { continue };
                let payload = serde_json::from_str(&text).unwrap();
                let Some(order) = react(service, door, &payload, &own) else { continue };
                order
            }
        };
        let frame = match order {
            Order::Send(payload) => Message::text(payload.to_string()),
            Order::Invalidate => Message::text(json!({"op": 9, "d": false}).to_string()),
            Order::Close(code) => Message::Close(Some(CloseFrame { code, reason: "".into() })),
            Order::GoSilent => std::future::pending().await,
        };
        socket.send(frame).await.ok()?;
    }
}

fn react(
    service: &Service,
    door: &str,
    payload: &Value,
    own: &UnboundedSender<Order>,
) -> Option<Order> {
    let (shards, data) = (&mut *service.gateway.0.lock().unwrap(), &payload["d"]);
    if payload["op"] == 1 {
        let session = shards.sessions.values_mut().find(|session| session.socket.same_channel(own));
        session.into_iter().for_each(|s| s.recent.retain(|e| e["s"].as_u64() > data.as_u64()));
        return Some(Order::Send(json!({"op": 11})));
    }
    shards.greetings.push(payload.clone());
    if data["token"].as_str().map(|token| token.trim_start_matches("Bot ")) != Some(TOKEN) {
        return Some(Order::Close(4004));
    }
    match payload["op"].as_u64() {
        Some(2) => {
            let [shard, total] = [0, 1].map(|index| data["shard"][index].as_u64().unwrap());
            let bucket = shard % shards.recommended.max(1);
            if shard >= total || data["intents"] != 0 {
                return Some(Order::Close(if shard >= total { 4010 } else { 4014 }));
            } else if shards
                .identified
                .get(&bucket)
                .is_some_and(|at| at.elapsed() < IDENTIFY_SPACING)
            {
                return Some(Order::Invalidate);
            }
            shards.identified.insert(bucket, Instant::now());
            let id = format!("session-{}", shards.greetings.len());
            let ready = json!({"v": 10, "user": {"id": "1", "username": "dice"}, "guilds": [],
                "session_id": id, "resume_gateway_url": service.socket_url("resume"),
                "application": {"id": APPLICATION, "flags": 0}});
            let session =
                Session { id, total, recent: Vec::new(), sequence: 0, socket: own.clone() };
            shards.sessions.entry(shard).insert_entry(session).get_mut().emit("READY", &ready);
        }
        Some(6) => {
            let session = shards.sessions.values_mut().find(|s| data["session_id"] == s.id);
            let Some(session) = session.filter(|_| door == "resume") else {
                return Some(Order::Invalidate);
            };
            session.socket = own.clone();
            let missed = session.recent.iter().filter(|e| e["s"].as_u64() > data["seq"].as_u64());
            missed.for_each(|event| drop(own.send(Order::Send(event.clone()))));
            session.emit("RESUMED", &Value::Null);
        }
        _ => service.wire.report_violation(format!("an unknown opcode in {payload}")),
    }
    None
}
