//! Discord's REST routes, with the limits and deadlines that it enforces.

use std::collections::HashSet;
use std::sync::atomic::Ordering;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use regex::Regex;
use serde_json::{Value, json};

use super::{APPLICATION, FORBIDDEN_WORD, Service, TOKEN, public_key, user};
use crate::support::wire::{Call, Refused, items, length};

pub(super) async fn receive(State(service): State<Arc<Service>>, request: Request) -> Response {
    let [authorization, agent] =
        ["authorization", "user-agent"].map(|name| request.headers().get(name));
    let is_authorized = authorization.is_some_and(|given| *given == format!("Bot {TOKEN}"));
    let is_a_bot = agent.is_some_and(|agent| agent.as_bytes().starts_with(b"DiscordBot ("));
    let route =
        format!("{} {}", request.method(), request.uri().path().replacen("/api/v10/", "", 1));
    let (method, token) = match route.split([' ', '/']).collect::<Vec<_>>()[..] {
        ["GET", "applications", "@me"] | ["GET", "oauth2", "applications", "@me"] => {
            ("application", "")
        }
        ["GET", "applications", APPLICATION, "commands"] => ("list", ""),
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
            "application" => Ok(
                json!({"id": APPLICATION, "verify_key": public_key(), "integration_types_config": self.install_types()}),
            ),
            "list" => Ok(self.commands.lock().unwrap().clone().into()),
            "gateway" => Ok(self.gateway.describe(&self.socket_url("new"))),
            "commands" => self.register(items(&call.body)),
            "callback" => self.respond(call),
            "edit" | "follow-up" => {
                let interactions = self.interactions.lock().unwrap();
                let Some(open) = interactions.get(&call.place).filter(|open| open.is_acknowledged)
                else {
                    return Err(fairly(404, 10_015, "Unknown Webhook"));
                };
                let message = message(&call.body, call)?;
                Ok(if call.method == "edit" {
                    edited(&open.original, message)
                } else {
                    self.posted(message, open.user)
                })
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
            (2 | 3 | 5, kind @ (4 | 5)) => {
                let message = if kind == 4 {
                    message(data, call)?
                } else {
                    json!({"flags": data["flags"].as_u64().unwrap_or(0)})
                };
                open.original = self.posted(message, open.user);
                open.original.clone()
            }
            (3 | 5, 6) => data.clone(),
            (3 | 5, 7) => edited(&open.original, message(data, call)?),
            (2 | 3, 9) => {
                let label = &data["components"][0];
                let field = &label["component"];
                // Discord still takes an input in an action row, but has deprecated that.
                require(
                    label["type"] == 18 && field["type"] == 4 && field["label"].is_null(),
                    "Label",
                )?;
                let fits = [(&data["title"], 45), (&data["custom_id"], 100), (&label["label"], 45)];
                require(
                    fits.iter().all(|(text, most)| (1..=*most).contains(&length(text)))
                        && length(&field["placeholder"]) <= 100,
                    "modal",
                )?;
                data.clone()
            }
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

    fn posted(&self, mut message: Value, by: u64) -> Value {
        message["id"] = self.last_id.fetch_add(1, Ordering::Relaxed).to_string().into();
        message["interaction_metadata"] = json!({"user": user(by)});
        message
    }
}

/// An edit changes neither who sees a message, nor whose it is.
fn edited(original: &Value, mut message: Value) -> Value {
    for kept in ["id", "flags", "interaction_metadata"] {
        message[kept] = original[kept].clone();
    }
    message
}

fn message(data: &Value, call: &Call) -> Result<Value, Refused> {
    let content = stored(data["content"].as_str().unwrap_or_default().trim());
    if content.contains(FORBIDDEN_WORD) {
        return Err(fairly(400, 200_000, "Message was blocked by automatic moderation"));
    }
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

/// Discord keeps only the name of an emoji that the app cannot use, and not many combining marks.
fn stored(content: &str) -> String {
    static EMOJI: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"<a?(:\w+:)\d+>").unwrap());
    static MARK: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\p{M}").unwrap());
    let content = EMOJI.replace_all(content, "$1");
    match MARK.find_iter(&content).count() {
        ..150 => content.into_owned(),
        _ => MARK.replace_all(&content, "").into_owned(),
    }
}

pub(super) fn require(holds: bool, field: &str) -> Result<(), Refused> {
    let error = || json!({"code": 50_035, "message": format!("Invalid Form Body: {field}")});
    holds.then_some(()).ok_or_else(|| Refused::Invalid(error()))
}

pub(super) fn fairly(status: u16, code: u32, message: &str) -> Refused {
    Refused::Fairly(status, json!({"code": code, "message": message}))
}
