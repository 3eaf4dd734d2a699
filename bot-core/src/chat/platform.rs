//! What a platform can do, as far as replies have to know.

/// A platform's name, and the ways in which replies have to differ on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Platform {
    pub(crate) name: &'static str,
    pub(crate) message_characters: usize,
    pub(crate) payload_bytes: usize,
    has_fields: bool,
    pub(crate) shares_refusals: bool,
    pub(crate) moves_groups: bool,
}

impl Platform {
    /// A platform with typed commands and no limits. Usage is counted under `name`.
    pub const fn new(name: &'static str) -> Self {
        Self {
            name,
            message_characters: usize::MAX,
            payload_bytes: usize::MAX,
            has_fields: false,
            shares_refusals: false,
            moves_groups: false,
        }
    }

    /// Sets the most characters in a message, and the most bytes (64 or more) in a payload.
    pub const fn with_limits(self, message_characters: usize, payload_bytes: usize) -> Self {
        Self { message_characters, payload_bytes, ..self }
    }

    /// Says that commands are filled in as fields, which others do not see and are slow to repeat.
    /// Picks then list their options, and rolls get a button to roll again.
    pub const fn with_fields(self) -> Self {
        Self { has_fields: true, ..self }
    }

    /// Says that the whole chat sees a refusal, and that messages can be edited. A correction then
    /// works once, for its sender, and takes the place of the refusal.
    pub const fn with_shared_refusals(self) -> Self {
        Self { shares_refusals: true, ..self }
    }

    /// Says that a group's id can change. A seal in a group is then not bound to that id.
    pub const fn with_moving_groups(self) -> Self {
        Self { moves_groups: true, ..self }
    }

    /// Whether [`Self::with_fields`] was said of it.
    pub const fn has_fields(self) -> bool {
        self.has_fields
    }

    /// The name that usage is counted under.
    pub const fn name(self) -> &'static str {
        self.name
    }
}
