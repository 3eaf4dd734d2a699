//! Update → request. Only the fields that the bot needs are read, so newer ones do no harm.

use rollwright_core::{Bot, Input, Press, Request, Surface};
use serde::Deserialize;
use serde::de::IgnoredAny;
use teloxide::types::AllowedUpdate;

use crate::PLATFORM;
use crate::message::NOT_ROLLED;

/// Edits are left out, since acting on one would repeat its command.
pub(crate) const WANTED: [AllowedUpdate; 5] = [
    AllowedUpdate::Message,
    AllowedUpdate::ChannelPost,
    AllowedUpdate::CallbackQuery,
    AllowedUpdate::InlineQuery,
    AllowedUpdate::ChosenInlineResult,
];
/// A command this old is quoted even in private, to show what the late answer is for.
const LATE_SECONDS: u64 = 60;

/// What an update asks for.
pub(crate) enum Event {
    Command {
        request: Request,
        to: Destination,
    },
    /// `on` is the pressed message and its place, unless that is out of the bot's reach.
    Press {
        request: Request,
        query_id: String,
        on: Option<(i32, Destination)>,
    },
    Typing {
        request: Request,
        query_id: String,
        query: String,
    },
    Chosen {
        request: Request,
        query: String,
        command: String,
    },
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Destination {
    pub chat: i64,
    pub topic: Option<i32>,
    pub reply_to: Option<i32>,
    /// The sender's private chat.
    pub private: Option<i64>,
}

#[derive(Deserialize)]
pub(crate) struct Update {
    pub update_id: u64,
    #[serde(alias = "channel_post")]
    message: Option<Message>,
    callback_query: Option<CallbackQuery>,
    inline_query: Option<InlineQuery>,
    chosen_inline_result: Option<InlineQuery>,
}

#[derive(Deserialize)]
struct Message {
    message_id: i32,
    #[serde(default)]
    date: u64,
    chat: Chat,
    from: Option<User>,
    /// When this is set, `from` is a stand-in that many senders share.
    sender_chat: Option<IgnoredAny>,
    #[serde(default, alias = "caption")]
    text: String,
    #[serde(default, alias = "caption_entities")]
    entities: Vec<Entity>,
    message_thread_id: Option<i32>,
    #[serde(default)]
    is_topic_message: bool,
    #[serde(default)]
    is_automatic_forward: bool,
    forward_origin: Option<IgnoredAny>,
    via_bot: Option<IgnoredAny>,
    reply_markup: Option<Keyboard>,
}

#[derive(Deserialize)]
struct Chat {
    id: i64,
    #[serde(rename = "type", default)]
    kind: String,
}

#[derive(Deserialize)]
struct User {
    id: i64,
    #[serde(default)]
    first_name: String,
    language_code: Option<String>,
}

/// `offset` and `length` are in UTF-16 units.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Entity {
    #[serde(rename = "type")]
    kind: String,
    offset: usize,
    length: usize,
}

#[derive(Deserialize)]
struct Keyboard {
    #[serde(default)]
    inline_keyboard: Vec<Vec<Key>>,
}

#[derive(Deserialize)]
struct Key {
    callback_data: Option<String>,
}

#[derive(Deserialize)]
struct CallbackQuery {
    id: String,
    from: User,
    message: Option<Message>,
    #[serde(default)]
    data: String,
}

#[derive(Deserialize)]
struct InlineQuery {
    #[serde(alias = "result_id")]
    id: String,
    from: User,
    query: String,
}

impl Update {
    /// What the update asks of the bot called `username`, at `now` in Unix seconds.
    pub(crate) fn event(self, bot: &Bot, username: &str, now: u64) -> Option<Event> {
        let inline = |user| request(Surface::Inline, Input::command("", ""), Some(user), None);
        if let Some(InlineQuery { id, from, query }) = self.inline_query {
            return Some(Event::Typing { request: inline(from), query_id: id, query });
        }
        if let Some(InlineQuery { id, from, query }) = self.chosen_inline_result {
            let (command, rest) = id.split_once(':')?;
            let query = if rest.starts_with(NOT_ROLLED) { String::new() } else { query };
            return Some(Event::Chosen { request: inline(from), query, command: command.into() });
        }
        self.callback_query.map(press).or_else(|| command(self.message?, bot, username, now))
    }
}

