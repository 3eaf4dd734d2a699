//! Discord's REST routes, with the limits and deadlines that it enforces.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::{APPLICATION, Service, TOKEN, public_key};
use crate::support::wire::{Call, Refused, items, length};

/// Those of Discord's locales that a language of the bot's can map to.
const LOCALES: [&str; 8] = ["en-US", "en-GB", "es-ES", "es-419", "pt-BR", "de", "ru", "uk"];

pub(super) async fn receive(State(service): State<Arc<Service>>, request: Request) -> Response {
    let [authorization, agent] =
        ["authorization", "user-agent"].map(|name| request.headers().get(name));
    let is_authorized = authorization.is_some_and(|given| *given == format!("Bot {TOKEN}"));
    let is_a_bot = agent.is_some_and(|agent| agent.as_bytes().starts_with(b"DiscordBot ("));
    let route =
        format!("{} {}", request.method(), request.uri().path().replacen("/api/v10/", "", 1));
    let (method, token) = match route.split([' ', '/']).collect::<Vec<_>>()[..] {
        ["GET", "oauth2", "applications", "@me"] => ("application", ""),
        ["GET", "gateway", "bot"] => ("gateway", ""),
        ["PUT", "applications", APPLICATION, "commands"] => ("commands", ""),
        ["POST", "interactions", _, token, "callback"] => ("callback", token),
        ["PATCH", "webhooks", APPLICATION, token, "messages", "@original"] => ("edit", token),
        ["POST", "webhooks", APPLICATION, token] => ("follow-up", token),
        _ => (&*route, ""),
    };
    let call = Call { place: token.into(), ..Call::read(method, request).await };
    let serve = async |call: &Call| {
        require(is_a_bot, "User-Agent")?;
        // An interaction's own token is enough for its routes.
        if token.is_empty() && !is_authorized {
            return Err(fairly(401, 0, "401: Unauthorized"));
        }
        service.serve(call)
    };
    let wrap = |result: Value| match method {
        "callback" => StatusCode::NO_CONTENT.into_response(),
        _ => Json(result).into_response(),
    };
    service.wire.answer(call, serve, wrap).await
}

impl Service {
    fn serve(&self, call: &Call) -> Result<Value, Refused> {
        match &*call.method {
            "application" => Ok(json!({"id": APPLICATION, "verify_key": public_key()})),
            "gateway" => Ok(self.gateway.describe(&self.socket_url("new"))),
            "commands" => check_commands(items(&call.body)).map(|()| call.body.clone()),
            "callback" => self.respond(call),
            "edit" | "follow-up" => {
                let interactions = self.interactions.lock().unwrap();
                if !interactions.get(&call.place).is_some_and(|open| open.is_acknowledged) {
                    return Err(fairly(404, 10_015, "Unknown Webhook"));
                }
                message(&call.body, call)
            }
            _ => require(false, "no such route").map(Into::into),
        }
    }

    pub(super) fn socket_url(&self, door: &str) -> String {
        format!("{}/socket/{door}", self.url.get().unwrap().replacen("http", "ws", 1))
    }

    fn respond(&self, call: &Call) -> Result<Value, Refused> {
        let mut interactions = self.interactions.lock().unwrap();
        let open = match interactions.get_mut(&call.place) {
            Some(open) if open.is_acknowledged => {
                return Err(fairly(400, 40_060, "Interaction has already been acknowledged."));
            }
            Some(open) if open.at.elapsed() <= Duration::from_secs(3) => open,
            _ => return Err(fairly(404, 10_062, "Unknown interaction")),
        };
        let data = &call.body["data"];
        let result = match (open.kind, call.body["type"].as_u64().unwrap_or(0)) {
            (2 | 3, 4) | (3, 7) => message(data, call)?,
            (2 | 3, 5) | (3, 6) => data.clone(),
            (4, 8) => {
                let choices = items(&data["choices"]);
                let fits = |c: &Value| {
                    (1..=100).contains(&length(&c["name"])) && length(&c["value"]) <= 100
                };
                require(choices.len() <= 25 && choices.iter().all(fits), "choices")?;
                data.clone()
            }
            _ => return require(false, "type").map(Into::into),
        };
        open.is_acknowledged = true;
        Ok(result)
    }
}

fn message(data: &Value, call: &Call) -> Result<Value, Refused> {
    let content = data["content"].as_str().unwrap_or_default().trim();
    require(!content.is_empty() && length(&data["content"]) <= 2_000, "content")?;
    // Discord would take it, and ping.
    require(data["allowed_mentions"]["parse"] == json!([]), "the message can ping")?;
    require(items(&data["attachments"]).len() == call.picture.iter().len(), "attachments")?;
    let (rows, mut ids) = (items(&data["components"]), HashSet::new());
    require(rows.len() <= 5, "components")?;
    for buttons in rows.iter().map(|row| items(&row["components"])) {
        require((1..=5).contains(&buttons.len()), "a row's components")?;
        for button in buttons {
            let id = &button["custom_id"];
            require((1..=100).contains(&length(id)) && ids.insert(id.as_str()), "custom_id")?;
            require((1..=80).contains(&length(&button["label"])), "label")?;
        }
    }
    Ok(
        json!({"content": content, "components": rows, "flags": data["flags"].as_u64().unwrap_or(0)}),
    )
}

fn check_commands(commands: &[Value]) -> Result<(), Refused> {
    require(commands.len() <= 100, "too many commands")?;
    check_entries(commands)?;
    commands.iter().map(|command| items(&command["options"])).try_for_each(|options| {
        let is_ordered = options.is_sorted_by_key(|option| option["required"] != true);
        require(options.len() <= 25 && is_ordered, "options")?;
        check_entries(options)
    })
}

/// Commands and options follow the same rules.
fn check_entries(entries: &[Value]) -> Result<(), Refused> {
    let mut names = HashSet::new();
    entries.iter().try_for_each(|entry| {
        let name = entry["name"].as_str().unwrap_or_default();
        let is_plain =
            name.chars().all(|c| c.is_lowercase() || c.is_numeric() || "-_'".contains(c));
        require(
            is_plain && (1..=32).contains(&length(&entry["name"])) && names.insert(name),
            "name",
        )?;
        let localized = entry["description_localizations"].as_object().into_iter().flatten();
        let mut all = localized
            .map(|(locale, text)| (&**locale, text))
            .chain([("en-US", &entry["description"])]);
        require(
            all.all(|(locale, text)| {
                LOCALES.contains(&locale) && (1..=100).contains(&length(text))
            }),
            "description",
        )
    })
}

fn require(holds: bool, field: &str) -> Result<(), Refused> {
    let error = || json!({"code": 50_035, "message": format!("Invalid Form Body: {field}")});
    holds.then_some(()).ok_or_else(|| Refused::Invalid(error()))
}

fn fairly(status: u16, code: u32, message: &str) -> Refused {
    Refused::Fairly(status, json!({"code": code, "message": message}))
}
