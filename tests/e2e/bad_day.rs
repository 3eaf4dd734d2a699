//! Backlogs, failing pictures, reconnects and crowds. `scripts/bench` has their timings.

use serde_json::json;
use tokio::net::TcpStream;

use crate::support::discord::Discord;
use crate::support::discord::gateway::Order;
use crate::support::program::Program;
use crate::support::telegram::{ALICE, GROUP, Telegram, WEBHOOK_SECRET, failure, is_message};
use crate::support::wire::{ALWAYS, Call};
use crate::support::{Table, eventually};

#[tokio::test]
async fn a_backlog_waits_with_telegram_and_none_of_it_is_lost() {
    let telegram = Telegram::start().await;
    telegram.limit_sends();
    (1..=300).for_each(|chat| telegram.send(chat, chat, "/roll"));
    let _server = Program::new().on_telegram(&telegram).serve().await;
    telegram.wire.accepted(40, is_message).await;
    assert!(telegram.unconfirmed() >= 100);
    telegram.wire.accepted(300, is_message).await;
    assert!(telegram.wire.tries(|call| is_message(call) && call.result.is_none()).len() < 200);
}

#[tokio::test]
async fn a_failing_picture_is_tried_once() {
    let Table { telegram, .. } = &Table::new().await;
    let is_photo = |call: &Call| call.method == "sendphoto";
    telegram.wire.inject(ALWAYS, failure(502, "Bad Gateway"), is_photo);
    assert!(telegram.ask(GROUP, ALICE, "/odds 2d6").await.text().contains("Mean 7"));
    assert_eq!(telegram.wire.tries(is_photo).len(), 1);
}

#[tokio::test]
async fn an_update_that_cannot_be_parsed_stops_no_other() {
    let Table { telegram, .. } = &Table::new().await;
    let too_deep = (0..200).fold(json!({}), |inner, _| json!({"reply_to_message": inner}));
    telegram.push("message", too_deep);
    assert_eq!(telegram.ask(GROUP, ALICE, "/roll d1").await.text(), "1d1 = 1");
}

#[tokio::test]
async fn a_resume_resets_the_wait_before_the_next() {
    let discord = Discord::start().await;
    let server = Program::new().on_discord(&discord).serve().await;
    for connections in 2..=7 {
        discord.gateway.order(Order::Send(json!({"op": 7, "d": null})));
        eventually(async || {
            (server.log().matches("is connected").count() == connections).then_some(())
        })
        .await;
    }
    assert_eq!(server.log().matches("reconnecting in 0.5 s").count(), 6);
}

#[tokio::test]
async fn idle_connections_make_room_and_a_low_limit_is_reported() {
    let telegram = Telegram::start().await;
    let program =
        Program::new().on_telegram(&telegram).with_telegram_webhook().with_file_limit(128);
    let server = program.serve().await;
    let mut idle = Vec::new();
    for _ in 0..150 {
        idle.push(TcpStream::connect(server.url.trim_start_matches("http://")).await.unwrap());
    }
    let update = telegram.update("message", telegram.message(GROUP, ALICE, "/roll d1"));
    let posted =
        server.webhook(WEBHOOK_SECRET).header("connection", "close").json(&update).send().await;
    assert_eq!(posted.unwrap().status(), 200);
    assert_eq!(telegram.wire.first(is_message).await.text(), "1d1 = 1");
    for words in ["only 128 files may be open", "closed to make room"] {
        assert!(server.log().contains(words), "{words}");
    }
}
