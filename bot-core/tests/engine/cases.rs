//! The shared cases in `tests/cases/`.

use dashu_int::UBig;
use rollwright_core::Input;
use rollwright_core::query::Query;
use serde_json::{Value, json};

use crate::{ask, assert_close, canonical, chat, corrections, roll};

pub(crate) fn cases(name: &str) -> Vec<Value> {
    let path = format!("{}/../tests/cases/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    assert!(!text.is_empty());
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub(crate) fn faces(case: &Value) -> Vec<i64> {
    serde_json::from_value(case["faces"].clone()).unwrap_or_default()
}

fn assert_roll(actual: &Value, expected: &Value, case: &Value) {
    assert_close(
        &actual["total"],
        expected["total"].as_f64().unwrap(),
        &format!("{case} gave {actual}"),
    );
    for field in ["label", "successes", "failures", "degree", "passed", "expression", "natural"] {
        let optional = ["expression", "natural", "successes", "failures"].contains(&field)
            || (field == "degree" && !expected["text"].is_null());
        if !(optional && expected[field].is_null()) {
            assert_eq!(actual[field], expected[field], "{field} of {case}");
        }
    }
}

#[test]
fn rolls() {
    for case in cases("rolls") {
        let actual = &roll(case["notation"].as_str().unwrap(), &faces(&case))[0];
        assert_roll(actual, &case, &case);
        assert_eq!(actual["natural"], case["natural"], "{case}");
    }
}

#[test]
fn typed_text() {
    let squeeze = |text: &Value| text.as_str().unwrap().replace(' ', "");
    for case in cases("typed") {
        let text = case["text"].as_str().unwrap();
        let Some(expected) = case["rolls"].as_array() else {
            let error = &ask(Query::Roll { full: false, faces: None }, text)[0]["error"];
            assert_eq!(error["kind"], case["error"], "{case} gave {error}");
            let offered: Vec<_> =
                error["suggestions"].as_array().unwrap().iter().map(squeeze).collect();
            for wanted in case["suggests"].as_array().into_iter().flatten() {
                assert!(offered.contains(&squeeze(wanted)), "{case} offered {offered:?}");
            }
            continue;
        };
        let actual = roll(text, &faces(&case));
        assert_eq!(actual.len(), expected.len(), "{case} gave {actual:?}");
        actual
            .iter()
            .zip(expected)
            .for_each(|(actual, expected)| assert_roll(actual, expected, &case));
    }
}

#[test]
fn the_roll_that_was_meant() {
    for case in cases("meant").into_iter().chain(cases("right")) {
        let text = case["text"].as_str().unwrap();
        // The games' own tests have these.
        if text.starts_with("coc ") {
            continue;
        }
        let wanted = |field: &str| -> Vec<String> {
            let texts = case[field].as_array().into_iter().flatten();
            texts.map(|text| canonical(text.as_str().unwrap())).collect()
        };
        if case["refused"] == true {
            let offered = corrections(text);
            assert!(offered.iter().all(|offer| !offer.contains('"')), "{case}: {offered:?}");
            assert!(wanted("suggests").iter().all(|w| offered.contains(w)), "{case}: {offered:?}");
            continue;
        }
        let actual = &roll(text, &faces(&case))[0];
        assert_roll(actual, &case, &case);
        for field in ["outcome", "tags"] {
            assert!(case[field].is_null() || actual[field] == case[field], "{case} gave {actual}");
        }
        let hints = actual["hints"].as_array().into_iter().flatten();
        let offered: Vec<_> =
            hints.map(|hint| hint["suggestion"].as_str().unwrap().into()).collect();
        assert_eq!(offered.is_empty(), wanted("hints").is_empty(), "{case}: {offered:?}");
        assert!(wanted("hints").iter().all(|w| offered.contains(w)), "{case}: {offered:?}");
    }
}

#[test]
fn odds() {
    let big = |value: &Value| value.as_str().unwrap().parse::<UBig>().unwrap();
    for case in cases("odds") {
        let notation = case["notation"].as_str().unwrap();
        let odds = &ask(Query::Odds, notation)[0];
        assert_close(&odds["mean"], case["mean"].as_f64().unwrap(), notation);
        let outcomes = odds["outcomes"].as_array().unwrap();
        let find = |total: &Value| {
            outcomes.iter().find(|o| o["total"].as_f64() == total.as_f64()).unwrap()
        };
        if let Some(ways) = case["ways"].as_array() {
            assert_eq!(
                (&odds["method"], outcomes.len()),
                (&json!("exact"), ways.len()),
                "{notation}"
            );
            for pair in ways {
                let ours = big(&find(&pair[0])["ways"]) * big(&case["denominator"]);
                assert_eq!(
                    ours,
                    big(&pair[1]) * big(&odds["denominator"]),
                    "{notation} at {}",
                    pair[0]
                );
            }
        } else {
            assert_eq!(odds["method"], "truncated", "{notation}");
            for pair in case["p"].as_array().unwrap() {
                assert_close(&find(&pair[0])["p"], pair[1].as_f64().unwrap(), notation);
            }
        }
    }
}

#[test]
fn attacks_and_contests() {
    for case in cases("attacks") {
        let text = case["text"].as_str().unwrap();
        if case["faces"].is_array() {
            let actual = &roll(text, &faces(&case))[0];
            for (field, expected) in case.as_object().unwrap() {
                let is_input = field == "text" || field == "faces";
                assert!(is_input || actual[field] == *expected, "{case} gave {actual}");
            }
            continue;
        }
        let odds = &ask(Query::Odds, text)[0];
        let agree = |actual: &Value, expected: &Value| {
            let difference = actual.as_f64().unwrap() - expected.as_f64().unwrap();
            assert!(difference.abs() < 1e-8, "{case}: {actual} ≠ {expected}");
        };
        for (verdict, chance) in case["verdicts"].as_object().into_iter().flatten() {
            agree(&odds["verdicts"][verdict], chance);
        }
        if !case["mean"].is_null() {
            agree(&odds["mean"], &case["mean"]);
        }
        for pair in case["p"].as_array().into_iter().flatten() {
            let mut outcomes = odds["outcomes"].as_array().unwrap().iter();
            agree(&outcomes.find(|outcome| outcome["total"] == pair[0]).unwrap()["p"], &pair[1]);
        }
    }
}

#[test]
fn picks() {
    let mut chat = chat();
    for case in cases("pick") {
        let options = case["options"].as_array().unwrap();
        let mut pick = |face| {
            chat.dice([face])
                .submit(Input::command("pick", case["text"].as_str().unwrap()))
                .to_string()
        };
        if options.len() < 2 {
            assert!(pick(1).contains("at least two options"), "{case}");
            continue;
        }
        for (face, option) in (1..).zip(options) {
            let name = case["label"].as_str().map(|name| format!("{name}\n")).unwrap_or_default();
            let reply = pick(face) + "\n";
            assert!(
                reply.starts_with(&format!("{name}🎯 {}\n", option.as_str().unwrap())),
                "{case}: {reply}"
            );
        }
        assert!(
            pick(options.len() as i64 + 1).contains("not on its die"),
            "{case} has more options"
        );
    }
}

#[test]
fn inline_queries() {
    for case in cases("inline") {
        let offers = crate::offers(case["query"].as_str().unwrap());
        let kinds: Vec<_> = offers.offers.iter().map(|offer| offer.command).collect();
        assert_eq!(
            (json!(kinds), json!(offers.help.is_some())),
            (case["results"].clone(), case["help_button"].clone()),
            "{case}"
        );
    }
}
