//! The commands of a game night, with scripted dice.

use std::collections::BTreeSet;

use rollwright_core::testing::Conversation;
use rollwright_core::{Bot, Input, Person, Platform, RepliedTo, Reply};

const GOBLINS: &str = "/init Aria +3, Borin =17, 2x Goblin +2";

fn chat() -> Conversation {
    Conversation::new(rollwright_table::add_to(Bot::builder())).unwrap()
}

#[track_caller]
fn assert_says(reply: &Reply, words: &str) {
    assert!(reply.to_string().contains(words), "no {words:?} in:\n{reply}");
}

fn table(rows: &str, faces: &[i64]) -> Reply {
    chat().dice(faces.to_vec()).submit(Input::command("table", rows))
}

#[test]
fn only_the_game_master_opens_a_blind_roll() {
    let mut chat = chat();
    assert_says(&chat.send("/blind d20"), "Name the game master");
    let mentioned = chat.dice([11]).send("/blind d20+7 \"Perception\" @Mira");
    chat.request_mut().replied_to = Some(RepliedTo::new(Some(Person::new("Mira", "Mira")), "Roll"));
    let replied = chat.dice([11]).send("/blind d20+7 \"Perception\"");
    for sealed in [mentioned, replied] {
        assert_says(&sealed, "Player → ");
        assert!(!sealed.to_string().contains("18"));
        for (name, button) in [("Player", "Peek"), ("Player", "Reveal"), ("Other", "Peek")] {
            assert_says(&chat.speaker(name).press(&sealed, button).unwrap(), "Only the player");
        }
        let [peek, reveal] =
            ["Peek", "Reveal"].map(|b| chat.speaker("Mira").press(&sealed, b).unwrap());
        assert!(reveal.replaces && !peek.replaces);
        assert_says(&reveal, peek.to_string().lines().last().unwrap());
    }
}

#[test]
fn private_rolls_of_other_bots_point_to_ours_and_roll_nothing() {
    for text in ["/gmroll d20", "/roll p d20"] {
        let reply = chat().dice([7]).send(text).to_string();
        assert!(reply.contains("/secret") && reply.contains("/blind") && !reply.contains('7'));
    }
    let mut chat = chat();
    let party = chat.send("/secret d1+1 \"Aria\"; d1+2 \"Borin\"");
    assert_says(&chat.press(&party, "Peek").unwrap(), "1d1 + 2 = 3");
}

#[test]
fn a_turn_order_is_sorted_and_steps_through_its_rounds() {
    let mut chat = chat();
    let mut fight = chat.dice([9, 10, 1]).send(GOBLINS);
    let first =
        ["↻ 1", "▶ 17 Borin", "· 12 Aria (+3)", "· 12 Goblin 1 (+2)", "· 3 Goblin 2 (+2)", "v2·en"];
    assert_eq!(fight.state, first);
    assert_says(&chat.press(&fight, "Back").unwrap(), "first turn");
    for _ in 0..4 {
        fight = chat.press(&fight, "Next").unwrap();
    }
    assert_eq!(fight.state[..2], ["↻ 2", "▶ 17 Borin"]);
    assert_says(&fight, "Round 2");
    let back = chat.press(&fight, "Back").unwrap();
    assert_eq!([&back.state[0], &back.state[4]], ["↻ 1", "▶ 3 Goblin 2 (+2)"]);
}

