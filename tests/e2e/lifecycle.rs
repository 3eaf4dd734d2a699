//! Stopping, being killed, and losing the database, all under load.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::support::discord::{self, Discord, is_callback};
use crate::support::postgres::Postgres;
use crate::support::program::Program;
use crate::support::telegram::{ALICE, GROUP, Telegram, flood_wait, is_message, to};
use crate::support::wire::{ALWAYS, Call, Fault};
use crate::support::{Table, eventually};

/// Sends rolls that are told apart by their names, in twenty chats.
fn load(telegram: &Telegram, numbers: std::ops::Range<i64>) {
    numbers.for_each(|number| {
        telegram.send(GROUP - number % 20, ALICE + number % 7, &format!("/roll # {number}"))
    });
}

fn load_discord(discord: &Discord, commands: usize) {
    (0..commands).for_each(|_| discord.gateway.dispatch(&discord.command(discord::ALICE, "/roll")));
}

fn names(replies: &[Call]) -> BTreeSet<&str> {
    replies.iter().map(|reply| reply.text().lines().next().unwrap()).collect()
}

#[tokio::test]
async fn counts_are_exact_across_a_postgres_crash() {
    let postgres = Postgres::start().await;
    let table = Table::with(Program::new().on_postgres(&postgres)).await;
    let traffic = async {
        for round in 1..=30 {
            load(&table.telegram, round * 10..round * 10 + 10);
            load_discord(&table.discord, 10);
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    };
    let crash = async {
        eventually(async || (table.program.usage().await["requests"] != 0).then_some(())).await;
        postgres.kill().await;
    };
    tokio::join!(traffic, crash);
    load(&table.telegram, 0..10);
    table.telegram.wire.accepted(310, is_message).await;
    table.discord.wire.accepted(300, is_callback).await;
    table.server.logged("keeping usage counts in memory").await;
    assert_eq!(table.server.get("/readyz").await.0, 200);

    postgres.revive().await;
    table.server.logged("the database is back").await;
    let usage = table.program.usage().await;
    assert_eq!([&usage["requests"], &usage["notation"][0]["count"]], [610, 610]);
}

#[tokio::test]
async fn a_database_that_is_down_at_start_up_gets_its_counts_later() {
    let postgres = Postgres::start().await;
    postgres.kill().await;
    let table = Table::with(Program::new().on_postgres(&postgres)).await;
    table.telegram.ask(GROUP, ALICE, "/roll").await;
    postgres.revive().await;
    eventually(async || (table.program.usage().await["requests"] == 1).then_some(())).await;
}

#[tokio::test]
async fn sigterm_under_load_answers_and_counts_everything_once() {
    let mut table = Table::new().await;
    let slow = || Fault::Delay(Duration::from_millis(50));
    table.telegram.wire.inject(ALWAYS, slow(), is_message);
    table.discord.wire.inject(ALWAYS, slow(), is_callback);
    load(&table.telegram, 0..400);
    table.telegram.wire.accepted(20, is_message).await;
    load_discord(&table.discord, 100);
    table.discord.wire.first(is_callback).await;
    assert!(table.server.stop("TERM").await.success());
    assert!(table.server.log().contains("no reply is left unsent"));
    let before = table.telegram.wire.accepted(0, is_message).await.len();
    assert_eq!(table.discord.wire.accepted(0, is_callback).await.len(), 100);
    assert_eq!(table.program.usage().await["requests"], before + 100);
    assert_eq!(table.telegram.unconfirmed(), 400 - before);

    table.server = table.program.start(&["serve"]).await;
    table.telegram.wire.accepted(400, is_message).await;
    table.server.stop("TERM").await;
    let replies = table.telegram.wire.accepted(0, is_message).await;
    assert_eq!((replies.len(), names(&replies).len()), (400, 400));
    assert_eq!(table.program.usage().await["requests"], 500);
}

#[tokio::test]
async fn sigterm_reports_the_replies_that_it_could_not_wait_for() {
    let mut table = Table::new().await;
    table.telegram.wire.inject(ALWAYS, flood_wait(600), to(GROUP));
    (0..3).for_each(|_| table.telegram.send(GROUP, ALICE, "/roll"));
    table.telegram.ask(ALICE, ALICE, "/roll").await;
    assert!(table.server.stop("TERM").await.success());
    assert!(table.server.log().contains("3 replies were still unsent"));
    assert_eq!(table.telegram.unconfirmed(), 0);
}

#[tokio::test]
async fn after_sigkill_what_was_not_confirmed_is_answered() {
    let telegram = Telegram::start().await;
    let program = Program::new().on_telegram(&telegram);
    load(&telegram, 0..60);
    telegram
        .wire
        .inject(ALWAYS, Fault::Hang, |call| is_message(call) || call.body["offset"].is_number());
    let mut server = program.start(&["serve"]).await;
    eventually(async || telegram.wire.tries(is_message).pop()).await;
    server.stop("KILL").await;

    telegram.wire.heal();
    let _server = program.serve().await;
    assert_eq!(names(&telegram.wire.accepted(60, is_message).await).len(), 60);
}
