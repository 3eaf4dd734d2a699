//! `/admin`: the usage report, for whoever has the admin token.

mod access;
mod dashboard;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Form, Router, middleware};
use maud::Markup;
use rollwright_core::Language;
use rollwright_service::Service;
use rollwright_store::{Filter, Store};
use serde::Deserialize;

use self::access::{Access, Denied};
use crate::{Visit, layout, secure};

const FORM_BYTES: usize = 4_096;
const DEFAULT_DAYS: u32 = 30;

struct Admin {
    service: Service,
    access: Access,
    store: Option<Store>,
}

/// `/admin`, which `token` opens. Without a store, it says that nothing is recorded.
pub fn admin_routes(service: &Service, token: &str, store: Option<Store>) -> Router {
    Router::new()
        .route("/admin", get(show).post(sign_in))
        .layer(DefaultBodyLimit::max(FORM_BYTES))
        .layer(middleware::map_response(secure))
        .with_state(Arc::new(Admin { service: service.clone(), access: Access::new(token), store }))
}

async fn show(State(admin): State<Arc<Admin>>, headers: HeaderMap, visit: Visit) -> Response {
    if let Err(denied) = admin.access.check(&headers).await {
        return admin.deny(&visit, denied);
    }
    let notice =
        |status, key| admin.page(&visit, status, |language| dashboard::notice(language, key));
    let Some(store) = &admin.store else { return notice(StatusCode::OK, "admin-off") };
    let days =
        if visit.get("days").is_empty() { Ok(DEFAULT_DAYS) } else { visit.get("days").parse() };
    let Ok(days @ 1..) = days else { return notice(StatusCode::BAD_REQUEST, "admin-bad-filter") };
    let platform = Some(visit.get("platform").replace(char::is_control, ""))
        .filter(|platform| !platform.is_empty());
    let report = match store.report(Filter::new(days, platform)).await {
        Ok(report) => report,
        Err(error) => {
            tracing::warn!("no admin report: {error}");
            return notice(StatusCode::SERVICE_UNAVAILABLE, "admin-unavailable");
        }
    };
    if visit.get("format") == "csv" {
        let download =
            (header::CONTENT_DISPOSITION, "attachment; filename=\"rollwright-usage.csv\"");
        return ([(header::CONTENT_TYPE, "text/csv; charset=utf-8"), download], report.to_csv())
            .into_response();
    }
    let platforms = admin.service.readiness().into_keys().collect();
    admin.page(&visit, StatusCode::OK, |language| {
        dashboard::report(language, &visit, &report, platforms)
    })
}

/// Without a token, the form signs out.
#[derive(Deserialize)]
struct SignIn {
    token: Option<String>,
}

async fn sign_in(
    State(admin): State<Arc<Admin>>,
    headers: HeaderMap,
    visit: Visit,
    Form(form): Form<SignIn>,
) -> Response {
    if let Some(token) = &form.token
        && let Err(denied) = admin.access.try_token(token).await
    {
        return admin.deny(&visit, denied);
    }
    let is_https = headers.get("x-forwarded-proto").is_some_and(|protocol| protocol == "https");
    let cookie = admin.access.cookie(form.token.is_some(), is_https);
    ([(header::SET_COOKIE, cookie)], Redirect::to(&visit.link("/admin", &[]))).into_response()
}

impl Admin {
    fn deny(&self, visit: &Visit, denied: Denied) -> Response {
        let (status, key) = match denied {
            Denied::NoToken => (StatusCode::UNAUTHORIZED, None),
            Denied::WrongToken => (StatusCode::UNAUTHORIZED, Some("admin-wrong-token")),
            Denied::TooManyGuesses => (StatusCode::TOO_MANY_REQUESTS, Some("admin-slow-down")),
        };
        let page = self.page(visit, status, |language| dashboard::sign_in(language, visit, key));
        ([(header::WWW_AUTHENTICATE, "Bearer")], page).into_response()
    }

    fn page(
        &self,
        visit: &Visit,
        status: StatusCode,
        content: impl FnOnce(Language<'_>) -> Markup,
    ) -> Response {
        let bot = self.service.bot();
        (status, layout::page(bot, visit, "admin", &content(visit.language(bot)))).into_response()
    }
}
