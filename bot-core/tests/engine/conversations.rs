//! Commands through the dispatcher.

use rollwright_core::dice::{ErrorKind, Limits, parse};
use rollwright_core::reply::{Audience, Block, Style};
use rollwright_core::testing::Conversation;
use rollwright_core::usage::Outcome;
use rollwright_core::{Argument, Bot, BuildError, Command, Input, Platform, Reply};

use crate::{chat, preview};

#[test]
fn rolls_read_as_documented() {
    let cases: &[(&str, &[i64], &str)] = &[
        ("/R 2d6+3", &[4, 6], "2d6 + 3 = 13"),
        ("/full 4d6kh3", &[6, 5, 3, 2], "4d6kh3 = 14\n[6↑, 5, 3, ~2~]"),
        ("/f 4d10>=6f1", &[10, 7, 3, 1], "4d10>=6f1 = 2 successes, 1 failure\n[10↑✓, 7✓, 3, 1↓✗]"),
        (
            "/f 1d20+12 vs 20",
            &[18],
            "1d20 + 12 vs 20 = 30, Critical Success (natural 18)\n[18] + 12 vs 20",
        ),
        ("/f d20+5>=15 # Save", &[9], "Save\n1d20 + 5 dc 15 = 14, Failure\n[9] + 5 dc 15"),
        ("/f 2d6!r=1", &[6, 1, 2, 4], "2d6!r=1 = 12\n[6↑, 2, ~1↓~, 4]"),
        ("/f 2d6!![fire]", &[6, 1, 2], "2d6!![fire] = 9\n[8↑, 1↓][fire]"),
        ("/f {d8, d6+1}kh1", &[8, 1], "{1d8, 1d6 + 1}kh1 = 8\n{[8↑], ~[1↓] + 1~}"),
        ("/f {2d6, 2d6}>=7", &[3, 4, 2, 2], "{2d6, 2d6}>=7 = 1 success\n{[3, 4]✓, [2, 2]}"),
        ("/f {2d10>=6}+2", &[7, 2], "{2d10>=6} + 2 = 3\n{[7✓, 2]} + 2"),
        ("/f 2d2+dF", &[1, 2, 1], "2d2 + 1dF = 4\n[1, 2] + [1]"),
        ("/f 3d20cs>=19sdkh3", &[1, 19, 7], "3d20cs>=19sdkh3 = 27\n[19↑, 7, 1↓]"),
        ("/f (1d4)d6", &[2, 3, 5], "2d6 = 8\n[3, 5]\n↳ 1d4 = 2: [2]"),
        (
            "/f ((d2)d3)d(d4+1)sd",
            &[2, 1, 1, 2, 1, 3],
            "2d3sd = 4\n[3↑, 1↓]\n↳ 1d2 = 2: [2]\n↳ 2d3 = 2: [1↓, 1↓]\n↳ 1d4 + 1 = 3: [2] + 1",
        ),
        ("(4d1>=1)d1>=1", &[1; 8], "4d1>=1 = 4 successes"),
        ("2d6>=(3d1>=1)", &[3, 2, 1, 1, 1], "2d6>=3 = 1 success"),
        ("/f dd66", &[4, 2], "dd66 = 42\n[4] [2]"),
        ("/f 4d6km1", &[5, 2, 4, 3], "4d6km1 = 4\n[~5~, ~2~, 4, ~3~]"),
        ("d20+5 adv", &[3, 20], "2d20kh1 + 5 = 25 (natural 20)"),
        ("d20+5 dc 6", &[1], "1d20 + 5 dc 6 = 6, Success (natural 1)"),
        ("d20+d4-1", &[20, 1], "1d20 + 1d4 - 1 = 20 (natural 20)"),
        ("d20min10", &[1], "1d20min10 = 10 (natural 1)"),
        ("d20 adv", &[20, 3], "2d20kh1 = 20"),
        ("d20+5", &[19], "1d20 + 5 = 24"),
        ("2d20+5", &[20, 20], "2d20 + 5 = 45"),
        ("/random \"Who?\"", &[42], "Who?\n1d100 = 42"),
        ("/random Who goes first?", &[42], "Who goes first?\n1d100 = 42"),
        (
            "/random 1 6",
            &[42],
            "1 6\n1d100 = 42\n💡 /random always rolls a d100. For other dice, use /roll.",
        ),
        ("d6/3", &[2], "1d6 / 3 = 0.6667"),
        ("/random", &[42], "1d100 = 42"),
        ("/ask Is it *safe*?", &[1], "Is it *safe*?\nYes ✅"),
        ("/a", &[2], "No ❌"),
        ("/p a b", &[2], "🎯 b\nSplit at spaces. Commas keep phrases together."),
        ("２d6 & 3", &[], "⚠️ I can't read this part of the roll.\n２d6 & 3\n     ^"),
        ("۲d6 &", &[], "⚠️ I can't read this part of the roll.\n۲d6 &"),
    ];
    let mut chat = chat();
    for (line, faces, expected) in cases {
        assert_eq!(chat.dice(faces.iter().copied()).send(line).to_string(), *expected);
    }
}

