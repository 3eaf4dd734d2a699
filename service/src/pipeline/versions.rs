//! The numbered versions of each message that was edited lately.
//!
//! Two presses at once carry the same version. The second applies to what the first made of it,
//! even while that edit still waits. If an edit fails, so does each that was built on it.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use hashlink::LruCache;
use rollwright_core::{Posted, Press, Reply};
use tokio::time::sleep;

use crate::claims::{Claim, Claims};
use crate::{Fault, Service, lock};

/// How long after its edit a replaced version can still come back with a press.
const KEPT_FOR: Duration = Duration::from_secs(180);
/// A message that was posted anew may still stand, with its old buttons.
const MOVED_FOR: Duration = Duration::from_secs(24 * 3_600);
/// How long a press takes to arrive when nothing is wrong.
const IN_TRANSIT: Duration = Duration::from_secs(3);
const MOST_MESSAGES: usize = 4_096;

pub(super) struct Versions {
    service: Service,
    platform: &'static str,
    claims: Claims,
    messages: Arc<Mutex<Messages>>,
}

struct Messages {
    /// The last version that is known to have landed.
    shown: LruCache<String, Version>,
    waiting: HashMap<String, VecDeque<Waiting>>,
}

#[derive(Clone)]
struct Version {
    number: u32,
    posted: Posted,
}

struct Waiting {
    edit: Arc<Edit>,
    replaced: Claim,
    /// So that no replica builds on the new version while a retry could still overwrite that.
    _made: Claim,
}

/// The next version of a message, as one press made it.
pub(super) struct Edit {
    pub reply: Reply,
    pub picture: Option<Vec<u8>>,
    pub outcome: OnceLock<Result<(), Failure>>,
    version: Version,
}

/// The version that a press applies to.
#[derive(Default)]
pub(super) struct Base {
    number: u32,
    /// The edit that makes it, if that had not landed yet.
    edit: Option<Arc<Edit>>,
}

#[derive(Clone, Copy)]
pub(super) enum Landing {
    Edited,
    /// The new version is a message of its own.
    Moved,
}

#[derive(Clone, Copy)]
pub(super) struct Failure {
    pub fault: Fault,
    /// A try got no answer, so the platform may have taken it.
    pub is_in_doubt: bool,
}

impl Failure {
    /// The press applied to a version that is not, or may not be, the newest.
    pub(super) const CROSSED: Self = Self { fault: Fault::Lasting("crossed"), is_in_doubt: false };
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self { fault, is_in_doubt: matches!(fault, Fault::Passing(_)) }
    }
}

impl Edit {
    /// `posted` is the form of `reply` that the platform has room for.
    pub(super) fn new(base: &Base, reply: Reply, picture: Option<Vec<u8>>, posted: Posted) -> Self {
        let version = Version { number: base.number.saturating_add(1), posted };
        Self { reply, picture, outcome: OnceLock::new(), version }
    }

    pub(super) fn shows(&self, line: &String) -> bool {
        self.version.posted.state().contains(line)
    }
}

impl Versions {
    pub(super) fn new(service: Service, platform: &'static str, claims: Claims) -> Self {
        let messages = Messages { shown: LruCache::new(MOST_MESSAGES), waiting: HashMap::new() };
        Self { service, platform, claims, messages: Arc::new(Mutex::new(messages)) }
    }

    pub(super) fn bring_up_to_date(&self, message: &str, press: &mut Press) -> Base {
        let seen = press.seen().map_or(0, Posted::number);
        let messages = lock(&self.messages);
        let edit = messages.waiting.get(message).and_then(VecDeque::back).map(|last| &last.edit);
        match edit.map(|edit| &edit.version).or(messages.shown.peek(message)) {
            Some(newest) if newest.number >= seen => {
                press.apply_to(newest.posted.clone());
                Base { number: newest.number, edit: edit.cloned() }
            }
            _ => Base { number: seen, edit: None },
        }
    }

