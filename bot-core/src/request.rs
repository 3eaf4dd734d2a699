//! What an adapter hands to the bot. These types have no `Debug`, so they cannot end up in a log.

/// One thing that someone asked of the bot.
#[derive(Clone)]
#[non_exhaustive]
pub struct Request {
    /// Where it came from.
    pub platform: Platform,
    /// The kind of chat.
    pub surface: Surface,
    /// What was asked.
    pub input: Input,
    /// The platform's id of the sender, or `None` for one who cannot be told apart from others.
    pub user: Option<String>,
    /// What to call the sender in a reply.
    pub user_name: String,
    /// The platform's id of the chat.
    pub chat: String,
    /// The sender's language tag, such as `pt-BR`.
    pub language: String,
}

impl Request {
    /// A request in English from an anonymous sender. Set the other fields on the result.
    pub fn new(platform: Platform, surface: Surface, input: Input) -> Self {
        let (user_name, chat, language) = Default::default();
        Self { platform, surface, input, user: None, user_name, chat, language }
    }
}

/// A platform's name, and the ways in which replies have to differ on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Platform {
    pub(crate) name: &'static str,
    pub(crate) message_characters: usize,
    pub(crate) payload_bytes: usize,
    pub(crate) uses_forms: bool,
}

impl Platform {
    /// A platform with typed commands and no limits. Usage is counted under `name`.
    pub const fn new(name: &'static str) -> Self {
        Self { name, message_characters: usize::MAX, payload_bytes: usize::MAX, uses_forms: false }
    }

    /// Sets the most characters in a message, and the most bytes (64 or more) in a payload.
    pub const fn with_limits(self, message_characters: usize, payload_bytes: usize) -> Self {
        Self { message_characters, payload_bytes, ..self }
    }

    /// Says that commands are filled in as forms, which others do not see and are slow to repeat.
    /// Picks then list their options, and rolls get a button to roll again.
    pub const fn with_forms(self) -> Self {
        Self { uses_forms: true, ..self }
    }

    /// The name that usage is counted under.
    pub const fn name(self) -> &'static str {
        self.name
    }
}

/// The kind of chat that a request came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Surface {
    /// One person and the bot.
    Private,
    /// A group or a server.
    Group,
    /// A broadcast channel.
    Channel,
    /// Telegram's inline mode.
    Inline,
}

impl Surface {
    /// The name used in usage counts.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Private => "private",
            Self::Group => "group",
            Self::Channel => "channel",
            Self::Inline => "inline",
        }
    }
}

/// A command or a button press.
#[derive(Clone)]
#[non_exhaustive]
pub enum Input {
    /// A command. Build one with [`Input::command`] or [`Input::from_line`].
    #[non_exhaustive]
    Command {
        /// A name or an alias, in any letter case.
        name: String,
        /// The first argument: everything typed after the name.
        text: String,
        /// Further arguments by name, on platforms that have forms.
        arguments: Vec<(String, String)>,
    },
    /// A button was pressed.
    Press(Press),
}

impl Input {
    /// The command `name`, followed by `text`.
    pub fn command(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self::Command { name: name.into(), text: text.into(), arguments: Vec::new() }
    }

    /// Reads `/name text`. A line without a slash is a roll.
    pub fn from_line(line: &str) -> Self {
        match crate::dice::characters::trim(line).strip_prefix('/') {
            Some(rest) => {
                let (name, text) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
                Self::command(name, text)
            }
            None => Self::command("roll", line),
        }
    }

    /// Adds a further argument to a command.
    pub fn with_argument(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        if let Self::Command { arguments, .. } = &mut self {
            arguments.push((name.into(), value.into()));
        }
        self
    }
}

/// A pressed button, with what its message holds. No state lives anywhere else.
#[derive(Clone)]
pub struct Press {
    pub(crate) payload: String,
    pub(crate) message: Option<PressedMessage>,
}

#[derive(Clone)]
pub(crate) struct PressedMessage {
    pub keyboard: Vec<String>,
    pub state: Vec<String>,
}

impl Press {
    /// `keyboard` is the payload of every button on the message, and `state` its state lines.
    pub fn new(payload: impl Into<String>, keyboard: Vec<String>, state: Vec<String>) -> Self {
        Self { payload: payload.into(), message: Some(PressedMessage { keyboard, state }) }
    }

    /// A press on a message that the platform no longer shows to the bot.
    pub fn without_message(payload: impl Into<String>) -> Self {
        Self { payload: payload.into(), message: None }
    }

    /// A press of the button at `index` of a reply that the adapter still has.
    pub fn of(reply: &crate::Reply, index: usize) -> Option<Self> {
        let keyboard: Vec<_> =
            reply.buttons.iter().map(|button| button.payload().to_owned()).collect();
        Some(Self::new(keyboard.get(index)?.clone(), keyboard, reply.state.clone()))
    }
}
