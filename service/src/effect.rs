//! What the pipeline asks an adapter to do.

use rollwright_core::inline::Offers;
use rollwright_core::reply::Prompt;
use rollwright_core::{Choice, Reply};

/// Something for an adapter to do.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Effect<'e> {
    /// Post a message for the whole chat.
    Post(Message<'e>),
    /// Put a message in the place of the pressed one. It is no fault if nothing changes.
    Edit(Message<'e>),
    /// Show a message to the sender alone, where they are.
    Whisper(Message<'e>),
    /// Send a message to the sender's private chat with the bot.
    Direct(Message<'e>),
    /// Ask the sender for a line of text.
    Ask(&'e Prompt),
    /// Say that a press was taken. Any message for it comes separately.
    Acknowledge,
    /// Like `Acknowledge`, with a few words that its sender sees in passing.
    Remark(&'e Reply),
    /// Say that the answer needs more time than the update's patience.
    Defer,
    /// Answer an inline query.
    Offer(&'e Offers),
    /// Answer a command that is still being typed.
    Suggest(&'e [Choice]),
}

/// A reply to send. Render it with [`Reply::fit`]. The effect says who sees it.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Message<'m> {
    /// The reply.
    pub reply: &'m Reply,
    /// Its chart as a PNG.
    pub picture: Option<&'m [u8]>,
}
