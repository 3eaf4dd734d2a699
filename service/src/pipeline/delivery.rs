//! Chooses the effects that bring a reply to its audience, and a plainer one for each that fails.

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, MaybeDone, maybe_done};
use rollwright_core::reply::{Audience, Prompt};
use rollwright_core::{Input, Posted, Reply, Request, Surface};

use super::sending::Sending;
use super::versions::Landing;
use crate::queues::{Ticket, crowd};
use crate::{Effect, Fault, Message, with_chore};

pub(super) struct Delivery<'d, Route> {
    sending: &'d Sending<'d, Route>,
    request: &'d Request,
    /// For the chat's queue. It is held until every message of the reply has gone.
    ticket: Option<Ticket>,
    needs_acknowledging: bool,
    /// It runs beside the messages, so that a failing one holds up no chat.
    acknowledging: MaybeDone<BoxFuture<'d, ()>>,
}

impl<'d, Route: Sync> Delivery<'d, Route> {
    pub(super) fn new(
        sending: &'d Sending<'d, Route>,
        request: &'d Request,
        ticket: Option<Ticket>,
    ) -> Self {
        let needs_acknowledging = matches!(request.input, Input::Press(_));
        Self { sending, request, ticket, needs_acknowledging, acknowledging: MaybeDone::Done(()) }
    }

    /// `pressing` keeps the next press on the `pressed` message waiting until it is dropped.
    pub(super) async fn deliver(
        mut self,
        reply: Reply,
        picture: Option<Vec<u8>>,
        pressed: Option<&str>,
        pressing: Option<Ticket>,
    ) -> Result<(), Fault> {
        let message = Message { reply: &reply, picture: picture.as_deref() };
        let result = self.send_all(message, pressed, pressing).await;
        self.ticket = None;
        self.acknowledging.await;
        result
    }

    async fn send_all(
        &mut self,
        message: Message<'_>,
        pressed: Option<&str>,
        pressing: Option<Ticket>,
    ) -> Result<(), Fault> {
        let reply = message.reply;
        if !reply.messages().all(|part| self.arrives_whole(part)) {
            drop(pressing);
            return self.whisper(text(&self.notice("error-does-not-fit"))).await;
        }
        let is_edit = reply.replaces && reply.audience == Audience::Everyone;
        if is_edit && self.request.input.press().is_some() {
            self.edit(message, pressed, pressing).await?;
        } else {
            if reply.audience == Audience::Everyone {
                self.join_queue();
            }
            drop(pressing);
            self.send(message).await?;
        }
        for next in reply.messages().skip(1) {
            self.send(text(next)).await?;
        }
        Ok(())
    }

    async fn send(&mut self, message: Message<'_>) -> Result<(), Fault> {
        match (&message.reply.prompt, message.reply.audience) {
            (Some(prompt), _) => self.ask(prompt, message.reply).await,
            (None, Audience::Everyone) => self.post(message).await,
            (None, Audience::Sender | Audience::Secret) => self.whisper(message).await,
        }
    }

    async fn edit(
        &mut self,
        message: Message<'_>,
        pressed: Option<&str>,
        pressing: Option<Ticket>,
    ) -> Result<(), Fault> {
        let pipeline = self.sending.pipeline;
        let mut editing = pressed.and_then(|pressed| pipeline.editing.take(pressed));
        let pressed = pressed.zip(self.request.input.press()).filter(|_| self.join_queue());
        if let Some((pressed, press)) = pressed {
            let shown = message.reply.forms().find(|form| pipeline.adapter.fits(form));
            pipeline.versions.remember(pressed, press, shown.map(Posted::of).unwrap_or_default());
        }
        drop(pressing);
        let mut result = self.in_turn(Effect::Edit, message, editing.as_mut()).await;
        let mut landing = Landing::Edited;
        if matches!(result, Err(Fault::Lasting(_) | Fault::Passing(_))) {
            (result, landing) = (self.post(message).await, Landing::Posted);
        }
        if let Some((pressed, _)) = pressed {
            pipeline.versions.land(pressed, result.map_or(Landing::Lost, |()| landing));
        }
        result
    }

