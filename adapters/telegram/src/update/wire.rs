//! Updates as Telegram writes them. Only what the bot needs is read, so newer fields do no harm.

use serde::Deserialize;
use serde::de::IgnoredAny;

#[derive(Deserialize)]
pub(super) struct Update {
    pub update_id: u64,
    #[serde(alias = "channel_post")]
    pub message: Option<Message>,
    pub callback_query: Option<CallbackQuery>,
    pub inline_query: Option<InlineQuery>,
    pub chosen_inline_result: Option<InlineQuery>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Message {
    pub message_id: i32,
    /// It is 0 if the message is inaccessible.
    pub date: u64,
    pub chat: Chat,
    pub from: Option<User>,
    /// When this is set, `from` is a stand-in that many senders share.
    pub sender_chat: Option<Chat>,
    #[serde(alias = "caption")]
    pub text: String,
    #[serde(alias = "caption_entities")]
    pub entities: Vec<Entity>,
    pub message_thread_id: Option<i64>,
    pub direct_messages_topic: Option<DirectTopic>,
    pub is_topic_message: bool,
    pub is_automatic_forward: bool,
    pub forward_origin: Option<IgnoredAny>,
    pub via_bot: Option<IgnoredAny>,
    pub forum_topic_created: Option<IgnoredAny>,
    pub reply_to_message: Option<Box<Message>>,
    pub reply_markup: Keyboard,
}

#[derive(Deserialize)]
pub(super) struct DirectTopic {
    pub topic_id: i64,
}

#[derive(Default, Deserialize)]
pub(super) struct Chat {
    pub id: i64,
    #[serde(rename = "type", default)]
    pub kind: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct User {
    pub id: i64,
    pub is_bot: bool,
    pub first_name: String,
    pub username: Option<String>,
    pub language_code: Option<String>,
}

/// `offset` and `length` are in UTF-16 units.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Entity {
    #[serde(rename = "type")]
    pub kind: String,
    pub offset: usize,
    pub length: usize,
    pub user: Option<User>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Keyboard {
    pub inline_keyboard: Vec<Vec<Key>>,
}

#[derive(Deserialize)]
pub(super) struct Key {
    pub callback_data: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct CallbackQuery {
    pub id: String,
    pub from: User,
    pub message: Option<Message>,
    #[serde(default)]
    pub data: String,
}

#[derive(Deserialize)]
pub(super) struct InlineQuery {
    #[serde(alias = "result_id")]
    pub id: String,
    pub from: User,
    pub query: String,
    /// It is `sender` in the chat with the bot.
    pub chat_type: Option<String>,
}
