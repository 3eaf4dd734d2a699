//! Effect → call.

use std::sync::atomic::{AtomicBool, Ordering};

use rollwright_service::{Effect, Fault, Message};
use serde_json::{Value, json};
use teloxide::payloads::{AnswerCallbackQuery, GetChatMember};
use teloxide::types::{CallbackQueryId, ChatId, UserId};

use crate::api::{Api, BAD_REQUEST, NOT_MODIFIED, NOTHING_TO_REPLY_TO, PICTURE, Sent};
use crate::message::{self, Rendered};
use crate::topic::Topic;

/// Where the answer to one update goes.
#[derive(Default)]
pub struct Route {
    pub(crate) to: Option<Destination>,
    /// The sender's id, which is also that of their private chat.
    pub(crate) sender: Option<i64>,
    pub(crate) pressed_message: Option<i32>,
    /// The id of a press or of an inline query. Either is answered once.
    pub(crate) query: Option<String>,
    pub(crate) is_query_answered: AtomicBool,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Destination {
    pub chat: i64,
    pub topic: Option<Topic>,
    pub reply_to: Option<i32>,
}

impl Route {
    pub(crate) async fn perform(&self, api: &Api, effect: Effect<'_>) -> Result<(), Fault> {
        match effect {
            Effect::Post(message) => post(api, self.to.ok_or(Fault::UNSUPPORTED)?, message).await,
            Effect::Direct(message) => {
                let chat = self.sender.ok_or(Fault::Lasting("anonymous"))?;
                post(api, Destination { chat, ..Destination::default() }, message).await
            }
            Effect::Edit(message) => self.edit(api, message).await,
            Effect::Whisper(message) => {
                let alert = message::alert(message.reply).ok_or(Fault::UNSUPPORTED)?;
                self.answer_press(api, Some(alert), true).await
            }
            Effect::Remark(words) => self.answer_press(api, message::alert(words), false).await,
            Effect::Acknowledge | Effect::Defer => self.answer_press(api, None, false).await,
            Effect::Offer(offers) => {
                api.tell(message::inline_answer(self.open_query()?, offers)).await
            }
            _ => Err(Fault::UNSUPPORTED),
        }
    }

    pub(crate) async fn is_admin(&self, api: &Api) -> Option<bool> {
        let question =
            GetChatMember::new(ChatId(self.to?.chat), UserId(self.sender?.try_into().ok()?));
        let member: Value = api.fetch(question).await.ok()?;
        Some(member["status"] == "creator" || member["status"] == "administrator")
    }

    /// Stops a button's spinner, with any text for the presser: in a pop-up, or else in passing.
    async fn answer_press(
        &self,
        api: &Api,
        text: Option<String>,
        pops_up: bool,
    ) -> Result<(), Fault> {
        let answer = AnswerCallbackQuery::new(CallbackQueryId(self.open_query()?.to_owned()));
        let show_alert = pops_up.then_some(true);
        api.tell(AnswerCallbackQuery { text, show_alert, ..answer }).await?;
        self.is_query_answered.store(true, Ordering::Relaxed);
        Ok(())
    }

    fn open_query(&self) -> Result<&str, Fault> {
        let is_answered = self.is_query_answered.load(Ordering::Relaxed);
        self.query.as_deref().filter(|_| !is_answered).ok_or(Fault::UNSUPPORTED)
    }

    async fn edit(&self, api: &Api, message: Message<'_>) -> Result<(), Fault> {
        let (to, id) = self.to.zip(self.pressed_message).ok_or(Fault::UNSUPPORTED)?;
        let rendered = message::render(message.reply);
        let picture = message.picture.filter(|_| rendered.fits_caption);
        let mut fields = fields(to, &rendered, picture.is_some());
        fields["message_id"] = id.into();
        if picture.is_some() {
            fields["media"] = json!({"type": "photo", "media": PICTURE, "caption": rendered.html, "parse_mode": "HTML"});
        }
        let method = if picture.is_some() { "editMessageMedia" } else { "editMessageText" };
        match api.send(method, &fields, picture).await {
            Ok(Sent::Done) | Err(NOT_MODIFIED) => Ok(()),
            Ok(Sent::Moved(_)) => Err(Fault::GONE),
            Err(fault) => Err(fault),
        }
    }
}

/// The chat may have become a supergroup since it asked, or have lost the message to quote.
async fn post(api: &Api, to: Destination, message: Message<'_>) -> Result<(), Fault> {
    let rendered = message::render(message.reply);
    let picture = message.picture.filter(|_| rendered.fits_caption);
    let elsewhere = match send(api, to, &rendered, picture).await {
        Ok(Sent::Moved(chat)) => Destination { chat, ..Destination::default() },
        Err(NOTHING_TO_REPLY_TO) => Destination { reply_to: None, ..to },
        result => return result.map(drop),
    };
    match send(api, elsewhere, &rendered, picture).await? {
        Sent::Done => Ok(()),
        Sent::Moved(_) => Err(BAD_REQUEST),
    }
}

async fn send(
    api: &Api,
    to: Destination,
    rendered: &Rendered,
    picture: Option<&[u8]>,
) -> Result<Sent, Fault> {
    let mut fields = fields(to, rendered, picture.is_some());
    if let Some((field, id)) = to.topic.map(Topic::field) {
        fields[field] = id.into();
    }
    if let Some(quoted) = to.reply_to {
        fields["reply_parameters"] =
            json!({"message_id": quoted, "allow_sending_without_reply": true});
    }
    if picture.is_some() {
        fields["photo"] = PICTURE.into();
        fields["caption"] = rendered.html.as_str().into();
    }
    api.send(if picture.is_some() { "sendPhoto" } else { "sendMessage" }, &fields, picture).await
}

/// What new and edited messages share. A picture carries the text as its caption instead.
fn fields(to: Destination, rendered: &Rendered, has_picture: bool) -> Value {
    let mut fields = json!({"chat_id": to.chat, "parse_mode": "HTML"});
    if !has_picture {
        fields["text"] = rendered.html.as_str().into();
        fields["link_preview_options"] = json!({"is_disabled": true});
    }
    if let Some(keyboard) = rendered.keyboard(to.topic) {
        fields["reply_markup"] = json!(keyboard);
    }
    fields
}
