//! What the commands' replies and refusals have in common.

use rollwright_core::dice::ErrorKind;
use rollwright_core::{Language, Refusal, Reply};

pub(crate) fn label(language: Language<'_>, button: &str) -> String {
    language.text(&format!("button-{button}"))
}

/// The next version of the pressed message. One that was full goes on without its heading.
pub(crate) fn edit(reply: Reply) -> Reply {
    let mut bare = reply.clone();
    bare.blocks.clear();
    reply.or(bare).replacing()
}

pub(crate) fn past_limit(key: &str, limit: usize) -> Refusal {
    Refusal::new(ErrorKind::Limit, key).with_limit(limit as u64)
}
