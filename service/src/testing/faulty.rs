//! Wraps an adapter, and meets chosen effects with faults before they reach it.

use std::sync::{Arc, Mutex};

use axum::Router;
use rollwright_core::{Platform, Reply};
use tokio::time::Instant;

use crate::{Adapter, Effect, Fatal, Fault, Inbox, Manners, lock};

pub(super) struct Faulty<A> {
    pub adapter: Arc<A>,
    pub script: Script,
}

#[derive(Clone, Default)]
pub(super) struct Script {
    faults: Arc<Mutex<Vec<(&'static str, Fault)>>>,
    tries: Arc<Mutex<Vec<(String, Instant)>>>,
}

impl Script {
    /// Fails the next post or edit that has these words.
    pub(super) fn fail(&self, words: &'static str, fault: Fault) {
        lock(&self.faults).push((words, fault));
    }

    /// The text and the time of each try at a post or an edit that has these words.
    pub(super) fn tries(&self, words: &str) -> Vec<(String, Instant)> {
        lock(&self.tries).iter().filter(|(text, _)| text.contains(words)).cloned().collect()
    }

    fn note(&self, text: String) -> Result<(), Fault> {
        let mut faults = lock(&self.faults);
        let due = faults.iter().position(|(words, _)| text.contains(words));
        lock(&self.tries).push((text, Instant::now()));
        due.map_or(Ok(()), |index| Err(faults.remove(index).1))
    }
}

impl<A: Adapter> Adapter for Faulty<A> {
    type Route = A::Route;

    fn platform(&self) -> Platform {
        self.adapter.platform()
    }

    async fn receive(&self, inbox: Inbox<A::Route>) -> Result<(), Fatal> {
        self.adapter.receive(inbox).await
    }

    async fn perform(&self, route: &A::Route, effect: Effect<'_>) -> Result<(), Fault> {
        if let Effect::Post(message) | Effect::Edit(message) = effect {
            self.script.note(message.reply.to_string())?;
        }
        self.adapter.perform(route, effect).await
    }

    fn manners(&self) -> Manners {
        self.adapter.manners()
    }

    fn fits(&self, form: &Reply) -> bool {
        self.adapter.fits(form)
    }

    async fn is_admin(&self, route: &A::Route) -> Option<bool> {
        self.adapter.is_admin(route).await
    }

    fn routes(self: Arc<Self>, inbox: Inbox<A::Route>) -> Router {
        self.adapter.clone().routes(inbox)
    }
}
