//! `/panel`: a message that lists rolls, with a button each.

use rollwright_core::reply::Button;
use rollwright_core::{Argument, Command, Context, Refusal, Reply};

pub(super) fn command() -> Command {
    let command = Command::new("panel", post).argument(Argument::notation("rolls").required());
    // A pinned panel has to outlive the time for which Telegram shows the bot its message.
    command.on_press(press).presses_stand_alone()
}

fn post(context: &Context<'_>) -> Result<Reply, Refusal> {
    let entries = context.parse(context.text())?;
    if matches!(&entries[..], [only] if only.is_default() && only.name().is_none()) {
        return Err(Refusal::invalid("error-panel-empty"));
    }
    let mut reply = Reply::new(context.say("panel-title", &[]));
    for entry in &entries {
        let line = context.state_line(std::slice::from_ref(entry))?;
        reply =
            reply.with_button(Button::new(entry.name().unwrap_or(&line), &line)).with_state(line);
    }
    Ok(context.with_hints(reply, &entries))
}

fn press(context: &Context<'_>) -> Result<Reply, Refusal> {
    context.present_rolls(&context.parse(context.text())?, true)
}
