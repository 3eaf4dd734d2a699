//! The server's secret, and the separate keys that derive from it.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

/// The keys behind user hashes, sealed rolls and personal buttons. Replicas must share them.
#[derive(Clone)]
pub struct Secret {
    users: Key,
    pub(crate) seals: Key,
    pub(crate) buttons: Key,
    /// For orders that a message must not give away, such as a deck's.
    pub(crate) orders: Key,
    pub(crate) adapters: Key,
}

impl Secret {
    /// The fewest characters in a secret.
    const MIN_CHARACTERS: usize = 32;

    /// Returns `None` if `secret` is too short.
    pub fn new(secret: &str) -> Option<Self> {
        (secret.chars().count() >= Self::MIN_CHARACTERS)
            .then(|| Self::from_bytes(secret.as_bytes()))
    }

    /// What a user is counted under: an HMAC-SHA256 of the platform and their id.
    pub fn hash_user(&self, platform: &str, user: &str) -> [u8; 32] {
        self.users.sign(&[platform.as_bytes(), user.as_bytes()])
    }

    pub(crate) fn from_bytes(secret: &[u8]) -> Self {
        let derive = |purpose: &[u8]| Key::new(&Key::new(secret).sign(&[purpose]));
        Self {
            users: derive(b"rollwright user hash 1"),
            seals: derive(b"rollwright sealed roll 1"),
            buttons: derive(b"rollwright personal button 1"),
            orders: derive(b"rollwright secret dice 1"),
            adapters: derive(b"rollwright adapter signature 1"),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Key(Hmac<Sha256>);

impl Key {
    fn new(key: &[u8]) -> Self {
        Self(Hmac::new_from_slice(key).expect("HMAC takes a key of any length"))
    }

    /// Each field goes in after its length, so that no two lists of fields give the same bytes.
    pub(crate) fn sign(&self, fields: &[&[u8]]) -> [u8; 32] {
        let mut mac = self.0.clone();
        for field in fields {
            mac.update(&(field.len() as u32).to_be_bytes());
            mac.update(field);
        }
        mac.finalize().into_bytes().into()
    }
}