#[test]
fn a_change_does_what_it_says_or_nothing() {
    let mut chat = chat();
    let fight = chat.dice([9, 10, 1]).send(GOBLINS);
    for (change, result) in [
        ("Goblin 2 -5", "· 3 Goblin 2 (+2) ♥-5"),
        ("goblin 2 hp 7; Goblin 2 -5", "· 3 Goblin 2 (+2) ♥2"),
        ("Aria: prone, blessed", "· 12 Aria (+3) | prone, blessed"),
        ("Aria =20", "· 20 Aria (+3)\n▶ 17 Borin"),
        ("remove Borin", "↻ 1\n▶ 12 Aria"),
        ("add Ogre +1", "· 5 Ogre (+1)"),
        ("1x Goblin +2", "· 6 Goblin 3 (+2)"),
        ("Gobiln 2 -5", "Nobody in the fight has that name"),
        ("Goblin 7 +5", "Nobody in the fight has that name"),
        ("Aria 12", "can't tell what to change"),
        ("add Aria +1", "in the fight already"),
        ("27x Rat", "at most 30"),
    ] {
        let changed = chat.dice([4]).type_line(&fight, change).unwrap();
        assert_says(&changed, result);
        assert_eq!(changed.replaces, !changed.to_string().starts_with('⚠'), "{change}");
    }
    assert_says(&chat.send("/init Aria 3"), "a modifier or a result");
    assert_eq!(chat.dice([1; 30]).send("/init 30x Goblin +2 hp 7").state.len(), 32);
}

#[test]
fn a_table_names_its_row_and_rolls_the_dice_inside() {
    let mut chat = chat();
    let rolled =
        chat.dice([1, 3, 2, 4]).send("/table 2d6: 2-6 2d4 goblins; 7-11 wolves; 12 dragon");
    assert_says(&rolled, "2d6 = 4 (row 2–6)\n6 (2d4) goblins\n");
    assert_says(&chat.dice([6, 6]).press(&rolled, "Roll again").unwrap(), "12 (row 12)\ndragon");
    let offer = chat.dice([1]).send("/pick 1-3 goblins, 4-5 wolves, 6 dragon");
    let label = offer.buttons[0].label();
    assert_says(&chat.dice([3]).press(&offer, label).unwrap(), "1d6 = 3 (row 1–3)\ngoblins");
}

#[test]
fn pasted_tables_are_read() {
    for pasted in [
        "d100\tWeather\n01–05\tStorm\n06–99\tClear\n00\tFog",
        "\u{feff}Weather\r\n\r\nd%,Result\r\n\"01-05\",Storm\r\n\"06-99\",Clear,,\r\n\"100\",\"Fog\"\r\n",
        "| d100 | Weather |\n|---|---|\n| 1-5 | Storm |\n| 6-99 | Clear |\n| 100 | Fog |",
        "01-05. Storm\n06-99. Clear, with a\nlight wind\n00. Fog",
        "1-5;Storm\n6-99;Clear\n100;Fog",
        "d100 Weather 01–05 Storm 06–99 Clear 00 Fog",
        "Weather 1-5 Storm; 6-99 Clear; 100 Fog",
        "Weather\td100\nStorm\t01–05\nClear\t06–99\nFog\t00",
        "d100\tSky\td100\tSky\n01–05\tStorm\t00\tFog\n06–99\tClear",
        "| 1-5 | Storm | cold | 51-99 | Clear | dry |\n| 6-50 | Rain | wet | 100 | Fog | damp |",
    ] {
        let reply = table(pasted, &[100]).to_string();
        assert!(reply.contains("1d100 = 100 (row 100)\nFog"), "{pasted:?}: {reply}");
    }
    assert_says(&table("d66\n11-36 Rain\n41-66 Sun", &[4, 1]), "dd66 = 41 (row 41–66)\nSun");
}

#[test]
fn gaps_and_overlaps_are_refused_by_row() {
    assert_says(&table("1-2 a; 4-6 b", &[1]), "No row has 3. The gap is after this row: 1–2 a");
    assert_says(&table("1-3 a; 3-6 b", &[1]), "overlap: 1–3 a and 3–6 b");
    assert_says(&table("d6: 1-3 a; 4-6 b; 7-8 c", &[1]), "can never roll this row: 7–8 c");
    for unclear in ["1-3 pack of 4 rats 4-6 wolves", "1-3 wolves 4 pack of 5 rats"] {
        assert_says(&table(unclear, &[1]), "where the rows part");
    }
    assert_says(&table("5-3 a; 6 b", &[1]), "run backwards");
}

