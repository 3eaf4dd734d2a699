//! The example of a new platform.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use rollwright::service::testing::{Player, Stage, check};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::net::tcp::OwnedWriteHalf;
use tokio::sync::OnceCell;

use crate::support::postgres::Postgres;
use crate::support::program::Program;
use crate::support::telegram::{ALICE, GROUP};
use crate::support::{Table, discord, eventually, spare_port};

#[expect(dead_code, reason = "its main runs only in the example's own binary")]
#[path = "../../examples/tcp_chat.rs"]
mod example;

/// Two players, who join when the first of them speaks.
struct Room {
    address: SocketAddr,
    clients: OnceCell<[Client; 2]>,
}

struct Client {
    keyboard: tokio::sync::Mutex<OwnedWriteHalf>,
    screen: Arc<Mutex<String>>,
}

impl Client {
    async fn join(address: SocketAddr) -> Self {
        let (input, keyboard) = TcpStream::connect(address).await.unwrap().into_split();
        let (mut lines, screen) = (BufReader::new(input).lines(), Arc::<Mutex<String>>::default());
        assert!(lines.next_line().await.unwrap().unwrap().starts_with("Welcome"));
        let shown = screen.clone();
        tokio::spawn(async move {
            while let Ok(Some(line)) = lines.next_line().await {
                *shown.lock().unwrap() += &format!("\n{line}");
            }
        });
        Self { keyboard: keyboard.into(), screen }
    }
}

impl Room {
    fn new() -> Self {
        Self { address: ([127, 0, 0, 1], spare_port()).into(), clients: OnceCell::new() }
    }
}

impl Stage for Room {
    type Message = String;

    async fn say(&self, player: Player, line: &str) {
        let clients = self
            .clients
            .get_or_init(async || {
                [Client::join(self.address).await, Client::join(self.address).await]
            })
            .await;
        clients[player as usize]
            .keyboard
            .lock()
            .await
            .write_all(format!("{line}\r\n").as_bytes())
            .await
            .unwrap();
    }

    async fn press(&self, player: Player, message: &String, label: &str) {
        self.say(player, message.lines().find_map(|line| line.strip_suffix(label)).unwrap().trim())
            .await;
    }

    async fn answer(&self, player: Player, message: &String, label: &str, line: &str) {
        self.press(player, message, label).await;
        eventually(async || self.seen(player).pop().filter(|(text, _)| text.ends_with('?'))).await;
        self.say(player, line).await;
    }

    fn seen(&self, player: Player) -> Vec<(String, String)> {
        let screen = self.clients.get().unwrap()[player as usize].screen.lock().unwrap();
        let mut seen: Vec<&str> = Vec::new();
        for message in screen.split("\n#").skip(1) {
            seen.retain(|old| old.lines().next() != message.lines().next());
            seen.push(message);
        }
        seen.into_iter().map(|message| (message.into(), message.into())).collect()
    }
}

#[tokio::test]
async fn it_passes_the_suite() {
    let room = Room::new();
    check(example::TcpChat::new(room.address), &room).await;
}

#[tokio::test]
async fn it_is_served_beside_both_platforms_and_counted_in_postgres() {
    let (postgres, room) = (Postgres::start().await, Room::new());
    let program = Program::example("tcp_chat")
        .on_postgres(&postgres)
        .set("TCP_CHAT", &room.address.to_string());
    let mut table = Table::with(program).await;
    table.telegram.ask(GROUP, ALICE, "/roll").await;
    table.discord.ask(discord::ALICE, "/roll").await;
    room.say(Player::Ana, "/odds 2d6").await;
    eventually(async || room.seen(Player::Bo).pop().filter(|(text, _)| text.contains('█'))).await;
    assert_eq!(table.server.get("/readyz/tcp").await.0, 200);
    assert_eq!(table.server.metric(&["requests_total", "tcp"]).await, 1.0);
    assert!(table.server.stop("TERM").await.success());
    assert_eq!(
        postgres.query("SELECT platform FROM requests ORDER BY 1").await,
        ["discord", "tcp", "telegram"]
    );
}
