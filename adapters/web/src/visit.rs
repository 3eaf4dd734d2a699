//! What a page reads of a request.

use std::collections::HashMap;

use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use rollwright_core::{Bot, Language};

/// A browser names a handful. Sorting a long list can panic, if it has qualities that are NaN.
const MOST_LANGUAGES: usize = 16;

/// A request's query, and the languages that its browser asks for.
pub(crate) struct Visit {
    query: HashMap<String, String>,
    /// The best-liked first.
    accepted: Vec<String>,
    /// The way from its address up to the site's root, such as `../`.
    pub to_root: String,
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
        Ok(Self { query, accepted: languages(accepted.unwrap_or_default()), to_root })
    }
}

impl Visit {
    pub(crate) fn get(&self, name: &str) -> &str {
        self.query.get(name).map_or("", String::as_str)
    }

    /// The language of the switch, or else the browser's best-liked one that the bot has.
    pub(crate) fn language<'b>(&self, bot: &'b Bot) -> Language<'b> {
        [self.get("lang")]
            .into_iter()
            .chain(self.accepted.iter().map(String::as_str))
            .find_map(|tag| bot.find_language(tag))
            .unwrap_or(bot.language("en"))
    }

    /// A link to `path` that keeps the chosen language and theme.
    pub(crate) fn link(&self, path: &str, more: &[(&str, &str)]) -> String {
        let path = format!("{}{path}", self.to_root);
        let kept = ["lang", "theme"].map(|name| (name, self.get(name)));
        let pairs = more.iter().chain(&kept).filter(|(_, value)| !value.is_empty());
        match form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish() {
            query if query.is_empty() => path,
            query => format!("{path}?{query}"),
        }
    }
}

fn languages(header: &str) -> Vec<String> {
    let first: Vec<_> = header.split(',').take(MOST_LANGUAGES).collect();
    let liked = accept_language::parse_with_quality(&first.join(","));
    liked.into_iter().filter(|(_, quality)| *quality > 0.0).map(|(tag, _)| tag).collect()
}
