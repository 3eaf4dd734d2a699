//! Turns rolls, odds and refusals into replies.

mod charts;
mod comparison;
mod hints;
mod odds;
mod refusal;
mod rolls;

pub(crate) use comparison::comparison;
pub(crate) use hints::{hint_message, with_hints};
pub(crate) use odds::{odds, simulation};
pub(crate) use refusal::refusal;
pub(crate) use rolls::{Rolled, rolls};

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
