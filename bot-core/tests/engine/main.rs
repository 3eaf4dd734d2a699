//! The core through its public API.

mod buttons;
mod cases;
mod conversations;
mod cost;
mod generate;
mod habits;
mod manual;
mod notation;
mod odds;
mod properties;

use rollwright_core::Bot;
use rollwright_core::dice::{Entry, Limits, parse};
use rollwright_core::query::Query;
use rollwright_core::testing::Conversation;
use serde_json::Value;

fn chat() -> Conversation {
    Conversation::new(Bot::builder()).unwrap()
}

/// The JSON lines of a query's answer, or the one of its refusal.
fn ask(query: Query, text: &str) -> Vec<Value> {
    static BOT: std::sync::LazyLock<Bot> =
        std::sync::LazyLock::new(|| Bot::builder().build().unwrap());
    let lines = BOT
        .query(&query, text, BOT.language("en"))
        .map_or_else(|no| vec![no.json], |yes| yes.json());
    lines.iter().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn roll(text: &str, faces: &[i64]) -> Vec<Value> {
    ask(Query::Roll { full: true, faces: Some(faces.to_vec()) }, text)
}

#[track_caller]
fn canonical(text: &str) -> String {
    Entry::joined(
        &parse(text, &Limits::default()).unwrap_or_else(|error| panic!("{text}: {error}")),
    )
}

/// What the refusal of `text` offers, in canonical form.
#[track_caller]
fn corrections(text: &str) -> Vec<String> {
    let error = parse(text, &Limits::default()).expect_err(text);
    error.suggestions().iter().map(|offer| canonical(offer)).collect()
}

#[track_caller]
fn assert_close(actual: &Value, expected: f64, what: &str) {
    let actual = actual.as_f64().unwrap_or_else(|| panic!("{what}: {actual} is no number"));
    assert!(
        (actual - expected).abs() <= 1e-9 * expected.abs().max(1.0),
        "{what}: {actual} ≠ {expected}"
    );
}
