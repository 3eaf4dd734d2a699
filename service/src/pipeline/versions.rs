//! The newest version of each message that was edited lately.
//!
//! Two presses at once both carry the message as it was before either. The second has to apply to
//! what the first made of it.

use std::collections::{HashMap, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rollwright_core::{Posted, Press};
use tokio::time::{Instant, sleep_until};

use crate::lock;

const KEPT_FOR: Duration = Duration::from_secs(180);
const MOST_MESSAGES: usize = 4_096;
const MOST_REPLACED: usize = 128;

#[derive(Clone, Default)]
pub(super) struct Versions {
    messages: Arc<Mutex<HashMap<String, History>>>,
    hasher: RandomState,
}

struct History {
    /// `None` once an edit was lost, since nobody can see what it made.
    newest: Option<Posted>,
    /// Hashes of the versions that this process replaced. Any other version was made by another
    /// replica, and is newer than ours.
    replaced: VecDeque<u64>,
    expires: Instant,
}

impl Versions {
    pub(super) fn bring_up_to_date(&self, message: &str, press: &mut Press) {
        let Some(seen) = press.seen().map(|seen| self.hasher.hash_one(seen)) else { return };
        let messages = lock(&self.messages);
        let history = messages.get(message).filter(|history| history.replaced.contains(&seen));
        if let Some(newest) = history.and_then(|history| history.newest.clone()) {
            press.apply_to(newest);
        }
    }

    pub(super) fn remember(&self, message: &str, press: &Press, newest: Posted) {
        let (mut messages, expires) = (lock(&self.messages), Instant::now() + KEPT_FOR);
        if !messages.contains_key(message) {
            if messages.len() == MOST_MESSAGES {
                return;
            }
            tokio::spawn(self.clone().expire(message.to_owned()));
        }
        let history = History { newest: None, replaced: VecDeque::new(), expires };
        let history = messages.entry(message.to_owned()).or_insert(history);
        let before = history.newest.replace(newest);
        for replaced in before.iter().chain(press.seen()) {
            history.replaced.push_front(self.hasher.hash_one(replaced));
        }
        history.replaced.truncate(MOST_REPLACED);
        history.expires = expires;
    }

    pub(super) fn forget(&self, message: &str) {
        if let Some(history) = lock(&self.messages).get_mut(message) {
            history.newest = None;
        }
    }

    async fn expire(self, message: String) {
        while let Some(later) = self.remove_if_expired(&message) {
            sleep_until(later).await;
        }
    }

    /// When it expires, if it has not yet.
    fn remove_if_expired(&self, message: &str) -> Option<Instant> {
        let mut messages = lock(&self.messages);
        let expires = messages.get(message)?.expires;
        if expires > Instant::now() {
            return Some(expires);
        }
        messages.remove(message);
        None
    }
}
