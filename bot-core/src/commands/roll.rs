//! `/roll`, `/full` and `/random`.

use super::state_line;
use crate::dice::{Entry, Expression, Roll};
use crate::present::{self, Rolled};
use crate::reply::Button;
use crate::{Argument, Command, Context, Refusal, Reply};

pub(super) fn roll() -> Command {
    with_arguments(Command::new("roll", |context| run(context, false)).alias("r"))
}

pub(super) fn full() -> Command {
    with_arguments(Command::new("full", |context| run(context, true)).alias("f"))
}

pub(super) fn random() -> Command {
    Command::new("random", |context| answer(context, &context.parse("d100")?, false))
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
    let reply = answer(context, &entries, full)?;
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
    Ok(present::rolls(&roll_all(entries, |expression| context.roll(expression))?, full))
}

/// Rolls each entry as often as it asks.
pub(crate) fn roll_all<'e>(
    entries: &'e [Entry],
    mut roll: impl FnMut(&'e Expression) -> Result<Roll<'e>, Refusal>,
) -> Result<Vec<Rolled<'e>>, Refusal> {
    let repeated = entries.iter().map(|entry| {
        Ok((
            entry,
            (0..entry.times()).map(|_| roll(entry.expression())).collect::<Result<_, Refusal>>()?,
        ))
    });
    repeated.collect()
}

/// A long roll travels in the message, so each form is followed by itself without the button.
fn with_roll_again(reply: Reply, entries: &[Entry], context: &Context<'_>) -> Reply {
    let lines = entries.iter().map(|entry| state_line(entry, context.limits()));
    let Ok(lines) = lines.collect::<Result<Vec<_>, _>>() else { return reply };
    let button = Button::rerun(&context.language().text("button-again"), lines.join("; "));
    let forms = reply.forms().map(|form| Reply { fallback: None, ..form.clone() });
    let forms = forms.flat_map(|form| [form.clone().with_button(button.clone()), form]);
    forms.reduce(Reply::or).unwrap_or_default()
}