#[test]
fn a_deck_deals_each_card_once() {
    for (list, size) in [("", 52), ("jokers", 54), ("Sun, Moon, Star", 3)] {
        let mut chat = chat();
        let mut deck = chat.dice([77]).send(&format!("/deck {list}"));
        let mut dealt = BTreeSet::new();
        while let Some(after) = chat.press(&deck, "×3").or_else(|| chat.press(&deck, "Draw")) {
            let news = after.news.as_ref().unwrap();
            let cards = news.strip_prefix(&format!("→ {}. Player: ", dealt.len() + 1)).unwrap();
            assert!(cards.split(" | ").all(|card| dealt.insert(card.to_owned())));
            assert!(after.state.contains(news) && after.follow_up.is_none());
            assert_says(&after, &format!("Cards left: {}", size - dealt.len()));
            deck = after;
        }
        assert_eq!(dealt.len(), size);
        assert_says(&chat.dice([78]).press(&deck, "Shuffle").unwrap(), &format!("{size}/{size}"));
    }
}

#[test]
fn a_decks_order_depends_on_the_secret() {
    let first_cards = (0..8).map(|key: u8| {
        let secret = rollwright_core::Secret::new(&key.to_string().repeat(32)).unwrap();
        let mut chat =
            Conversation::new(rollwright_table::add_to(Bot::builder().secret(secret))).unwrap();
        let deck = chat.dice([77]).send("/deck");
        chat.press(&deck, "Draw").unwrap().news
    });
    assert!(first_cards.collect::<BTreeSet<_>>().len() > 4);
}

#[test]
fn a_panel_is_a_sheet_that_its_owner_changes() {
    let mut chat = chat();
    let sheet = chat.send("/panel Aria: d20+7 ac 15 dmg d8 \"Sword\"; 2d4 \"Potion\"");
    let armed = chat.press(&sheet, "Adv").unwrap();
    assert_says(&armed, "Adv on the next d20");
    assert!(!chat.dice([1, 1]).press(&armed, "Potion").unwrap().replaces);
    let used = chat.dice([2, 12, 5]).press(&armed, "Sword").unwrap();
    assert_eq!(used.state, sheet.state);
    assert_says(&used.follow_up.unwrap(), "19, Hit (natural 12), 5 damage");

    let changed = chat.type_line(&sheet, "3d4 \"Potion\"; d20 \"Luck\"").unwrap();
    let shorter = chat.type_line(&changed, "remove Sword").unwrap();
    assert_eq!(shorter.state, ["📋 Aria", "3d4 \"Potion\"", "1d20 \"Luck\"", "v2·en"]);
    assert_says(&chat.speaker("Other").type_line(&sheet, "remove Sword").unwrap(), "someone else");
}

#[test]
fn amounts_in_a_row_are_read_as_a_book_means_them() {
    for (row, faces, expected) in [
        ("1d6+1 × 10 gp", &[1, 3][..], "40 ("),
        ("2d6 x 1 000 po", &[1, 3, 4], "7000 (2d6 * 1000) po"),
        ("2d4x1.000 GM", &[1, 3, 4], "7000 ("),
        ("2d6 x 1,000 gp", &[1, 3, 4], "7000 ("),
        ("roll d66", &[1, 3, 4], "34 (dd66)"),
        ("takes 7 (2d6) damage", &[1, 1, 2], "takes 3 (2d6) damage"),
        ("4d6kh3", &[1, 1, 2, 3, 4], "9 (4d6kh3)"),
        ("2,500 gp", &[1], "2,500 gp"),
    ] {
        assert_says(&table(&format!("d2: 1 {row}, 2 nothing"), faces), expected);
    }
}

#[test]
fn a_change_does_what_was_meant_or_nothing() {
    for (change, expected) in [
        ("Aria hp -5", "Aria ♥15"),
        ("Aria hp +5", "Aria ♥25"),
        ("Aria: prone, deaf, Borin -5", "| prone, deaf\n· 15 Borin ♥-5"),
        ("Aira +4", "Nobody in the fight"),
        ("Aria =5", "▶ 15 Borin"),
        ("add Ogre +3 ac 15", "can't read this fighter"),
        ("add 5 Goblins +2", "5x Goblin"),
        ("add Goblin x3 +2", "5x Goblin"),
    ] {
        let mut chat = chat();
        let fight = chat.send("/init Aria =20 hp 20, Borin =15, Cade =10");
        assert_says(&chat.type_line(&fight, change).unwrap(), expected);
    }
}