#[test]
fn cuts_never_split_a_character() {
    let family = "👨‍👩‍👧";
    let mut chat = chat();
    let reply = chat.dice([1]).send(&format!("d6 \"{}\"", family.repeat(101)));
    assert_eq!(reply.blocks[0].to_string(), family.repeat(100));
    let reply = chat.dice([1]).send(&format!("/ask {}", "e\u{301}".repeat(301)));
    assert_eq!(reply.blocks[0].to_string(), "e\u{301}".repeat(300));
}

#[test]
fn a_pick_takes_a_hundred_options_and_refuses_more() {
    let list = |count| {
        format!("/pick {}", (1..=count).map(|n| format!("o{n}")).collect::<Vec<_>>().join(", "))
    };
    assert_eq!(chat().dice([100]).send(&list(100)).to_string(), "🎯 o100");
    assert!(chat().dice([1]).send(&list(101)).to_string().contains("Too many options"));
}

#[test]
fn a_breakdown_past_its_limit_gives_way() {
    let reply = chat().dice([1_000_000; 2_000]).send("/full 20x 100d1000000").to_string();
    let totals: String = (1..=20).map(|n| format!("{n}. 100d1000000 = 100000000\n")).collect();
    assert_eq!(reply, totals + "Sum: 2000000000\n(Too long to show die by die.)");
}

#[test]
fn only_shapes_are_counted() {
    let cases: &[(&str, &[&str])] = &[
        ("2d6+2d6[Bob]+3 \"Alice\"", &["2d6"]),
        ("5551234567", &["1dN"]),
        ("d1000+d1001", &["1d1000", "1dN"]),
        ("(1d4)d6kh(1)", &["Nd6khN", "1d4"]),
        ("d[555,1,1234]", &["1d[]"]),
        ("3d10>=1.5551234f1", &["3d10>=Nf1"]),
        ("d20+5 adv dc 15", &["2d20kh1"]),
        ("/pick d6, d8", &[]),
        ("/ask d6", &[]),
        ("/odds {d8!, d6!}kh1", &["{}kh1", "1d8!", "1d6!"]),
    ];
    for (line, shapes) in cases {
        let mut chat = chat();
        chat.dice([1; 9]).send(line);
        let [usage] = &chat.usage()[..] else { panic!("{line}") };
        assert_eq!(
            (usage.outcome, &usage.shapes.iter().map(|s| s.as_str()).collect::<Vec<_>>()[..]),
            (Outcome::Answered, *shapes)
        );
    }
    let mut chat = chat();
    chat.dice([1]).send("d6/0");
    chat.dice([1; 30])
        .send(&(1..=30).map(|sides| format!("d{sides}")).collect::<Vec<_>>().join("+"));
    let usage = chat.usage();
    assert_eq!(
        (usage[0].outcome, usage[0].shapes.len(), usage[1].shapes.len()),
        (Outcome::Refused(ErrorKind::Math), 0, 20)
    );
}

#[test]
fn a_panicking_command_gets_an_apology() {
    let faulty = Command::new("boom", |_| panic!("a fault")).text("en", "command-boom = Fails");
    let mut chat = Conversation::new(Bot::builder().command(faulty)).unwrap();
    let reply = chat.send("/boom");
    assert!(reply.to_string().starts_with("Sorry") && reply.audience == Audience::Sender);
    assert_eq!(chat.usage()[0].outcome, Outcome::Failed);
    assert_eq!(chat.dice([3]).send("d6").to_string(), "1d6 = 3");
}

