//! Faults of the platforms, and of the bot's own commands.

use std::time::Duration;

use serde_json::json;

use crate::support::discord::{self, Discord, of};
use crate::support::program::Program;
use crate::support::telegram::{
    ALICE, BOB, GROUP, Telegram, failure, flood_wait, is_message, to, user,
};
use crate::support::wire::{ALWAYS, Call, Fault};
use crate::support::{Table, eventually};

const MANY_FACES: &str = "/roll d1000000000000";

fn assert_same_dice(tries: &[Call], count: usize) {
    assert_eq!(tries.len(), count);
    assert!(tries.iter().all(|call| call.body == tries[0].body));
}

#[tokio::test]
async fn a_rate_limited_chat_waits_as_told_and_no_other_does() {
    let Table { telegram, discord, .. } = &Table::new().await;
    telegram.wire.inject(1, flood_wait(3), to(GROUP));
    (1..=5).for_each(|number| telegram.send(GROUP, ALICE, &format!("{MANY_FACES} # {number}")));
    telegram.send(BOB, BOB, "/roll");
    let replies = telegram.wire.accepted(5, to(GROUP)).await;
    let tries = telegram.wire.tries(to(GROUP));
    assert_eq!(replies.iter().map(|reply| &reply.text()[..1]).collect::<String>(), "12345");
    assert_same_dice(&tries[..2], 2);
    assert!(tries[1].at - tries[0].at >= Duration::from_secs(3));
    assert!(telegram.wire.first(to(BOB)).await.at < replies[0].at);

    let limited =
        json!({"message": "You are being rate limited.", "retry_after": 0.7, "global": false});
    let command = discord.command(discord::ALICE, MANY_FACES);
    discord.wire.inject(1, Fault::Status(429, limited), of(&command));
    discord.response_to(command.clone()).await;
    let tries = discord.wire.tries(of(&command));
    assert_same_dice(&tries, 2);
    assert!(tries[1].at - tries[0].at >= Duration::from_millis(700));
}

#[tokio::test]
async fn a_flooding_chat_has_a_bounded_queue_and_holds_up_no_other() {
    for stall in [flood_wait(600), Fault::Hang] {
        let Table { telegram, server, .. } = &Table::new().await;
        telegram.wire.inject(ALWAYS, stall, to(GROUP));
        (0..500).for_each(|_| telegram.send(GROUP, ALICE, "/roll"));
        assert!(to(BOB)(&telegram.ask(BOB, BOB, "/roll").await));
        assert_eq!(telegram.wire.tries(to(GROUP)).len(), 1);
        server.dropped("queue-full", 500 - 128).await;
    }
}

#[tokio::test]
async fn a_stalled_reply_hides_no_later_update() {
    let Table { telegram, .. } = &Table::new().await;
    telegram.wire.inject(1, Fault::Hang, to(GROUP));
    telegram.send(GROUP, ALICE, "/roll");
    eventually(async || telegram.wire.tries(to(GROUP)).pop()).await;
    for _ in 0..3 {
        assert!(to(BOB)(&telegram.ask(BOB, BOB, "/roll").await));
    }
    assert_eq!(telegram.wire.tries(to(GROUP)).len(), 1);
}

#[tokio::test]
async fn chats_take_turns_at_slow_work() {
    let Table { telegram, .. } = &Table::with(Program::example("faulty")).await;
    (0..40).for_each(|_| telegram.send(GROUP, ALICE, "/dawdle"));
    telegram.wire.accepted(8, |call| to(GROUP)(call) && call.text().contains("Try again")).await;
    telegram.send(BOB, BOB, "/odds 2d6");
    assert!(telegram.wire.first(to(BOB)).await.text().contains("Mean 7"));
    assert!(telegram.wire.tries(to(GROUP)).len() < 8 + 16);
}

#[tokio::test]
async fn slow_work_of_many_chats_hides_no_roll() {
    let Table { telegram, .. } = &Table::with(Program::example("faulty")).await;
    (0..200).for_each(|number| telegram.send(GROUP - number % 10, ALICE, "/dawdle"));
    telegram.send(BOB, BOB, "/roll");
    let roll = telegram.wire.first(to(BOB)).await;
    let before = telegram.wire.tries(|call| is_message(call) && call.at < roll.at);
    assert!(before.len() < 50, "the roll waited for {} slow replies", before.len());
}

