//! What a platform says about its limits and its ways.

/// How a platform wants to be sent to.
#[derive(Clone, Copy, Debug)]
pub struct Manners {
    pub(crate) width: usize,
    pub(crate) depth: usize,
    pub(crate) sends_per_second: Option<u32>,
    pub(crate) group_sends_per_minute: Option<u32>,
    pub(crate) token_variable: &'static str,
    pub(crate) has_own_ending: bool,
    pub(crate) has_replicas: bool,
}

impl Manners {
    /// Each chat gets its messages one at a time and in order, and may have 128 waiting.
    pub const fn new() -> Self {
        Self {
            width: 1,
            depth: 128,
            sends_per_second: None,
            group_sends_per_minute: None,
            token_variable: "its settings",
            has_own_ending: false,
            has_replicas: false,
        }
    }

    /// Lets a chat have `width` messages on their way at once, and `depth` waiting.
    pub const fn side_by_side(self, width: usize, depth: usize) -> Self {
        Self { width, depth, ..self }
    }

    /// Holds the whole bot to this many messages a second, once several chats were told to wait.
    pub const fn sends_per_second(self, sends: u32) -> Self {
        Self { sends_per_second: Some(sends), ..self }
    }

    /// Says that a group gets only so many posts and edits in a minute. Edits then leave some for
    /// rolls, and those that wait on one message go as one.
    pub const fn group_sends_per_minute(self, sends: u32) -> Self {
        Self { group_sends_per_minute: Some(sends), ..self }
    }

    /// Names the setting to fix after a [`BAD_TOKEN`](crate::Fault::BAD_TOKEN).
    pub const fn token_variable(self, name: &'static str) -> Self {
        Self { token_variable: name, ..self }
    }

    /// Says whether other processes may get presses on the same messages, as behind a webhook or
    /// during a restart. They then share [locks](crate::Service::share_locks).
    pub const fn replicas(self, has_replicas: bool) -> Self {
        Self { has_replicas, ..self }
    }

    /// Says that [`receive`](crate::Adapter::receive) watches for [the stop](crate::Service::stopping) and then
    /// returns, as it must if it has something to tell the platform first.
    pub const fn own_ending(self) -> Self {
        Self { has_own_ending: true, ..self }
    }
}

impl Default for Manners {
    fn default() -> Self {
        Self::new()
    }
}
