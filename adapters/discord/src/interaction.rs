//! Interaction → request. Only the fields that the bot needs are read, so newer ones do no harm.

use rollwright_core::{Bot, Input, Press, Request, Surface};
use serde::Deserialize;
use serde_json::Value;
use serenity::model::Permissions;
use serenity::model::id::{ApplicationId, InteractionId};

use crate::{PLATFORM, message};

const COMMAND: u8 = 2;
const COMPONENT: u8 = 3;
const AUTOCOMPLETE: u8 = 4;
/// The context of a group DM, or of a DM between two people.
const OTHERS_DM: u8 = 2;

/// What it takes to respond to an interaction.
#[derive(Deserialize)]
pub(crate) struct Handle {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    pub token: String,
}

pub(crate) struct Event {
    pub handle: Handle,
    pub request: Request,
    /// The command is still being typed, and wants a preview.
    pub is_typing: bool,
    pub may_attach: bool,
}

#[derive(Deserialize)]
struct Interaction {
    #[serde(rename = "type")]
    kind: u8,
    data: Data,
    member: Option<Member>,
    user: Option<User>,
    guild_id: Option<String>,
    channel_id: Option<String>,
    context: Option<u8>,
    locale: Option<String>,
    app_permissions: Option<Permissions>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Data {
    name: String,
    options: Vec<CommandOption>,
    custom_id: String,
}

#[derive(Deserialize)]
struct CommandOption {
    name: String,
    #[serde(default)]
    value: Value,
}

#[derive(Deserialize)]
struct Member {
    user: User,
    nick: Option<String>,
}

#[derive(Deserialize)]
struct User {
    id: String,
    username: Option<String>,
    global_name: Option<String>,
}

pub(crate) fn event(json: &Value, bot: &Bot) -> Option<Event> {
    let (handle, interaction) =
        (Handle::deserialize(json).ok()?, Interaction::deserialize(json).ok()?);
    let input = match interaction.kind {
        COMMAND | AUTOCOMPLETE => command(interaction.data, bot),
        COMPONENT => Input::Press(press(interaction.data.custom_id, &json["message"])),
        _ => return None,
    };
    let is_shared = interaction.guild_id.is_some() || interaction.context == Some(OTHERS_DM);
    let mut request =
        Request::new(PLATFORM, if is_shared { Surface::Group } else { Surface::Private }, input);
    let (user, nick) = interaction
        .member
        .map_or((interaction.user, None), |member| (Some(member.user), member.nick));
    if let Some(User { id, username, global_name }) = user {
        (request.user, request.user_name) =
            (Some(id), nick.or(global_name).or(username).unwrap_or_default());
    }
    request.chat = interaction
        .channel_id
        .or(json["channel"]["id"].as_str().map(Into::into))
        .unwrap_or_default();
    request.language = interaction.locale.unwrap_or_default();
    let may_attach = interaction
        .app_permissions
        .is_none_or(|allowed| allowed.attach_files() || allowed.administrator());
    Some(Event { handle, request, is_typing: interaction.kind == AUTOCOMPLETE, may_attach })
}

fn command(data: Data, bot: &Bot) -> Input {
    let later = bot
        .command(&data.name)
        .and_then(|command| command.arguments().get(1..))
        .unwrap_or_default();
    let options =
        data.options.iter().filter_map(|option| Some((&*option.name, option.value.as_str()?)));
    let (named, first): (Vec<_>, Vec<_>) =
        options.partition(|(name, _)| later.iter().any(|a| a.name() == *name));
    let input = Input::command(&data.name, first.first().map_or("", |(_, text)| text));
    named.into_iter().fold(input, |input, (name, value)| input.with_argument(name, value))
}

fn press(payload: String, message: &Value) -> Press {
    fn components(parent: &Value) -> impl Iterator<Item = &Value> {
        parent["components"].as_array().into_iter().flatten()
    }
    let Some(content) = message["content"].as_str() else { return Press::without_message(payload) };
    let keyboard =
        components(message).flat_map(components).filter_map(|button| button["custom_id"].as_str());
    Press::new(payload, keyboard.map(str::to_owned).collect(), message::state(content))
}
