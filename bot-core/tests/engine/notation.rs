//! The rules of the notation that the shared cases leave out.

use rollwright_core::dice::{Limits, Problem, parse};
use serde_json::json;

use crate::{canonical, roll};

#[test]
fn spellings_have_one_canonical_form() {
    let cases = [
        ("5d10e10t8", "(5d10!)>=8"),
        ("(4d6)kh3", "4d6kh3"),
        ("4d6 s dl1", "(4d6s)dl1"),
        ("{4d6}k3", "{4d6}kh3"),
        ("2d6!6", "2d6!"),
        ("1d20+1d4>12", "1d20 + 1d4 dc>12"),
        ("1d20+2d4>=12", "1d20 + 2d4 dc 12"),
        ("3d6 dc>=12", "3d6 dc 12"),
        ("5d10>=6 dc 3", "5d10>=6 dc 3"),
        ("{1d10>=6}+2", "{1d10>=6} + 2"),
        ("4dF>=1f-1", "4dF>=1f-1"),
        ("3d6!!>=5>=12", "3d6!!>=5>=12"),
        ("5d10[hits]>=6", "5d10>=6[hits]"),
        ("+5 adv dc 15", "2d20kh1 + 5 dc 15"),
        ("dis -1", "2d20kl1 - 1"),
        ("dc 15", "1d20 dc 15"),
        ("d20 adv vs d20", "2d20kh1 vs 1d20"),
        ("adv 3x d20+5", "3x 2d20kh1 + 5"),
        ("dis 2#d20", "2x 2d20kl1"),
        ("adv 1 20 3", "2d20kh1 + 3"),
        ("3 2+1d6", "3x 2 + 1d6"),
        ("5d10>=8f2", "5d10>=8f2"),
        ("2x adv", "2x 2d20kh1"),
        ("2#(1d4)d6", "2#(1d4)d6"),
        ("6x4", "6 * 4"),
        ("2×1d6", "2 * 1d6"),
        ("1d10 x 10", "1d10 * 10"),
        ("--5", "(5)"),
        ("20 # luck", "1d20 \"luck\""),
        ("6#4d6kh3 # stats; d8 'axe'", "6x 4d6kh3 \"stats\"; 1d8 \"axe\""),
        ("1d8[a;\"#]", "1d8[a;\"#]"),
        ("1к20+2д6 vs к6", "1d20 + 2d6 vs 1d6"),
    ];
    for (typed, expected) in cases {
        assert_eq!(canonical(typed), expected, "{typed}");
    }
}

#[test]
fn refusals_name_their_cause_and_offer_corrections() {
    use Problem::*;
    let cases: &[(&str, Problem, &[&str])] = &[
        ("1d20 e dano", UnquotedWords, &["1d20 \"e dano\"", "1d20 e \"dano\""]),
        ("attack 1d20+5", UnquotedWords, &["1d20+5 \"attack\""]),
        ("\"Stealth\" 1d20+5", NameNotLast, &["1d20+5 \"Stealth\"", "\"Stealth\"; 1d20+5"]),
        ("4d6кh3", Unexpected, &["4d6kh3"]),
        ("4d6к3", Unexpected, &["4d6k3"]),
        ("1d20+8d6//2", Unexpected, &["1d20+floor(8d6/2)"]),
        ("d20 adv +5", Unexpected, &["d20 +5 adv"]),
        ("5d10=>8", Unexpected, &["5d10>=8"]),
        ("max(1d6, (2", UnclosedBracket, &["max(1d6, (2))"]),
        ("2d6+", Unfinished, &["2d6"]),
        ("6d10 t7 ie10", ModifierAfterCount, &["(6d10ie10) t7"]),
        ("4d6d1 \"Str\"", DropOrDice, &["4d6dl1 \"Str\"", "(4d6)d1 \"Str\""]),
        ("3+2d10>=8", CountOrTotal, &["3+{2d10>=8}", "3+2d10 dc 8"]),
        ("{2d6}>=7", DiceOrSubtotal, &["2d6 dc 7"]),
        ("{3d20+5}>=15", DiceOrSubtotal, &["3d20>=10", "3d20+5 dc 15"]),
        ("{4d6+3}kh1", DiceOrSubtotal, &["(4d6kh1+3)", "(4d6+3)"]),
        ("{2d6+1d8+2}>=5", DiceOrSubtotal, &["{2d6+1d8}>=3", "2d6+1d8+2 dc 5"]),
        ("{3d20*2}>=15", DiceOrSubtotal, &["3d20*2 dc 15"]),
        ("{4d6+2d8+3}kh3", DiceOrSubtotal, &["({4d6+2d8}kh3+3)", "(4d6+2d8+3)"]),
        ("1d20+5>1d20+3", Unexpected, &["1d20+5 against 1d20+3", "1d20+5>(1d20+3)"]),
        ("1 20 + 3 + 2", Unexpected, &["1d20 + 3 + 2", "1+20 + 3 + 2"]),
        ("d20 hide adv", UnquotedWords, &["d20 adv \"hide\""]),
        ("d20 vs AC 15", Unexpected, &["d20 AC 15", "d20 vs 15"]),
        ("4d6 ! Hello", UnquotedWords, &["4d6 # Hello", "4d6 ! \"Hello\""]),
        ("d6 cold + d4 fire", UnquotedWords, &["d6[cold] + d4[fire]", "d6[cold] + d4 \"fire\""]),
        ("2x(1d6+3)", RepeatOrMultiply, &["2x 1d6+3", "2*(1d6+3)"]),
        ("3x+5", RepeatOrMultiply, &["3x d20+5", "3*+5"]),
        ("3d6min2<=12", TargetOffFaces, &["3d6min2 dc<=12"]),
        ("(1d20 dc 5)+1", MisplacedCheck, &[]),
        ("d20+d20 adv", AdvantageNeedsD20, &[]),
        ("adv d20 dis", AdvantageNeedsD20, &[]),
        ("{1d6, 1d8}!", SubtotalModifier, &[]),
        ("(1d6+1)kh1", NotAPool, &[]),
        ("1d6e7", NoSuchFace, &[]),
        ("d6r<3r>2", Endless, &[]),
        ("d[2,2]!", Endless, &[]),
        ("0x d6", BadRepeat, &[]),
        ("3#20", BadRepeat, &[]),
        ("9007199254740993+1", TooLarge, &[]),
    ];
    for (typed, problem, corrections) in cases {
        let error = parse(typed, &Limits::default()).expect_err(typed);
        assert_eq!(
            (error.problem(), error.suggestions()),
            (*problem, &corrections.iter().map(|c| c.to_string()).collect::<Vec<_>>()[..]),
            "{typed}"
        );
    }
}

