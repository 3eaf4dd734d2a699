//! Who may see the dashboard. A session is a signed expiry time, so any replica accepts it.

use std::time::{Duration, SystemTime};

use axum::http::{HeaderMap, header};
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use tokio::sync::{Mutex, Semaphore};
use tokio::time::{Instant, sleep_until};

const COOKIE: &str = "rollwright_admin";
const SESSION_SECONDS: u64 = 12 * 3_600;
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
    digest: [u8; 32],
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

    /// Accepts a bearer token or a session cookie.
    pub(super) async fn check(&self, headers: &HeaderMap) -> Result<(), Denied> {
        let values =
            |name| headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
        let mut credentials =
            values(header::AUTHORIZATION).filter_map(|value| value.split_once(' '));
        if let Some((_, token)) =
            credentials.find(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        {
            return self.try_token(token).await;
        }
        let mut cookies = values(header::COOKIE)
            .flat_map(|cookies| cookies.split(';'))
            .filter_map(|c| c.trim().split_once('='));
        let Some((_, session)) = cookies.find(|(name, _)| *name == COOKIE) else {
            return Err(Denied::NoToken);
        };
        // The token signs sessions, so a forged one is a guess at the token, and as slow.
        let expiry = session
            .split_once('.')
            .and_then(|(expiry, _)| expiry.parse().ok())
            .filter(|&expiry| expiry > now());
        let expected = self.session(expiry.ok_or(Denied::NoToken)?);
        self.attempt(session.as_bytes(), expected.as_bytes()).await
    }

    pub(super) async fn try_token(&self, token: &str) -> Result<(), Denied> {
        self.attempt(&Sha256::digest(token.trim()), &self.digest).await
    }

    /// The `Set-Cookie` value that starts a session, or ends it.
    pub(super) fn cookie(&self, signed_in: bool, is_https: bool) -> String {
        let (session, age) = if signed_in {
            (self.session(now() + SESSION_SECONDS), SESSION_SECONDS)
        } else {
            (String::new(), 0)
        };
        let secure = if is_https { "; Secure" } else { "" };
        format!("{COOKIE}={session}; Max-Age={age}; Path=/admin; HttpOnly; SameSite=Strict{secure}")
    }

    async fn attempt(&self, given: &[u8], expected: &[u8]) -> Result<(), Denied> {
        let _place = self.waiting.try_acquire().map_err(|_| Denied::TooManyGuesses)?;
        let mut next_try = self.next_try.lock().await;
        sleep_until(*next_try).await;
        if given.ct_eq(expected).into() {
            return Ok(());
        }
        // Noted before the wait, so that hanging up does not skip it.
        *next_try = Instant::now() + PAUSE;
        sleep_until(*next_try).await;
        Err(Denied::WrongToken)
    }

    fn session(&self, expiry: u64) -> String {
        let mac =
            Hmac::<Sha256>::new_from_slice(&self.digest).expect("HMAC takes a key of any length");
        format!(
            "{expiry}.{}",
            hex::encode(mac.chain_update(expiry.to_be_bytes()).finalize().into_bytes())
        )
    }
}

fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}
