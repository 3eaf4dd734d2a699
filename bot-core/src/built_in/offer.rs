//! What the built-in commands offer in inline mode.

use rollwright_core::inline::Offer;
use rollwright_core::{Context, Reply};

/// An inline offer whose title is the Fluent message `inline-COMMAND`.
pub(super) fn offer(
    context: &Context<'_>,
    command: &'static str,
    description: &str,
    reply: Reply,
) -> Offer {
    Offer::new(command, context.language().text(&format!("inline-{command}")), description, reply)
}
