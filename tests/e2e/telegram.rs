//! Telegram, as its groups really are.

use serde_json::{Value, json};

use crate::support::Table;
use crate::support::telegram::*;
use crate::support::wire::{ALWAYS, Fault, items};

#[tokio::test]
async fn commands_are_answered_however_they_are_addressed() {
    let Table { telegram, .. } = &Table::new().await;
    for text in ["/roll 2d1+3", "/r@Dice_Bot 2d1+3", "/Roll 2d1+3", "/roll\n2d1+3"] {
        let command = telegram.message(GROUP, ALICE, text);
        let reply = telegram.reply_to("message", command.clone()).await;
        assert_eq!(reply.body["text"], "<code>2d1 + 3</code> = <b>5</b>");
        let quoted =
            json!({"message_id": command["message_id"], "allow_sending_without_reply": true});
        assert_eq!(reply.body["reply_parameters"], quoted);
    }
    let private = telegram.ask(ALICE, ALICE, "/full 2d1kh1").await;
    assert_eq!(private.body["text"], "<code>2d1kh1</code> = <b>1</b>\n[1, <s>1</s>]");
    assert_eq!(private.body["reply_parameters"], Value::Null);
    assert!(telegram.ask(ALICE, ALICE, "/dance").await.text().contains("/help"));
}

#[tokio::test]
async fn talk_edits_forwards_and_other_bots_commands_roll_nothing() {
    let Table { telegram, .. } = &Table::new().await;
    for text in
        ["hello", "try /roll d6", "/roll@other_bot d6", "/dance", "/", "/ролл", "/r/DnD", "/sí"]
    {
        telegram.send(GROUP, ALICE, text);
    }
    for (field, value) in [
        ("forward_origin", json!({"type": "hidden_user", "date": 1, "sender_user_name": "x"})),
        ("is_automatic_forward", json!(true)),
        ("via_bot", user(BOB)),
    ] {
        let mut copy = telegram.message(GROUP, ALICE, "/roll d6");
        copy[field] = value;
        telegram.push("message", copy);
    }
    telegram.push("edited_message", telegram.message(GROUP, ALICE, "/roll d6"));
    // A chat's replies keep their order, so any reply to those would come first.
    assert_eq!(telegram.ask(GROUP, ALICE, "/roll d1").await.text(), "1d1 = 1");
}

#[tokio::test]
async fn replies_stay_in_their_topic_and_reach_channels_and_anonymous_admins() {
    let Table { telegram, .. } = &Table::new().await;
    let mut command = telegram.message(GROUP, ALICE, "/roll d1");
    command["message_thread_id"] = json!(77);
    let in_a_reply_thread = telegram.reply_to("message", command.clone()).await;
    assert_eq!(in_a_reply_thread.body["message_thread_id"], Value::Null);
    command["is_topic_message"] = json!(true);
    assert_eq!(telegram.reply_to("message", command).await.body["message_thread_id"], 77);

    let mut post = telegram.message(-5, ALICE, "/roll d1");
    (post["chat"]["type"], post["from"]) = (json!("channel"), Value::Null);
    assert_eq!(telegram.reply_to("channel_post", post).await.body["chat_id"], -5);

    for (text, answer) in [("/roll d1", "1d1 = 1"), ("/secret d20", "not anonymously")] {
        let mut anonymous = telegram.message(GROUP, 1_087_968_824, text);
        anonymous["sender_chat"] = anonymous["chat"].clone();
        assert!(telegram.reply_to("message", anonymous).await.text().contains(answer));
    }
}

#[tokio::test]
async fn a_reply_finds_its_way_around_what_the_chat_has_become() {
    let Table { telegram, .. } = &Table::new().await;
    let mut upgraded = error(400, "Bad Request: group chat was upgraded to a supergroup chat");
    upgraded["parameters"] = json!({"migrate_to_chat_id": GROUP});
    telegram.wire.inject(ALWAYS, Fault::Status(400, upgraded), to(-1));
    let moved = telegram.ask(-1, ALICE, "/roll d1000000").await;
    assert_eq!(moved.body["chat_id"], GROUP);
    assert_eq!(moved.body["text"], telegram.wire.tries(to(-1))[0].body["text"]);

    let deleted = failure(400, "Bad Request: message to be replied not found");
    telegram
        .wire
        .inject(ALWAYS, deleted, |call| to(-2)(call) && call.body["reply_parameters"].is_object());
    assert_eq!(telegram.ask(-2, ALICE, "/roll d1").await.text(), "1d1 = 1");

    let muted = failure(400, "Bad Request: not enough rights to send text messages to the chat");
    telegram.wire.inject(ALWAYS, muted, to(-3));
    let notice = telegram.ask(-3, ALICE, "/roll d1").await;
    assert!(to(ALICE)(&notice) && notice.text().contains("not allowed to post"));
}

