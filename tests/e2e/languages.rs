//! The language of results, as each platform tells it and as the operator sets it.

use serde_json::json;

use crate::support::program::Program;
use crate::support::{Table, discord, telegram};

const CHECK: &str = "/roll d1 dc 5";

#[tokio::test]
async fn telegram_words_a_result_for_its_chat_and_a_seal_keeps_its_language() {
    use telegram::{ALICE, GROUP};
    let mut table = Table::new().await;
    let chat = &table.telegram;
    let ask = async |to, text| {
        let mut message = chat.message(to, ALICE, text);
        message["from"]["language_code"] = json!("ru");
        chat.reply_to("message", message).await
    };
    assert_eq!(ask(ALICE, CHECK).await.text(), "1d1 dc 5 = 1, Провал");
    assert_eq!(ask(GROUP, CHECK).await.text(), "1d1 dc 5 = 1, Failure");
    let seal = ask(GROUP, "/secret к1 сл 5").await;

    for (chat_type, outcome) in [("sender", "Провал"), ("private", "Failure")] {
        let mut query =
            json!({"from": telegram::user(ALICE), "query": "d1 dc 5", "chat_type": chat_type});
        query["from"]["language_code"] = json!("ru");
        let offer = &chat.query("inline_query", query).await.body["results"][0];
        assert!(offer["input_message_content"].to_string().contains(outcome), "{offer}");
    }

    table.restart().await;
    let revealed = table.telegram.press(seal.message(), "Раскрыть", ALICE).await.unwrap();
    assert!(revealed.text().contains("1d1 dc 5 = 1, Провал"));
}

#[tokio::test]
async fn discord_words_a_result_in_its_servers_language_and_roll_again_keeps_it() {
    use discord::{ALICE, BOB};
    let Table { discord: chat, .. } = &Table::new().await;
    let ask = async |server: &str| {
        let mut command = chat.command(ALICE, CHECK);
        (command["locale"], command["guild_locale"]) = (json!("pt-BR"), json!(server));
        chat.response_to(command).await
    };
    assert!(ask("en-US").await.text().ends_with("**Failure**"));
    let roll = ask("pt-BR").await;
    assert!(roll.text().ends_with("**Falha**"));
    assert!(chat.press(roll.message(), "Rolar de novo", BOB).await.text().ends_with("**Falha**"));
}

#[tokio::test]
async fn the_terminal_follows_its_reader_unless_one_language_is_set() {
    let program = || Program::new().set("LANG", "es_ES.UTF-8");
    assert_eq!(program().pipe(&["chat"], CHECK).await.out, "1d1 dc 5 = 1, Fallo\n");
    let fixed = program().set("ROLLWRIGHT_LANGUAGE", "pt-BR");
    assert_eq!(fixed.pipe(&["chat"], CHECK).await.out, "1d1 dc 5 = 1, Falha\n");

    let refused = program().set("ROLLWRIGHT_LANGUAGE", "german").run(&["serve"]).await;
    assert_eq!(refused.code, 1);
    assert!(
        refused.err.contains("ROLLWRIGHT_LANGUAGE must be one of en, be, de"),
        "{}",
        refused.err
    );
}
