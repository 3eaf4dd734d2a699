//! `/init`: a turn order, in one message that its buttons edit.

mod change;
mod fight;
mod join;

use rollwright_core::reply::Button;
use rollwright_core::{Argument, Command, Context, Refusal, Reply};

use self::fight::Fight;
use crate::{broken, label};

pub(crate) fn command() -> Command {
    Command::new("init", start)
        .argument(Argument::text("fighters").required())
        .on_press(step)
        .on_line("init-question", change)
}

fn start(context: &Context<'_>) -> Result<Reply, Refusal> {
    let mut fight = Fight::default();
    join::add_all(&mut fight, context.text(), context)?;
    fight.turn = 0;
    if fight.fighters.is_empty() {
        Err(Refusal::invalid("init-nobody"))
    } else {
        Ok(show(&fight, context))
    }
}

fn step(context: &Context<'_>) -> Result<Reply, Refusal> {
    let mut fight = Fight::read(context.state()).ok_or_else(broken)?;
    if context.data().starts_with("next") {
        fight.advance();
    } else if !fight.go_back() {
        return Err(Refusal::invalid("init-first-turn"));
    }
    Ok(show(&fight, context).replacing())
}

fn change(context: &Context<'_>) -> Result<Reply, Refusal> {
    let mut fight = Fight::read(context.state()).ok_or_else(broken)?;
    change::apply_all(&mut fight, context)?;
    if fight.fighters.is_empty() {
        return Ok(Reply::new(context.say("init-over", &[])).replacing());
    }
    Ok(show(&fight, context).replacing())
}

/// A button names the turn that it ends, so a second tap finds its button gone.
fn show(fight: &Fight, context: &Context<'_>) -> Reply {
    let step =
        |name| Button::new(&label(context, name), format!("{name} {} {}", fight.round, fight.turn));
    let reply = fight
        .lines()
        .into_iter()
        .fold(Reply::new(context.say("init-title", &[])), Reply::with_state);
    reply.with_row([step("next"), step("back"), Button::ask(&label(context, "change"), "")])
}
