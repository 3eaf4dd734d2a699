//! What the real platforms do on a first start, and their documentation hardly says.

use serde_json::json;

use crate::support::Table;
use crate::support::discord::{self, Discord};
use crate::support::program::Program;
use crate::support::telegram::{ALICE, BOB, GROUP, Telegram, failure, is_message, payload};
use crate::support::wire::{ALWAYS, Call, Fault, items};

fn is_registration(call: &Call) -> bool {
    call.method == "commands"
}

#[tokio::test]
async fn a_label_that_discord_submits_rolls_its_value() {
    let Table { discord, .. } = &Table::new().await;
    let typing = discord.command(discord::ALICE, "/roll 2d1+3")["data"].take();
    let offered = discord.response_to(discord.interaction(4, discord::ALICE, typing)).await;
    let label = offered.message()["choices"][0]["name"].as_str().unwrap();
    assert!(label.contains("mean 5"));
    assert_eq!(
        discord.ask(discord::ALICE, &format!("/roll {label}")).await.text(),
        "`2d1 + 3` = **5**"
    );
}

#[tokio::test]
async fn a_pinned_panel_works_when_its_message_is_inaccessible() {
    let Table { telegram, .. } = &Table::new().await;
    let panel = telegram.ask(GROUP, ALICE, "/panel d1+7 \"Hit\"").await;
    let panel = panel.message();
    let old = json!({"chat": panel["chat"], "message_id": panel["message_id"], "date": 0});
    let rolled = telegram.press_with(&old, payload(panel, "Hit"), BOB).await.unwrap();
    assert_eq!(rolled.text(), "👤 Bob\nHit\n1d1 + 7 = 8\n[1] + 7");
}

#[tokio::test]
async fn notation_with_dice_needs_no_slash_in_private() {
    let Table { telegram, .. } = &Table::new().await;
    telegram.send(GROUP, ALICE, "d1+1");
    for talk in ["thanks", "5", "do you roll?", "2 + 2"] {
        telegram.send(ALICE, ALICE, talk);
    }
    assert_eq!(telegram.ask(ALICE, ALICE, "d1+5").await.text(), "1d1 + 5 = 6");
    assert_eq!(telegram.wire.tries(is_message).len(), 1);
}

#[tokio::test]
async fn commands_fit_the_install_types_and_keep_an_entry_point() {
    let discord = Discord::start().await;
    discord.switch_off_user_install();
    let launch =
        json!({"id": "9", "name": "launch", "description": "Play", "type": 4, "handler": 2});
    discord.set_commands(vec![launch.clone()]);
    let _server = Program::new().on_discord(&discord).serve().await;
    let registered = discord.wire.first(is_registration).await.body;
    assert_eq!(registered[0]["integration_types"], json!([0]));
    assert!(items(&registered).contains(&launch));
}

#[tokio::test]
async fn a_refused_registration_shows_in_the_log_in_readiness_and_in_doctor() {
    let discord = Discord::start().await;
    let errors =
        json!({"0": {"name": {"_errors": [{"code": "APPLICATION_COMMAND_INVALID_NAME"}]}}});
    let refusal = json!({"code": 50_035, "message": "Invalid Form Body", "errors": errors});
    discord.wire.inject(ALWAYS, Fault::Status(400, refusal), is_registration);
    let program = Program::new().on_discord(&discord);
    let server = program.start(&["serve"]).await;
    server.logged("refused the slash commands").await;
    assert!(
        server.log().contains("50035") && server.log().contains("APPLICATION_COMMAND_INVALID_NAME")
    );
    crate::eventually(async || {
        server.get("/readyz/discord").await.1.contains(r#""discord-commands":false"#).then_some(())
    })
    .await;

    let program = program.set("DISCORD_PUBLIC_KEY", &discord::public_key());
    let doctor =
        program.set("ROLLWRIGHT_LISTEN", &server.url["http://".len()..]).run(&["doctor"]).await;
    assert!(
        doctor.code == 1 && doctor.out.contains("FAIL  Discord's commands differ"),
        "{}",
        doctor.out
    );
}

#[tokio::test]
async fn doctor_opens_the_gateway() {
    let discord = Discord::start().await;
    let doctor = Program::new().on_discord(&discord).run(&["doctor"]).await;
    assert!(doctor.code == 0 && doctor.out.contains("accepted a session"), "{}", doctor.out);
    assert_eq!(discord.gateway.greetings(2).len(), 1);
}

#[tokio::test]
async fn a_passing_failure_to_resolve_the_webhooks_host_is_waited_out() {
    let telegram = Telegram::start().await;
    let unresolved = failure(
        400,
        "Bad Request: bad webhook: Failed to resolve host: Temporary failure in name resolution",
    );
    telegram.wire.inject(2, unresolved, |call| call.method == "setwebhook");
    let _server = Program::new().on_telegram(&telegram).with_telegram_webhook().serve().await;
    assert!(!telegram.webhook().is_empty());
}

#[tokio::test]
async fn stopping_just_after_a_roll_confirms_it() {
    let mut table = Table::new().await;
    table.telegram.ask(GROUP, ALICE, "/roll").await;
    crate::eventually(async || (table.telegram.unconfirmed() == 0).then_some(())).await;
    assert!(table.server.stop("TERM").await.success());
    assert!(!table.server.log().contains("did not confirm"));
}
