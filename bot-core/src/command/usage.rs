//! Usage counts. The dispatcher writes them, and nothing in the core can read them back.

use crate::dice::{ErrorKind, Shape};
use crate::{Language, Surface};

/// Takes one [`Usage`] for each request.
pub trait UsageSink: Send + Sync {
    /// Must return at once: a reply is waiting.
    fn record(&self, usage: Usage);
}

/// All that may be stored about a request. Its names are `'static` or the bot's own keys, so none
/// of them was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Usage {
    /// The platform's name.
    pub platform: &'static str,
    /// The kind of chat.
    pub surface: Surface,
    /// The command's main name, or `button` for a press that names none.
    pub command: &'static str,
    /// See [`Secret::hash_user`](crate::Secret::hash_user).
    pub user: [u8; 32],
    /// How it ended.
    pub outcome: Outcome,
    /// The distinct dice terms of an answered request.
    pub shapes: Vec<Shape>,
    /// Why it was refused, or the hints that it got.
    pub reasons: Vec<Reason>,
}

/// The key of one of the bot's Fluent messages, such as `error-too-many-dice` or `hint-slash`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reason(String);

impl Reason {
    /// `None` unless the bot has that message, so that no command can store text as a key.
    pub(crate) fn new(key: &str, english: Language<'_>) -> Option<Self> {
        english.has(key).then(|| Self(key.to_owned()))
    }

    /// The key.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// How a request ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// As asked.
    Answered,
    /// With an explanation.
    Refused(ErrorKind),
    /// With an apology for a fault in the command.
    Failed,
}

impl Outcome {
    /// The name used in usage counts.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Answered => "answered",
            Self::Refused(kind) => kind.as_str(),
            Self::Failed => "internal",
        }
    }
}
