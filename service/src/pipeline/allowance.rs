//! Keeps a group's edits from using up the sends that a platform allows it in a minute.
//!
//! Two fifths of them go at once. After that, edits are spaced so that they take another two
//! fifths at most, and the presses that come meanwhile share one edit. The rest is left for rolls.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::Duration;

use hashlink::LruCache;
use rollwright_core::{Request, Surface};
use tokio::time::Instant;

use crate::lock;

const MINUTE: Duration = Duration::from_secs(60);
const MOST_GROUPS: usize = 16_384;

pub(super) struct Allowance {
    /// Two fifths of the limit, if there is one.
    share: Option<u32>,
    groups: Mutex<LruCache<String, Group>>,
}

#[derive(Default)]
struct Group {
    /// The latest, up to a share of them.
    sends: VecDeque<Instant>,
    last_edit: Option<Instant>,
}

impl Allowance {
    pub(super) fn new(sends_per_minute: Option<u32>) -> Self {
        let share = sends_per_minute.map(|sends| (sends * 2 / 5).max(1));
        Self { share, groups: Mutex::new(LruCache::new(MOST_GROUPS)) }
    }

    pub(super) fn is_limited(&self) -> bool {
        self.share.is_some()
    }

    pub(super) fn note_send(&self, request: &Request) {
        self.with_group(request, |group, share| {
            group.sends.push_front(Instant::now());
            group.sends.truncate(share as usize);
        });
    }

    /// Whether the request's chat is a group that has had a share of sends within a minute.
    pub(super) fn is_busy(&self, request: &Request) -> bool {
        self.with_group(request, |group, share| group.has_had(share)).unwrap_or(false)
    }

    /// When the next edit in the request's chat may go, if that is before `deadline`.
    pub(super) fn book_edit(&self, request: &Request, deadline: Instant) -> Option<Instant> {
        let now = Instant::now();
        let book = |group: &mut Group, share| {
            let due = match group.last_edit {
                Some(last) if group.has_had(share) => now.max(last + MINUTE / share),
                _ => now,
            };
            (due < deadline).then(|| *group.last_edit.insert(due))
        };
        self.with_group(request, book).unwrap_or(Some(now))
    }

    fn with_group<T>(
        &self,
        request: &Request,
        work: impl FnOnce(&mut Group, u32) -> T,
    ) -> Option<T> {
        let share = self.share.filter(|_| request.surface != Surface::Private)?;
        let mut groups = lock(&self.groups);
        if !groups.contains_key(&request.chat) {
            groups.insert(request.chat.clone(), Group::default());
        }
        Some(work(groups.get_mut(&request.chat)?, share))
    }
}

impl Group {
    fn has_had(&self, share: u32) -> bool {
        self.sends.get(share as usize - 1).is_some_and(|oldest| oldest.elapsed() < MINUTE)
    }
}
