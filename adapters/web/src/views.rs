//! `GET /view/NAME?q=TEXT`: what the playground draws. Only its own script relies on this JSON.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::{IntoResponse, Response};
use rollwright_core::dice::{self, Number};
use rollwright_core::odds::Odds;
use rollwright_core::query::{Answer, Refused};
use rollwright_core::reply::{Block, Chart, Line, Span, Style};
use rollwright_core::{Bot, Language, Refusal, Value as Word};
use serde_json::{Value, json};

use crate::{Site, Visit, api};

const MOST_ROWS: usize = 400;
const MOST_DC_ROWS: usize = 40;

pub(crate) async fn answer(
    State(site): State<Arc<Site>>,
    Path(name): Path<String>,
    visit: Visit,
) -> Response {
    match &*name {
        "reading" => {
            let service = site.service.clone();
            site.gate
                .quickly(move || reading(service.bot(), &visit))
                .await
                .map(api::json)
                .into_response()
        }
        "odds" => api::respond(site, &name, visit, distribution).await,
        "compare" => api::respond(site, &name, visit, comparison).await,
        _ => {
            api::respond(site, &name, visit, |answer, _, _| {
                Ok(json!({"lines": lines(answer), "results": results(answer)}).to_string())
            })
            .await
        }
    }
}

fn reading(bot: &Bot, visit: &Visit) -> Result<String, Refused> {
    let text = visit.get("q");
    let entries = dice::parse(text, bot.limits())
        .map_err(|error| Refused::new(&error.into(), text, visit.language(bot)))?;
    Ok(json!({"rolls": entries.iter().map(ToString::to_string).collect::<Vec<_>>()}).to_string())
}

fn distribution(answer: &Answer, visit: &Visit, language: Language<'_>) -> Result<String, Refusal> {
    let mut view = json!({"lines": lines(answer), "chart": answer.reply().chart});
    for odds in answer.odds() {
        let skipped = first_row(odds);
        let rows = odds.rows().skip(skipped).take(MOST_ROWS).map(|row| {
            let ways = row.exactly.ways().map_or_else(|| "–".into(), |(ways, _)| ways);
            let cells = [
                row.total.to_string(),
                ways,
                row.exactly.to_string(),
                row.at_least.to_string(),
                row.at_most.to_string(),
            ];
            json!({"total": row.total, "cells": cells})
        });
        (view["rows"], view["cut"]) = (rows.collect(), json!(odds.outcomes().len() > MOST_ROWS));
        if let Some(target) =
            visit.get("target").parse().ok().and_then(|target: i64| Number::try_from(target).ok())
        {
            let (dc, chance) =
                (Span::notation(format!("dc {target}")), Span::total(odds.at_least(&target)));
            view["target"] = spans(
                &language.say("odds-pass", &[("roll", Word::from(dc)), ("chance", chance.into())]),
            );
        }
    }
    Ok(view.to_string())
}

/// Where the likeliest stretch of a long table starts.
fn first_row(odds: &Odds) -> usize {
    let chances: Vec<f64> = odds.outcomes().map(|(_, chance)| chance).collect();
    let (mut gain, mut best) = (0.0, (0.0, 0));
    for (start, (leaving, entering)) in
        chances.iter().zip(chances.iter().skip(MOST_ROWS)).enumerate()
    {
        gain += entering - leaving;
        best = if gain > best.0 { (gain, start + 1) } else { best };
    }
    best.1
}

fn comparison(answer: &Answer, _: &Visit, _: Language<'_>) -> Result<String, Refusal> {
    let dcs =
        if let Some(Chart::Curves { dcs, .. }) = &answer.reply().chart { &dcs[..] } else { &[] };
    let dcs = dcs.iter().step_by(dcs.len().div_ceil(MOST_DC_ROWS).max(1)).map(|&dc| dc as i64);
    let result = results(answer).pop().unwrap_or_default();
    let rows = dcs.filter_map(|dc| {
        let target = Number::try_from(dc).ok()?;
        let chances: Vec<_> =
            answer.odds().iter().map(|odds| odds.at_least(&target).to_string()).collect();
        let range =
            result["ranges"].as_array()?.iter().find(|range| range["to"].as_i64() >= Some(dc));
        Some(json!({"dc": dc, "chances": chances, "best": range.map(|range| &range["best"])}))
    });
    Ok(json!({"lines": lines(answer), "chart": answer.reply().chart, "rows": rows.collect::<Value>()}).to_string())
}

fn results(answer: &Answer) -> Vec<Value> {
    answer.json().iter().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

fn lines(answer: &Answer) -> Value {
    let line = |block: &Block| match block {
        Block::Line(line) => spans(line),
        other => json!([{"style": "name", "text": other.to_string()}]),
    };
    answer.reply().blocks.iter().map(line).collect()
}

fn spans(line: &Line) -> Value {
    let span = |span: &Span| {
        let style = match span.style() {
            Style::Notation => "notation",
            Style::Total => "total",
            Style::Dropped => "dropped",
            Style::Success => "success",
            Style::Failure => "failure",
            Style::User => "user",
            _ => "plain",
        };
        json!({"style": style, "text": span.text()})
    };
    line.spans().iter().map(span).collect()
}