#[tokio::test]
async fn odds_come_with_a_picture_or_without_where_pictures_are_not_allowed() {
    let Table { telegram, .. } = &Table::new().await;
    let mut command = telegram.message(GROUP, ALICE, "/odds d20+5 adv dc 15");
    (command["message_thread_id"], command["is_topic_message"]) = (json!(77), json!(true));
    let photo = telegram.reply_to("message", command.clone()).await;
    assert!(
        photo.picture.is_some() && photo.text().starts_with("2d20kh1 + 5 dc 15: 79.75% to pass")
    );
    assert_eq!(photo.body["message_thread_id"], 77);
    assert_eq!(photo.body["reply_parameters"]["message_id"], command["message_id"]);

    let refusal = failure(400, "Bad Request: not enough rights to send photos to the chat");
    telegram.wire.inject(ALWAYS, refusal, |call| call.picture.is_some());
    let text = telegram.reply_to("message", command).await;
    assert_eq!((&*text.method, text.text()), ("sendmessage", photo.text()));
}

#[tokio::test]
async fn the_longest_replies_still_arrive() {
    let Table { telegram, .. } = &Table::new().await;
    for (command, part) in [
        ("/full 100d6kh1; 100d6kh1", "100d6kh1 = "),
        ("/full 20x 100d1000000000000", "100d1000000000000 = "),
        (&format!("/roll {}", "<".repeat(4_000)), "1000"),
        (&format!("/pick {}", vec!["&".repeat(38); 100].join(",")), "&&&"),
        (&format!("/odds d6{}", "+1".repeat(400)), "Mean 403.5"),
    ] {
        let reply = telegram.ask(GROUP, ALICE, command).await;
        assert!(reply.text().contains(part), "{}", reply.text());
    }
}

#[tokio::test]
async fn menus_and_replies_follow_the_language() {
    let Table { telegram, .. } = &Table::new().await;
    telegram.wire.accepted(9, |call| call.method == "setmyshortdescription").await;
    let menus = telegram.wire.tries(|call| call.method == "setmycommands");
    let codes = menus.iter().map(|menu| menu.body["language_code"].as_str().unwrap_or("default"));
    assert_eq!(codes.collect::<Vec<_>>().join(" "), "default en be de es fa pt ru uk");
    assert_eq!(
        menus[0].body["commands"][0],
        json!({"command": "roll", "description": "Roll dice"})
    );

    for menu in &menus[2..] {
        let mut help = telegram.message(ALICE, ALICE, "/start");
        help["from"]["language_code"] =
            json!(format!("{}-XX", menu.body["language_code"].as_str().unwrap()));
        let description = menu.body["commands"][0]["description"].as_str().unwrap();
        assert_ne!(description, "Roll dice");
        assert!(telegram.reply_to("message", help).await.text().contains(description));
    }
}

#[tokio::test]
async fn inline_results_are_personal_and_counted_only_when_chosen() {
    let mut table = Table::new().await;
    let query = |text| json!({"from": user(ALICE), "query": text, "offset": ""});
    let answer = table.telegram.query("inline_query", query("2d1000000")).await.body;
    assert_eq!((&answer["cache_time"], &answer["is_personal"]), (&json!(0), &json!(true)));
    let [roll, full] = items(&answer["results"]) else { panic!("{answer}") };
    let text = |result: &Value| {
        result["input_message_content"]["message_text"].as_str().unwrap().to_owned()
    };
    assert!(text(full).starts_with(&(text(roll) + "\n[")));

    let prose = table.telegram.query("inline_query", query("tea, coffee")).await.body;
    let kinds = items(&prose["results"])
        .iter()
        .map(|r| r["id"].as_str().unwrap().split_once(':').unwrap().0);
    assert_eq!(kinds.collect::<Vec<_>>(), ["pick", "roll", "full", "random"]);
    assert_eq!(prose["button"]["start_parameter"], "help");

    let chosen = json!({"result_id": full["id"], "from": user(ALICE), "query": "2d1000000"});
    table.telegram.push("chosen_inline_result", chosen);
    let defaults = table.telegram.query("inline_query", query("3d6/0")).await.body;
    let chosen =
        json!({"result_id": defaults["results"][2]["id"], "from": user(ALICE), "query": "3d6/0"});
    table.telegram.push("chosen_inline_result", chosen);
    table.telegram.query("inline_query", query("")).await;
    table.server.stop("INT").await;
    let usage = table.program.usage().await;
    assert_eq!(usage["commands"], json!([{"command": "full", "count": 2, "users": 1}]));
    assert_eq!([0, 1].map(|index| &usage["notation"][index]["shape"]), ["1d20", "2dN"]);
    assert_eq!(usage["surfaces"][0]["surface"], "inline");
}
