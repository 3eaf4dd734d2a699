//! Tables as people paste them.

use rollwright_core::reply::{Block, Style};
use rollwright_core::testing::Conversation;
use rollwright_core::{Bot, Input, Platform, Reply};
use serde_json::Value;

fn chat() -> Conversation {
    let mut chat = Conversation::new(rollwright_table::add_to(Bot::builder())).unwrap();
    chat.request_mut().platform = Platform::new("wide");
    chat
}

fn table(text: &str, faces: &[i64]) -> Reply {
    chat().dice(faces.to_vec()).submit(Input::command("table", text))
}

/// The dice and the rows that were read, or the refusal.
fn read(text: &str) -> Result<(String, String), String> {
    let reply = table(text, &[1; 9]);
    match &reply.state[..] {
        [heading, rows, _] => Ok((heading.trim_start_matches("🎲 ").to_owned(), rows.clone())),
        _ => Err(reply.to_string()),
    }
}

#[test]
fn the_cases_are_read() {
    for line in include_str!("../../../tests/cases/tables.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = case["text"].as_str().unwrap();
        let (heading, rows) = match read(text) {
            Err(refusal) if case["may_refuse"] == true => {
                assert!(refusal.contains("where the rows part"), "{text}\n{refusal}");
                continue;
            }
            read => read.unwrap_or_else(|refusal| panic!("{text}\n{refusal}")),
        };
        let (dice, title) = heading.split_once(" | ").unwrap_or((&heading, ""));
        assert_eq!(case["die"], dice, "{text}");
        assert!(case["title"].is_null() || case["title"] == title, "{title}");
        if let Some(expected) = case["rows"].as_array() {
            let row = |row: &Value| match (&row[0], &row[1], row[2].as_str().unwrap()) {
                (from, to, text) if from == to => format!("{from} {text}"),
                (from, to, text) => format!("{from}–{to} {text}"),
            };
            assert_eq!(
                rows.replace(" · ", " "),
                expected.iter().map(row).collect::<Vec<_>>().join(" | ")
            );
        }
        for (face, expected) in (1..).zip(case["row_dice"].as_array().into_iter().flatten()) {
            let reply = table(text, &[face, 1]);
            let Some(Block::Line(row)) = reply.blocks.last() else { panic!("{reply}") };
            let rolled = row.spans().iter().filter(|span| *span.style() == Style::Notation);
            assert_eq!(*expected, rolled.map(|span| span.text()).collect::<Value>(), "{reply}");
        }
    }
}

#[track_caller]
fn assert_reads(text: &str, heading: &str, rows: &str) {
    assert_eq!(read(text), Ok((heading.into(), rows.into())), "{text:?}");
}

#[track_caller]
fn assert_refuses(text: &str, cause: &str) {
    assert!(read(text).is_err_and(|refusal| refusal.contains(cause)), "{text:?}: {:?}", read(text));
}

#[test]
fn every_layout_gives_the_same_rows() {
    for text in [
        "1 Moth 3 Newt\n2 Owl 4 Eel",
        "1 Moth 2 Owl\n3 Newt 4 Eel",
        "1,Moth,3,Newt\r\n2,Owl,4,Eel\r\n",
        "\"1\";\"Moth\"\r2;Owl\r3;Newt\r4;Eel",
        "Moth|1|Newt|3\nOwl|2|Eel|4",
        "1\nMoth\n2\nOwl\n3\nNewt\n4\nEel",
        "- **1.** Moth\n- **2.** Owl\n- **3.** Newt\n- **4.** Eel",
        "> | 1 | [Moth](moth.md) |\n> | 2 | [[birds|Owl]] |\n> | 3 | <b>Newt</b> |\n> | 4 | `Eel` |",
        "1. Moth\n2. Owl\n3. Newt\n4. Eel\nRoll twice at night.",
        "1) Moth\n\n2) Owl\n\n3) Newt\n\n4) Eel\n\nsee page 12",
        "۱ Moth؛ ۲ Owl؛ ۳ Newt؛ ۴ Eel",
        "1 Moth | 2 Owl | 3 Newt | 4 Eel",
        "4 Eel; 1 Moth; 2 Owl; 3 Newt",
        "Moth, Owl, Newt, Eel",
        "Moth | Owl | Newt | Eel",
        "Moth\nOwl\nNewt\nEel",
        "* Moth\n* Owl\n* Newt\n* Eel\n\nAll of them bite.",
    ] {
        assert_reads(text, "1d4", "1 Moth | 2 Owl | 3 Newt | 4 Eel");
    }
}