#[tokio::test]
async fn passing_faults_are_retried_with_backoff_and_never_roll_again() {
    let Table { telegram, discord, server, .. } = &Table::new().await;
    let faults =
        [(-1, 1, failure(502, "Bad Gateway")), (-2, 1, Fault::Hang), (-3, 2, Fault::Disconnect)];
    for (chat, times, fault) in faults.iter().cloned().chain([(-4, ALWAYS, Fault::Disconnect)]) {
        telegram.wire.inject(times, fault, to(chat));
        telegram.send(chat, ALICE, MANY_FACES);
    }
    for fault in [discord::failure(500, 0), Fault::Hang, Fault::Disconnect] {
        let command = discord.command(discord::ALICE, MANY_FACES);
        discord.wire.inject(1, fault, of(&command));
        discord.response_to(command.clone()).await;
        assert_same_dice(&discord.wire.tries(of(&command)), 2);
    }
    for (chat, times, _) in faults {
        telegram.wire.first(to(chat)).await;
        assert_same_dice(&telegram.wire.tries(to(chat)), times + 1);
    }
    server.dropped("network", 1).await;
    let hopeless = telegram.wire.tries(to(-4));
    assert_same_dice(&hopeless, 5);
    assert!(hopeless[4].at - hopeless[3].at >= Duration::from_secs(2));
}

#[tokio::test]
async fn lasting_refusals_are_dropped_without_a_retry_and_counted() {
    let Table { telegram, discord, server, .. } = &Table::new().await;
    for (chat, code, description, reason) in [
        (1, 403, "Forbidden: bot was blocked by the user", "blocked"),
        (-2, 403, "Forbidden: bot was kicked from the supergroup chat", "kicked"),
        (-3, 400, "Bad Request: TOPIC_CLOSED", "topic-closed"),
        (4, 403, "Forbidden: user is deactivated", "forbidden"),
        (-5, 400, "Bad Request: chat not found", "bad-request"),
    ] {
        telegram.wire.inject(ALWAYS, failure(code, description), to(chat));
        telegram.send(chat, ALICE, "/roll");
        server.dropped(reason, 1).await;
        assert_eq!(telegram.wire.tries(to(chat)).len(), 1);
    }
    let old = "Bad Request: query is too old and response timeout expired or query ID is invalid";
    let is_inline = |call: &Call| call.method == "answerinlinequery";
    telegram.wire.inject(ALWAYS, failure(400, old), is_inline);
    telegram
        .push("inline_query", json!({"id": "1", "from": user(ALICE), "query": "", "offset": ""}));
    let command = discord.command(discord::ALICE, "/roll");
    discord.wire.inject(ALWAYS, discord::failure(404, 10_062), of(&command));
    discord.gateway.dispatch(&command);
    server.dropped("expired", 2).await;
    assert_eq!(
        (telegram.wire.tries(is_inline).len(), discord.wire.tries(of(&command)).len()),
        (1, 1)
    );
}

#[tokio::test]
async fn updates_from_the_future_hold_nothing_up() {
    let Table { telegram, discord, .. } = &Table::new().await;
    telegram.push("hologram", json!({"depth": 3}));
    telegram.push("message", json!({"message_id": "unreadable"}));
    let mut command = telegram.message(GROUP, ALICE, "/roll d1");
    command["entities"]
        .as_array_mut()
        .unwrap()
        .push(json!({"type": "date_time", "offset": 6, "length": 2, "unix_time": 1}));
    (command["aura"], command["chat"]["type"]) = (json!({"colour": 1}), json!("megagroup"));
    assert_eq!(telegram.reply_to("message", command).await.text(), "1d1 = 1");

    discord.gateway.dispatch(&discord.interaction(99, discord::ALICE, json!(null)));
    let mut command = discord.command(discord::ALICE, "/roll d1");
    (command["entitlements"], command["context"]) = (json!({"new": "shape"}), json!(9));
    command["data"]["options"]
        .as_array_mut()
        .unwrap()
        .push(json!({"name": "new", "type": 77, "value": [1]}));
    assert_eq!(discord.response_to(command).await.text(), "`1d1` = **1**");
}

