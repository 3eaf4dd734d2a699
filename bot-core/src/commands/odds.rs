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
    let (entry, odds) = compute(context.text(), context.limits())?;
    context.note_shapes(std::slice::from_ref(&entry));
    Ok(present::odds(&entry, &odds, context.language()))
}

pub(crate) fn compute(text: &str, limits: &Limits) -> Result<(Entry, Odds), Refusal> {
    let entry = one_roll(text, limits)?;
    let odds = entry.expression().odds()?;
    Ok((entry, odds))
}