#[test]
fn a_blind_rolls_hint_seals_the_other_reading_for_the_same_game_master() {
    let mut chat = chat();
    let mentioned = chat.send("/blind d6r1 @Mira");
    chat.request_mut().replied_to = Some(RepliedTo::new(Some(Person::new("Mira", "Mira")), "Roll"));
    for hinted in [mentioned, chat.send("/blind d6r1")] {
        assert_says(&chat.speaker("Other").press(&hinted, "1d6ro=1").unwrap(), "someone else");
        let sealed = chat.speaker("Player").press(&hinted, "1d6ro=1").unwrap();
        assert!(sealed.state[1].starts_with("🎲 Player → ") && sealed.state[1].ends_with("Mira"));
        assert_says(&chat.press(&sealed, "Peek").unwrap(), "Only the player");
        assert_says(&chat.speaker("Mira").press(&sealed, "Peek").unwrap(), "1d6ro=1 = ");
    }
    assert_eq!(chat.usage()[0].reasons[0].as_str(), "hint-reroll-once");
}

#[test]
fn a_long_hint_does_not_show_the_game_masters_id() {
    let mut chat = chat();
    chat.request_mut().platform = Platform::new("narrow").with_limits(4_096, 64);
    let gm = Person::new("7000000001", "Mira");
    chat.request_mut().replied_to = Some(RepliedTo::new(Some(gm), "Roll"));
    let sealed = chat.send("/blind d6r1 \"Encounter in the Dark Forest\"");
    assert_says(&sealed, "1d6ro=1");
    assert!(!sealed.to_string().contains("7000000001"), "{sealed}");
    assert!(chat.send("/blind d6r1").buttons.iter().any(|button| button.label() == "1d6ro=1"));
}

#[test]
fn a_replaced_line_keeps_its_name() {
    let mut chat = chat();
    let panel = chat.send("/panel d20+7 \"Sword\"; d20+3 \"Stealth\"");
    assert_says(&chat.type_line(&panel, "2: d20+4").unwrap(), "1d20 + 4 \"Stealth\"");
}

#[test]
fn a_column_of_numbers_stays_in_its_row() {
    let hit_points = "1\tGoblin\t7\tsmall\n2\tOrc\t15\tlarge";
    assert_says(&table(hit_points, &[2]), "1d2 = 2 (row 2)\nOrc · 15 · large");
    assert_says(&table("1\tGoblin\t3\n2\tOrc\t4", &[2]), "1d2 = 2 (row 2)\nOrc · 4");
    assert_says(&table("1 Goblin\t2\n2 Orc\t1", &[2]), "1d2 = 2 (row 2)\nOrc · 1");
}

#[test]
fn a_title_that_runs_into_the_first_row_leaves_the_die_as_it_is() {
    let rooms = |last| (1..=last).map(|face| format!("{face} room")).collect::<Vec<_>>().join("; ");
    assert_says(&table(&format!("Rooms {}", rooms(10)), &[1]), "1d10 = 1 (row 1)");
    assert_says(&table(&format!("Rooms: {}", rooms(12)), &[1]), "1d12 = 1 (row 1)");
    assert_says(&table("Level 1: 1 rats; 2 bats", &[1]), "Level 1\n1d2 = 1 (row 1)\nrats");
}

#[test]
fn a_number_in_a_title_or_a_row_starts_no_row() {
    for (rows, says) in [
        ("Level 1 Dungeon; 2-6 rats; 7-12 bats", "part of the title: 1 Dungeon"),
        ("Level 1 Dungeon: 2-6 rats; 7-12 bats", "Level 1 Dungeon\n2d6 = 6"),
        ("1-2 lose 3 gp; 4-6 nothing", "No row has 3"),
        ("3 ogre with 1 eye; 2 orc; 1 rat", "1d3 = 3 (row 3)\nogre with 1 eye"),
        ("+1 Weapons\n2-6 dagger\n7-12 sword", "+1 Weapons\n2d6 = 6"),
        ("+1 Weapons: 2-6 dagger; 7-12 sword", "+1 Weapons\n2d6 = 6"),
    ] {
        assert_says(&table(rows, &[3, 3]), says);
    }
}

