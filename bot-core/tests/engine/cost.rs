//! Inputs that would take minutes if their work were not bounded. `scripts/bench costly` times them.

use rollwright_core::dice::{Limits, Problem, parse};
use rollwright_core::query::Query;
use rollwright_core::{Bot, Command, Input, Platform, Reply, Request, Surface};

use crate::{ask, assert_close, chat, roll};

fn nested(open: &str, inner: &str, close: &str) -> String {
    format!("{}{inner}{}", open.repeat(30), close.repeat(30))
}

#[test]
fn a_root_of_a_high_degree_has_its_value() {
    assert_close(&roll("(.9^300)^(1/487)", &[])[0]["total"], 0.9_f64.powf(300.0 / 487.0), "root");
    assert_eq!(roll("(.9^300)^(1/300)*10", &[])[0]["total"], 9);
}

#[test]
fn no_nesting_doubles_the_work_of_odds_and_previews() {
    for (text, most) in [
        (nested("d(", "d6", ")"), "6"),
        (nested("{", "d6", "}"), "6"),
        (nested("{", "d6", ",1}kh1"), "6"),
        (nested("d2kh(", "1", ")"), "2"),
    ] {
        let outcomes = ask(Query::Odds, &text)[0]["outcomes"].take();
        assert_eq!(outcomes.as_array().unwrap().last().unwrap()["total"].to_string(), most);
        crate::preview("roll", &text);
    }
}

#[test]
fn no_unclosed_nesting_doubles_the_work_of_reading() {
    for open in ["1d(", "d6!>(", "d6cs>(", "d6kh(", "d6>=(", "max(1,", "{"] {
        let error = parse(&nested(open, "1", ""), &Limits::default()).unwrap_err();
        assert_eq!(error.problem(), Problem::UnclosedBracket, "{open}");
    }
}

#[test]
fn the_rolls_of_a_message_share_its_work() {
    let heavy = format!("d1{}", "+.9^300-.9^300".repeat(20));
    let mut chat = chat();
    assert!(chat.dice([1]).send(&heavy).to_string().ends_with("= 1"));
    assert!(chat.dice([1; 20]).send(&format!("20x {heavy}")).to_string().contains("too much work"));
    let long_sum = format!("20x 100d1{}", "+1".repeat(490));
    assert!(chat.dice([1; 2_000]).send(&long_sum).to_string().ends_with("= 590\nSum: 11800"));
}

#[test]
fn all_that_a_request_reads_and_rolls_shares_one_budget() {
    let many = Command::new("many", |context| {
        let entries = context.parse("100d1")?;
        let rolled = (0..1_000_000).take_while(|_| context.roll(entries[0].expression()).is_ok());
        Ok(Reply::new(&*rolled.count().to_string()))
    });
    let bot = Bot::builder().command(many.text("en", "command-many = Rolls on")).build().unwrap();
    let input = Input::command("many", "");
    let request = Request::new(Platform::new("test"), Surface::Group, input);
    assert!(bot.respond(&request).to_string().contains("too much work"));
}
