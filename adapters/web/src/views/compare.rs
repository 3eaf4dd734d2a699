//! A comparison: its summary, its chart, and where it is about DCs, the winner at each.

use rollwright_core::dice::Number;
use rollwright_core::odds::Chance;
use rollwright_core::query::{Answer, Report};
use rollwright_core::reply::Chart;
use rollwright_core::{Language, Refusal};
use serde_json::{Value, json};

use super::parts::{lines, offers, results};
use crate::Visit;

pub(super) fn view(answer: &Answer, _: &Visit, _: Language<'_>) -> Result<String, Refusal> {
    let chart = &answer.reply().chart;
    let result = results(answer).pop().unwrap_or_default();
    let test = result["test"].as_str().unwrap_or(">=");
    // The whole DC that the same totals meet.
    let whole_target = if matches!(test, ">=" | "<") { f64::ceil } else { f64::floor };
    let mut rows = Vec::new();
    if let (Some(Chart::Curves { dcs, marked, .. }), [Report::Comparison(comparison)]) =
        (chart, answer.reports())
    {
        for &dc in dcs {
            let Ok(target) = Number::try_from(dc as i64) else { continue };
            let (chances, best) = comparison.at(&target);
            rows.push(json!({
                "dc": dc,
                "chances": chances.iter().map(Chance::to_string).collect::<Value>(),
                "best": best,
                "isTarget": marked.map(whole_target) == Some(dc),
            }));
        }
    }
    let sign = match test {
        ">=" => "",
        "<=" => "≤",
        other => other,
    };
    let (lines, offers) = (lines(answer), offers(answer));
    let view =
        json!({"lines": lines, "offers": offers, "charts": [chart], "rows": rows, "test": sign});
    Ok(view.to_string())
}
