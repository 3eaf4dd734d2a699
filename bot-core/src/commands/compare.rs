//! `/compare`: advantage or a bonus, for any rolls.

use super::outside_names;
use crate::dice::characters::is_double_quote;
use crate::dice::tree::CheckKind;
use crate::dice::{self, Entry, Expression, Limits, constant};
use crate::odds::{Comparison, Target};
use crate::{Argument, Command, Context, Refusal, Reply, present};

const ROLLS: std::ops::RangeInclusive<usize> = 2..=4;

pub(super) fn command() -> Command {
    let rolls = Argument::read_by("rolls", |text, limits| Ok(read(text, limits)?.0)).required();
    Command::new("compare", run).alias("c").argument(rolls).slow()
}

fn run(context: &Context<'_>) -> Result<Reply, Refusal> {
    let (entries, comparison) = compute(context.text(), context.limits())?;
    context.note_shapes(&entries);
    Ok(present::comparison(&entries, &comparison, context.language()))
}

pub(crate) fn compute(text: &str, limits: &Limits) -> Result<(Vec<Entry>, Comparison), Refusal> {
    let (entries, target) = read(text, limits)?;
    let unchecked = |entry: &Entry| Expression { check: None, ..entry.expression.clone() };
    let comparison = Comparison::new(entries.iter().map(unchecked).collect(), target, limits)?;
    Ok((entries, comparison))
}

fn read(text: &str, limits: &Limits) -> Result<(Vec<Entry>, Option<Target>), Refusal> {
    split(text, limits).map_err(|refusal| refusal.offering_only(|fix| split(fix, limits).is_ok()))
}

fn split(text: &str, limits: &Limits) -> Result<(Vec<Entry>, Option<Target>), Refusal> {
    // A name ends its roll, so a `dc` after it becomes a part of its own.
    let is_before_dc = |at: usize| {
        text[..at].ends_with(is_double_quote)
            && text[at..].trim_start().get(..2).is_some_and(|word| word.eq_ignore_ascii_case("dc"))
    };
    // Each separator is one byte, so errors still point at the right place in the typed text.
    let mut separated = text.to_owned();
    outside_names(text)
        .filter(|&(at, c)| c == '|' || (c == ' ' && is_before_dc(at)))
        .for_each(|(at, _)| separated.replace_range(at..=at, ";"));
    let mut entries = dice::parse(&separated, limits)?;

    let last_check = entries.last().and_then(|entry| entry.expression.check.clone());
    // In `a | b | dc 15` the last part is the target, not a d20 that nobody typed.
    entries.pop_if(|last| last.expression.check.is_some() && last.expression.body.span.is_empty());
    if !ROLLS.contains(&entries.len()) || entries.iter().any(|entry| entry.times > 1) {
        return Err(Refusal::invalid("error-compare-count"));
    }
    let misplaced = |span: dice::Span| Refusal::invalid("error-compare-check").at(span.range());
    let mut checks = entries.iter().filter_map(|entry| entry.expression.check.as_ref());
    if let Some(other) = checks.find(|check| Some(*check) != last_check.as_ref()) {
        return Err(misplaced(other.target.span));
    }
    let target = last_check.map(|check| match (check.kind, constant(&check.target)?) {
        (CheckKind::Dc(test), Some(dc)) => Ok((test, dc)),
        _ => Err(misplaced(check.target.span)),
    });
    Ok((entries, target.transpose()?))
}
