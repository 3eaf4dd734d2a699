//! `/panel`: a message that lists rolls, with a button each.

use super::{roll, state_line};
use crate::dice::{Entry, ErrorKind, Spelling};
use crate::reply::Button;
use crate::{Argument, Command, Context, Refusal, Reply};

/// Room for a title, a presser's name, and the markup around the list.
const RESERVED_CHARACTERS: usize = 260;

pub(super) fn command() -> Command {
    Command::new("panel", post).argument(Argument::notation("rolls").required()).on_press(press)
}

fn post(context: &Context<'_>) -> Result<Reply, Refusal> {
    let entries = context.parse(context.text())?;
    if matches!(&entries[..], [Entry { spelling: Spelling::Nothing, name: None, .. }]) {
        return Err(Refusal::invalid("error-panel-empty"));
    }
    let mut reply = Reply::new(context.say("panel-title", &[]));
    for entry in &entries {
        let line = state_line(entry, context.limits())?;
        reply.buttons.push(Button::new(entry.name().unwrap_or(&line), &line));
        reply.state.push(line);
    }
    ensure_state_fits(&reply, context)?;
    Ok(reply)
}

fn press(context: &Context<'_>) -> Result<Reply, Refusal> {
    roll::answer(context, &context.parse(context.text())?, true)
}

/// State cannot be cut, so a message that has too much of it is refused.
pub(super) fn ensure_state_fits(reply: &Reply, context: &Context<'_>) -> Result<(), Refusal> {
    // A platform may need a second character to keep a backtick from ending a code block.
    let length = |line: &String| line.chars().count() + line.matches('`').count() + 1;
    let needed = reply.state.iter().map(length).sum::<usize>() + RESERVED_CHARACTERS;
    let fits = needed <= context.request().platform.message_characters;
    fits.then_some(()).ok_or_else(|| Refusal::new(ErrorKind::Limit, "error-does-not-fit"))
}