    async fn post(&mut self, message: Message<'_>) -> Result<(), Fault> {
        let result = self.in_turn(Effect::Post, message, None).await;
        if result == Err(Fault::NO_RIGHTS) && self.request.surface != Surface::Private {
            let told =
                self.in_turn(Effect::Direct, text(&self.notice("error-cannot-post")), None).await;
            tracing::debug!(told = told.is_ok(), "the bot may not post in a chat");
        }
        result
    }

    /// Shows a message to the sender, in the most private way that there is.
    async fn whisper(&mut self, message: Message<'_>) -> Result<(), Fault> {
        // The chat will see nothing of a press, so it need not wait for it.
        self.ticket.take_if(|_| self.request.input.press().is_some());
        // A platform may show the message as the answer to the press, if that has had none.
        (&mut self.acknowledging).await;
        if self.sending.has_deferred() && self.request.input.press().is_none() {
            // The chat saw that an answer was coming, and would wait for it for ever.
            self.post(text(&self.notice("notice-sent-privately"))).await?;
        }
        match self.sending.send_message(Effect::Whisper, message).await {
            Err(Fault::UNSUPPORTED | Fault::EXPIRED) => {}
            result => {
                self.needs_acknowledging = false;
                return result;
            }
        }
        // The chat saw what was typed, but it does not see who presses what.
        let is_press = matches!(self.request.input, Input::Press(_));
        let may_be_seen = message.reply.audience == Audience::Sender && !is_press;
        if may_be_seen || self.request.surface == Surface::Private {
            return self.post(message).await;
        }
        let result = self.in_turn(Effect::Direct, message, None).await;
        let notice = match result {
            Ok(()) if is_press => return result,
            Ok(()) => self.notice("notice-sent-privately"),
            Err(_) => self.notice("error-not-private"),
        };
        result.and(self.post(text(&notice)).await)
    }

    async fn ask(&mut self, prompt: &Prompt, question: &Reply) -> Result<(), Fault> {
        self.ticket = None;
        let instead = match self.sending.send(Effect::Ask(prompt)).await {
            Ok(()) => return Ok(()),
            Err(Fault::UNSUPPORTED) => question.clone().with(&*prompt.how_to_reply),
            Err(_) => self.notice("error-busy"),
        };
        self.whisper(text(&instead)).await
    }

    /// Sends a message after the chat's earlier ones. A press is acknowledged meanwhile.
    async fn in_turn<'m>(
        &mut self,
        effect: fn(Message<'m>) -> Effect<'m>,
        message: Message<'m>,
        editing: Option<&mut Ticket>,
    ) -> Result<(), Fault> {
        self.join_queue();
        let (sending, ticket) = (self.sending, self.ticket.as_mut());
        if std::mem::take(&mut self.needs_acknowledging) {
            self.acknowledging = maybe_done(sending.send(Effect::Acknowledge).map(drop).boxed());
        }
        let send = async {
            let ticket = ticket.ok_or(Fault::QUEUE_FULL)?;
            sending.in_time(ticket.turn()).await;
            if let Some(editing) = editing {
                sending.in_time(editing.turn()).await;
            }
            sending.send_message(effect, message).await
        };
        with_chore(&mut self.acknowledging, send).await
    }

    /// Whether it has a ticket for the chat's queue now.
    fn join_queue(&mut self) -> bool {
        if self.ticket.is_none() {
            self.ticket = self.sending.pipeline.sending.take(crowd(self.request));
        }
        self.ticket.is_some()
    }

    /// Text can be cut to fit, but state and buttons cannot.
    fn arrives_whole(&self, reply: &Reply) -> bool {
        let adapter = &self.sending.pipeline.adapter;
        reply.forms().any(|form| !form.must_stay_whole())
            || reply.forms().any(|form| adapter.fits(form))
    }

    fn notice(&self, key: &str) -> Reply {
        self.sending.pipeline.service.bot().notice(self.request, key)
    }
}

fn text(reply: &Reply) -> Message<'_> {
    Message { reply, picture: None }
}
