//! Inline mode: messages to choose from, offered for text that is still being typed.

use crate::reply::{clean, shortened};
use crate::{Language, Refusal, Reply};

const DESCRIPTION_CHARACTERS: usize = 120;

/// What to offer for a query.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Offers {
    /// Best first.
    pub offers: Vec<Offer>,
    /// The label of a button to the help, if no command understood the query or it was refused.
    pub help: Option<String>,
}

/// A message that the user can choose to send.
#[derive(Debug)]
#[non_exhaustive]
pub struct Offer {
    /// The command that it is counted under. If the bot has no such command, it is left out.
    pub command: &'static str,
    /// Never reveals the result.
    pub title: String,
    /// Never reveals the result.
    pub description: String,
    /// The message.
    pub reply: Reply,
    pub(crate) is_first: bool,
}

impl Offer {
    /// An offer of `reply`. Offers come in the order of the commands that made them.
    pub fn new(command: &'static str, title: String, description: &str, reply: Reply) -> Self {
        let description = shortened(&clean(description), DESCRIPTION_CHARACTERS);
        Self { command, title, description, reply, is_first: false }
    }

    /// Puts it before the others.
    pub fn first(self) -> Self {
        Self { is_first: true, ..self }
    }
}

impl Offers {
    pub(crate) fn refused(refusal: &Refusal, language: Language<'_>) -> Self {
        Self { offers: Vec::new(), help: Some(refusal.message(language).to_string()) }
    }
}
