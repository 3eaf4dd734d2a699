//! Interaction → request. Only the fields that the bot needs are read, so newer ones do no harm.

use std::time::Duration;

use rollwright_core::{
    Argument, Bot, Command, Input, Person, Platform, Posted, Press, Request, Surface,
};
use rollwright_service::Update;
use serde::Deserialize;
use serde_json::Value;
use serenity::model::Permissions;
use tokio::sync::{Mutex, oneshot};

use crate::perform::{Progress, Stage};
use crate::{Route, message};

pub(crate) const PLATFORM: Platform =
    Platform::new("discord").with_limits(message::CONTENT_CHARACTERS, 100).with_fields();

const COMMAND: u64 = 2;
const COMPONENT: u64 = 3;
const AUTOCOMPLETE: u64 = 4;
const MODAL: u64 = 5;
const SUBCOMMAND: u8 = 1;
/// The context of a group DM, or of a DM between two people.
const OTHERS_DM: u8 = 2;
const SERVER_INSTALL: &str = "0";
/// Half the time that Discord allows, which leaves the other half for the network.
const PATIENCE: Duration = Duration::from_millis(1_500);

pub(crate) fn read(
    json: &Value,
    bot: &Bot,
    open_request: Option<oneshot::Sender<Value>>,
) -> Option<Update<Route>> {
    let (id, application, token) =
        (text(&json["id"])?, text(&json["application_id"])?, text(&json["token"])?);
    let (kind, data, message) = (json["type"].as_u64()?, &json["data"], &json["message"]);
    let input = match kind {
        COMMAND | AUTOCOMPLETE => command(data, bot, kind == AUTOCOMPLETE)?,
        COMPONENT => Input::Press(press(data, message)?),
        MODAL => answer(data, message)?,
        _ => return None,
    };
    let allowed = Permissions::deserialize(&json["app_permissions"]).ok();
    let route = Route {
        callback: format!("/interactions/{id}/{token}/callback"),
        webhook: format!("/webhooks/{application}/{token}"),
        is_on_message: input.press().is_some(),
        may_ask: kind != MODAL,
        may_attach: allowed.is_none_or(|allowed| allowed.attach_files() || allowed.administrator()),
        is_from_endpoint: open_request.is_some(),
        received: tokio::time::Instant::now(),
        progress: Mutex::new(Progress {
            stage: Stage::Unanswered,
            is_deferring: false,
            open_request,
        }),
    };
    let mut update = Update::new(request(json, input), route);
    update.id = Some(id.parse().ok()?);
    update.message = text(&message["id"]);
    update.patience = (kind != AUTOCOMPLETE).then_some(PATIENCE);
    Some(update)
}

fn request(json: &Value, input: Input) -> Request {
    let (member, resolved) = (&json["member"], &json["data"]["resolved"]);
    let is_shared = json["guild_id"].is_string() || json["context"] == OTHERS_DM;
    let mut request =
        Request::new(PLATFORM, if is_shared { Surface::Group } else { Surface::Private }, input);
    request.set_sender(
        person(member.get("user").unwrap_or(&json["user"]), member).unwrap_or_default(),
    );
    let rights =
        Permissions::deserialize(&member["permissions"]).unwrap_or_else(|_| Permissions::empty());
    request.is_admin = Some(!is_shared || rights.administrator() || rights.manage_guild());
    // An app that a server has not added answers there in private, unless its user may use such apps.
    let installs = json["authorizing_integration_owners"].as_object();
    let is_external = json["guild_id"].is_string()
        && installs.is_some_and(|installs| !installs.contains_key(SERVER_INSTALL));
    request.is_unseen = is_external && !rights.use_external_apps() && !rights.administrator();
    request.chat = text(&json["channel_id"]).or(text(&json["channel"]["id"])).unwrap_or_default();
    request.server = text(&json["guild_id"]);
    request.language = text(&json["locale"]).unwrap_or_default();
    request.chat_language = text(&json["guild_locale"]);
    let users = resolved["users"].as_object().into_iter().flatten();
    request.mentions =
        users.filter_map(|(id, user)| person(user, &resolved["members"][id])).collect();
    request
}

fn person(user: &Value, member: &Value) -> Option<Person> {
    let name =
        [&member["nick"], &user["global_name"], &user["username"]].into_iter().find_map(text);
    let mut person = Person::new(text(&user["id"])?, name.unwrap_or_default());
    person.handle = text(&user["username"]);
    Some(person)
}

fn command(data: &Value, bot: &Bot, is_typing: bool) -> Option<Input> {
    let name = text(&data["name"])?;
    let (mut command, mut options, mut words) = (bot.command(&name), &data["options"], Vec::new());
    if options[0]["type"] == SUBCOMMAND {
        let subcommand = options[0]["name"].as_str()?;
        command = command.and_then(|group| group.subcommand(subcommand));
        options = &options[0]["options"];
        words.push(subcommand.to_owned());
    }
    let text_argument = command.and_then(Command::text_argument).map(Argument::name);
    let mut fields = Vec::new();
    for option in items(options) {
        let (field, value) = (option["name"].as_str()?, &option["value"]);
        let is_declared =
            command.is_some_and(|command| command.arguments().iter().any(|a| a.name() == field));
        if is_declared && text_argument != Some(field) {
            fields.push((field, text(value).unwrap_or_else(|| value.to_string())));
        } else {
            // A client can still know the text argument under the name of an earlier release.
            words.extend(text(value));
        }
    }
    if is_typing {
        return Some(Input::Typing { name, text: words.join(" ") });
    }
    let input = Input::command(name, words.join(" "));
    Some(fields.into_iter().fold(input, |input, (field, value)| input.with_argument(field, value)))
}

fn answer(modal: &Value, message: &Value) -> Option<Input> {
    let answer = text(&modal["components"][0]["component"]["value"])?;
    match modal["custom_id"].as_str()? {
        command if command.starts_with('/') => {
            Some(Input::from_line(&format!("{command} {answer}")))
        }
        _ => Some(Input::Line(press(modal, message)?, answer)),
    }
}

fn press(data: &Value, message: &Value) -> Option<Press> {
    let payload = text(&data["custom_id"])?;
    let Some(content) = message["content"].as_str() else {
        return Some(Press::without_message(payload));
    };
    let buttons = items(&message["components"]).flat_map(|row| items(&row["components"]));
    let keyboard = buttons.filter_map(|button| text(&button["custom_id"])).collect();
    Some(Press::on(payload, Posted::new(keyboard, message::state(content))))
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

pub(crate) fn text(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned)
}
