//! Why a call failed, and why a platform has to stop.

use std::time::Duration;

/// Why a platform cannot go on. The message names the setting to fix, and holds no secret.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Fatal(String);

impl Fatal {
    /// A reason to stop.
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

/// Why a call to a platform failed. The reasons are our own words, so they are safe to log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The platform says to wait this long.
    Wait(Duration),
    /// Trying again may work. The call may have arrived, though its answer did not.
    Passing(&'static str),
    /// Trying again will not work.
    Lasting(&'static str),
}

impl Fault {
    /// The token is wrong or was revoked.
    pub const BAD_TOKEN: Self = Self::Lasting("bad-token");
    /// The platform has no way to do this here. The pipeline then tries a plainer effect.
    pub const UNSUPPORTED: Self = Self::Lasting("unsupported");
    /// The time for answering has passed.
    pub const EXPIRED: Self = Self::Lasting("expired");
    /// The bot may not post in the chat. The pipeline then tells the sender so in private.
    pub const NO_RIGHTS: Self = Self::Lasting("no-rights");
    /// The message to edit is no longer in the chat. The pipeline then posts its next version.
    pub const GONE: Self = Self::Lasting("message-gone");
    /// The chat's moderation blocked the message for its words. The pipeline tells the sender so.
    pub const FILTERED: Self = Self::Lasting("filtered");

    pub(crate) const QUEUE_FULL: Self = Self::Lasting("queue-full");
    pub(crate) const UNTRUSTED_CERTIFICATE: Self = Self::Passing("untrusted-certificate");
    pub(crate) const BAD_CERTIFICATE: Self = Self::Passing("bad-certificate");
    pub(crate) const NO_TLS: Self = Self::Passing("tls-failed");

    /// The same fault as one to try again after, unless the token was refused.
    pub fn into_passing(self) -> Self {
        match self {
            Self::Lasting(reason) if self != Self::BAD_TOKEN => Self::Passing(reason),
            other => other,
        }
    }

    /// A short name for logs and metrics.
    pub(crate) fn reason(self) -> &'static str {
        match self {
            Self::Wait(_) => "rate-limited",
            Self::Passing(reason) | Self::Lasting(reason) => reason,
        }
    }

    /// Its name, or what to do about it where that is known.
    pub fn cause(self) -> &'static str {
        match self {
            Self::UNTRUSTED_CERTIFICATE => {
                "its TLS certificate has an unknown issuer; behind a proxy that inspects TLS, \
                put that issuer's certificate in SSL_CERT_FILE"
            }
            Self::BAD_CERTIFICATE => {
                "its TLS certificate is out of date or for another name; check this machine's \
                clock, and the address"
            }
            Self::NO_TLS => "the TLS handshake failed; check whether the address takes https",
            other => other.reason(),
        }
    }
}
