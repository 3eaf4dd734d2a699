//! Rollwright's web adapter: the playground, the JSON API, health and metrics, and the admin
//! dashboard. It has no dice logic of its own, and records nothing.

mod admin;
mod api;
mod connections;
mod games;
mod gate;
mod layout;
mod playground;
mod reference;
mod server;
mod views;

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

pub use admin::admin_routes;
use axum::extract::{FromRequestParts, Path, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router, middleware};
use rollwright_core::{Bot, Language};
use rollwright_service::Service;
use serde_json::json;
pub use server::serve;

const SECURITY_HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::CACHE_CONTROL, "no-store"),
];

macro_rules! assets {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../assets/", $name)))),*] };
}
const ASSETS: &[(&str, &str)] = &assets![
    "api.js",
    "charts.js",
    "compare.js",
    "games.js",
    "icon.svg",
    "odds.js",
    "playground.js",
    "render.js",
    "result.js",
    "roll.js",
    "simulator.js",
    "site.css",
    "site.js",
    "state.js",
    "tray.js"
];

struct Site {
    service: Service,
    gate: gate::Gate,
    reference_markdown: &'static str,
    /// The same in every language, so it is worked out once.
    advantage_rows: OnceLock<maud::Markup>,
    reference_html: OnceLock<(maud::Markup, maud::Markup)>,
}

/// The public pages, the API, and `/healthz`, `/readyz` and `/metrics`.
/// `reference` is the notation manual, in Markdown.
pub fn routes(service: &Service, reference: &'static str) -> Router {
    let (gate, advantage_rows, reference_html) = Default::default();
    let site = Site {
        service: service.clone(),
        gate,
        reference_markdown: reference,
        advantage_rows,
        reference_html,
    };
    Router::new()
        .route("/", get(playground::page))
        .route("/reference", get(reference::page))
        .route("/assets/{name}", get(asset))
        .route("/api/{command}", get(api::handle))
        .route("/view/{name}", get(views::handle))
        .layer(middleware::map_response(secure))
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(readiness))
        .route("/readyz/{platform}", get(readiness))
        .route("/metrics", get(metrics))
        .with_state(Arc::new(site))
}

/// Gives every address that `routes` do not know a page with a way back.
pub fn with_not_found_page(routes: Router, service: &Service) -> Router {
    let service = service.clone();
    routes.fallback(async move |visit: Visit| {
        let language = visit.language(service.bot());
        let content = maud::html! {
            .card.tray {
                h1 { (language.text("web-not-found")) }
                a.button href=(visit.link("./", &[])) { (language.text("web-to-playground")) }
            }
        };
        let page = layout::page(service.bot(), &visit, "not-found", &content);
        secure((StatusCode::NOT_FOUND, page).into_response()).await
    })
}

async fn secure(mut response: Response) -> Response {
    for (name, value) in SECURITY_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn asset(Path(name): Path<String>) -> Result<impl IntoResponse, StatusCode> {
    let (_, content) =
        ASSETS.iter().find(|(known, _)| *known == name).ok_or(StatusCode::NOT_FOUND)?;
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "image/svg+xml",
    };
    Ok(([(header::CONTENT_TYPE, kind)], *content))
}

/// The database is left out: the bot answers without it.
async fn readiness(State(site): State<Arc<Site>>, only: Option<Path<String>>) -> Response {
    let mut platforms = site.service.readiness();
    if let Some(Path(only)) = only {
        // A platform's parts, such as `discord-commands`, count with it.
        platforms.retain(|name, _| *name == only || name.starts_with(&format!("{only}-")));
        if platforms.is_empty() {
            return StatusCode::NOT_FOUND.into_response();
        }
    }
    let is_ready = !site.service.is_stopping() && platforms.values().all(|&is_ready| is_ready);
    let status = if is_ready { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, Json(json!({"ready": is_ready, "platforms": platforms}))).into_response()
}

async fn metrics(State(site): State<Arc<Site>>) -> impl IntoResponse {
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, kind)], site.service.metrics().to_string())
}

/// A request's query, and the languages that its browser asks for.
struct Visit {
    query: HashMap<String, String>,
    accepted: String,
    /// The way from its address up to the site's root, such as `../`.
    to_root: String,
}

impl<S: Sync> FromRequestParts<S> for Visit {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Self::Rejection> {
        let query = form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes())
            .into_owned()
            .collect();
        let accepted =
            parts.headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
        let to_root = "../".repeat(parts.uri.path().matches('/').count().saturating_sub(1));
        Ok(Self { query, accepted: accepted.unwrap_or_default().to_owned(), to_root })
    }
}

impl Visit {
    fn get(&self, name: &str) -> &str {
        self.query.get(name).map_or("", String::as_str)
    }

    /// The language of the switch, or else the browser's best-liked one that the bot has.
    fn language<'b>(&self, bot: &'b Bot) -> Language<'b> {
        let liking = |tag: &str| {
            tag.split_once("q=").map_or(1.0, |(_, q)| q.trim().parse::<f32>().unwrap_or(0.0))
        };
        let mut tags: Vec<_> = self.accepted.split(',').filter(|tag| liking(tag) > 0.0).collect();
        tags.sort_by(|a, b| liking(b).total_cmp(&liking(a)));
        [self.get("lang")]
            .into_iter()
            .chain(tags)
            .find_map(|tag| bot.find_language(tag))
            .unwrap_or(bot.language("en"))
    }

    /// A link to `path` that keeps the chosen language and theme.
    fn link(&self, path: &str, more: &[(&str, &str)]) -> String {
        let path = format!("{}{path}", self.to_root);
        let kept = ["lang", "theme"].map(|name| (name, self.get(name)));
        let pairs = more.iter().chain(&kept).filter(|(_, value)| !value.is_empty());
        match form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish() {
            query if query.is_empty() => path,
            query => format!("{path}?{query}"),
        }
    }
}
