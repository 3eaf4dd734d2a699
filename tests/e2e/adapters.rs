//! Both adapters in the pipeline's suite, and what only they can show.

use rollwright::service::testing::check;
use rollwright_discord::DiscordAdapter;
use rollwright_telegram::TelegramAdapter;
use serde_json::json;

use crate::support::Table;
use crate::support::discord::{self, Discord};
use crate::support::program::Program;
use crate::support::telegram::{self, ALICE, BOB, GROUP, Telegram, is_message};

#[tokio::test(flavor = "multi_thread")]
async fn telegram_passes_the_suite() {
    let stand_in = Telegram::start().await;
    stand_in.wire.move_far_away();
    let mut config = rollwright_telegram::Config::new(telegram::TOKEN.into());
    config.api_url = stand_in.url.parse().ok();
    check(TelegramAdapter::new(config).unwrap(), &stand_in).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn telegram_passes_the_suite_behind_a_webhook() {
    let stand_in = Telegram::start().await;
    let mut config = rollwright_telegram::Config::new(telegram::TOKEN.into());
    config.api_url = stand_in.url.parse().ok();
    let url = "https://dice.example.org/telegram".parse().unwrap();
    config.webhook = Some((url, telegram::WEBHOOK_SECRET.into()));
    check(TelegramAdapter::new(config).unwrap(), &stand_in).await;
}

#[tokio::test]
async fn many_inline_offers_of_one_command_are_all_that_telegram_takes() {
    let Table { telegram, .. } = &Table::with(Program::example("faulty")).await;
    let query = json!({"id": "77", "from": telegram::user(ALICE), "query": "many", "offset": ""});
    telegram.push("inline_query", query);
    let answer = telegram.wire.first(|call| call.method == "answerinlinequery").await;
    assert_eq!(answer.body["results"].as_array().unwrap().len(), 50);
}

#[tokio::test(flavor = "multi_thread")]
async fn discord_passes_the_suite() {
    let stand_in = Discord::start().await;
    stand_in.wire.move_far_away();
    let mut config = rollwright_discord::Config::new(discord::TOKEN.into());
    config.api_url = stand_in.url.parse().ok();
    check(DiscordAdapter::new(config).unwrap(), &stand_in).await;
}

#[tokio::test]
async fn a_command_sees_the_server_the_rights_and_the_people() {
    let Table { telegram, discord, .. } = &Table::with(Program::example("faulty")).await;
    let earlier = telegram.message(GROUP, BOB, "hello");
    let mut command = telegram.reply(&earlier, ALICE, "/look at 3 Bo Bo");
    command["entities"] =
        json!([{"type": "text_mention", "offset": 11, "length": 5, "user": telegram::user(BOB)}]);
    let seen = telegram.reply_to("message", command).await;
    assert_eq!(seen.text(), format!("server {GROUP}, admin true, after Bob: hello, 3 for {BOB}"));
    assert!(telegram.ask(GROUP, BOB, "/look at 3").await.text().contains("admin false"));

    let registered = discord.wire.first(|call| call.method == "commands").await.body;
    let look =
        registered.as_array().unwrap().iter().find(|command| command["name"] == "look").unwrap();
    let options = &look["options"][0]["options"];
    assert_eq!([&options[0]["type"], &options[0]["max_value"], &options[1]["type"]], [4, 9, 6]);
    let (id, guild) = (discord::BOB.to_string(), discord::GUILD);
    let options =
        json!([{"name": "times", "type": 4, "value": 3}, {"name": "who", "type": 6, "value": id}]);
    let data = json!({"name": "look", "options": [{"name": "at", "type": 1, "options": options}],
        "resolved": {"users": {&id: discord::user(discord::BOB)}}});
    let mut command = discord.interaction(2, discord::ALICE, data);
    command["member"]["permissions"] = "32".into();
    assert_eq!(
        discord.response_to(command).await.text(),
        format!("server {guild}, admin true, after nobody, 3 for {id}")
    );
}

#[tokio::test]
async fn an_edit_that_changes_nothing_is_no_fault() {
    let mut table = Table::with(Program::example("faulty")).await;
    let posted = table.telegram.ask(GROUP, ALICE, "/look away").await;
    table.telegram.tap(posted.message(), "Again", BOB);
    crate::eventually(async || {
        table.telegram.wire.tries(|call| call.method == "editmessagetext").pop()
    })
    .await;
    table.server.stop("TERM").await;
    assert_eq!(table.telegram.wire.tries(is_message).len(), 2);
    assert!(!table.server.log().contains("dropped"));
}