#[test]
fn dice_before_a_unit_are_rolled() {
    let reply = table("1 2d6gp, 1d10x10ft down; 2 nothing", &[1, 3, 4, 5]);
    assert_says(&reply, "7 (2d6)gp, 50 (1d10 * 10)ft down");
}

#[test]
fn a_table_has_signed_and_open_rows_and_rolls_its_whole_heading() {
    let cases: [(&str, &[i64], &str); 6] = [
        ("4dF: -4--1 bad; 0 meh; 1-4 good", &[-1, -1, 0, 0], "4dF = -2 (row -4–-1)\nbad"),
        ("d3-2: +1 good; 0 meh; -1 bad", &[1], "= -1 (row -1)\nbad"),
        ("2d6: 6- miss; 7-9 weak; 10+ strong", &[1, 1], "(row 6 or less)\nmiss"),
        ("2d6: 6 or less miss; 7-9 weak; 10 or more strong", &[6, 6], "(row 10+)\nstrong"),
        ("1- rats\n2- sword\n+1 to hit", &[2], "1d2 = 2 (row 2)\nsword +1 to hit"),
        ("d20 adv: 1-10 no; 11-20 yes", &[3, 12], "2d20kh1 = 12 (row 11–20)\nyes"),
    ];
    for (rows, faces, says) in cases {
        let reply = table(rows, faces);
        assert_says(&reply, says);
        assert_says(&chat().dice(faces.to_vec()).press(&reply, "Roll again").unwrap(), says);
    }
    assert_says(&table("-2 awful; -1 bad; 0 meh; 1 good", &[1]), "which dice");
    assert_says(&table("3x d2: 1 rats; 2 bats", &[1]), "no repeats");
}

#[test]
fn rule_words_and_amounts_do_not_become_names_or_notes() {
    let mut chat = chat();
    let fight =
        chat.dice([4, 15, 2, 9, 1, 2]).send("/init Aria adv +3, Cleo Vorteil, Rat-1 +2, Rat-2 +2");
    for fighter in ["18 Aria (+3)", "9 Cleo", "3 Rat-1 (+2)", "4 Rat-2 (+2)"] {
        assert_says(&fight, fighter);
    }
    for change in ["Aria Junior +2", "Aria and Cleo -5", "Aria hp 12/30", "mend Aria +5"] {
        assert!(!chat.type_line(&fight, change).unwrap().replaces, "{change}");
    }
    assert_says(&chat.type_line(&fight, "Aria: +2 AC").unwrap(), "+2 AC");
    assert_says(&chat.send("/init 1d4 Goblins +2"), "5x Goblin");
    assert_says(&chat.dice([1]).send("/deck Blank x3, Trap"), "Cards left: 4");
}

