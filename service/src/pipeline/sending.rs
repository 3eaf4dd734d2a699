//! Performs the effects of one update, each until it works or may not be tried again.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use rollwright_core::Request;
use tokio::time::{Instant, sleep, timeout_at};

use super::Pipeline;
use super::pacer::with_jitter;
use crate::courier::Tries;
use crate::queues::crowd;
use crate::{Effect, Fault, Message, lock};

pub(super) struct Sending<'s, Route> {
    pub pipeline: &'s Pipeline<Route>,
    pub request: &'s Request,
    route: &'s Route,
    /// When the platform's patience ends, until it has had a sign of life.
    defer_at: Mutex<Option<Instant>>,
    has_deferred: AtomicBool,
}

impl<'s, Route> Sending<'s, Route> {
    pub(super) fn new(
        pipeline: &'s Pipeline<Route>,
        request: &'s Request,
        route: &'s Route,
        defer_at: Option<Instant>,
    ) -> Self {
        let (defer_at, has_deferred) = (Mutex::new(defer_at), AtomicBool::new(false));
        Self { pipeline, request, route, defer_at, has_deferred }
    }

    pub(super) fn chat(&self) -> &str {
        crowd(self.request)
    }

    pub(super) fn has_deferred(&self) -> bool {
        self.has_deferred.load(Ordering::Relaxed)
    }

    /// Waits for `work`, and defers the answer if the platform's patience ends first.
    pub(super) async fn in_time<T>(&self, work: impl Future<Output = T>) -> T {
        let Some(deadline) = *lock(&self.defer_at) else { return work.await };
        let defer = async {
            *lock(&self.defer_at) = None;
            self.has_deferred.store(self.send(Effect::Defer).await.is_ok(), Ordering::Relaxed);
        };
        if_late(deadline, defer, work).await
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
        while let Err(fault) = self.try_once(effect).await {
            sleep(tries.after(fault).ok_or(fault)?).await;
        }
        Ok(())
    }

    pub(super) async fn try_once(&self, effect: Effect<'_>) -> Result<(), Fault> {
        let Pipeline { adapter, courier, pacer, allowance, .. } = self.pipeline;
        let perform = courier.call(|| adapter.perform(self.route, effect));
        let is_in_chat = matches!(effect, Effect::Post(_) | Effect::Edit(_));
        if !is_in_chat && !matches!(effect, Effect::Direct(_)) {
            return perform.await;
        }
        pacer.turn().await;
        match perform.await {
            Ok(()) => {
                pacer.note_sent();
                if is_in_chat {
                    allowance.note_send(self.request);
                }
                Ok(())
            }
            Err(Fault::Wait(wait)) => {
                // A busy group has met its own limit, which says nothing about the bot's.
                if !allowance.is_busy(self.request) {
                    pacer.note_wait(self.chat());
                }
                Err(Fault::Wait(with_jitter(wait)))
            }
            fault => fault,
        }
    }
}

/// Waits for `work`. If that is not done by `deadline`, all of `sign` runs beside it.
pub(super) async fn if_late<T>(
    deadline: Instant,
    sign: impl Future<Output = ()>,
    work: impl Future<Output = T>,
) -> T {
    let mut work = std::pin::pin!(work);
    match timeout_at(deadline, &mut work).await {
        Ok(done) => done,
        Err(_) => tokio::join!(sign, work).1,
    }
}
