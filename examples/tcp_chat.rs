//! A new platform: a chat room over TCP, served beside Telegram and Discord.
//!
//! Start it with `TCP_CHAT=127.0.0.1:7070 cargo run --example tcp_chat`, and join with
//! `nc 127.0.0.1 7070`. Type a command such as `/roll 2d6`, or `:1` to press the first of the
//! latest buttons.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rollwright::App;
use rollwright::core::{Bot, Input, Person, Platform, Press, Reply, Request, Surface};
use rollwright::service::{Adapter, Effect, Fatal, Fault, Inbox, Update};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::tcp::OwnedReadHalf;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;

const PLATFORM: Platform = Platform::new("tcp");
const LINE_BYTES: u64 = 8_192;
/// A player who stops reading misses messages, and holds nobody up.
const WAITING_MESSAGES: usize = 256;

#[derive(Clone)]
pub(crate) struct TcpChat {
    address: SocketAddr,
    room: Arc<Mutex<Room>>,
}

#[derive(Default)]
struct Room {
    players: BTreeMap<u64, Player>,
    last_message: u64,
}

struct Player {
    screen: mpsc::Sender<String>,
    /// The latest message with buttons, and its number. A chat service would keep it for us.
    with_buttons: (u64, Reply),
    /// The press that their next line answers.
    asking: Option<Press>,
}

pub(crate) struct Route {
    player: u64,
    press: Option<(u64, Press)>,
}

fn main() -> std::process::ExitCode {
    let app = App::new(Bot::builder()).adapter_from(|settings| {
        let address =
            settings.read("TCP_CHAT", "an address and a port", |text| text.parse().ok())?;
        Ok(address.map(TcpChat::new))
    });
    app.run()
}

impl Adapter for TcpChat {
    type Route = Route;

    fn platform(&self) -> Platform {
        PLATFORM
    }

    async fn receive(&self, inbox: Inbox<Route>) -> Result<(), Fatal> {
        let unusable = |error| Fatal::new(format!("TCP_CHAT: {error}"));
        let listener = TcpListener::bind(self.address).await.map_err(unusable)?;
        inbox.set_ready(true);
        for id in 1.. {
            if let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(self.clone().converse(id, stream, inbox.clone()));
            }
        }
        Ok(())
    }

    async fn perform(&self, route: &Route, effect: Effect<'_>) -> Result<(), Fault> {
        let mut room = self.room();
        room.last_message += 1;
        let fresh = room.last_message;
        match (effect, &route.press) {
            (Effect::Post(message), _) => room.show(fresh, message.reply, None),
            (Effect::Edit(message), Some((pressed, _))) => room.show(*pressed, message.reply, None),
            (Effect::Whisper(message), _) => room.show(fresh, message.reply, Some(route.player)),
            (Effect::Ask(prompt), Some((_, press))) => {
                room.players
                    .entry(route.player)
                    .and_modify(|player| player.asking = Some(press.clone()));
                room.show(fresh, &Reply::new(&*prompt.question), Some(route.player));
            }
            _ => return Err(Fault::UNSUPPORTED),
        }
        Ok(())
    }
}

impl TcpChat {
    pub(crate) fn new(address: SocketAddr) -> Self {
        Self { address, room: Arc::default() }
    }

    async fn converse(self, id: u64, stream: TcpStream, inbox: Inbox<Route>) {
        let ((input, mut output), (screen, mut messages)) =
            (stream.into_split(), mpsc::channel(WAITING_MESSAGES));
        self.room()
            .players
            .insert(id, Player { screen, with_buttons: Default::default(), asking: None });
        let listen = async {
            let mut input = BufReader::new(input);
            while let Some(update) =
                next_line(&mut input).await.and_then(|line| self.update(id, &line))
            {
                inbox.submit(update);
            }
        };
        let speak = async {
            let mut message = Some(format!("Welcome, Player {id}.\n"));
            while let Some(text) = message
                && output.write_all(text.as_bytes()).await.is_ok()
            {
                message = messages.recv().await;
            }
        };
        tokio::select! { () = listen => {}, () = speak => {} }
        self.room().players.remove(&id);
    }

    /// Line → request.
    fn update(&self, id: u64, line: &str) -> Option<Update<Route>> {
        let mut room = self.room();
        let Player { with_buttons: (number, reply), asking, .. } = room.players.get_mut(&id)?;
        let choice = line.strip_prefix(':').and_then(|n| n.parse::<usize>().ok()?.checked_sub(1));
        let input = match (choice.and_then(|index| Press::of(reply, index)), asking.take()) {
            (Some(press), _) => Input::Press(press),
            (None, Some(press)) => Input::Line(press, line.into()),
            (None, None) => Input::from_line(line),
        };
        let press = input.press().map(|press| (*number, press.clone()));
        let mut request = Request::new(PLATFORM, Surface::Group, input);
        request.set_sender(Person::new(id.to_string(), format!("Player {id}")));
        request.chat = "room".into();
        let mut update = Update::new(request, Route { player: id, press });
        update.message = update.route.press.as_ref().map(|_| number.to_string());
        Some(update)
    }

    fn room(&self) -> MutexGuard<'_, Room> {
        self.room.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Room {
    /// Reply → message. Every part of a reply has a plain-text form, which needs no escaping.
    fn show(&mut self, number: u64, reply: &Reply, only_for: Option<u64>) {
        let chart = reply.chart.iter().map(ToString::to_string);
        let buttons =
            (1..).zip(&reply.buttons).map(|(n, button)| format!(":{n} {}", button.label()));
        let parts: Vec<_> = [reply.to_string()].into_iter().chain(chart).chain(buttons).collect();
        let text = format!("#{number}\n  {}\n", parts.join("\n").replace('\n', "\n  "));
        for (_, player) in
            self.players.iter_mut().filter(|(id, _)| only_for.is_none_or(|only| only == **id))
        {
            if !reply.buttons.is_empty() {
                player.with_buttons = (number, reply.clone());
            }
            _ = player.screen.try_send(text.clone());
        }
    }
}

async fn next_line(input: &mut BufReader<OwnedReadHalf>) -> Option<String> {
    let mut line = Vec::new();
    input.take(LINE_BYTES).read_until(b'\n', &mut line).await.ok()?;
    line.ends_with(b"\n").then(|| String::from_utf8_lossy(&line).trim().to_owned())
}
