//! Makes a command's reply ready to send, or refuses one that a platform could not carry whole.

use super::payload;
use crate::dice::ErrorKind;
use crate::reply::{Audience, Button};
use crate::{Bot, Command, Context, Platform, Press, Refusal, Reply};

const MOST_ROWS: usize = 5;

impl Bot {
    pub(super) fn finish(
        &self,
        mut reply: Reply,
        context: &Context<'_>,
        command: &Command,
    ) -> Result<Reply, Refusal> {
        let request = context.request();
        let follow_up = reply.follow_up.take().map(|next| self.finish(*next, context, command));
        // Anyone can press a button, and nothing else in the chat shows who did.
        if request.input.press().is_some()
            && reply.audience == Audience::Everyone
            && !reply.replaces
        {
            reply = context.signed(reply);
        }
        let language = context.shared_language().code();
        let replaced = request.input.press().and_then(Press::newest).filter(|_| reply.replaces);
        let edits = replaced.map_or(0, |message| message.number().saturating_add(1));
        reply.each_form_mut(&mut |form| {
            payload::encode(form, edits, command, language, request, &self.secret)
        });
        while !has_room(&reply, request.platform) {
            let Some(shorter) = reply.fallback.take() else {
                return Err(Refusal::new(ErrorKind::Limit, "error-does-not-fit"));
            };
            let Reply { blocks, state, buttons, fallback, .. } = *shorter;
            reply = Reply { blocks, state, buttons, fallback, ..reply };
        }
        Ok(Reply { follow_up: follow_up.transpose()?.map(Box::new), ..reply })
    }
}

/// Text alone can be cut, so only a form with state or buttons can be too large. Markup can make
/// it longer still, which the service asks the adapter about.
fn has_room(form: &Reply, platform: Platform) -> bool {
    if !form.must_stay_whole() {
        return true;
    }
    form.rows(Button::MOST / MOST_ROWS).count() <= MOST_ROWS
        && form.buttons.iter().all(|button| button.payload().len() <= platform.payload_bytes)
        && form.to_string().chars().count() <= platform.message_characters
}
