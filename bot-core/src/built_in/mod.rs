//! The built-in commands. They use only the public API, which a test checks by compiling them
//! outside this crate.

mod ask;
mod help;
mod odds;
mod panel;
mod pick;
mod roll;
mod secret;
mod sim;

use rollwright_core::inline::Offer;
use rollwright_core::{Command, Context, Reply};

/// In the order that menus show.
pub(crate) fn commands() -> Vec<Command> {
    vec![
        roll::roll(),
        roll::full(),
        roll::random(),
        ask::command(),
        pick::command(),
        odds::odds(),
        odds::compare(),
        sim::command(),
        panel::command(),
        secret::command(),
        help::command(),
    ]
}

/// An inline offer whose title is the Fluent message `inline-COMMAND`.
fn offer(context: &Context<'_>, command: &'static str, description: &str, reply: Reply) -> Offer {
    Offer::new(command, context.language().text(&format!("inline-{command}")), description, reply)
}
