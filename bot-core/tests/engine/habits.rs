//! What people bring from other bots and languages: what is read, hinted at, and offered.

use rollwright_core::dice::{Limits, Problem, hints, parse};
use rollwright_core::{Bot, Platform};

use crate::{canonical, chat, corrections};

fn hinted(text: &str) -> Vec<String> {
    let entries = parse(text, &Limits::default()).unwrap_or_else(|error| panic!("{text}: {error}"));
    hints(text, &entries, &Limits::default()).into_iter().map(|hint| hint.suggestion).collect()
}

#[test]
fn other_spellings_are_read() {
    for (typed, expected) in [
        ("1T20+2T6-1", "1d20 + 2d6 - 1"),
        ("k20+1", "1d20 + 1"),
        ("6x 4k6k3", "6x 4d6kh3"),
        ("5T10 t8", "5d10>=8"),
        ("1d20+2k6", "1d20 + 2d6"),
        ("1d20+5t15", "1d20 + 5 dc 15"),
        ("4d6min-1k2", "4d6min-1kh2"),
        ("4d6kmin2", "4d6kh1min2"),
        ("2d00kl1", "2d100kl1"),
        ("DD346+1", "dd346 + 1"),
        ("13 (3d8) + 3 (1d6)[fire]", "3d8 + (1d6)[fire]"),
        ("2x 1 (1d4 - 1) \"Bite\"", "2x 1d4 - 1 \"Bite\""),
        ("[[d20+5 adv]]", "2d20kh1 + 5"),
        ("[[/r 1d8[fire]]] + [[d[1,2]]]", "(1d8[fire]) + (1d[1, 2])"),
        ("/r d6; /ROLL@dice_bot 2x d8", "1d6; 2x 1d8"),
        ("d20cscf", "1d20cs=20cf=1"),
        ("3d6!>=max(5,6)", "3d6!>=(max(5, 6))"),
        ("d20min10+3 adv", "2d20kh1min10 + 3"),
        ("d20ro1+d20 adv", "1d20ro=1 + 2d20kh1"),
        ("4d6s'Stats'", "4d6s \"Stats\""),
        ("+2 Desventaja CD 12", "2d20kl1 + 2 dc 12"),
        ("W20 Nachteil SG15", "2d20kl1 dc 15"),
        ("к20 Преимущество СЛ 10", "2d20kh1 dc 10"),
        ("d20 перешкода СК 10", "2d20kl1 dc 10"),
        ("d20 перавага", "2d20kh1"),
        ("d20 برتري سختی ۱۲", "2d20kh1 dc 12"),
    ] {
        assert_eq!(canonical(typed), expected, "{typed}");
    }
}

#[test]
fn each_languages_help_uses_words_that_are_read() {
    let bot = Bot::builder().build().unwrap();
    for language in bot.languages() {
        let help = language.text("help-dice");
        let (_, words) = help.lines().nth(1).unwrap().split_once('–').unwrap();
        let read = words.split([',', '،']).map(|word| canonical(&format!("d20 {word}")));
        assert_eq!(read.collect::<Vec<_>>(), ["2d20kh1", "2d20kl1"], "{}", language.code());
    }
}

#[test]
fn another_reading_is_hinted_at() {
    let cases: &[(&str, &[&str])] = &[
        ("5d10cs>=6cf1", &["5d10>=6f1"]),
        ("6d6cf<=2+1 # Hits", &["{6d6<=2} + 1 \"Hits\""]),
        ("1d8x8+1d6x6", &["1d8! + 1d6!"]),
        ("3d6x+2", &["3d6! + 2"]),
        ("4d6!>=7", &["4d6! dc 7"]),
        ("1d6!>6", &["1d6! dc>6", "1d6!>=6"]),
        ("3d6<1", &["3d6 dc<1", "3d6<=1"]),
        ("3d6!>5", &["3d6!>=5"]),
        ("d20cs>19", &["1d20cs>=19"]),
        ("2x +d%", &["2x 2d100kl1"]),
        ("5-10", &["1d6 + 4"]),
        ("d666+1", &["dd666 + 1"]),
        ("0/1d6", &["(0); 1d6"]),
        ("d20+9/+4", &["1d20 + 9; 1d20 + 4"]),
        ("4d6kh3--1", &["4d6kh3 - 3"]),
        ("3d6 vs 12", &["3d6 dc 12", "3d6 dc<=12"]),
        ("1d20+1T6", &["1d20 + 1d6"]),
        ("d20; 2d6x6", &["1d20; 2d6!"]),
    ];
    for (typed, expected) in cases {
        assert_eq!(hinted(typed), *expected, "{typed}");
    }
}

