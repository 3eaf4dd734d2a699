//! `GET /view/NAME`: what the playground draws. Only its own scripts rely on this JSON.

mod compare;
mod odds;
mod parts;
mod rolls;
mod typed;

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use rollwright_core::query::{Answer, Refused};
use rollwright_core::{Bot, Language, dice};
use serde_json::{Value, json};

use self::parts::{hints, refusal};
use self::typed::Typed;
use crate::{Site, Visit, api};

/// Makes of an answer what one view draws.
type View = fn(&Answer, &Typed, &Visit, Language<'_>) -> Value;

pub(crate) async fn handle(
    State(site): State<Arc<Site>>,
    Path(name): Path<String>,
    visit: Visit,
) -> Response {
    let (view, typed): (View, _) = match &*name {
        "roll" => (rolls::live, Typed::roll(&visit, site.service.bot())),
        "odds" => (odds::view, Typed::roll(&visit, site.service.bot())),
        "compare" => (compare::view, Typed::lineup(&visit)),
        "sim" => (rolls::seeded, Typed::seeded(&visit)),
        "reading" => {
            let read = site.service.workers().run_for_visitor(move |bot| reading(bot, &visit));
            return read.await.map(api::json).map_err(api::status).into_response();
        }
        _ => return StatusCode::NOT_FOUND.into_response(),
    };
    let text = typed.text.clone();
    api::respond(site, &name, &text, visit, move |answer, visit, language| {
        let answer = answer.map_err(|refused| refusal(&refused, &typed))?;
        let mut drawn = view(&answer, &typed, visit, language);
        drawn["hints"] = hints(answer.hints(), &typed, language);
        Ok(drawn.to_string())
    })
    .await
}

/// What would be rolled.
fn reading(bot: &Bot, visit: &Visit) -> Result<String, String> {
    let (typed, language) = (Typed::roll(visit, bot), visit.language(bot));
    let entries = dice::parse(&typed.text, bot.limits())
        .map_err(|error| refusal(&Refused::new(&error.into(), &typed.text, language), &typed))?;
    let others: Vec<_> = entries.iter().flat_map(dice::Entry::hints).cloned().collect();
    let canonical = dice::Entry::joined(&entries);
    Ok(json!({"canonical": canonical, "hints": hints(&others, &typed, language)}).to_string())
}
