//! The examples, which use only the public API.

use std::time::Duration;

use rollwright::core::Bot;
use rollwright::core::testing::Conversation;
use serde_json::json;

use crate::support::program::Program;
use crate::support::telegram::{ALICE, BOB, GROUP};
use crate::support::wire::listen;
use crate::support::{Table, discord};

#[expect(dead_code, reason = "its main runs only in the example's own binary")]
#[path = "../../examples/initiative.rs"]
mod initiative;

#[expect(dead_code, reason = "its main runs only in the example's own binary")]
#[path = "../../examples/cooldown.rs"]
mod cooldown;

#[tokio::test]
async fn a_new_game_has_its_roll_its_odds_and_its_help() {
    let program = Program::example("duel");
    let roll = program.run(&["roll", "duel 3 2", "--faces", "6,4,4,6,4"]).await.out;
    assert_eq!(roll, "duel 3 2 = 4, Partial Success\nAction [6, 4, 4] Danger [6, 4]\n");
    // A 6 that the danger die does not match: 1/6 × 5/6.
    assert!(program.run(&["odds", "duel 1 1"]).await.out.contains("\nSuccess 13.89%"));
    assert!(program.pipe(&["chat"], "/help duel\n").await.out.contains("duel ACTION [DANGER]"));
}

#[test]
fn a_new_command_can_be_tested_with_scripted_dice() {
    let mut chat = Conversation::new(Bot::builder().command(initiative::command())).unwrap();
    let order = chat.dice([7, 19]).send("/initiative Ana, Goblin");
    assert_eq!(order.to_string(), "19 Goblin\n7 Ana");
    let next = chat.dice([12, 3]).press(&order, "Next round").unwrap();
    assert_eq!(next.to_string(), "👤 Player\n12 Ana\n3 Goblin");
    assert_eq!(
        chat.send("/initiative").to_string(),
        "⚠️ Name 1 to 20 fighters, separated by commas."
    );
}

#[tokio::test]
async fn a_new_command_appears_and_works_on_both_platforms() {
    let Table { telegram, discord, .. } = &Table::with(Program::example("initiative")).await;
    let menu = telegram.wire.first(|call| call.method == "setmycommands").await;
    let slash = discord.wire.first(|call| call.method == "commands").await;
    let help = telegram.ask(GROUP, ALICE, "/help").await;
    assert!(
        [menu, slash, help].iter().all(|call| call.body.to_string().contains("Roll a turn order"))
    );

    let names = "Anastasia the Unready, Bartholomew Two-Swords, a surprisingly large goblin";
    let order = telegram.ask(GROUP, ALICE, &format!("/initiative {names}")).await;
    assert!(
        telegram
            .press(order.message(), "Next round", ALICE)
            .await
            .unwrap()
            .text()
            .contains(" a surprisingly")
    );
    let order = discord.ask(discord::ALICE, "/initiative Ana").await;
    assert!(
        discord.press(order.message(), "Next round", discord::BOB).await.text().ends_with("** Ana")
    );
}

#[tokio::test]
async fn the_poll_counts_in_its_own_message_everywhere() {
    let Table { telegram, discord, program, .. } = &Table::with(Program::example("poll")).await;
    let poll = telegram.ask(GROUP, ALICE, "/poll 2 Inn, Forest").await;
    let voted = telegram.press(poll.message(), "Forest", BOB).await.unwrap();
    assert_eq!(
        (&*voted.method, voted.text()),
        ("editmessagetext", "First to 2 wins.\n0 Inn\n1 Forest")
    );
    telegram.press(poll.message(), "Forest", ALICE).await.unwrap();
    assert_eq!(telegram.newest(poll.message())["text"], "Forest wins.");
    assert!(telegram.ask(GROUP, ALICE, "/poll Inn, Forest").await.text().contains("from 1 to 99"));

    let options = json!([{"name": "votes", "type": 4, "value": 1}, {"name": "options", "type": 3, "value": "5, 6"}]);
    let poll = discord
        .response_to(discord.interaction(
            2,
            discord::ALICE,
            json!({"name": "poll", "options": options}),
        ))
        .await;
    let won = discord.press(poll.message(), "6", discord::BOB).await;
    assert_eq!((&won.body["type"], won.text()), (&json!(7), "6 wins."));

    assert!(
        program.pipe(&["chat"], "/poll 2 Inn, Forest\n:1\n:1\n").await.out.ends_with("Inn wins.\n")
    );
}

#[tokio::test]
async fn the_async_command_asks_a_server_from_chat_the_api_and_the_command_line() {
    let spellbook =
        listen(axum::Router::new().fallback(async |uri: axum::http::Uri| match uri.query() {
            Some("name=fireball") => Ok("8d1"),
            Some("name=slow") => std::future::pending().await,
            _ => Err(axum::http::StatusCode::NOT_FOUND),
        }))
        .await;
    let Table { telegram, discord, server, program } =
        &Table::with(Program::example("spell").set("SPELLS_URL", &spellbook)).await;
    assert!(telegram.ask(GROUP, ALICE, "/spell fireball").await.text().starts_with("8d1 = 8"));
    assert!(telegram.ask(GROUP, ALICE, "/spell wish").await.text().contains("has no wish"));
    let slow = discord.command(discord::ALICE, "/spell slow");
    discord.gateway.dispatch(&slow);
    assert!(
        discord
            .wire
            .first(|call| call.method == "follow-up")
            .await
            .text()
            .contains("took too long")
    );
    assert!(server.get("/api/spell?q=fireball").await.1.contains(r#""total":8"#));
    assert!(program.run(&["spell", "fireball", "--json"]).await.out.contains(r#""total":8"#));
    assert!(program.run(&["--help"]).await.out.contains("Roll a spell's damage"));
}

#[test]
fn the_cooldown_holds_one_person_back() {
    let mut chat =
        Conversation::new(Bot::builder().layer(cooldown::cooldown(Duration::MAX))).unwrap();
    let mut roll = |name| chat.speaker(name).dice([1]).send("d6").to_string();
    assert_eq!(["Ana", "Ana", "Bo"].map(&mut roll), ["1d6 = 1", "⚠️ Not so fast.", "1d6 = 1"]);
}
