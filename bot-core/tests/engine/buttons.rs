//! Panels, seals and one-tap fixes.

use rollwright_core::reply::Audience;
use rollwright_core::testing::Conversation;
use rollwright_core::{Bot, Input, Platform, Press, Secret};

use crate::chat;

fn chat_with_secret(secret: &str) -> Conversation {
    Conversation::new(Bot::builder().secret(Secret::new(&secret.repeat(32)).unwrap())).unwrap()
}

fn press(chat: &mut Conversation, payload: &str, line: &str) -> String {
    chat.submit(Input::Press(Press::new(payload, vec![payload.into()], vec![line.into()])))
        .to_string()
}

#[test]
fn a_panel_works_for_anyone_on_any_bot() {
    let long = format!("{}1", "d4+".repeat(40));
    let panel = chat().send(&format!("/panel 1d20+7 \"Attack\"; 2x d6; 2x d6; {long} # Long"));
    assert_eq!(panel.state[..2], ["1d20 + 7 \"Attack\"", "2x 1d6"]);
    assert!(panel.buttons.iter().all(|button| button.payload().len() <= 64));
    assert_ne!(panel.buttons[1].payload(), panel.buttons[2].payload());
    let mut other = chat();
    let pressed = other.speaker("Bo").dice([11]).press(&panel, "Attack").unwrap();
    assert_eq!(pressed.to_string(), "👤 Bo\nAttack\n1d20 + 7 = 18\n[11] + 7");
    assert!(other.dice([2; 40]).press(&panel, "Long").unwrap().to_string().contains("= 81"));
    assert_eq!(other.usage()[0].command, "panel");
}

#[test]
fn a_panel_that_cannot_fit_is_refused() {
    assert!(
        chat()
            .send(&format!("/panel {}d4", "1+".repeat(497)))
            .to_string()
            .contains("too long to fit")
    );
    assert!(chat().send("/panel").to_string().contains("List the rolls"));
}

#[test]
fn a_changed_line_or_payload_rolls_nothing() {
    let mut chat = chat();
    let payload = "1:P0:Epo-EA:panel:0";
    assert!(press(chat.dice([1]), payload, "1d6 + 1").contains("= 2"));
    for (payload, line) in [
        (payload, "1d6 + 9"),
        (&payload.replace("1:", "3:"), "1d6 + 1"),
        ("", ""),
        ("1:P0:x:panel:99", ""),
    ] {
        assert!(press(chat.dice([1]), payload, line).contains("button doesn't work"), "{payload}");
    }
}

#[test]
fn without_its_message_a_button_works_if_it_holds_its_roll() {
    let mut chat = chat();
    let panel = chat.send(&format!("/panel 1d20+7 \"Hit\"; {}1", "d4+".repeat(40)));
    let seal = chat.send("/secret d20");
    let mut press = |payload: &str| {
        chat.dice([2]).submit(Input::Press(Press::without_message(payload))).to_string()
    };
    assert_eq!(press(panel.buttons[0].payload()), "👤 Player\nHit\n1d20 + 7 = 9\n[2] + 7");
    for button in [&panel.buttons[1], &seal.buttons[0]] {
        assert!(press(button.payload()).contains("no longer read"));
    }
}

#[test]
fn a_fix_runs_the_same_command() {
    let mut chat = chat();
    let refusal = chat.send("/full 4d6d1");
    assert_eq!(refusal.audience, Audience::Sender);
    let fixed = chat.dice([1, 2, 3, 4]).press(&refusal, "4d6dl1").unwrap();
    assert_eq!(fixed.to_string(), "👤 Player\n4d6dl1 = 9\n[~1↓~, 2, 3, 4]");
    let refusal = chat.send("/secret 4d6d1");
    assert!(chat.press(&refusal, "4d6dl1").unwrap().to_string().contains("Sealed roll"));
}

