//! Claims on the versions of messages. Only the holder of a claim may make or replace that version.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use futures_util::future::BoxFuture;

use crate::lock;

/// Locks that all replicas see. A key is a keyed hash, which says nothing about its message.
pub trait Locks: Send + Sync + 'static {
    /// False if another process holds the lock. It is true while the locks cannot be reached, so
    /// that each process goes on by its own memory.
    fn try_lock(&self, key: i64) -> BoxFuture<'_, bool>;

    /// Gives a lock up, if this process holds it. That takes effect before its next try.
    fn unlock(&self, key: i64);
}

#[derive(Clone)]
pub(crate) struct Claims {
    held: Arc<Mutex<HashMap<i64, Held>>>,
    shared: Option<Arc<dyn Locks>>,
}

#[derive(Default)]
struct Held {
    holders: usize,
    is_spent: bool,
}

/// Dropping the last claim on a version frees it.
pub(crate) struct Claim {
    claims: Claims,
    key: i64,
}

impl Claims {
    pub(crate) fn new(shared: Option<Arc<dyn Locks>>) -> Self {
        Self { held: Arc::default(), shared }
    }

    pub(crate) fn are_shared(&self) -> bool {
        self.shared.is_some()
    }

    /// `None` if the version is spent, or another process has it.
    pub(crate) async fn take(&self, key: i64) -> Option<Claim> {
        let is_first = {
            let mut held = lock(&self.held);
            let held = held.entry(key).or_default();
            if held.is_spent {
                return None;
            }
            held.holders += 1;
            held.holders == 1
        };
        let claim = Claim { claims: self.clone(), key };
        match &self.shared {
            Some(shared) if is_first => shared.try_lock(key).await.then_some(claim),
            _ => Some(claim),
        }
    }
}

impl Claim {
    /// Keeps this process too from claiming the version, for as long as the claim lives.
    pub(crate) fn spend(&self) {
        lock(&self.claims.held).entry(self.key).and_modify(|held| held.is_spent = true);
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let mut all = lock(&self.claims.held);
        let Some(held) = all.get_mut(&self.key) else { return };
        held.holders -= 1;
        if held.holders == 0 {
            all.remove(&self.key);
            if let Some(shared) = &self.claims.shared {
                shared.unlock(self.key);
            }
        }
    }
}
