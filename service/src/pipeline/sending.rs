//! Performs the effects of one update, each until it works or may not be tried again.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::time::{Instant, sleep, timeout_at};

use super::Pipeline;
use super::pacer::with_jitter;
use crate::courier::Tries;
use crate::{Effect, Fault, Message, lock};

pub(super) struct Sending<'s, Route> {
    pub pipeline: &'s Pipeline<Route>,
    route: &'s Route,
    chat: &'s str,
    /// When the platform's patience ends, until it has had a sign of life.
    defer_at: Mutex<Option<Instant>>,
    has_deferred: AtomicBool,
}

impl<'s, Route> Sending<'s, Route> {
    pub(super) fn new(
        pipeline: &'s Pipeline<Route>,
        route: &'s Route,
        chat: &'s str,
        defer_at: Option<Instant>,
    ) -> Self {
        Self {
            pipeline,
            route,
            chat,
            defer_at: Mutex::new(defer_at),
            has_deferred: AtomicBool::new(false),
        }
    }

    pub(super) fn has_deferred(&self) -> bool {
        self.has_deferred.load(Ordering::Relaxed)
    }

    /// Waits for `work`, and defers the answer if the platform's patience ends first.
    pub(super) async fn in_time<T>(&self, work: impl Future<Output = T>) -> T {
        let Some(deadline) = *lock(&self.defer_at) else { return work.await };
        let mut work = std::pin::pin!(work);
        if let Ok(done) = timeout_at(deadline, &mut work).await {
            return done;
        }
        *lock(&self.defer_at) = None;
        let (deferred, done) = tokio::join!(self.send(Effect::Defer), work);
        self.has_deferred.store(deferred.is_ok(), Ordering::Relaxed);
        done
    }

    /// Sends a message. If its picture fails once, the text goes without it.
    pub(super) async fn send_message<'m>(
        &self,
        effect: fn(Message<'m>) -> Effect<'m>,
        message: Message<'m>,
    ) -> Result<(), Fault> {
        if message.picture.is_some() {
            match self.try_with(Tries::without_retries(), effect(message)).await {
                result @ (Ok(()) | Err(Fault::EXPIRED | Fault::Wait(_))) => return result,
                Err(fault) => tracing::debug!(reason = fault.reason(), "a picture was left out"),
            }
        }
        self.send(effect(Message { picture: None, ..message })).await
    }

    pub(super) async fn send(&self, effect: Effect<'_>) -> Result<(), Fault> {
        self.try_with(Tries::new(), effect).await
    }

    async fn try_with(&self, mut tries: Tries, effect: Effect<'_>) -> Result<(), Fault> {
        let Pipeline { adapter, courier, pacer, .. } = self.pipeline;
        let is_paced = matches!(effect, Effect::Post(_) | Effect::Edit(_) | Effect::Direct(_));
        loop {
            if is_paced {
                pacer.turn().await;
            }
            let Err(fault) = courier.call(|| adapter.perform(self.route, effect)).await else {
                if is_paced {
                    pacer.note_sent();
                }
                return Ok(());
            };
            let mut wait = tries.after(fault).ok_or(fault)?;
            if is_paced && matches!(fault, Fault::Wait(_)) {
                pacer.note_wait(self.chat);
                wait = with_jitter(wait);
            }
            sleep(wait).await;
        }
    }
}