#[tokio::test]
async fn a_command_that_panics_costs_only_an_apology() {
    let Table { telegram, discord, server, .. } = &Table::with(Program::example("faulty")).await;
    assert!(telegram.ask(GROUP, ALICE, "/boom MARKER").await.text().starts_with("Sorry"));
    assert!(discord.ask(discord::ALICE, "/boom MARKER").await.text().starts_with("Sorry"));
    let typing = discord.command(discord::ALICE, "/boom MARKER")["data"].take();
    let preview = discord.response_to(discord.interaction(4, discord::ALICE, typing)).await;
    assert_eq!(preview.message()["choices"], json!([]));
    assert_eq!(telegram.ask(GROUP, ALICE, "/roll d1").await.text(), "1d1 = 1");
    assert_eq!(discord.ask(discord::ALICE, "/roll d1").await.text(), "`1d1` = **1**");
    assert!(server.log().contains("faulty.rs") && !server.log().contains("MARKER"));
}

#[tokio::test]
async fn a_platform_that_is_down_at_start_up_joins_later() {
    for is_telegram_down in [true, false] {
        let (telegram, discord) = (Telegram::start().await, Discord::start().await);
        let down = if is_telegram_down { &telegram.wire } else { &discord.wire };
        down.inject(ALWAYS, Fault::Disconnect, |_| true);
        let program = Program::new().on_telegram(&telegram).on_discord(&discord);
        let server = program.start(&[]).await;
        let platforms = json!({"discord": is_telegram_down, "telegram": !is_telegram_down});
        let half_ready = (503, json!({"ready": false, "platforms": platforms}).to_string());
        eventually(async || (server.get("/readyz").await == half_ready).then_some(())).await;
        for (platform, is_ready) in [("discord", is_telegram_down), ("telegram", !is_telegram_down)]
        {
            assert_eq!(
                server.get(&format!("/readyz/{platform}")).await.0,
                if is_ready { 200 } else { 503 }
            );
        }
        for answers_telegram in [!is_telegram_down, is_telegram_down] {
            match answers_telegram {
                true => assert_eq!(telegram.ask(GROUP, ALICE, "/roll d1").await.text(), "1d1 = 1"),
                false => assert_eq!(
                    discord.ask(discord::ALICE, "/roll d1").await.text(),
                    "`1d1` = **1**"
                ),
            }
            down.heal();
            server.ready().await;
        }
    }
}

#[tokio::test]
async fn a_second_poller_is_named_and_backed_off_from() {
    let Table { telegram, server, .. } = &Table::new().await;
    let conflict = "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running";
    telegram.wire.inject(3, failure(409, conflict), |call| call.method == "getupdates");
    telegram.send(GROUP, ALICE, "wakes the poll");
    server.logged("another instance is polling with this TELEGRAM_TOKEN").await;
    telegram.ask(GROUP, ALICE, "/roll").await;
    let refused = telegram.wire.tries(|call| call.method == "getupdates" && call.result.is_none());
    assert!(refused[2].at - refused[0].at >= Duration::from_millis(1_500));
}

#[tokio::test]
async fn a_revoked_token_is_named_and_not_tried_again() {
    let telegram = Telegram::start().await;
    let mut server = Program::new().on_telegram(&telegram).serve().await;
    telegram.wire.inject(ALWAYS, failure(401, "Unauthorized"), |call| call.method == "getupdates");
    telegram.send(GROUP, ALICE, "wakes the poll");
    assert_eq!(server.ended().await.code(), Some(1));
    assert!(server.log().contains("TELEGRAM_TOKEN: it is wrong or was revoked"));
    assert_eq!(
        telegram.wire.tries(|call| call.method == "getupdates" && call.result.is_none()).len(),
        1
    );
}