#[test]
fn a_fighters_line_is_read_as_it_is_meant() {
    for (line, faces, says) in [
        ("Aria 9+2d6", &[1, 2][..], "▶ 12 Aria (+9)\n"),
        ("Aria 9 + 1 + d6 hp 7", &[2], "▶ 12 Aria (+10) ♥7"),
        ("Aria 4dF+2", &[1, 1, 0, 0], "▶ 4 Aria (+2)"),
        ("Del Com +2", &[4], "▶ 6 Del Com (+2)"),
        ("Goblin 2 +3", &[4], "▶ 7 Goblin 2 (+3)"),
        ("Goblin 2 d8", &[4], "▶ 4 Goblin 2\n"),
        ("Aria (+3)", &[4], "▶ 7 Aria (+3)"),
        ("Aria: +3", &[4], "▶ 7 Aria (+3)"),
        ("Aria init +3", &[4], "▶ 7 Aria (+3)"),
        ("Aria (elf, ranger) +3", &[4], "▶ 7 Aria (elf, ranger) (+3)\nv2"),
        ("Aria hp 7 +3", &[4], "▶ 7 Aria (+3) ♥7"),
        ("Aria +3 7hp", &[4], "▶ 7 Aria (+3) ♥7"),
        ("Ария +3 хп 7", &[4], "▶ 7 Ария (+3) ♥7"),
        ("Aria mit Vorteil +3", &[4, 9], "▶ 12 Aria (+3)"),
        ("add Ogre +1", &[4], "▶ 5 Ogre (+1)"),
        ("Aria 12+3", &[4], "part of the name or of the roll"),
        ("Aria 9 +2d6", &[4], "part of the name or of the roll"),
        ("Aria +3 Stealth", &[4], "can't read this fighter"),
        ("Goblin hp 2d6", &[4], "can't read this fighter"),
        ("remove Borin", &[4], "looks like a change"),
        ("Aria: blessed", &[4], "looks like a change"),
    ] {
        assert_says(&chat().dice(faces.to_vec()).send(&format!("/init {line}")), says);
    }
}

#[test]
fn a_command_of_other_bots_is_no_fighter() {
    let says = |line: &str| chat().dice([4, 5]).send(&format!("/init {line}"));
    for line in "next|n|prev|end|END|end combat|clear|remove|weiter|Ende|дальше|Next!".split('|')
    {
        assert_says(&says(line), "looks like a change");
    }
    for line in ["begin", "join", "list", "help", "new fight", "Hilfe"] {
        assert_says(&says(line), "List who fights");
    }
    for (line, fighter) in
        [("Joker", "Joker"), ("Ende +2", "Ende"), ("Aria, N", "N"), ("New Ogre", "New Ogre")]
    {
        assert!(says(line).state.iter().any(|row| row.contains(fighter)), "{line}");
    }
}

#[test]
fn a_draw_by_someone_with_no_name_lists_the_card_alone() {
    let mut chat = chat();
    let deck = chat.dice([77]).send("/deck 2x Gold");
    chat.request_mut().user_name.clear();
    assert_says(&chat.press(&deck, "Draw").unwrap(), "→ 1. Gold");
}

#[test]
fn words_change_what_they_plainly_mean_and_only_a_colon_makes_a_note() {
    let mut chat = chat();
    let fight = chat.send("/init Ogre =9 hp 30, Licia =5");
    for (changes, says) in [
        ("Ogre takes 12|ogre takes 12 fire damage.|damage Ogre 12", "9 Ogre ♥18\n"),
        ("Ogre loses 12 hp|Ogre -12hp|Ogre erleidet 12 Schaden", "9 Ogre ♥18\n"),
        ("Ogre recibe 12 de daño|Ogre sofre 12|Ogre получает 12 урона", "9 Ogre ♥18\n"),
        ("Ogre втрачає 12|Ogre губляе 12|Ogre ۱۲ آسیب", "9 Ogre ♥18\n"),
        ("heal Ogre 5|heal Ogre +5|Ogre regains 5 hp|Ogre takes 5 healing", "9 Ogre ♥35\n"),
        ("Licia set hp 100|set Licia hp to 100|Licia PV: 100|Licia 100 хп", "5 Licia ♥100\n"),
        ("Licia init 20|Licia = 20|Licia set initiative 20", "· 20 Licia\n"),
        ("adicionar Lobo +2|añadir Lobo +2|Lobo +2 hinzufügen", "6 Lobo (+2)"),
        ("Добавить Lobo +2|додати Lobo +2|дадаць Lobo +2|افزودن Lobo +2", "6 Lobo (+2)"),
        ("remover Ogre|quitar Ogre|Ogre entfernen|убрать Ogre", "↻ 1\n▶ 5 Licia\nv2"),
        ("видалити Ogre|выдаліць Ogre|حذف Ogre", "↻ 1\n▶ 5 Licia\nv2"),
        ("Licia: takes 12, +2 AC, Ogre takes 12", "♥18\n· 5 Licia | takes 12, +2 AC\n"),
        ("Licia set 100|Licia prone|Licia?|Licia your turn", "can't tell what to change"),
        ("Ogre deals 12 damage|Ogre takes 2 potions|Ogre recibe 5 pv", "can't tell what to change"),
        ("Ogre heals -5|Ogre init +2|Ogre -1 2", "can't tell what to change"),
        ("summon Lobo +2|Orge takes +2|Troll takes 12", "Nobody in the fight"),
    ] {
        for change in changes.split('|') {
            let changed = chat.dice([4]).type_line(&fight, change).unwrap();
            assert!(changed.to_string().contains(says), "{change}:\n{changed}");
        }
    }
}

