//! A new platform: a chat room over TCP, one message a line. It needs only the core.
//!
//! Start it with `cargo run --example tcp_chat 127.0.0.1:7070`, and join with `nc 127.0.0.1 7070`.
//! Type a command such as `/roll 2d6`, or `:1` to press the first of the latest buttons.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rollwright::core::reply::Audience;
use rollwright::core::{Bot, Input, Platform, Press, Reply, Request, Surface};

const PLATFORM: Platform = Platform::new("tcp");
const LINE_BYTES: u64 = 8_192;
/// A player who stops reading must not hold up the room.
const WRITE_TIME: Duration = Duration::from_secs(1);

type Room = Mutex<BTreeMap<usize, Player>>;

struct Player {
    stream: TcpStream,
    /// The latest reply with buttons that they saw. A chat service would keep it for us.
    with_buttons: Reply,
}

fn main() -> Result<(), Box<dyn Error>> {
    let listener =
        TcpListener::bind(std::env::args().nth(1).ok_or("give an address to listen on")?)?;
    println!("listening on {}", listener.local_addr()?);
    let (bot, room) = (&Bot::builder().build()?, &Room::default());
    std::thread::scope(|threads| {
        for (id, stream) in (1..).zip(listener.incoming().flatten()) {
            threads.spawn(move || {
                if let Err(error) = converse(bot, room, id, stream) {
                    eprintln!("a connection ended: {error}");
                }
                players(room).remove(&id);
            });
        }
    });
    Ok(())
}

fn converse(bot: &Bot, room: &Room, id: usize, stream: TcpStream) -> io::Result<()> {
    stream.set_write_timeout(Some(WRITE_TIME))?;
    let mut input = BufReader::new(stream.try_clone()?);
    players(room).insert(id, Player { stream, with_buttons: Reply::default() });
    loop {
        let mut line = Vec::new();
        input.by_ref().take(LINE_BYTES).read_until(b'\n', &mut line)?;
        if !line.ends_with(b"\n") {
            return Ok(());
        }
        let request = request(room, id, String::from_utf8_lossy(&line).trim());
        deliver(room, id, &bot.respond(&request));
    }
}

/// Message → request.
fn request(room: &Room, id: usize, line: &str) -> Request {
    let choice = line.strip_prefix(':').and_then(|n| n.parse::<usize>().ok()?.checked_sub(1));
    let press = choice.and_then(|index| Press::of(&players(room).get(&id)?.with_buttons, index));
    let input = press.map_or_else(|| Input::from_line(line), Input::Press);
    let mut request = Request::new(PLATFORM, Surface::Group, input);
    (request.user, request.user_name) = (Some(id.to_string()), format!("Player {id}"));
    request
}

/// Reply → message. Every part of a reply has a plain-text form, which needs no escaping.
fn render(reply: &Reply) -> String {
    let chart = reply.chart.iter().map(ToString::to_string);
    let buttons = (1..).zip(&reply.buttons).map(|(n, button)| format!(":{n} {}", button.label()));
    [reply.to_string()].into_iter().chain(chart).chain(buttons).map(|part| part + "\n").collect()
}

fn deliver(room: &Room, sender: usize, reply: &Reply) {
    let message = render(reply);
    players(room).retain(|&id, player| {
        if id != sender && reply.audience != Audience::Everyone {
            return true;
        }
        if !reply.buttons.is_empty() {
            player.with_buttons = reply.clone();
        }
        player.stream.write_all(message.as_bytes()).is_ok()
    });
}

fn players(room: &Room) -> MutexGuard<'_, BTreeMap<usize, Player>> {
    room.lock().unwrap_or_else(PoisonError::into_inner)
}
