//! `/odds`: the distribution of a roll.

use super::one_roll;
use crate::dice::{Entry, Limits};
use crate::odds::Odds;
use crate::{Argument, Command, Context, Refusal, Reply, present};

pub(super) fn command() -> Command {
    let dice = Argument::read_by("dice", |text, limits| Ok(vec![one_roll(text, limits)?]));
    Command::new("odds", run).alias("o").argument(dice).slow()
}

fn run(context: &Context<'_>) -> Result<Reply, Refusal> {
    let (entry, odds, refusals) = compute(context.text(), context.limits())?;
    context.note_shapes(std::slice::from_ref(&entry));
    let reply = present::odds(&entry, &odds, refusals, context.language());
    Ok(context.with_hints(reply, &[entry]))
}

pub(crate) fn compute(text: &str, limits: &Limits) -> Result<(Entry, Odds, Option<f64>), Refusal> {
    let entry = one_roll(text, limits)?;
    let odds = entry.expression().odds()?;
    let refusals = entry.expression().refusal_rate(limits, 1);
    Ok((entry, odds, refusals))
}