#[test]
fn each_limit_holds_at_its_edge_and_refuses_one_past_it() {
    let nested = |depth| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    let long = |length: usize| format!("d6 \"{}\"", "é".repeat(length - 5));
    let cases = [
        ("50d6+50d6".into(), "50d6+51d6".into(), Problem::TooManyDice(100)),
        (
            "d1000000000000".into(),
            "d1000000000001".into(),
            Problem::TooManySides(1_000_000_000_000),
        ),
        ("19x 100d6; d6".into(), "20x d6; d6".into(), Problem::TooManyRolls(20)),
        (long(1_000), long(1_001), Problem::TooLong(1_000)),
        (nested(32), nested(33), Problem::TooDeep(32)),
    ];
    for (at, past, problem) in cases {
        assert!(parse(&at, &Limits::default()).is_ok(), "{at}");
        assert_eq!(parse(&past, &Limits::default()).unwrap_err().problem(), problem);
    }
    let chain = |explosions| [vec![6; explosions], vec![1]].concat();
    assert_eq!(roll("d6!", &chain(100))[0]["total"], 601);
    assert_eq!(roll("d6!", &chain(101))[0]["error"]["kind"], "limit");
    assert_eq!(roll("(d100)d6", &[100])[0]["error"]["kind"], "limit");
    assert_eq!(roll("2^53", &[])[0]["total"], 1_i64 << 53);
    assert_eq!(roll("2^53+1", &[])[0]["error"]["kind"], "math");
}

#[test]
fn the_longest_chains_fit_on_a_small_stack() {
    for text in [
        "1+".repeat(499) + "1",
        "1^".repeat(499) + "1",
        "-".repeat(998) + "d1",
        format!("d1{}", "[]".repeat(499)),
    ] {
        let expression = parse(&text, &Limits::default()).unwrap()[0].expression().clone();
        assert_eq!(expression.odds().unwrap().possible_totals(), Some(1));
        assert!(!expression.to_string().is_empty());
    }
}

#[test]
fn arithmetic_is_exact_and_roots_are_exact_where_they_can_be() {
    let cases = [
        ("0.1+0.2-0.3", 0.0),
        ("(1/3)*3", 1.0),
        ("27^(2/3)", 9.0),
        ("sqrt(1/4)", 0.5),
        ("2^-2", 0.25),
        ("5.5%2", 1.5),
        ("round(2.5)", 3.0),
        ("sqrt(2)", 2_f64.sqrt()),
    ];
    for (text, total) in cases {
        assert_eq!(roll(text, &[])[0]["total"].as_f64(), Some(total), "{text}");
    }
    for text in ["0^-1", "(-8)^0.5", "0.5^5000", "2^99999999999", "1.0001^9007199254740991"] {
        assert_eq!(roll(text, &[])[0]["error"]["kind"], "math", "{text}");
    }
}

#[test]
fn errors_count_characters_as_typed() {
    let error = &roll("۲к۶ & 3", &[])[0]["error"];
    assert_eq!((&error["start"], &error["end"]), (&json!(4), &json!(5)));
}

#[test]
fn given_faces_must_be_exactly_the_ones_needed() {
    for (faces, cause) in
        [(&[1][..], "needs more"), (&[1, 2, 3], "More faces"), (&[1, 7], "not on its die")]
    {
        assert!(
            roll("2d6", faces)[0]["error"]["message"].as_str().unwrap().contains(cause),
            "{faces:?}"
        );
    }
}
