//! From an update to its effects.
//!
//! The [`Inbox`] admits an update and gives it its places in the queues. `exchange` has its
//! response computed by the `workers`, `delivery` chooses the effects, and `sending` retries them.

mod delivery;
mod exchange;
mod pacer;
pub(crate) mod queues;
mod quick;
mod sending;
mod versions;
pub(crate) mod workers;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use futures_util::future::BoxFuture;
use rollwright_core::{Reply, Request};
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;

use self::exchange::Exchange;
use self::pacer::Pacer;
use self::queues::Queues;
use self::versions::Versions;
use crate::{Adapter, Courier, Effect, Fatal, Fault, Seen, Service, Update};

/// Updates of one platform that may be in flight.
const MOST_UPDATES: usize = 20_000;
/// So that a chat which floods the bot leaves threads for the others.
const THREADS_OF_A_CHAT: usize = 4;
/// How long an update may stay unconfirmed while its reply is on its way.
const CONFIRM_TIME: Duration = Duration::from_millis(250);

/// An adapter with its pipeline. Clones are handles to the same one.
pub struct Attached<A: Adapter> {
    adapter: Arc<A>,
    inbox: Inbox<A::Route>,
}

/// Where an adapter puts its updates. Clones are handles to the same one.
pub struct Inbox<Route>(Arc<Pipeline<Route>>);

struct Pipeline<Route> {
    service: Service,
    name: &'static str,
    adapter: Arc<dyn Performer<Route>>,
    courier: Courier,
    seen: Seen,
    in_flight: Arc<Semaphore>,
    /// By chat: who computes next, and who sends next.
    computing: Queues,
    sending: Queues,
    /// By message: which press applies next, and which edit goes next.
    pressing: Queues,
    editing: Queues,
    versions: Versions,
    pacer: Pacer,
}

impl Service {
    /// Gives `adapter` a pipeline. Nothing is sent until it [runs](Attached::run).
    pub fn attach<A: Adapter>(&self, adapter: A) -> Attached<A> {
        let (name, manners, adapter) =
            (adapter.platform().name(), adapter.manners(), Arc::new(adapter));
        self.set_ready(name, false);
        let pipeline = Pipeline {
            service: self.clone(),
            name,
            adapter: adapter.clone(),
            courier: Courier::new(name, manners.token_variable, self.metrics().clone()),
            seen: Seen::default(),
            in_flight: Arc::new(Semaphore::new(MOST_UPDATES)),
            computing: Queues::new(THREADS_OF_A_CHAT, manners.depth),
            sending: Queues::new(manners.width, manners.depth),
            pressing: Queues::new(1, manners.depth),
            editing: Queues::new(1, manners.depth),
            versions: Versions::new(manners.has_replicas),
            pacer: Pacer::new(manners.sends_per_second),
        };
        Attached { adapter, inbox: Inbox(Arc::new(pipeline)) }
    }
}

impl<A: Adapter> Attached<A> {
    /// The adapter's HTTP routes.
    pub fn routes(&self) -> Router {
        self.adapter.clone().routes(self.inbox.clone())
    }

    /// Receives updates until the service stops, or until the platform refuses for good.
    pub async fn run(self) -> Result<(), Fatal> {
        let receive = self.adapter.receive(self.inbox.clone());
        let result = if self.adapter.manners().has_own_ending {
            receive.await
        } else {
            self.inbox.service().unless_stopping(receive).await.unwrap_or(Ok(()))
        };
        self.inbox.set_ready(false);
        result
    }
}

impl<Route: Send + Sync + 'static> Inbox<Route> {
    /// Starts answering an update, unless it was seen before. It neither waits nor computes.
    pub fn submit(&self, update: Update<Route>) -> Receipt {
        let receipt = Receipt::default();
        let unsettled = receipt.settled.clone().drop_guard();
        if update.id.is_some_and(|id| !self.0.seen.is_new(id)) {
            return receipt;
        }
        let Ok(room) = self.0.in_flight.clone().try_acquire_owned() else {
            self.0.courier.shed();
            return receipt;
        };
        // Boxed at once, since it is large and would be copied at each step into its task.
        let exchange = Box::pin(Exchange::start(self.0.clone(), update));
        self.service().spawn(async move {
            exchange.await;
            drop((unsettled, room));
        });
        receipt
    }

    /// Waits while the platform's overall limit holds replies up. An adapter that can leave updates
    /// with its platform should wait for this before it takes more.
    pub async fn room(&self) {
        self.0.pacer.room().await;
    }

    /// Says whether the platform can take requests now. `/readyz` reports it.
    pub fn set_ready(&self, is_ready: bool) {
        self.service().set_ready(self.0.name, is_ready);
    }

    /// The service, which has the bot and says when to stop.
    pub fn service(&self) -> &Service {
        &self.0.service
    }

    /// Makes the calls of start-up.
    pub fn courier(&self) -> &Courier {
        &self.0.courier
    }
}

/// Says when an update is settled: answered, or given up on.
#[derive(Clone)]
pub struct Receipt {
    settled: CancellationToken,
    issued: Instant,
}

impl Receipt {
    /// Waits until the update may be confirmed to its platform: when it is settled, or has been on
    /// its way for a quarter of a second.
    pub async fn confirmable(&self) {
        _ = timeout_at(self.issued + CONFIRM_TIME, self.settled()).await;
    }

    /// Marks the update as settled.
    pub fn settle(&self) {
        self.settled.cancel();
    }

    /// Whether it is settled.
    pub fn is_settled(&self) -> bool {
        self.settled.is_cancelled()
    }

    /// Waits until it is settled.
    pub async fn settled(&self) {
        self.settled.cancelled().await;
    }
}

impl Default for Receipt {
    fn default() -> Self {
        Self { settled: CancellationToken::new(), issued: Instant::now() }
    }
}

impl<Route> Clone for Inbox<Route> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<A: Adapter> Clone for Attached<A> {
    fn clone(&self) -> Self {
        Self { adapter: self.adapter.clone(), inbox: self.inbox.clone() }
    }
}

/// Whom a request queues with: its chat, or in inline mode its sender.
fn crowd(request: &Request) -> &str {
    if request.chat.is_empty() {
        request.user.as_deref().unwrap_or_default()
    } else {
        &request.chat
    }
}

/// An [`Adapter`] without its type, so that one adapter can wrap another and pass its inbox on.
trait Performer<Route>: Send + Sync {
    fn perform<'p>(
        &'p self,
        route: &'p Route,
        effect: Effect<'p>,
    ) -> BoxFuture<'p, Result<(), Fault>>;
    fn is_admin<'p>(&'p self, route: &'p Route) -> BoxFuture<'p, Option<bool>>;
    fn fits(&self, form: &Reply) -> bool;
}

impl<A: Adapter> Performer<A::Route> for A {
    fn perform<'p>(
        &'p self,
        route: &'p A::Route,
        effect: Effect<'p>,
    ) -> BoxFuture<'p, Result<(), Fault>> {
        Box::pin(Adapter::perform(self, route, effect))
    }

    fn is_admin<'p>(&'p self, route: &'p A::Route) -> BoxFuture<'p, Option<bool>> {
        Box::pin(Adapter::is_admin(self, route))
    }

    fn fits(&self, form: &Reply) -> bool {
        Adapter::fits(self, form)
    }
}
