//! Checks the admin token, and slows guesses down.

use std::time::Duration;

use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use tokio::sync::{Mutex, Semaphore};
use tokio::time::{Instant, sleep_until};

/// After a wrong token, no token is looked at for this long, whoever sends it.
const PAUSE: Duration = Duration::from_millis(500);
const MOST_WAITING: usize = 8;

pub(super) enum Denied {
    NoToken,
    WrongToken,
    TooManyGuesses,
}

pub(super) struct Access {
    /// Digests are compared, so that the time taken does not show the token's length either.
    pub digest: [u8; 32],
    waiting: Semaphore,
    next_try: Mutex<Instant>,
}

impl Access {
    pub(super) fn new(token: &str) -> Self {
        Self {
            digest: Sha256::digest(token).into(),
            waiting: Semaphore::new(MOST_WAITING),
            next_try: Mutex::new(Instant::now()),
        }
    }

    pub(super) async fn try_token(&self, token: &str) -> Result<(), Denied> {
        let _admitted = self.waiting.try_acquire().map_err(|_| Denied::TooManyGuesses)?;
        let mut next_try = self.next_try.lock().await;
        sleep_until(*next_try).await;
        if Sha256::digest(token.trim())[..].ct_eq(&self.digest).into() {
            return Ok(());
        }
        // Noted before the wait, so that hanging up does not skip it.
        *next_try = Instant::now() + PAUSE;
        sleep_until(*next_try).await;
        Err(Denied::WrongToken)
    }
}
