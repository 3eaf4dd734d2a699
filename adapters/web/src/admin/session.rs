//! A signed-in admin's cookie: an expiry time and a random id, signed so that any replica accepts it.
//!
//! The key is the bot's, so a forged cookie is no guess at the token, and needs no slowing down.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use axum::http::HeaderMap;
use headers::{Cookie, HeaderMapExt};
use rollwright_service::Service;
use rollwright_store::{Error, Store};
use subtle::ConstantTimeEq;

const COOKIE: &str = "rollwright_admin";
const SESSION_SECONDS: u64 = 12 * 3_600;
const RETRY_PAUSE: Duration = Duration::from_secs(1);

pub(super) struct Sessions {
    service: Service,
    /// Signed too, so that a new token ends every session.
    token_digest: [u8; 32],
    store: Option<Store>,
    /// For while the database is off or down.
    ended: Mutex<HashSet<String>>,
}

impl Sessions {
    pub(super) fn new(service: &Service, token_digest: [u8; 32], store: Option<Store>) -> Self {
        Self { service: service.clone(), token_digest, store, ended: Mutex::default() }
    }

    /// The `Set-Cookie` value of a new session.
    pub(super) fn start(&self, headers: &HeaderMap) -> Result<String, getrandom::Error> {
        let (expiry, id) = ((now() + SESSION_SECONDS).to_string(), getrandom::u64()?.to_string());
        let value = format!("{expiry}.{id}.{}", self.signature(&expiry, &id));
        Ok(cookie(&value, SESSION_SECONDS, headers))
    }

    /// Ends the request's session on every replica, and gives the `Set-Cookie` value that clears it.
    pub(super) async fn end(&self, headers: &HeaderMap) -> String {
        if let Some(id) = self.id(headers) {
            self.ended().insert(id.clone());
            if let Some(store) = self.store.clone() {
                let telling = tokio::spawn(async move {
                    let until = now() + SESSION_SECONDS;
                    while store.end_session(id.as_bytes()).await.is_err() && now() < until {
                        tokio::time::sleep(RETRY_PAUSE).await;
                    }
                });
                drop(tokio::time::timeout(RETRY_PAUSE, telling).await);
            }
        }
        cookie("", 0, headers)
    }

    /// The id of the request's session, unless this replica knows that it is over.
    pub(super) fn id(&self, headers: &HeaderMap) -> Option<String> {
        let cookies = headers.typed_get::<Cookie>()?;
        let value = cookies.get(COOKIE)?;
        let [expiry, id, signature] = value.split('.').collect::<Vec<_>>()[..] else { return None };
        let is_signed: bool =
            signature.as_bytes().ct_eq(self.signature(expiry, id).as_bytes()).into();
        let is_current = expiry.parse::<u64>().ok()? > now() && !self.ended().contains(id);
        (is_signed && is_current).then(|| id.to_owned())
    }

    pub(super) async fn has_ended_elsewhere(&self, id: &str) -> Result<bool, Error> {
        match &self.store {
            Some(store) => store.has_session_ended(id.as_bytes()).await,
            None => Ok(false),
        }
    }

    fn signature(&self, expiry: &str, id: &str) -> String {
        let fields = [b"admin session", &self.token_digest[..], expiry.as_bytes(), id.as_bytes()];
        hex::encode(self.service.bot().sign(&fields))
    }

    fn ended(&self) -> MutexGuard<'_, HashSet<String>> {
        self.ended.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn cookie(value: &str, seconds: u64, headers: &HeaderMap) -> String {
    let is_https = headers.get("x-forwarded-proto").is_some_and(|protocol| protocol == "https");
    let secure = if is_https { "; Secure" } else { "" };
    format!("{COOKIE}={value}; Max-Age={seconds}; Path=/admin; HttpOnly; SameSite=Strict{secure}")
}

fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}
