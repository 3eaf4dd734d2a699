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
    respond(site, &command, visit, |answer, _, _| {
        for odds in answer.odds().into_iter().map(|report| &report.odds) {
            let digits =
                odds.rows().next().and_then(|row| row.exactly.ways()).map_or(1, |(_, of)| of.len());
            let most = MOST_TOTALS.min(MOST_DIGITS / digits);
            if odds.outcomes().len() > most {
                return Err(
                    Refusal::new(ErrorKind::Limit, "error-too-many-totals").with_limit(most as u64)
                );
            }
        }
        Ok(format!("{{\"results\":[{}]}}", answer.json().join(",")))
    })
    .await
}

/// Makes the JSON of an answer.
type Writer = fn(&Answer, &Visit, Language<'_>) -> Result<String, Refusal>;

/// Runs the command named in the path, and lets `write` make JSON of its answer.
pub(crate) async fn respond(
    site: Arc<Site>,
    command: &str,
    visit: Visit,
    write: Writer,
) -> Response {
    let (bot, language) = (site.service.bot(), visit.language(site.service.bot()));
    let query = match command {
        "roll" if bot.command("full").is_some() => Query::Roll { full: true, faces: None },
        name if bot.command(name).is_some_and(Command::is_scriptable) => {
            Query::Command(name.to_owned())
        }
        _ => return StatusCode::NOT_FOUND.into_response(),
    };
    let request = query.request(PLATFORM, visit.get("q"), language);
    let busy = Refused::new(&Refusal::new(ErrorKind::Limit, "error-busy"), "", language);
    let finish = move |bot: &Bot, response: rollwright_core::Response| {
        let language = visit.language(bot);
        write(&response.into_answer(language)?, &visit, language)
            .map_err(|refusal| Refused::new(&refusal, visit.get("q"), language))
    };
    match site.service.workers().dispatch_for_visitor(request, finish).await {
        Ok(result) => json(result),
        Err(why) => {
            (status(why), [(header::RETRY_AFTER, "1")], json(Ok(busy.json))).into_response()
        }
    }
}

pub(crate) fn status(why: Unserved) -> StatusCode {
    match why {
        Unserved::LaneFull => StatusCode::TOO_MANY_REQUESTS,
        Unserved::GaveWay => StatusCode::SERVICE_UNAVAILABLE,
        Unserved::Panicked => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

pub(crate) fn json(result: Result<String, Refused>) -> Response {
    let (status, body) = result.map_or_else(
        |refused| (StatusCode::BAD_REQUEST, refused.json),
        |body| (StatusCode::OK, body),
    );
    (status, [(header::CONTENT_TYPE, "application/json")], body).into_response()
}