#[test]
fn roll_again_keeps_computed_terms_and_the_name() {
    let mut chat = chat();
    assert!(chat.dice([1]).send("d6").buttons.is_empty());
    chat.request_mut().platform = Platform::new("forms").with_fields();
    let first =
        chat.dice([1, 5]).submit(Input::command("roll", "(d4)d6").with_argument("name", "a\"; d8"));
    let again = chat.dice([2, 3, 3]).press(&first, "Roll again").unwrap();
    assert_eq!(again.to_string(), "👤 Player\na\"\u{FE54} d8\n2d6 = 6");
    assert!(!again.replaces);
}

#[test]
fn a_seal_opens_to_the_same_dice_for_its_roller_alone() {
    let sealed = chat_with_secret("a").send("/s 5d1000000 \"Insight\"");
    let mut restarted = chat_with_secret("a");
    let (peek, reveal) =
        (restarted.press(&sealed, "Peek").unwrap(), restarted.press(&sealed, "Reveal").unwrap());
    assert_eq!(
        (peek.audience, reveal.audience, reveal.replaces),
        (Audience::Secret, Audience::Everyone, true)
    );
    assert!(reveal.to_string().ends_with(&peek.to_string()) && reveal.buttons.is_empty());

    let refusal = |chat: &mut Conversation, reply| chat.press(reply, "Reveal").unwrap().to_string();
    assert!(refusal(restarted.speaker("Other"), &sealed).contains("Only the player"));
    assert!(refusal(&mut chat_with_secret("b"), &sealed).contains("can't be opened"));
    let mut renamed = sealed.clone();
    renamed.state[0] = "5d1000000 \"Stealth\"".into();
    assert!(refusal(restarted.speaker("Player"), &renamed).contains("can't be opened"));
    restarted.request_mut().chat = "elsewhere".into();
    assert!(refusal(&mut restarted, &sealed).contains("can't be opened"));
}

#[test]
fn a_seal_cannot_be_carried_to_another_message() {
    let mut chat = chat();
    let (lucky, posted) = (chat.send("/secret d20"), chat.send("/secret d20"));
    let keyboard = posted.buttons.iter().map(|button| button.payload().to_owned()).collect();
    let carried =
        chat.submit(Input::Press(Press::new(lucky.buttons[1].payload(), keyboard, posted.state)));
    assert!(carried.to_string().contains("belongs to another message"));
}

#[test]
fn an_anonymous_sender_cannot_seal() {
    let mut chat = chat();
    chat.request_mut().user = None;
    assert!(chat.send("/secret d20").to_string().contains("needs to know who rolled"));
}

/// These stand for buttons that are already posted: never change them. They were computed from
/// the description in `docs/formats.md` by `scripts/seal-vector.py`, which shares no code with us.
#[test]
fn version_1_payloads_are_frozen() {
    let mut chat = chat_with_secret("a");
    chat.request_mut().chat = "-100".into();
    let line = "4d3!kh3 + 1d1000000000000 \"Insight\"";
    assert_eq!(
        press(&mut chat, "1:p0:73A6Sg:secret:pAAECAwQFBgcICQoLqI4-vz1GifDk04sbJoYS6TK4", line),
        "Insight\n4d3!kh3 + 1d1000000000000 = 90193111291\n[2, 3↑, ~2~, 3↑, ~1↓~, ~2~] + [90193111283]"
    );
    assert_eq!(
        press(chat.dice([3]), "1:P0:Epo-EA:panel:0", "1d6 + 1"),
        "👤 Player\n1d6 + 1 = 4\n[3] + 1"
    );
    assert_eq!(press(chat.dice([3]), "1:r0:sKiNCw:roll:1d6", ""), "👤 Player\n1d6 = 3");
    let hash = Secret::new(&"a".repeat(32)).unwrap().hash_user("telegram", "4");
    assert_eq!(hash[..4], [193, 103, 101, 189]);
}

#[test]
fn a_panels_title_may_stand_in_quotes() {
    let mut chat = chat();
    let panel = chat.send("/panel \"Aria\": 2d6+7 \"Sword\"; Bow: d20+3");
    assert_eq!(panel.state[0], "📋 Aria");
    assert!(chat.dice([1, 2]).press(&panel, "Sword").unwrap().to_string().contains("2d6 + 7 = 10"));
    assert!(chat.dice([9]).press(&panel, "Bow").unwrap().to_string().contains("1d20 + 3 = 12"));
}
