//! Gets an answer into its chat, around whatever the chat has become since it asked.

use rollwright_core::Request;
use rollwright_core::reply::Audience;
use rollwright_service::{Answer, Fault, Place};
use teloxide::payloads::{EditMessageText, SendMessage, SendPhoto};
use teloxide::types::{
    ChatId, InputFile, LinkPreviewOptions, MessageId, ParseMode, ReplyParameters, ThreadId,
};

use crate::Telegram;
use crate::api::{BAD_REQUEST, NO_RIGHTS, NOTHING_TO_REPLY_TO, Sent};
use crate::message::{Rendered, render};
use crate::update::Destination;

const NO_PREVIEW: LinkPreviewOptions = LinkPreviewOptions {
    is_disabled: true,
    url: None,
    prefer_small_media: false,
    prefer_large_media: false,
    show_above_text: false,
};

pub(crate) struct Parcel {
    pub answer: Answer,
    pub request: Request,
    pub to: Destination,
    /// The message to edit instead of sending a new one.
    pub replaces: Option<i32>,
}

impl Telegram {
    pub(crate) async fn deliver(&self, place: &mut Place, parcel: Parcel) -> Result<(), Fault> {
        let Parcel { answer: Answer { reply, picture, .. }, request, to, replaces } = parcel;
        let message = render(&reply);
        if let Some(message_id) = replaces {
            let edit = EditMessageText {
                parse_mode: Some(ParseMode::Html),
                reply_markup: message.keyboard,
                ..EditMessageText::new(ChatId(to.chat), MessageId(message_id), message.html)
            };
            return self.0.courier.send(place, || self.0.api.send(edit.clone())).await.map(drop);
        }
        let notice = |key| render(&self.0.service.bot().notice(&request, key));
        let private = to.private.map(|chat| Destination { chat, ..Destination::default() });
        if reply.audience == Audience::Secret && to.private != Some(to.chat) {
            let delivered = match private {
                Some(private) => self.post(place, private, message, picture).await,
                None => Err(Fault::Lasting("anonymous")),
            };
            let key = if delivered.is_ok() { "notice-sent-privately" } else { "error-not-private" };
            return delivered.and(self.post(place, to, notice(key), None).await);
        }
        let result = self.post(place, to, message, picture).await;
        if let Some(private) =
            private.filter(|private| result == Err(NO_RIGHTS) && private.chat != to.chat)
        {
            // This fails too if the sender has never written to the bot.
            let told = self.post(place, private, notice("error-cannot-post"), None).await.is_ok();
            tracing::debug!(told, "the bot may not post in a chat");
        }
        result
    }

    /// Each way around a refusal is taken once at most.
    async fn post(
        &self,
        place: &mut Place,
        mut to: Destination,
        message: Rendered,
        picture: Option<Vec<u8>>,
    ) -> Result<(), Fault> {
        let (courier, api) = (&self.0.courier, &self.0.api);
        let mut picture = picture
            .filter(|_| message.fits_caption)
            .map(|png| InputFile::memory(png).file_name("odds.png"));
        let mut has_moved = false;
        loop {
            let text = text_message(to, message.clone());
            let result = match &picture {
                // Boxed, since an upload's state is large and most replies have none.
                Some(picture) => {
                    courier
                        .send(place, || {
                            Box::pin(api.send_photo(photo(text.clone(), picture.clone())))
                        })
                        .await
                }
                None => courier.send(place, || api.send(text.clone())).await,
            };
            match result {
                Ok(Sent::Done) => return Ok(()),
                Ok(Sent::Moved(_)) if has_moved => return Err(BAD_REQUEST),
                Ok(Sent::Moved(chat)) => {
                    (to, has_moved) = (Destination { chat, ..Destination::default() }, true)
                }
                Err(NOTHING_TO_REPLY_TO) if to.reply_to.is_some() => to.reply_to = None,
                Err(NO_RIGHTS | BAD_REQUEST | Fault::Passing(_)) if picture.is_some() => {
                    picture = None
                }
                Err(fault) => return Err(fault),
            }
        }
    }
}

fn text_message(to: Destination, message: Rendered) -> SendMessage {
    SendMessage {
        message_thread_id: to.topic.map(|topic| ThreadId(MessageId(topic))),
        reply_parameters: to
            .reply_to
            .map(|id| ReplyParameters::new(MessageId(id)).allow_sending_without_reply()),
        parse_mode: Some(ParseMode::Html),
        link_preview_options: Some(NO_PREVIEW),
        reply_markup: message.keyboard.map(Into::into),
        ..SendMessage::new(ChatId(to.chat), message.html)
    }
}

fn photo(text: SendMessage, picture: InputFile) -> SendPhoto {
    let SendMessage {
        chat_id,
        text,
        message_thread_id,
        reply_parameters,
        parse_mode,
        reply_markup,
        ..
    } = text;
    SendPhoto {
        caption: Some(text),
        message_thread_id,
        reply_parameters,
        parse_mode,
        reply_markup,
        ..SendPhoto::new(chat_id, picture)
    }
}
