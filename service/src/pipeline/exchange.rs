//! One update, from its tickets for the queues to its response.

use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rollwright_core::{Input, Request, Response};

use super::delivery::Delivery;
use super::sending::Sending;
use super::{Pipeline, Update};
use crate::queues::{Ticket, crowd};
use crate::workers::Computed;
use crate::{Effect, Fault};

/// How long a chat waits for the platform to say what one sender may do.
const RIGHTS_WAIT: Duration = Duration::from_secs(1);

pub(super) struct Exchange<Route> {
    pipeline: Arc<Pipeline<Route>>,
    update: Update<Route>,
    /// The pressed message, among those of every chat.
    message: Option<String>,
    tickets: Option<Tickets>,
}

/// They are taken as the update arrives, which is what keeps the order.
struct Tickets {
    computing: Option<Ticket>,
    /// A press that waits for an earlier one has none yet, since that one may be slow.
    sending: Option<Ticket>,
    pressing: Option<Ticket>,
}

impl<Route: Send + Sync + 'static> Exchange<Route> {
    /// Takes the update's tickets now, and returns the rest of the work.
    pub(super) fn start(
        pipeline: Arc<Pipeline<Route>>,
        update: Update<Route>,
    ) -> impl Future<Output = ()> + Send {
        let (since, request) = (Instant::now(), &update.request);
        let message = update.message.as_ref().map(|id| format!("{}:{id}", request.chat));
        let tickets = Tickets::take(&pipeline, request, message.as_deref());
        let defer_at = update.patience.map(|patience| tokio::time::Instant::now() + patience);
        let exchange = Self { pipeline: pipeline.clone(), update, message, tickets };
        async move {
            if let Some(result) = exchange.run(defer_at).await {
                pipeline.courier.conclude(since, result);
            }
        }
    }

    /// `None` if the update needs no answer.
    async fn run(self, defer_at: Option<tokio::time::Instant>) -> Option<Result<(), Fault>> {
        let Self { pipeline, update: Update { request, route, .. }, message, tickets } = self;
        let chat = crowd(&request).to_owned();
        let sending = Sending::new(&pipeline, &route, &chat, defer_at);
        let Some(mut tickets) = tickets else {
            if matches!(request.input, Input::Press(_)) {
                _ = sending.send(Effect::Acknowledge).await;
            }
            return Some(Err(Fault::QUEUE_FULL));
        };
        let (request, Computed { response, picture }) = sending
            .in_time(async {
                let request =
                    prepare(&pipeline, &route, request, message.as_deref(), &mut tickets).await;
                let computed = compute(&pipeline, &request, &mut tickets).await;
                (request, computed)
            })
            .await;
        Some(match response {
            Response::Reply(reply) => {
                pipeline.service.metrics().count_request(pipeline.name);
                let delivery = Delivery::new(&sending, &request, tickets.sending);
                delivery.deliver(reply, picture, message.as_deref(), tickets.pressing).await
            }
            Response::Offers(offers) => sending.send(Effect::Offer(&offers)).await,
            Response::Choices(choices) => sending.send(Effect::Suggest(&choices)).await,
            _ => return None,
        })
    }
}

impl Tickets {
    /// `None` if one of the queues is full.
    fn take<Route>(
        pipeline: &Pipeline<Route>,
        request: &Request,
        message: Option<&str>,
    ) -> Option<Self> {
        let pressing = match message {
            Some(message) => Some(pipeline.pressing.take(message)?),
            None => None,
        };
        let sending = match request.input {
            Input::Command { .. } | Input::Talk(_) => Some(pipeline.sending.take(crowd(request))?),
            Input::Press(_) | Input::Line(..) if pressing.as_ref().is_none_or(Ticket::is_first) => {
                pipeline.sending.take(crowd(request))
            }
            _ => None,
        };
        // Presses queue by message, so that those which wait for a slow one hold no command up.
        let computing = pipeline.computing.take(message.unwrap_or(crowd(request)))?;
        Some(Self { computing: Some(computing), sending, pressing })
    }

    /// A slow answer joins its chat's queue again when it is ready, so that it delays no roll.
    fn step_aside(&mut self) {
        (self.computing, self.sending) = (None, None);
    }
}

/// Adds what the update could not say: the newest version of its message, and its sender's rights.
async fn prepare<Route>(
    pipeline: &Pipeline<Route>,
    route: &Route,
    mut request: Request,
    message: Option<&str>,
    tickets: &mut Tickets,
) -> Arc<Request> {
    if let (Some(message), Some(ticket), Some(press)) =
        (message, &mut tickets.pressing, request.input.press_mut())
    {
        ticket.turn().await;
        pipeline.versions.bring_up_to_date(message, press);
    }
    if request.is_admin.is_none() && pipeline.service.bot().needs_rights(&request) {
        let mut asking = pin!(pipeline.adapter.is_admin(route));
        request.is_admin = match tokio::time::timeout(RIGHTS_WAIT, &mut asking).await {
            Ok(is_admin) => is_admin,
            Err(_) => {
                tickets.step_aside();
                asking.await
            }
        };
    }
    Arc::new(request)
}

async fn compute<Route>(
    pipeline: &Pipeline<Route>,
    request: &Arc<Request>,
    tickets: &mut Tickets,
) -> Computed {
    let workers = pipeline.service.workers();
    if let Some(computing) = &mut tickets.computing {
        computing.turn().await;
    }
    let quick = workers.try_quickly(request).await;
    tickets.computing = None;
    match quick {
        Ok(computed) => computed,
        Err(pace) => {
            tickets.step_aside();
            workers.run(request, pace).await
        }
    }
}
