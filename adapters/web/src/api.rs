//! `GET /api/COMMAND?q=TEXT`: the command line's JSON.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use rollwright_core::dice::ErrorKind;
use rollwright_core::query::{Answer, Query, Refused};
use rollwright_core::{Language, Refusal};

use crate::{Site, Visit};

/// These keep a public response within a few megabytes.
const MOST_TOTALS: usize = 100_000;
const MOST_DIGITS: usize = 4_000_000;

pub(crate) async fn answer(
    State(site): State<Arc<Site>>,
    Path(command): Path<String>,
    visit: Visit,
) -> Response {
    respond(site, &command, visit, |answer, _, _| {
        for odds in answer.odds() {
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

/// Runs the command named in the path, and lets `write` make JSON of its answer.
pub(crate) async fn respond(
    site: Arc<Site>,
    command: &str,
    visit: Visit,
    write: fn(&Answer, &Visit, Language<'_>) -> Result<String, Refusal>,
) -> Response {
    let query = match command {
        "roll" => Query::Roll { full: true, faces: None },
        "odds" => Query::Odds,
        "compare" => Query::Compare,
        "sim" => Query::Sim,
        _ => return StatusCode::NOT_FOUND.into_response(),
    };
    let is_slow = command != "roll";
    let (service, language) = (site.service.clone(), visit.language(site.service.bot()));
    let work = move || {
        let (text, language) = (visit.get("q"), visit.language(service.bot()));
        let answer = service.bot().query(&query, text, language)?;
        write(&answer, &visit, language).map_err(|refusal| Refused::new(&refusal, text, language))
    };
    match if is_slow { site.gate.run(&site.service, work).await } else { Ok(work()) } {
        Ok(result) => json(result),
        Err(status) => {
            let busy = Refused::new(&Refusal::new(ErrorKind::Limit, "error-busy"), "", language);
            (status, [(header::RETRY_AFTER, "1")], json(Ok(busy.json))).into_response()
        }
    }
}

pub(crate) fn json(result: Result<String, Refused>) -> Response {
    let (status, body) = result.map_or_else(
        |refused| (StatusCode::BAD_REQUEST, refused.json),
        |body| (StatusCode::OK, body),
    );
    (status, [(header::CONTENT_TYPE, "application/json")], body).into_response()
}
