//! `GET /view/NAME?q=TEXT`: what the playground draws. Only its own scripts rely on this JSON.

mod compare;
mod odds;
mod parts;

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::{IntoResponse, Response};
use rollwright_core::query::{Answer, Refused};
use rollwright_core::reply::{Block, Line, Style};
use rollwright_core::{Bot, Language, Refusal};
use rollwright_core::{dice, present};
use serde_json::{Value, json};

use self::parts::{lines, results, spans};
use crate::{Site, Visit, api};

pub(crate) async fn handle(
    State(site): State<Arc<Site>>,
    Path(name): Path<String>,
    visit: Visit,
) -> Response {
    let write = match &*name {
        "reading" => {
            let read = site.service.workers().run_for_visitor(move |bot| reading(bot, &visit));
            return read.await.map(api::json).map_err(api::status).into_response();
        }
        "roll" => rolls,
        "odds" => odds::view,
        "compare" => compare::view,
        _ => simulation,
    };
    api::respond(site, &name, visit, write).await
}

fn reading(bot: &Bot, visit: &Visit) -> Result<String, Refused> {
    let (text, language) = (visit.get("q"), visit.language(bot));
    let entries = dice::parse(text, bot.limits())
        .map_err(|error| Refused::new(&error.into(), text, language))?;
    let hints = entries.iter().flat_map(dice::Entry::hints).map(|hint| {
        json!({"message": present::hint_message(hint, language).to_string(), "suggestion": hint.suggestion})
    });
    let rolls: Value = entries.iter().map(ToString::to_string).collect();
    Ok(json!({"rolls": rolls, "hints": hints.collect::<Value>()}).to_string())
}

/// Each roll with its lines of `/full`. They are English, so a page in any language can show them.
fn rolls(answer: &Answer, _: &Visit, _: Language<'_>) -> Result<String, Refusal> {
    let lines = answer.reply().blocks.iter().filter_map(|block| match block {
        Block::Line(line) if !line.spans().is_empty() => Some(line),
        _ => None,
    });
    let lines: Vec<_> = lines.take_while(|line| !line.to_string().starts_with('💡')).collect();
    let is_headline = |line: &Line| {
        let has_notation = line.spans().iter().any(|span| *span.style() == Style::Notation);
        has_notation && !line.to_string().starts_with('↳')
    };
    let mut rolls = results(answer);
    for (roll, own) in rolls.iter_mut().zip(lines.chunk_by(|_, next| !is_headline(next))) {
        // The tiles show a game's dice.
        let shown = if roll["game"].is_null() { own } else { &own[..1] };
        roll["lines"] = shown.iter().map(|line| spans(line)).collect();
    }
    Ok(json!({"rolls": rolls}).to_string())
}

fn simulation(answer: &Answer, _: &Visit, _: Language<'_>) -> Result<String, Refusal> {
    let result = results(answer).pop().unwrap_or_default();
    Ok(json!({"lines": lines(answer), "faces": result["faces"]}).to_string())
}
