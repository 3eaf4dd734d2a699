//! Lands the edit of one press, together with those that wait behind it where sends are scarce.

use std::sync::Arc;
use std::time::Duration;

use rollwright_core::Posted;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use super::sending::Sending;
use super::versions::{Base, Edit, Failure, Landing};
use crate::courier::Tries;
use crate::queues::Ticket;
use crate::{Effect, Fault, Message};

/// Its sender is told to try again after a minute, so by then an edit must have landed or failed.
const TIME_TO_LAND: Duration = Duration::from_secs(45);

/// The message that a press is on.
pub(super) struct Pressed {
    /// Among the messages of every chat.
    pub message: String,
    pub base: Base,
    /// It keeps the next press on the message waiting until it is dropped.
    pub ticket: Ticket,
    /// See [`Update::is_stale`](crate::Update::is_stale).
    pub is_stale: bool,
}

impl<Route> Sending<'_, Route> {
    /// Puts `message` in the place of the pressed one, exactly once or not at all.
    pub(super) async fn edit(
        &self,
        pressed: Pressed,
        message: Message<'_>,
    ) -> Result<Arc<Edit>, Failure> {
        let (pipeline, Message { reply, picture }) = (self.pipeline, message);
        if pressed.is_stale {
            return Err(Failure::CROSSED);
        }
        let form = reply.forms().find(|form| pipeline.adapter.fits(form));
        let posted = form.map(Posted::of).unwrap_or_default();
        let edit = Edit::new(&pressed.base, reply.clone(), picture.map(<[u8]>::to_vec), posted);
        let edit = Arc::new(edit);
        let mut editing = pipeline.editing.take(&pressed.message).ok_or(Fault::QUEUE_FULL)?;
        pipeline.versions.queue(&pressed.message, &pressed.base, edit.clone()).await?;
        drop(pressed.ticket);

        let deadline = Instant::now() + TIME_TO_LAND;
        editing.turn().await;
        if edit.outcome.get().is_none() {
            match self.send_waiting(&pressed.message, &edit, deadline).await {
                Ok((last, landing)) => pipeline.versions.land(&pressed.message, &last, landing),
                Err(failure) => pipeline.versions.fail(&pressed.message, failure),
            }
        }
        edit.outcome.get().copied().unwrap_or(Err(Failure::CROSSED)).map(|()| edit)
    }

    /// Sends `own`, or a later edit that stands for it. Each try sends the newest.
    async fn send_waiting(
        &self,
        message: &str,
        own: &Arc<Edit>,
        deadline: Instant,
    ) -> Result<(Arc<Edit>, Landing), Failure> {
        let pipeline = self.pipeline;
        let due = pipeline.allowance.book_edit(self.request, deadline).ok_or(Fault::QUEUE_FULL)?;
        if due > Instant::now() {
            pipeline.service.unless_stopping(sleep_until(due)).await;
        }
        let (mut tries, mut landing) = (Tries::for_an_edit(), Landing::Edited);
        let (mut is_in_doubt, mut may_have_picture) = (false, true);
        loop {
            let crowded_out = Failure { fault: Fault::QUEUE_FULL, is_in_doubt };
            let mut ticket = pipeline.sending.take(self.chat()).ok_or(crowded_out)?;
            timeout_at(deadline, ticket.turn()).await.map_err(|_| crowded_out)?;
            let merged = pipeline.versions.merged(message);
            let edit = merged.filter(|_| pipeline.allowance.is_limited()).unwrap_or(own.clone());
            let picture = edit.picture.as_deref().filter(|_| may_have_picture);
            let next = Message { reply: &edit.reply, picture };
            let effect = match landing {
                Landing::Edited => Effect::Edit(next),
                Landing::Moved => Effect::Post(next),
            };
            let Err(fault) = self.try_once(effect).await else { return Ok((edit, landing)) };
            is_in_doubt |= matches!(fault, Fault::Passing(_));
            if matches!((fault, landing), (Fault::GONE | Fault::UNSUPPORTED, Landing::Edited)) {
                landing = Landing::Moved;
                continue;
            }
            if picture.is_some() && !matches!(fault, Fault::EXPIRED | Fault::Wait(_)) {
                may_have_picture = false;
                continue;
            }
            // A wait is for the whole chat. After another fault, the chat's rolls may go first.
            if !matches!(fault, Fault::Wait(_)) {
                drop(ticket);
            }
            // A stop ends the tries, which leaves time to tell the senders.
            let failure = Failure { fault, is_in_doubt };
            let wait = tries
                .after(fault)
                .filter(|wait| Instant::now() + *wait < deadline)
                .ok_or(failure)?;
            pipeline.service.unless_stopping(sleep(wait)).await.ok_or(failure)?;
        }
    }
}
