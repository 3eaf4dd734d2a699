//! `GET /api/COMMAND?q=TEXT`: the command line's JSON.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use rollwright_core::dice::ErrorKind;
use rollwright_core::query::{Answer, Query, Refused};
use rollwright_core::{Bot, Command, Language, Platform, Refusal};
use rollwright_service::Unserved;

use crate::{Site, Visit};

const PLATFORM: Platform = Platform::new("web");
/// These keep a public response within a few megabytes.
const MOST_TOTALS: usize = 100_000;
const MOST_DIGITS: usize = 4_000_000;

pub(crate) async fn handle(
    State(site): State<Arc<Site>>,
    Path(command): Path<String>,
    visit: Visit,
) -> Response {
    let text = visit.get("q").to_owned();
    respond(site, &command, &text, visit, write).await
}

fn write(
    answer: Result<Answer, Refused>,
    _: &Visit,
    language: Language<'_>,
) -> Result<String, String> {
    let answer = answer.map_err(|refused| refused.json)?;
    for odds in answer.odds().into_iter().map(|report| &report.odds) {
        let digits =
            odds.rows().next().and_then(|row| row.exactly.ways()).map_or(1, |(_, of)| of.len());
        let most = MOST_TOTALS.min(MOST_DIGITS / digits);
        if odds.outcomes().len() > most {
            let refusal =
                Refusal::new(ErrorKind::Limit, "error-too-many-totals").with_limit(most as u64);
            return Err(Refused::new(&refusal, "", language).json);
        }
    }
    Ok(format!("{{\"results\":[{}]}}", answer.json().join(",")))
}

/// Runs `command` on `text`, and lets `write` make JSON of its answer or its refusal.
pub(crate) async fn respond<W>(
    site: Arc<Site>,
    command: &str,
    text: &str,
    visit: Visit,
    write: W,
) -> Response
where
    W: Fn(Result<Answer, Refused>, &Visit, Language<'_>) -> Result<String, String> + Send + 'static,
{
    let (bot, language) = (site.service.bot(), visit.language(site.service.bot()));
    if !bot.command(command).is_some_and(Command::is_scriptable) {
        return StatusCode::NOT_FOUND.into_response();
    }
    let request = Query::Command(command.to_owned()).request(PLATFORM, text, language);
    let busy = Refused::new(&Refusal::new(ErrorKind::Limit, "error-busy"), "", language);
    let busy = write(Err(busy), &visit, language);
    let finish = move |bot: &Bot, response: rollwright_core::Response| {
        let language = visit.language(bot);
        write(response.into_answer(language), &visit, language)
    };
    match site.service.workers().dispatch_for_visitor(request, finish).await {
        Ok(result) => json(result),
        Err(why) => (status(why), [(header::RETRY_AFTER, "1")], json(busy)).into_response(),
    }
}

pub(crate) fn status(why: Unserved) -> StatusCode {
    match why {
        Unserved::LaneFull => StatusCode::TOO_MANY_REQUESTS,
        Unserved::GaveWay => StatusCode::SERVICE_UNAVAILABLE,
        Unserved::Panicked => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

pub(crate) fn json(result: Result<String, String>) -> Response {
    let (status, body) = match result {
        Ok(body) => (StatusCode::OK, body),
        Err(refusal) => (StatusCode::BAD_REQUEST, refusal),
    };
    (status, [(header::CONTENT_TYPE, "application/json")], body).into_response()
}
