//! What all the updates of one platform share.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use rollwright_core::Reply;

use super::allowance::Allowance;
use super::pacer::Pacer;
use super::versions::Versions;
use crate::claims::Claims;
use crate::queues::Queues;
use crate::{Courier, Effect, Fault, Manners, Service};

/// So that a chat which floods the bot leaves threads for the others.
const THREADS_OF_A_CHAT: usize = 4;

pub(crate) struct Pipeline<Route> {
    pub(super) service: Service,
    pub(super) name: &'static str,
    pub(super) adapter: Arc<dyn Performer<Route>>,
    pub(super) courier: Courier,
    /// By chat: who computes next, and who sends next.
    pub(super) computing: Queues,
    pub(super) sending: Queues,
    /// By message: which press applies next, and which edit goes next.
    pub(super) pressing: Queues,
    pub(super) editing: Queues,
    pub(super) versions: Versions,
    pub(super) pacer: Pacer,
    pub(super) allowance: Allowance,
}

impl<Route> Pipeline<Route> {
    pub(crate) fn new(
        service: Service,
        name: &'static str,
        manners: Manners,
        adapter: Arc<dyn Performer<Route>>,
    ) -> Self {
        let claims = Claims::new(service.locks().filter(|_| manners.has_replicas));
        Self {
            versions: Versions::new(service.clone(), name, claims),
            courier: Courier::new(name, manners.token_variable, service.metrics().clone()),
            service,
            name,
            adapter,
            computing: Queues::new(THREADS_OF_A_CHAT, manners.depth),
            sending: Queues::new(manners.width, manners.depth),
            pressing: Queues::new(1, manners.depth),
            editing: Queues::new(1, manners.depth),
            pacer: Pacer::new(manners.sends_per_second),
            allowance: Allowance::new(manners.group_sends_per_minute),
        }
    }
}

/// An adapter without its type, so that one adapter can wrap another and pass its inbox on.
pub(crate) trait Performer<Route>: Send + Sync {
    fn perform<'p>(
        &'p self,
        route: &'p Route,
        effect: Effect<'p>,
    ) -> BoxFuture<'p, Result<(), Fault>>;
    fn is_admin<'p>(&'p self, route: &'p Route) -> BoxFuture<'p, Option<bool>>;
    fn fits(&self, form: &Reply) -> bool;
}
