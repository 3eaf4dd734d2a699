//! Takes one update to its answer. Polling and the webhook both come through here.

use std::time::{Instant, SystemTime};

use rollwright_core::Request;
use rollwright_core::reply::Audience;
use rollwright_service::{Answer, Fault, Place, Receipt};
use teloxide::payloads::AnswerCallbackQuery;
use teloxide::types::CallbackQueryId;

use crate::api::Call;
use crate::deliver::Parcel;
use crate::update::{Destination, Event, Update};
use crate::{Shared, Telegram, message};

/// An update whose answer is on its way.
pub(crate) struct Pending {
    pub chat: String,
    /// It waits for a worker as well as for Telegram.
    pub is_slow: bool,
    pub receipt: Receipt,
}

/// A request, and where its answer goes.
struct Job {
    request: Request,
    to: Option<Destination>,
    pressed_message: Option<i32>,
    /// A press that has not been acknowledged yet.
    query_id: Option<String>,
    receipt: Receipt,
    since: Instant,
}

impl Telegram {
    /// Starts answering an update, unless it asks nothing or was seen before. Never waits.
    pub(crate) fn handle(&self, update: Update) -> Option<Pending> {
        let Shared { service, seen, username, .. } = &*self.0;
        let username = username.get().filter(|_| seen.is_new(update.update_id))?;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let (request, to, pressed_message, query_id) =
            match update.event(service.bot(), username, now)? {
                Event::Command { request, to } => (request, Some(to), None, None),
                Event::Press { request, query_id, on } => {
                    (request, on.map(|on| on.1), on.map(|on| on.0), Some(query_id))
                }
                Event::Typing { request, query_id, query } => {
                    let offers = service.bot().offers(&request, &query);
                    self.answer_query(&request, message::inline_answer(query_id, offers));
                    return None;
                }
                Event::Chosen { request, query, command } => {
                    service.bot().record_chosen(&request, &query, &command);
                    return None;
                }
            };
        let is_slow = service.bot().is_slow(&request);
        let pending = Pending { chat: request.chat.clone(), is_slow, receipt: Receipt::default() };
        let (receipt, since) = (pending.receipt.clone(), Instant::now());
        let mut job = Job { request, to, pressed_message, query_id, receipt, since };
        if !is_slow {
            self.enqueue(job, |request| service.answer(request));
            return Some(pending);
        }
        // A slow answer joins its chat's queue only when it is ready, so that it delays no roll.
        self.acknowledge(&mut job, None);
        let telegram = self.clone();
        service.spawn(async move {
            let answer = telegram.0.service.answer_slowly(job.request.clone()).await;
            telegram.enqueue(job, |_| answer);
        });
        Some(pending)
    }

    fn enqueue(&self, mut job: Job, answer: impl FnOnce(&Request) -> Answer) {
        let Some(place) = self.0.lanes.admit(&job.request.chat, job.receipt.clone()) else {
            self.acknowledge(&mut job, None);
            return self.0.courier.shed();
        };
        let answer = answer(&job.request);
        if job.query_id.is_some() && answer.reply.audience != Audience::Everyone {
            return self.acknowledge(&mut job, Some(message::alert(&answer.reply)));
        }
        self.acknowledge(&mut job, None);
        let Job { request, to: Some(to), pressed_message, since, .. } = job else { return };
        let replaces = pressed_message
            .filter(|_| answer.reply.replaces && answer.reply.audience == Audience::Everyone);
        let parcel = Parcel { answer, request, to, replaces };
        self.in_background(place, since, |telegram, mut place| async move {
            telegram.deliver(&mut place, parcel).await
        });
    }

    /// Stops a button's spinner, with or without a pop-up that only the presser sees.
    fn acknowledge(&self, job: &mut Job, alert: Option<String>) {
        let Some(query_id) = job.query_id.take() else { return };
        let show_alert = alert.is_some().then_some(true);
        let answer = AnswerCallbackQuery {
            text: alert,
            show_alert,
            ..AnswerCallbackQuery::new(CallbackQueryId(query_id))
        };
        self.answer_query(&job.request, answer);
    }

    /// Queries expire within seconds, so they queue apart from the messages of their chat.
    fn answer_query(&self, request: &Request, answer: impl Call + Clone + Sync) {
        let Some(place) =
            self.0.queries.admit(request.user.as_deref().unwrap_or_default(), Receipt::default())
        else {
            return self.0.courier.shed();
        };
        self.in_background(place, Instant::now(), |telegram, mut place| async move {
            telegram
                .0
                .courier
                .send(&mut place, || telegram.0.api.send(answer.clone()))
                .await
                .map(drop)
        });
    }

    fn in_background<F: Future<Output = Result<(), Fault>> + Send + 'static>(
        &self,
        place: Place,
        since: Instant,
        send: impl FnOnce(Self, Place) -> F,
    ) {
        // Boxed at once, since it is large and would be copied at each step into its task.
        let (telegram, sending) = (self.clone(), Box::pin(send(self.clone(), place)));
        self.0.service.spawn(async move { telegram.0.courier.conclude(since, sending.await) });
    }
}