#[test]
fn ordinary_rolls_and_recipes_get_no_hint() {
    let bot = Bot::builder().build().unwrap();
    let recipes = bot.recipes(bot.command("roll").unwrap(), bot.language("en"));
    let ordinary = "|20|4 6|+5|2 d6|d20 + 2 d 4|2d20kh1cs>=19|3d6>5|1d6*6|+1d20|d20++5|1d8 / 1d4|\
        (1d8/1d4)|dd66|2d66|1d6r1|d20 vs d20|1d6min7r>6|1d10x100|10-1|1-2+3";
    for text in ordinary.split('|').chain(recipes.iter().map(|recipe| recipe.notation)) {
        assert_eq!(hinted(text), [""; 0], "{text}");
    }
}

#[test]
fn a_hint_is_a_line_in_the_senders_language_and_a_button() {
    let mut chat = chat();
    let reply = chat.dice([3, 4]).send("2d6x6");
    assert_eq!(
        reply.to_string(),
        "2d6 * 6 = 42\n💡 Here x multiplies. To explode, as on Foundry: 2d6!"
    );
    assert_eq!(chat.dice([1, 2]).press(&reply, "2d6!").unwrap().to_string(), "👤 Player\n2d6! = 3");

    chat.request_mut().language = "de".into();
    chat.request_mut().platform = Platform::new("forms").with_forms();
    let reply = chat.dice([3, 4]).send("2d6x6");
    assert!(reply.to_string().contains("💡") && !reply.to_string().contains("multiplies"));
    assert_eq!(reply.buttons.len(), 2);
}

#[test]
fn offers_do_no_harm() {
    use Problem::*;
    let cases: &[(&str, Problem, &[&str])] = &[
        ("4d6 keep the best three", RuleInWords, &["4d6kh3"]),
        ("6x 4d6 drop 1 lowest \"Stats\"", RuleInWords, &["6x 4d6dl1 \"Stats\""]),
        ("4d6 drop lowest for strength", RuleInWords, &[]),
        ("2d6 reroll 1s", RuleInWords, &["2d6ro=1", "2d6r=1"]),
        ("3d6 exploding", RuleInWords, &["3d6!"]),
        ("d20+5 com vantagem", RuleInWords, &["2d20kh1 + 5"]),
        ("1d8 + 4 plus 2d6 fire", RuleInWords, &["1d8 + 4 + 2d6[fire]"]),
        ("8d6 half", RuleInWords, &[]),
        ("4d6h", RuleInWords, &[]),
        ("4d6 ul", RuleInWords, &[]),
        ("d20 twice", RuleInWords, &[]),
        ("d20 stealth 5", UnquotedWords, &[]),
        ("d20 stealth+5", UnquotedWords, &["1d20 + 5 \"stealth\""]),
        ("d12 two-handed axe!", UnquotedWords, &["1d12 \"two-handed axe!\""]),
        ("2d6 s'more", RuleInWords, &[]),
        ("d20+dex", NeedsNumber, &[]),
        ("d20 + Dex", NeedsNumber, &[]),
        ("str + 1d20", NeedsNumber, &[]),
        ("d20 dc hard", NeedsNumber, &[]),
        ("p d20+3", PrivateRoll, &[]),
        ("/gmroll d20", PrivateRoll, &[]),
        ("!r 2d6", Unexpected, &["2d6"]),
        ("3d6x>5", Unexpected, &["3d6!>5"]),
        ("3d", Unfinished, &["3d6"]),
        ("d1,000", Unexpected, &["1d1000", "1d1"]),
        ("d6,2d8", Unexpected, &["1d6; 2d8"]),
        ("2dd66", Unexpected, &["2x dd66", "2d66"]),
        ("dd20", BadDigits, &["1d20"]),
        ("100<=45", NumberOrDie, &["1d100 dc<=45"]),
        ("3 t6", NumberOrDie, &["3d6", "1d3 dc 6"]),
        ("8 (2d6)", RepeatOrMultiply, &["8x 2d6", "8 * (2d6)", "(2d6)"]),
    ];
    for (typed, problem, offers) in cases {
        let error = parse(typed, &Limits::default()).expect_err(typed);
        assert_eq!(
            (error.problem(), corrections(typed)),
            (*problem, offers.iter().map(|o| o.to_string()).collect()),
            "{typed}"
        );
    }
    assert!(chat().send("p d20+3").to_string().contains("/secret"));
}

#[test]
fn a_comparison_and_a_simulation_get_their_hints() {
    let mut chat = chat();
    for (typed, offered) in [
        ("/compare 2d6x6 | 3d6 | dc 15", "2d6! | 3d6 | dc 15"),
        ("/compare d100|d66", "d100| dd66"),
        ("/sim d66 seed 7", "dd66 seed 7"),
        ("/sim seed 7 d66", "seed 7 dd66"),
    ] {
        let reply = chat.send(typed);
        let followed = chat.press(&reply, offered).unwrap().to_string();
        let command = typed.split(' ').next().unwrap();
        assert!(followed.ends_with(&chat.send(&format!("{command} {offered}")).to_string()));
    }
    for takes_one_roll in ["sim", "odds"] {
        assert!(chat.send(&format!("/{takes_one_roll} 1d3/1d10")).buttons.is_empty());
    }
}
