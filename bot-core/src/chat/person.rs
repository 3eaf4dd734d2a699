//! Someone in a chat.

/// A person that a request names. It has no `Debug`, so it cannot end up in a log.
#[derive(Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Person {
    /// The platform's id. Telegram gives none for an `@handle` in a message.
    pub id: Option<String>,
    /// What others type after `@` to mention them.
    pub handle: Option<String>,
    /// What to call them in a reply.
    pub name: String,
    /// The words that stand for them in a message, where its sender could choose any.
    pub mentioned_as: Option<String>,
}

impl Person {
    /// Someone whose id is known.
    pub fn new(id: impl Into<String>, name: impl Into<String>) -> Self {
        Self { id: Some(id.into()), handle: None, name: name.into(), ..Self::default() }
    }

    /// Someone who is known only by their handle, given without the `@`.
    pub fn with_handle(handle: &str) -> Self {
        Self { handle: Some(handle.to_owned()), name: format!("@{handle}"), ..Self::default() }
    }

    /// Whether both are the same person: by id where both have one, and otherwise by handle.
    pub fn is(&self, other: &Self) -> bool {
        match (&self.id, &other.id) {
            (Some(own), Some(others)) => own == others,
            _ => self.handle_key().is_some_and(|key| Some(key) == other.handle_key()),
        }
    }

    /// How a message's text names them.
    pub(crate) fn as_typed(&self) -> &str {
        self.mentioned_as.as_deref().unwrap_or(&self.name)
    }

    /// The texts that stand for this person in a signature, the surest first.
    pub(crate) fn keys(&self) -> impl Iterator<Item = String> + use<> {
        self.id.clone().into_iter().chain(self.handle_key())
    }

    fn handle_key(&self) -> Option<String> {
        self.handle.as_ref().map(|handle| format!("@{}", handle.to_lowercase()))
    }
}