    /// Puts an edit behind those that wait, unless its base has been replaced or has failed.
    pub(super) async fn queue(
        &self,
        message: &str,
        base: &Base,
        edit: Arc<Edit>,
    ) -> Result<(), Failure> {
        let replaced = self.claim(message, base.number).await?;
        let made = self.claim(message, edit.version.number).await?;
        let mut messages = lock(&self.messages);
        if base.edit.as_ref().is_some_and(|base| matches!(base.outcome.get(), Some(Err(_)))) {
            return Err(Failure::CROSSED);
        }
        let waiting = messages.waiting.entry(message.to_owned()).or_default();
        waiting.push_back(Waiting { edit, replaced, _made: made });
        Ok(())
    }

    /// The newest edit that can stand for all before it, since it still shows their news.
    pub(super) fn merged(&self, message: &str) -> Option<Arc<Edit>> {
        let messages = lock(&self.messages);
        let (mut news, mut last) = (Vec::new(), None);
        for Waiting { edit, .. } in messages.waiting.get(message)? {
            if !news.iter().all(|line| edit.shows(line)) {
                break;
            }
            news.extend(edit.reply.news.clone().filter(|line| edit.shows(line)));
            last = Some(edit.clone());
        }
        last
    }

    /// Ends the edits up to `last`, which the chat now sees.
    pub(super) fn land(&self, message: &str, last: &Arc<Edit>, landing: Landing) {
        let mut messages = lock(&self.messages);
        let mut landed = messages.waiting.remove(message).unwrap_or_default();
        let count = landed.iter().position(|waiting| Arc::ptr_eq(&waiting.edit, last));
        let rest = landed.split_off(count.map_or(0, |index| index + 1));
        let mut version = last.version.clone();
        match landing {
            Landing::Edited => {
                self.hold(end(landed, Ok(())), KEPT_FOR);
                if !rest.is_empty() {
                    messages.waiting.insert(message.to_owned(), rest);
                }
            }
            Landing::Moved => {
                self.hold(end(landed, Ok(())), MOVED_FOR);
                end(rest, Err(Failure::CROSSED));
                version.posted = Posted::default();
            }
        }
        self.forget_later(message.to_owned(), version.number);
        messages.shown.insert(message.to_owned(), version);
    }

    /// Ends every edit that waits.
    pub(super) fn fail(&self, message: &str, failure: Failure) {
        let mut messages = lock(&self.messages);
        let replaced = end(messages.waiting.remove(message).unwrap_or_default(), Err(failure));
        // A press that is made from now on carries the truth, but one on its way may not.
        if failure.is_in_doubt {
            self.hold(replaced, IN_TRANSIT);
        }
    }

    async fn claim(&self, message: &str, number: u32) -> Result<Claim, Failure> {
        let (platform, number) = (self.platform.as_bytes(), number.to_be_bytes());
        let hash = self.service.bot().sign(&[b"version", platform, message.as_bytes(), &number]);
        let key = i64::from_be_bytes(std::array::from_fn(|index| hash[index]));
        self.claims.take(key).await.ok_or(Failure::CROSSED)
    }

    /// Refuses presses on these versions for a time.
    fn hold(&self, claims: Vec<Claim>, time: Duration) {
        claims.iter().for_each(Claim::spend);
        tokio::spawn(async move {
            sleep(time).await;
            drop(claims);
        });
        // Locks end with their process, so a clean stop waits for the presses on their way.
        if self.claims.are_shared() {
            self.service.spawn(sleep(IN_TRANSIT));
        }
    }

    fn forget_later(&self, message: String, number: u32) {
        let messages = self.messages.clone();
        tokio::spawn(async move {
            sleep(KEPT_FOR).await;
            let shown = &mut lock(&messages).shown;
            if shown.peek(&message).is_some_and(|version| version.number == number) {
                shown.remove(&message);
            }
        });
    }
}

/// Gives each edit its outcome. Returns the claims on the versions that they were to replace.
fn end(edits: VecDeque<Waiting>, outcome: Result<(), Failure>) -> Vec<Claim> {
    let mut replaced = Vec::new();
    for waiting in edits {
        waiting.edit.outcome.get_or_init(|| outcome);
        replaced.push(waiting.replaced);
    }
    replaced
}
