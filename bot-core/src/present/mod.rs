//! Turns rolls, odds and refusals into replies and JSON.
//!
//! The public way in is the methods that `context` and `sealed` give a [`Context`](crate::Context).

mod charts;
mod comparison;
mod context;
mod hints;
pub(crate) mod json;
mod odds;
mod range;
mod refusal;
mod results;
mod rolls;
mod sealed;
pub(crate) mod second_roll;

pub(crate) use refusal::refusal;
pub use rolls::Rolls;

/// A statistic, with at most four decimals.
pub(crate) fn decimal(value: f64) -> String {
    rounded(value, 4)
}

fn rounded(value: f64, decimals: usize) -> String {
    if value.is_infinite() {
        return if value > 0.0 { "∞" } else { "-∞" }.to_owned();
    }
    match format!("{value:.decimals$}").trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".to_owned(),
        digits => digits.to_owned(),
    }
}