#[test]
fn four_columns_make_a_d100() {
    let line = |face| [0, 25, 50, 75].map(|column| format!("{} x", face + column)).join(" ");
    let (dice, rows) = read(&(1..=25).map(line).collect::<Vec<_>>().join("\n")).unwrap();
    assert_eq!(
        (&*dice, rows.matches(" x").count(), rows.split(" | ").count()),
        ("1d100", 100, 100)
    );
}

#[test]
fn a_heading_is_no_row() {
    for (text, title) in [
        ("3 Omens\n1 Moth\n2 Owl\n3 Eel", "3 Omens"),
        ("## Omens\nMoth\nOwl\nEel", "Omens"),
        ("| Omens |\n|---|\n| Moth |\n| Owl |\n| Eel |", "Omens"),
        ("Omens\n\nMoth\nOwl\nEel", "Omens"),
        ("Omens\n- Moth\n- Owl\n- Eel", "Omens"),
        ("Omens\nd3 Sign\nMoth\nOwl\nEel", "Omens"),
        ("Omens\n1 Moth 2 Owl 3 Eel", "Omens"),
        ("Omens last 2d6 days.\nd3\tSign\n1\tMoth\n2\tOwl\n3\tEel", "Omens last 2d6 days."),
    ] {
        assert_reads(text, &format!("1d3 | {title}"), "1 Moth | 2 Owl | 3 Eel");
    }
}

#[test]
fn a_rows_text_stays_whole() {
    let long = "A brass tube that throws a spark for";
    assert_reads(
        &format!("1 {long}\n30 feet.\n2 {long}\nKings."),
        "1d2",
        &format!("1 {long} 30 feet. | 2 {long} Kings."),
    );
    assert_reads("1\t\"Rats,\nbig ones\"\n2\tBats", "1d2", "1 Rats, big ones | 2 Bats");
    assert_reads(
        "1\t\"Halt!\" he says\n2\t<name> waves",
        "1d2",
        "1 \"Halt!\" he says | 2 <name> waves",
    );
    assert_reads("1 d6*10 sp, d4*5 gp\n2 a<br>b", "1d2", "1 d6*10 sp, d4*5 gp | 2 a b");
    assert_reads(&format!("1 Owl\n2 {long}.\nRoll twice."), "1d2", &format!("1 Owl | 2 {long}."));
    assert_reads("1-rats\n2-bats", "1d2", "1 rats | 2 bats");
    assert_reads("1 or 2 rats\n3 or 4 bats", "1d4", "1–2 rats | 3–4 bats");
    assert_reads("1 pack of 3 rats\n2 bats", "1d2", "1 pack of 3 rats | 2 bats");
    assert_reads("rope, 2d6 coins, 5 nails", "1d3", "1 rope | 2 2d6 coins | 3 5 nails");
}

#[test]
fn open_rows_are_read_in_every_language() {
    for (less, more) in [
        ("or less", "Or More"),
        ("oder weniger", "oder mehr"),
        ("o menos", "o mas"),
        ("ou menos", "ou mais"),
        ("или меньше", "и более"),
        ("або менше", "або більше"),
        ("ці менш", "або больш"),
        ("یا کمتر", "یا بیشتر"),
    ] {
        assert_reads(
            &format!("2d6: 6 {less} a; 7 to 9 b; 10 {more} c"),
            "2d6",
            "≤6 a | 7–9 b | 10+ c",
        );
    }
    assert_reads("2d6\n≤6 a | 7–9 b | ≥10 c", "2d6", "≤6 a | 7–9 b | 10+ c");
}

