//! `/roll`, `/full` and `/random`.

use super::state_line;
use crate::dice::characters::trim;
use crate::dice::{self, Entry, Expression, Limits, Roll, Spelling};
use crate::present::{self, Rolled};
use crate::reply::{Button, Line};
use crate::{Argument, Command, Context, Refusal, Reply};

pub(super) fn roll() -> Command {
    with_arguments(Command::new("roll", |context| run(context, false)).alias("r"))
}

pub(super) fn full() -> Command {
    with_arguments(Command::new("full", |context| run(context, true)).alias("f"))
}

pub(super) fn random() -> Command {
    Command::new("random", roll_percentile).argument(Argument::text("name"))
}

/// Whatever follows `/random` is its name.
fn roll_percentile(context: &Context<'_>) -> Result<Reply, Refusal> {
    let mut entries = context.parse("d100")?;
    let text = trim(context.text());
    let (name, has_dice) = match dice::parse(text, context.limits()).as_deref() {
        Ok([Entry { spelling: Spelling::Nothing, name, .. }]) => (name.clone(), false),
        typed => (Some(text.to_owned()), typed.is_ok()),
    };
    entries[0].name_by_default(&name.unwrap_or_default());
    let reply = answer(context, &entries, false)?;
    let hint = Line::from("💡 ").then(context.say("hint-random", &[]));
    Ok(if has_dice { reply.with_optional(|form| form.with(hint.clone())) } else { reply })
}

fn with_arguments(command: Command) -> Command {
    command.argument(Argument::notation("dice")).argument(Argument::text("name"))
}

fn run(context: &Context<'_>, full: bool) -> Result<Reply, Refusal> {
    let mut entries = context.parse(context.text())?;
    if let (Some(name), Some(unnamed)) =
        (context.argument("name"), entries.iter_mut().find(|e| e.name.is_none()))
    {
        unnamed.name_by_default(name);
    }
    let reply = context.with_hints(answer(context, &entries, full)?, &entries);
    Ok(if context.request().platform.uses_forms {
        with_roll_again(reply, &entries, context)
    } else {
        reply
    })
}

pub(super) fn answer(
    context: &Context<'_>,
    entries: &[Entry],
    full: bool,
) -> Result<Reply, Refusal> {
    Ok(present::rolls(
        &roll_all(entries, context.limits(), |e, limits| context.roll_under(e, limits))?,
        full,
    ))
}

/// Rolls each entry as often as it asks.
pub(crate) fn roll_all<'e>(
    entries: &'e [Entry],
    limits: &Limits,
    mut roll: impl FnMut(&'e Expression, &Limits) -> Result<Roll<'e>, Refusal>,
) -> Result<Vec<Rolled<'e>>, Refusal> {
    let limits = limits.shared_by(entries.iter().map(Entry::times).sum());
    let mut rolled = Vec::with_capacity(entries.len());
    for entry in entries {
        let rolls = (0..entry.times()).map(|_| roll(entry.expression(), &limits));
        rolled.push((entry, rolls.collect::<Result<_, _>>()?));
    }
    Ok(rolled)
}

/// A long roll travels in the message, so each form is followed by itself without the button.
fn with_roll_again(reply: Reply, entries: &[Entry], context: &Context<'_>) -> Reply {
    let lines = entries.iter().map(|entry| state_line(entry, context.limits()));
    let Ok(lines) = lines.collect::<Result<Vec<_>, _>>() else { return reply };
    let button = Button::rerun(&context.language().text("button-again"), lines.join("; "));
    reply.with_optional(|form| form.with_button(button.clone()))
}
