//! Bounded retries. They resend a finished message, so they never roll again.

use std::time::{Duration, Instant};

use tokio::sync::Semaphore;
use tokio::time::sleep;

use crate::{Fatal, Fault, Metrics};

const MOST_RETRIES: u32 = 4;
/// Giving an edit up can leave its sender in doubt, so it is tried for about 20 seconds.
const MOST_RETRIES_OF_AN_EDIT: u32 = 8;
const MOST_WAITS: u32 = 20;
const LONGEST_WAIT: Duration = Duration::from_secs(3_600);
/// Keeps a burst from using up the process's sockets.
const MOST_CALLS_AT_ONCE: usize = 256;

/// Delays that double, up to a limit.
#[derive(Clone, Copy, Debug)]
pub struct Backoff {
    first: Duration,
    longest: Duration,
    failures: u32,
}

impl Backoff {
    /// Delays from `first` to `longest`.
    pub const fn new(first: Duration, longest: Duration) -> Self {
        Self { first, longest, failures: 0 }
    }

    /// For reaching a platform that is down: from half a second to 15 seconds.
    pub const fn for_connecting() -> Self {
        Self::new(Duration::from_millis(500), Duration::from_secs(15))
    }

    /// The delay after one more failure.
    pub fn fail(&mut self) -> Duration {
        let delay = self.first.saturating_mul(1 << self.failures.min(30));
        self.failures += u32::from(delay < self.longest);
        delay.min(self.longest)
    }

    /// The delay after `fault`: what the platform asked for, or else the next of its own.
    pub fn after(&mut self, fault: Fault) -> Duration {
        match (fault, self.fail()) {
            (Fault::Wait(asked), _) => asked.clamp(self.first, LONGEST_WAIT),
            (_, own) => own,
        }
    }

    /// Forgets up to this many failures.
    pub fn forgive(&mut self, failures: u32) {
        self.failures = self.failures.saturating_sub(failures);
    }
}

/// The tries that one send has left.
pub(crate) struct Tries {
    backoff: Backoff,
    retries: u32,
    waits: u32,
}

impl Tries {
    pub(crate) fn new() -> Self {
        let backoff = Backoff::new(Duration::from_millis(250), Duration::from_secs(4));
        Self { backoff, retries: MOST_RETRIES, waits: MOST_WAITS }
    }

    pub(crate) fn for_an_edit() -> Self {
        Self { retries: MOST_RETRIES_OF_AN_EDIT, ..Self::new() }
    }

    /// For a send that has something plainer to fall back on. It only waits when told to.
    pub(crate) fn without_retries() -> Self {
        Self { retries: 0, ..Self::new() }
    }

    /// How long to wait before the next try, if there is one.
    pub(crate) fn after(&mut self, fault: Fault) -> Option<Duration> {
        match fault {
            Fault::Wait(asked) if asked <= LONGEST_WAIT => {
                self.waits = self.waits.checked_sub(1)?
            }
            Fault::Passing(_) => self.retries = self.retries.checked_sub(1)?,
            _ => return None,
        }
        tracing::debug!(reason = fault.reason(), "a send will be retried");
        Some(self.backoff.after(fault))
    }
}

/// Makes the calls of one platform, and counts those that fail.
pub struct Courier {
    platform: &'static str,
    token_variable: &'static str,
    metrics: Metrics,
    calls: Semaphore,
}

impl Courier {
    /// `token_variable` is the setting to name when the token is refused.
    pub(crate) fn new(
        platform: &'static str,
        token_variable: &'static str,
        metrics: Metrics,
    ) -> Self {
        Self { platform, token_variable, metrics, calls: Semaphore::new(MOST_CALLS_AT_ONCE) }
    }

    /// Makes a call once there is a socket to spare for it.
    pub(crate) async fn call<F: Future>(&self, call: impl FnOnce() -> F) -> F::Output {
        let _socket = self.calls.acquire().await;
        call().await
    }

    /// Makes a call of start-up, for as long as the platform is down.
    /// `what` completes the sentence "The platform refused …".
    pub async fn insist<T, F: Future<Output = Result<T, Fault>>>(
        &self,
        what: &str,
        mut call: impl FnMut() -> F,
    ) -> Result<T, Fatal> {
        let mut backoff = Backoff::for_connecting();
        loop {
            match call().await {
                Ok(done) => return Ok(done),
                Err(Fault::BAD_TOKEN) => return Err(self.bad_token()),
                Err(Fault::Lasting(reason)) => {
                    return Err(Fatal::new(format!("{} refused {what} ({reason})", self.platform)));
                }
                Err(fault) => {
                    tracing::warn!(
                        platform = self.platform,
                        "unavailable ({}); will try again",
                        fault.cause()
                    );
                    sleep(backoff.after(fault)).await;
                }
            }
        }
    }

    /// The reason to stop when the token is refused.
    pub fn bad_token(&self) -> Fatal {
        Fatal::new(format!(
            "{} refused the token in {}: it is wrong or was revoked",
            self.platform, self.token_variable
        ))
    }

    /// Counts how the reply to a request that arrived at `since` ended.
    pub(crate) fn conclude(&self, since: Instant, result: Result<(), Fault>) {
        let Err(fault) = result else {
            return self.metrics.observe_reply(self.platform, since.elapsed());
        };
        let dropped = self.metrics.count_send_failure(self.platform, fault.reason());
        // The counter has them all. A flood must not become a flood in the log.
        if dropped.is_power_of_two() {
            let cause = if fault == Fault::BAD_TOKEN {
                self.bad_token().to_string()
            } else {
                fault.cause().into()
            };
            tracing::warn!(
                platform = self.platform,
                so_far = dropped,
                "a reply was dropped: {cause}"
            );
        }
    }

    /// Counts a request that its chat's queue had no room for.
    pub(crate) fn shed(&self) {
        self.conclude(Instant::now(), Err(Fault::QUEUE_FULL));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backoff_doubles_to_its_limit_and_forgives() {
        let mut backoff = Backoff::new(Duration::from_secs(1), Duration::from_secs(5));
        assert_eq!([(); 5].map(|()| backoff.fail().as_secs()), [1, 2, 4, 5, 5]);
        backoff.forgive(2);
        assert_eq!(backoff.fail().as_secs(), 2);
        assert_eq!(backoff.after(Fault::Wait(Duration::from_secs(30))).as_secs(), 30);
    }
}