#[test]
fn building_refuses_clashes_and_missing_text() {
    let command =
        |name| Command::new(name, |_| Ok(Reply::new("hi"))).text("en", "command-hi = Greets");
    let error = |command| Bot::builder().command(command).build().err().unwrap();
    assert!(matches!(error(command("hi").alias("r")), BuildError::Clash("r")));
    assert!(matches!(error(command("Hi!")), BuildError::BadName("Hi!")));
    assert_eq!(
        error(command("hi").argument(Argument::text("who"))).to_string(),
        "the English Fluent text has no message \"command-hi.who\""
    );
    assert!(matches!(
        error(command("hi").text("en", "command-roll = Again")),
        BuildError::BadText(_)
    ));
}

#[test]
fn every_language_has_examples_that_parse_and_alerts_that_fit() {
    let bot = Bot::builder().build().unwrap();
    let mut chat = chat();
    for language in bot.languages() {
        chat.request_mut().language = language.code().to_owned();
        let mut help = chat.send("/help dice");
        help.blocks.extend(chat.send("/help attacks").blocks);
        let lines = help
            .blocks
            .iter()
            .filter_map(|block| if let Block::Line(line) = block { Some(line) } else { None });
        let examples: Vec<_> = lines
            .flat_map(|line| line.spans())
            .filter(|span| *span.style() == Style::Notation)
            .collect();
        assert!(examples.len() > 20, "{}", language.code());
        examples.iter().for_each(|example| {
            assert!(parse(example.text(), &Limits::default()).is_ok(), "{example}")
        });
        assert!(!help.to_string().contains(['\u{2068}', '\u{2069}']));
        for key in
            ["not-your-roll", "broken-seal", "broken-button", "message-gone", "busy", "internal"]
        {
            assert!(
                language.text(&format!("error-{key}")).chars().count() < 195,
                "{key} in {}",
                language.code()
            );
        }
    }
    chat.request_mut().language = "fa".into();
    assert!(chat.send("/help dice").to_string().contains("\u{200E}2d6+3\u{200E}"));
}

#[test]
fn inline_roll_and_full_share_their_dice_and_hide_them() {
    let offers = crate::offers("d1000000000").offers;
    assert_eq!(offers[0].reply.blocks[0], offers[1].reply.blocks[0]);
    assert_eq!((&*offers[0].title, &*offers[0].description), ("Roll", "1d1000000000"));
    assert!(crate::offers("north | south").offers[0].reply.to_string().contains("north · south"));
}

#[test]
fn a_preview_never_changes_what_was_typed() {
    let read = &preview("roll", "2к6 +3")[0];
    assert_eq!((&*read.label, &*read.value), ("2к6 +3 ⟨2d6 + 3 · mean 10, 5 to 15⟩", "2к6 +3"));
    let refused = &preview("roll", "4d6d1")[..];
    assert!(
        matches!(refused, [only] if only.label.starts_with("4d6d1 ⟨⚠️") && only.value == "4d6d1")
    );
    assert_eq!(preview("roll", "100d1000000")[0].label, "100d1000000");
    assert!(preview("roll", &"1+".repeat(51)).is_empty());
    assert!(
        preview("roll", "").iter().any(|choice| choice.label.starts_with("12d6>=5 ⟨Shadowrun"))
    );
    assert_eq!(preview("compare", "")[0].value, "d20 adv | d20+4");
}

#[test]
fn a_label_rolls_what_its_value_would_even_after_an_edit() {
    let mut chat = chat();
    chat.request_mut().platform = Platform::new("forms").with_fields();
    let mut answer =
        |command, text: &str| chat.dice([1; 100]).submit(Input::command(command, text)).to_string();
    let long = format!("{}d4", "1+".repeat(43));
    for command in ["roll", "full", "odds", "compare"] {
        for choice in ["", "2d6+3", "d6 # a name", "d6 \"a\" ; d8", &long]
            .into_iter()
            .flat_map(|typed| preview(command, typed))
        {
            assert_eq!(answer(command, &choice.label), answer(command, &choice.value));
        }
    }
    let label = preview("roll", "2d6+3").remove(0).label;
    assert_eq!(answer("roll", &format!("{label}+10")), "2d6 + 3 + 10 = 15");
    assert_eq!(answer("roll", &label.replacen("2d6", "3d6", 1)), "3d6 + 3 = 6");
}
