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

/// How long after its edit a replaced version can still come back with a press.
const KEPT_FOR: Duration = Duration::from_secs(180);
/// Another replica can bring a replaced version back, as Back does after Next. A press on that
/// looks like a late one, so there only those of the same moment count as late.
const KEPT_AMONG_REPLICAS: Duration = Duration::from_secs(3);
const MOST_MESSAGES: usize = 4_096;
const MOST_REPLACED: usize = 128;

#[derive(Clone)]
pub(super) struct Versions {
    messages: Arc<Mutex<HashMap<String, History>>>,
    hasher: RandomState,
    kept_for: Duration,
}

#[derive(Default)]
struct History {
    /// `None` once an edit was lost, since nobody can see what it made.
    newest: Option<Posted>,
    /// Any version that is not among them was made by another replica, and is newer than ours.
    replaced: VecDeque<Replaced>,
    edits_under_way: usize,
}

struct Replaced {
    hash: u64,
    /// `None` while edits are under way.
    expires: Option<Instant>,
}

/// How an edit ended.
pub(super) enum Landing {
    Edited,
    /// The new version is a message of its own, so the old one's buttons must not work beside it.
    Posted,
    Lost,
}

impl Versions {
    pub(super) fn new(has_replicas: bool) -> Self {
        let kept_for = if has_replicas { KEPT_AMONG_REPLICAS } else { KEPT_FOR };
        Self { messages: Arc::default(), hasher: RandomState::new(), kept_for }
    }

    pub(super) fn bring_up_to_date(&self, message: &str, press: &mut Press) {
        let Some(seen) = press.seen().map(|seen| self.hasher.hash_one(seen)) else { return };
        let mut messages = lock(&self.messages);
        let Some(history) = messages.get_mut(message) else { return };
        history.drop_expired();
        if let Some(newest) = &history.newest
            && history.replaced.iter().any(|replaced| replaced.hash == seen)
        {
            press.apply_to(newest.clone());
        }
    }

    /// Notes an edit that is about to be sent. Call [`Self::land`] when it has ended.
    pub(super) fn remember(&self, message: &str, press: &Press, newest: Posted) {
        let mut messages = lock(&self.messages);
        if !messages.contains_key(message) {
            make_room(&mut messages);
            tokio::spawn(self.clone().expire(message.to_owned()));
        }
        let history = messages.entry(message.to_owned()).or_default();
        let before = history.newest.replace(newest);
        for replaced in before.iter().chain(press.seen()) {
            let hash = self.hasher.hash_one(replaced);
            history.replaced.push_front(Replaced { hash, expires: None });
        }
        history.replaced.truncate(MOST_REPLACED);
        history.edits_under_way += 1;
    }

    pub(super) fn land(&self, message: &str, landing: Landing) {
        let mut messages = lock(&self.messages);
        let Some(history) = messages.get_mut(message) else { return };
        let kept_for = match landing {
            Landing::Edited => self.kept_for,
            Landing::Posted => {
                history.newest = Some(Posted::default());
                KEPT_FOR
            }
            Landing::Lost => {
                history.newest = None;
                Duration::ZERO
            }
        };
        history.edits_under_way = history.edits_under_way.saturating_sub(1);
        if history.edits_under_way == 0 {
            for replaced in &mut history.replaced {
                replaced.expires.get_or_insert(Instant::now() + kept_for);
            }
        }
    }

    async fn expire(self, message: String) {
        while let Some(later) = self.remove_if_expired(&message) {
            sleep_until(later).await;
        }
    }

    /// When to look again, if it has not expired yet.
    fn remove_if_expired(&self, message: &str) -> Option<Instant> {
        let (mut messages, now) = (lock(&self.messages), Instant::now());
        let expires = messages.get(message)?.expires().unwrap_or(now + self.kept_for);
        if expires > now {
            return Some(expires);
        }
        messages.remove(message);
        None
    }
}

impl History {
    /// `None` while edits are under way.
    fn expires(&self) -> Option<Instant> {
        (self.edits_under_way == 0).then(|| {
            self.replaced.front().and_then(|last| last.expires).unwrap_or_else(Instant::now)
        })
    }

    fn drop_expired(&mut self) {
        let now = Instant::now();
        self.replaced.retain(|replaced| replaced.expires.is_none_or(|expires| expires > now));
    }
}

/// Forgets the message that would expire first. Those with an edit under way are bounded by the
/// updates in flight.
fn make_room(messages: &mut HashMap<String, History>) {
    if messages.len() < MOST_MESSAGES {
        return;
    }
    let settled =
        messages.iter().filter_map(|(message, history)| Some((history.expires()?, message)));
    if let Some(oldest) = settled.min().map(|(_, message)| message.clone()) {
        messages.remove(&oldest);
    }
}
