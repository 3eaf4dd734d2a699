//! Joins an adapter to a pipeline of its own.

use std::sync::Arc;

use axum::Router;
use futures_util::future::BoxFuture;
use rollwright_core::Reply;

use crate::pipeline::{Performer, Pipeline};
use crate::{Adapter, Effect, Fatal, Fault, Inbox, Service};

/// An adapter with its pipeline.
pub struct Attached<A: Adapter> {
    adapter: Arc<A>,
    inbox: Inbox<A::Route>,
}

impl Service {
    /// Gives `adapter` a pipeline. Nothing is sent until it [runs](Attached::run).
    pub fn attach<A: Adapter>(&self, adapter: A) -> Attached<A> {
        let (name, manners) = (adapter.platform().name(), adapter.manners());
        self.set_ready(name, false);
        let adapter = Arc::new(adapter);
        let inbox = Inbox::new(Pipeline::new(self.clone(), name, manners, adapter.clone()));
        Attached { adapter, inbox }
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