#[test]
fn the_die_is_the_one_that_the_book_means() {
    assert_reads("d10\n0-4 a\n5-9 b", "1d10 - 1", "0–4 a | 5–9 b");
    assert_reads("d66\n1-33 a\n34-66 b", "1d66", "1–33 a | 34–66 b");
    assert_reads("W66\n11-36 a\n41-66 b", "dd66", "11–36 a | 41–66 b");
    assert_reads("2d6 + 1 Mood\n3-7 a\n8-13 b", "2d6 + 1 | Mood", "3–7 a | 8–13 b");
    assert!(read("2d6 + CHA\n2-7 a\n8-12 b").is_err());
}

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    for text in [
        "1 Moth 4 Newt\nof the fen\n2 Owl 5 Eel\n3 Bat 6 Cat",
        "1 Moth 4 Newt\n2 Owl 5 Eel\n3 Bat 7 Cat",
        "1|Moth|4|Newt\n2|Owl|5|Eel\n3|Bat|7|Cat",
        "1 A tinker, 2 tins. 2 A drover 3 A nun 4 A ferryman",
        "1 a 2 b 3 c 4 d 6 e 7 f 8 g",
        "d6 Wonder 1-3 Rain 4-6 A beast, by d6: 1-2 ox; 3-6 cat",
        "1 - rats\n2 - bats\n3 - 10 gold",
    ] {
        assert_refuses(text, "where the rows part");
    }
    assert_refuses("Omens\na\nb\nc\nd\ne\nf", "a title or a row: 1 Omens");
    assert_refuses("d6 Omens\na\nb\nc\nd\ne", "No row has 6");
    assert_refuses("Goblins 1-3\nWolves 4-6", "numbers first");
    assert_refuses("1-3|1-2|Sword\n4-6|3-6|Ring", "Several columns");
    assert_refuses("10% rats\n90% bats", "numbers first");
    assert_refuses("(1-5) rats\n(6) bats", "numbers first");
    assert_refuses("", "two rows or more");
}

#[test]
fn a_table_has_limits() {
    let rows =
        |count, words| (1..=count).map(|face| format!("{face} {words}\n")).collect::<String>();
    assert!(read(&rows(1_000, "a b c")).is_ok());
    assert_refuses(&rows(1_001, "a"), "at most 1000 rows");
    assert_refuses(&(rows(1_000, "a b c") + "d"), "at most 4000 words");
}

#[test]
fn a_paste_that_was_cut_is_refused() {
    let rows =
        (1..=100).map(|face| format!("{face} {}\n", "a thing ".repeat(7))).collect::<String>();
    for heading in ["", "d100 Things\n"] {
        let whole = format!("{heading}{rows}");
        let at_the_limit = &whole[..4_096 - "/table ".len()];
        let at_a_line = &whole[..whole[..3_500].rfind('\n').unwrap()];
        assert_refuses(at_the_limit, "cut off");
        assert_refuses(at_a_line, "cut off");
        assert!(read(&whole).is_ok_and(|(heading, _)| heading.starts_with("1d100")));
    }
}

#[test]
fn a_row_rolls_its_amounts_and_picks_from_its_braces() {
    for (row, faces, shown) in [
        ("{orcs|goblins}", &[2][..], "goblins"),
        ("{d4 {red|blue} orcs | a troll} {asleep}", &[2, 1, 3], "3 (1d4) blue orcs {asleep}"),
        ("Wolves (2d4)", &[1, 2], "Wolves (3 (2d4))"),
        ("Salve (d4 uses), axe (d8+d8)", &[3], "Salve (3 (1d4) uses), axe (d8+d8)"),
        ("2d6x6 coins", &[1, 2], "18 (2d6 * 6) coins"),
        ("2d6 +1 arrows", &[1, 2], "3 (2d6) +1 arrows"),
        ("a 1d4-hour nap", &[2], "a 2 (1d4)-hour nap"),
        ("two 2d6s, R2D2", &[], "two 2d6s, R2D2"),
    ] {
        let reply = table(&format!("| 1 | {row} |\n| 2 | b |"), &[&[1], faces].concat());
        assert_eq!(reply.blocks.last().unwrap().to_string(), shown);
    }
}

#[test]
fn no_text_makes_the_reader_fail() {
    let pieces = "1¦2¦3¦4¦00¦-¦–¦+¦ ¦ ¦\n¦\n¦\t¦|¦,¦;¦:¦.¦\"¦*¦[[¦]]¦{¦}¦(¦)¦#¦`¦<¦\\¦d6¦x¦é¦۲¦≤¦• ¦or less¦Owl";
    let pieces: Vec<_> = pieces.split('¦').collect();
    let (mut random, mut chat) = (fastrand::Rng::with_seed(2), chat());
    for _ in 0..1_000 {
        let mut noise = || {
            (0..random.usize(..8)).map(|_| pieces[random.usize(..pieces.len())]).collect::<String>()
        };
        let text = format!("{}1 {}\n2 {}{}", noise(), noise(), noise(), noise());
        let reply = chat.dice([1; 99]).submit(Input::command("table", &text));
        assert_ne!(reply.to_string(), chat.bot().language("en").text("error-internal"), "{text:?}");
        if let Some(again) = chat.dice([1; 99]).press(&reply, "Roll again") {
            assert_eq!(again.state, reply.state, "{text:?}");
        }
    }
}
