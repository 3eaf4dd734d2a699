//! A comparison: its summary, its chart, and where it is about DCs, the winner at each.

use rollwright_core::Language;
use rollwright_core::dice::{Number, Relation};
use rollwright_core::odds::Chance;
use rollwright_core::present::{self, Table, charts};
use rollwright_core::query::{Answer, Report};
use rollwright_core::reply::Chart;
use rollwright_core::report::Comparison;
use serde_json::{Value, json};

use super::parts::{lines, range};
use super::typed::Typed;
use crate::Visit;

pub(super) fn view(answer: &Answer, typed: &Typed, _: &Visit, language: Language<'_>) -> Value {
    let comparison = |report: &Report| match report {
        Report::Comparison(comparison) => Some(comparison.clone()),
        _ => None,
    };
    let steps: Vec<_> = answer.reports().iter().filter_map(comparison).collect();
    let Some(first) = steps.first() else {
        return json!({"lines": [], "charts": [], "rows": [], "names": [], "series": []});
    };
    let mut view = match answer.axis() {
        Some(axis) => range(&Table::of_comparisons(axis, &steps, language)),
        None => {
            let chart = charts::of_comparison(first, language);
            let lines = lines(&present::comparison(first, language));
            json!({"lines": lines, "rows": rows(first, &chart), "charts": [chart]})
        }
    };
    view["names"] = first.rolls.iter().map(|roll| charts::label(&roll.report)).collect();
    view["series"] = json!(series(first, typed));
    view
}

/// For each field, the number of its first roll.
fn series(comparison: &Comparison, typed: &Typed) -> Vec<Option<usize>> {
    let rolls = &comparison.rolls;
    let is_filled = |side: usize| typed.sides.get(side).is_some_and(|text| !text.trim().is_empty());
    // A bar that is typed into a field makes more sides than there are fields.
    if !rolls.iter().all(|roll| is_filled(roll.side)) {
        return Vec::new();
    }
    (0..typed.sides.len()).map(|side| rolls.iter().position(|roll| roll.side == side)).collect()
}

/// The chances and the winner at each DC of the chart.
fn rows(comparison: &Comparison, chart: &Chart) -> Vec<Value> {
    let Chart::Curves { dcs, marked, .. } = chart else { return Vec::new() };
    let test = comparison.target.as_ref().map_or(Relation::AtLeast, |(test, _)| *test);
    // The whole DC that the same totals meet.
    let whole_target =
        if matches!(test, Relation::AtLeast | Relation::Less) { f64::ceil } else { f64::floor };
    let sign = match test {
        Relation::AtLeast => "",
        Relation::AtMost => "≤",
        other => other.symbol(),
    };
    let row = |&dc: &f64| {
        let (chances, best) = comparison.at(&Number::try_from(dc as i64).ok()?);
        Some(json!({
            "dc": format!("{sign}{dc}"),
            "chances": chances.iter().map(Chance::to_string).collect::<Value>(),
            "best": best,
            "isTarget": marked.map(whole_target) == Some(dc),
        }))
    };
    dcs.iter().filter_map(row).collect()
}