fn command(message: Message, bot: &Bot, username: &str, now: u64) -> Option<Event> {
    let is_copy = message.is_automatic_forward
        || message.forward_origin.is_some()
        || message.via_bot.is_some();
    let is_code =
        message.entities.iter().any(|e| e.offset == 0 && matches!(&*e.kind, "code" | "pre"));
    let (name, rest) = split_word(message.text.strip_prefix('/').filter(|_| !is_copy && !is_code)?);
    let (addressee, text) =
        rest.strip_prefix('@').map(split_word).map_or((None, rest), |(to, text)| (Some(to), text));
    let surface = message.surface();
    let is_for_us = match addressee {
        Some(addressee) => addressee.eq_ignore_ascii_case(username),
        None => surface == Surface::Private || bot.command(name).is_some(),
    };
    // Such as `/r/DnD` or `/sí`, which only start like a command.
    let runs_on = text.starts_with(|c: char| c == '/' || c.is_alphabetic());
    if name.is_empty() || runs_on || !is_for_us {
        return None;
    }
    let input = Input::command(name, text.trim_start());
    let is_quoted = surface != Surface::Private || now.saturating_sub(message.date) > LATE_SECONDS;
    let to = Destination { reply_to: is_quoted.then_some(message.message_id), ..message.place() };
    let is_anonymous = message.sender_chat.is_some() || surface == Surface::Channel;
    let private = message.from.as_ref().map(|user| user.id).filter(|_| !is_anonymous);
    let mut request = request(surface, input, message.from, Some(to.chat));
    request.user.take_if(|_| is_anonymous);
    Some(Event::Command { request, to: Destination { private, ..to } })
}

fn press(CallbackQuery { id, from, message, data }: CallbackQuery) -> Event {
    let surface = message.as_ref().map_or(Surface::Inline, Message::surface);
    // A deleted or inaccessible message has a date of 0.
    let message = message.filter(|message| message.date != 0);
    let on = message
        .as_ref()
        .map(|m| (m.message_id, Destination { private: Some(from.id), ..m.place() }));
    let press = match message {
        Some(message) => {
            let state = message.state();
            let keys = message
                .reply_markup
                .into_iter()
                .flat_map(|markup| markup.inline_keyboard)
                .flatten();
            Press::new(data, keys.filter_map(|key| key.callback_data).collect(), state)
        }
        None => Press::without_message(data),
    };
    let request = request(surface, Input::Press(press), Some(from), on.map(|(_, to)| to.chat));
    Event::Press { request, query_id: id, on }
}

fn request(surface: Surface, input: Input, user: Option<User>, chat: Option<i64>) -> Request {
    let mut request = Request::new(PLATFORM, surface, input);
    request.chat = chat.map(|chat| chat.to_string()).unwrap_or_default();
    if let Some(User { id, first_name, language_code }) = user {
        (request.user, request.user_name) = (Some(id.to_string()), first_name);
        request.language = language_code.unwrap_or_default();
    }
    request
}

/// Splits off the letters that Telegram allows in a command or a username.
fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len()))
}

impl Message {
    fn surface(&self) -> Surface {
        match &*self.chat.kind {
            "private" => Surface::Private,
            "channel" => Surface::Channel,
            _ => Surface::Group,
        }
    }

    fn place(&self) -> Destination {
        // Plain reply threads have a thread id too, and sending that back fails.
        let topic = self.message_thread_id.filter(|_| self.is_topic_message);
        Destination { chat: self.chat.id, topic, ..Destination::default() }
    }

    /// The lines of the last preformatted block, which is where a reply's state goes.
    fn state(&self) -> Vec<String> {
        let Some(block) = self.entities.iter().rfind(|entity| entity.kind == "pre") else {
            return Vec::new();
        };
        let units: Vec<u16> =
            self.text.encode_utf16().skip(block.offset).take(block.length).collect();
        String::from_utf16_lossy(&units).lines().map(str::to_owned).collect()
    }
}
