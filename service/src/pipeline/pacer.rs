//! Slows the whole bot down once a platform tells several chats to wait.
//!
//! One chat's wait is that chat's own limit. Waits in several at once, while the bot sends a lot,
//! mean the bot's limit. Then trying each again by itself would only earn more of them.

use std::collections::{HashMap, VecDeque};
use std::sync::Mutex;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use crate::lock;

const SEVERAL_CHATS: usize = 3;
const AT_ONCE: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_secs(1);
/// This many waits in a row, with no send between them, call for another pause.
const WAITS_IN_A_ROW: u32 = 10;
/// The pace is lifted after this long with no sends held up.
const CALM: Duration = Duration::from_secs(60);

pub(super) struct Pacer {
    /// `None` if the platform has no overall limit.
    sends_per_second: Option<u32>,
    state: Mutex<State>,
    /// Fair, so sends leave in the order in which they came.
    gate: tokio::sync::Mutex<()>,
    held: watch::Sender<u32>,
}

struct State {
    told_to_wait: HashMap<String, Instant>,
    /// The latest, up to half of a second's limit.
    sends: VecDeque<Instant>,
    waits_in_a_row: u32,
    paced_until: Instant,
    next_send: Instant,
}

impl Pacer {
    pub(super) fn new(sends_per_second: Option<u32>) -> Self {
        let now = Instant::now();
        let state = State {
            told_to_wait: HashMap::new(),
            sends: VecDeque::new(),
            waits_in_a_row: 0,
            paced_until: now,
            next_send: now,
        };
        Self {
            sends_per_second,
            state: Mutex::new(state),
            gate: Default::default(),
            held: Default::default(),
        }
    }

    /// Waits until a message may go.
    pub(super) async fn turn(&self) {
        let Some(rate) = self.sends_per_second else { return };
        if lock(&self.state).paced_until <= Instant::now() {
            return;
        }
        self.held.send_modify(|held| *held += 1);
        let _gate = self.gate.lock().await;
        // A little under the limit, since calls do not arrive as evenly as they leave.
        let interval = Duration::from_millis(1_020) / rate.max(1);
        while let Some(later) = self.claim(interval) {
            sleep_until(later).await;
        }
        self.held.send_modify(|held| *held -= 1);
    }

    /// Waits until no more than a second's messages are held up.
    pub(super) async fn room(&self) {
        if let Some(rate) = self.sends_per_second {
            drop(self.held.subscribe().wait_for(|held| *held <= rate).await);
        }
    }

    pub(super) fn note_sent(&self) {
        let state = &mut *lock(&self.state);
        state.waits_in_a_row = 0;
        state.sends.push_front(Instant::now());
        state.sends.truncate(self.many_sends());
    }

    /// Notes that `chat` was told to wait.
    pub(super) fn note_wait(&self, chat: &str) {
        let (state, now) = (&mut *lock(&self.state), Instant::now());
        state.told_to_wait.retain(|_, at| now - *at < AT_ONCE);
        state.told_to_wait.insert(chat.to_owned(), now);
        state.waits_in_a_row += 1;
        let needs_pause = if state.paced_until > now {
            state.waits_in_a_row >= WAITS_IN_A_ROW
        } else {
            state.sends.get(self.many_sends() - 1).is_some_and(|oldest| now - *oldest < AT_ONCE)
        };
        if state.told_to_wait.len() >= SEVERAL_CHATS && needs_pause {
            state.next_send = now + with_jitter(PAUSE);
            state.paced_until = now + CALM;
            state.waits_in_a_row = 0;
        }
    }

    fn many_sends(&self) -> usize {
        (self.sends_per_second.unwrap_or(0) as usize / 2).max(1)
    }

    /// Takes the next send, or says when it is due.
    fn claim(&self, interval: Duration) -> Option<Instant> {
        let (state, now) = (&mut *lock(&self.state), Instant::now());
        if state.next_send > now {
            state.paced_until = now + CALM;
            return Some(state.next_send);
        }
        // A timer fires a little late, which must not add up.
        let was_due = if now - state.next_send < interval { state.next_send } else { now };
        state.next_send = was_due + interval;
        None
    }
}

/// Up to a quarter of a second longer, so that waits which began together do not end together.
pub(super) fn with_jitter(wait: Duration) -> Duration {
    wait + Duration::from_millis(fastrand::u64(0..250))
}