#[test]
fn a_list_of_changes_has_limits() {
    let mut chat = chat();
    let fight = chat.send("/init Ogre =9");
    let mut says =
        |line: String, words| assert_says(&chat.type_line(&fight, &line).unwrap(), words);
    says("Ogre -1,".repeat(60), "♥-60");
    says("Ogre -1,".repeat(61), "at most 60");
    says(format!("Ogre{}-1", " ".repeat(114)), "♥-1");
    says(format!("Ogre{}-1", " ".repeat(115)), "at most 120");
}

#[test]
fn decks_and_panels_read_their_keywords_in_every_language() {
    let mut chat = chat();
    let jokers =
        "With Jokers|mit Jokern|comodines|com curingas|с джокерами|джокери|з джокерамі|جوکر";
    for words in jokers.split('|') {
        assert_eq!(chat.dice([1]).send(&format!("/deck {words}")).state, ["🃏 54/54", "v2·en"]);
    }
    let panel = chat.send("/panel d4 \"A\"; d6 \"B\"");
    for (title, remove) in [
        ("Titel", "entfernen"),
        ("título", "quitar"),
        ("titulo", "remover"),
        ("Название", "убрать"),
        ("назва", "видалити"),
        ("загаловак", "выдаліць"),
        ("عنوان", "حذف"),
    ] {
        let titled = chat.type_line(&panel, &format!("{title} Aria")).unwrap();
        let shorter = chat.type_line(&titled, &format!("{remove} A")).unwrap();
        assert_eq!(shorter.state[..2], ["📋 Aria", "1d6 \"B\""]);
    }
}

#[test]
fn a_copy_of_a_deck_in_another_chat_has_another_order() {
    let mut chat = chat();
    let deck = chat.dice([77]).send("/deck");
    let mut hand_in = |place: &str| {
        chat.request_mut().chat = place.into();
        chat.press(&deck, "×5").unwrap().news
    };
    assert_eq!(["", "", "a", "b"].map(&mut hand_in).into_iter().collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn a_plain_reply_counts_only_if_it_can_be_nothing_but_a_change() {
    let mut chat = chat();
    let fight = chat.dice([9, 10, 1]).send(GOBLINS);
    let panel = chat.send("/panel d20 \"Sword\"");
    chat.request_mut().may_be_talk = true;
    let talk = "lol|Aria?|Aria your turn|Aria: your turn|Aria:|nice +1|Nice +1|+1|2x damage|- Aria|\
        add me|add your +2|can I join|remove that|Aria -5?|Aria -5, lol|d20|roll d20|title is wrong|2: no";
    for text in talk.split('|').chain([&*"ha, ".repeat(999)]) {
        for message in [&fight, &panel] {
            assert_eq!(
                chat.dice([1; 2]).type_line(message, text),
                Some(Reply::default()),
                "{text}"
            );
        }
    }
    assert_eq!(chat.usage().len(), 2);
    for text in ["Goblin 2 -5", "Aria takes 4, Borin hp 9", "remove Borin", "add 2x Ogre +1"] {
        assert!(chat.dice([1; 2]).type_line(&fight, text).unwrap().replaces, "{text}");
    }
    for text in ["d20+8 \"Sword\"", "1: d20+4"] {
        assert!(chat.type_line(&panel, text).unwrap().replaces, "{text}");
    }
    assert_says(&chat.type_line(&fight, "add Aria +1").unwrap(), "in the fight already");
}
