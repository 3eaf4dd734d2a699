//! Telegram on a bad day, with 80 to 300 ms for each call.

use std::time::{Duration, Instant};

use tokio::net::TcpStream;

use crate::support::program::Program;
use crate::support::telegram::{Telegram, WEBHOOK_SECRET, failure, is_message, to};
use crate::support::wire::{ALWAYS, Call, Fault};

const COMMANDS: i64 = 500;
const APART: Duration = Duration::from_millis(40);
/// The chat that the trouble is with.
const UNLUCKY: i64 = -1;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Trouble {
    None,
    BadGateways,
    HeldSends,
    Odds,
}

pub(crate) async fn all() {
    backlog().await;
    println!("\n| Trouble | p50 of the other chats | p99 |\n|---|---|---|");
    for trouble in [Trouble::None, Trouble::BadGateways, Trouble::HeldSends, Trouble::Odds] {
        while_polling(trouble).await;
    }
    after_a_failed_picture().await;
    beside_idle_connections().await;
}

async fn far_away() -> Telegram {
    let telegram = Telegram::start().await;
    telegram.wire.move_far_away();
    telegram
}

async fn backlog() {
    let telegram = far_away().await;
    telegram.limit_sends();
    (1..=1_000).for_each(|chat| telegram.send(chat, chat, "/roll"));
    let (start, _server) = (Instant::now(), Program::new().on_telegram(&telegram).serve().await);
    let replies = telegram.wire.accepted(1_000, is_message).await;
    let refused = telegram.wire.tries(|call| is_message(call) && call.result.is_none()).len();
    let time = replies[replies.len() - 1].at - start;
    println!(
        "A backlog of 1,000: {} answered in {time:.1?}, after {refused} of 429",
        replies.len()
    );
}

/// 25 commands a second, each from another chat.
async fn while_polling(trouble: Trouble) {
    let telegram = far_away().await;
    let _server = Program::new().on_telegram(&telegram).serve().await;
    let mut sent = Vec::new();
    for chat in 1..=COMMANDS {
        match trouble {
            Trouble::BadGateways if chat % 20 == 0 => {
                telegram.wire.inject(1, failure(502, "Bad Gateway"), to(-chat));
                telegram.send(-chat, chat, "/roll");
            }
            Trouble::HeldSends if chat % 50 == 1 => {
                telegram.wire.inject(1, Fault::Delay(Duration::from_secs(8)), to(UNLUCKY));
                telegram.send(UNLUCKY, chat, "/roll");
            }
            Trouble::Odds if chat % 20 == 1 => {
                telegram.send(UNLUCKY, chat, "/odds 100d100min2kh50")
            }
            _ => {
                telegram.send(chat, chat, "/roll");
                sent.push((chat, Instant::now()));
            }
        }
        tokio::time::sleep(APART).await;
    }
    let mut delays = Vec::new();
    for (chat, at) in sent {
        delays.push(telegram.wire.first(to(chat)).await.at - at);
    }
    delays.sort();
    let [p50, p99] = [50, 99].map(|percent| delays[delays.len() * percent / 100]);
    println!("| {trouble:?} | {p50:.0?} | {p99:.0?} |");
}

async fn after_a_failed_picture() {
    let telegram = far_away().await;
    let _server = Program::new().on_telegram(&telegram).serve().await;
    let is_photo = |call: &Call| call.method == "sendphoto";
    telegram.wire.inject(ALWAYS, failure(502, "Bad Gateway"), is_photo);
    let start = Instant::now();
    telegram.send(UNLUCKY, 1, "/odds 2d6");
    telegram.send(UNLUCKY, 1, "/roll");
    let replies = telegram.wire.accepted(2, is_message).await;
    println!("\nA roll after a failed picture: {:.1?}", replies[1].at - start);
}

async fn beside_idle_connections() {
    let telegram = Telegram::start().await;
    let program = Program::new().on_telegram(&telegram).with_telegram_webhook();
    let program = program.with_file_limit(1_024);
    let server = program.serve().await;
    let mut idle = Vec::new();
    for _ in 0..1_100 {
        idle.push(TcpStream::connect(server.url.trim_start_matches("http://")).await.unwrap());
    }
    let mut delays = Vec::new();
    for chat in 1..=101 {
        let update = telegram.update("message", telegram.message(chat, chat, "/roll"));
        let post = server.webhook(WEBHOOK_SECRET).header("connection", "close").json(&update);
        let start = Instant::now();
        post.send().await.unwrap().error_for_status().unwrap();
        delays.push(start.elapsed());
    }
    delays.sort();
    println!("A webhook beside 1,100 idle connections and 1,024 files: p50 {:.1?}", delays[50]);
}
