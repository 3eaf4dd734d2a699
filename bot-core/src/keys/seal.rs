//! Sealed rolls. Seals that are already posted depend on every detail here.
//! `docs/formats.md` gives the derivation.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use subtle::ConstantTimeEq;

use crate::Secret;
use crate::dice::KeyedDice;

pub(crate) const NONCE_BYTES: usize = 12;
const VIEWER_BYTES: usize = 8;
const PROOF_BYTES: usize = 10;

/// Everything that a seal's dice are bound to, apart from its nonce.
#[derive(Clone, Copy)]
pub(crate) struct Sealed<'s> {
    pub secret: &'s Secret,
    pub platform: &'s str,
    pub chat: &'s str,
    pub viewer: &'s str,
    /// The canonical notation and the name.
    pub line: &'s str,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Unopened {
    Broken,
    NotTheViewer,
}

impl Sealed<'_> {
    /// The nonce, a tag of the viewer, and a proof of both that does not depend on the presser.
    /// So a stranger's press can be told from a damaged seal.
    pub(crate) fn seal(self, nonce: &[u8]) -> String {
        let viewer = self.viewer_tag(nonce);
        URL_SAFE_NO_PAD.encode([nonce, &viewer, &self.proof(nonce, &viewer)].concat())
    }

    pub(crate) fn open(self, seal: &str) -> Result<KeyedDice, Unopened> {
        let bytes = URL_SAFE_NO_PAD.decode(seal).map_err(|_| Unopened::Broken)?;
        let (nonce, rest) = bytes.split_at_checked(NONCE_BYTES).ok_or(Unopened::Broken)?;
        let (viewer, proof) = rest.split_at_checked(VIEWER_BYTES).ok_or(Unopened::Broken)?;
        if !bool::from(proof.ct_eq(&self.proof(nonce, viewer))) {
            return Err(Unopened::Broken);
        }
        if !bool::from(viewer.ct_eq(&self.viewer_tag(nonce))) {
            return Err(Unopened::NotTheViewer);
        }
        Ok(KeyedDice::new(self.sign("dice", nonce, self.viewer.as_bytes())))
    }

    fn viewer_tag(self, nonce: &[u8]) -> Vec<u8> {
        self.sign("roller", nonce, self.viewer.as_bytes())[..VIEWER_BYTES].to_vec()
    }

    fn proof(self, nonce: &[u8], viewer_tag: &[u8]) -> Vec<u8> {
        self.sign("proof", nonce, viewer_tag)[..PROOF_BYTES].to_vec()
    }

    fn sign(self, purpose: &str, nonce: &[u8], who: &[u8]) -> [u8; 32] {
        let [purpose, platform, chat, line] =
            [purpose, self.platform, self.chat, self.line].map(str::as_bytes);
        self.secret.seals.sign(&[purpose, platform, chat, who, line, nonce])
    }
}
