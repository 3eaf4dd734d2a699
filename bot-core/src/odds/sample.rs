//! Estimates the odds that are past the budget, by rolling.

use std::collections::BTreeMap;

use super::budget::{Budget, Stop};
use super::distribution::Distribution;
use super::engine::Engine;
use super::summary::{Method, Odds};
use super::tally::{Natural, Outcome, Tally};
use crate::dice::tree::{Expression, Function, Kind, Node, Operator};
use crate::dice::{Error, KeyedDice, Limits, Number, Problem};

const MOST_SAMPLES: usize = 100_000;
/// Odds describe ideal dice, so this only stops a chain that would take all the time there is.
const MOST_EXTRA_DICE: usize = 100_000;

pub(super) fn simulate(expression: &Expression, budget: &Budget) -> Result<Odds, Error> {
    refuse_rare_failures(expression, &budget.tenth())?;
    let limits = Limits { extra_dice: MOST_EXTRA_DICE, ..Limits::widest() };
    let (steps_per_roll, steps_per_die) = cost(expression);
    // A fixed key, so that asking twice gives the same estimate.
    let mut dice = KeyedDice::new([0; 32]);
    let (mut totals, mut margins) = (BTreeMap::new(), BTreeMap::new());
    let (mut samples, mut steps) = (0, 0);
    while samples < MOST_SAMPLES && steps < budget.sampling_steps() {
        let roll = expression.roll(&mut dice, &limits)?;
        let natural = Natural::of(roll.natural());
        *totals.entry(Outcome { value: roll.total().clone(), natural }).or_default() += 1.0;
        if let Some(target) = roll.target() {
            let value = roll.total().subtract(target)?;
            *margins.entry(Outcome { value, natural }).or_default() += 1.0;
        }
        samples += 1;
        steps += steps_per_roll + steps_per_die * roll.dice().count() as u64;
    }
    let distribution =
        |counts| Distribution { tally: Tally::sparse(counts), total: samples as f64 };
    let margins = expression.check.is_some().then(|| distribution(margins));
    Ok(Odds::new(expression, Method::Sampled { samples }, distribution(totals), margins))
}

/// The steps that one roll takes, and those that each of its dice adds.
fn cost(expression: &Expression) -> (u64, u64) {
    let (mut nodes, mut fractions, mut modifiers) = (0, 0, 0);
    expression.visit(&mut |node| {
        nodes += 1;
        match &node.kind {
            Kind::Pool(pool) => modifiers = modifiers.max(pool.modifiers.len() as u64),
            Kind::Binary(Operator::Divide | Operator::Power, _)
            | Kind::Call(Function::Sqrt | Function::Pow, _) => fractions += 1,
            Kind::Number(number) if number.as_whole().is_none() => fractions += 1,
            _ => {}
        }
    });
    // Fractions make every operation slower, and the more of them the longer they get.
    let per_node = 60 + 1_500 * fractions.min(16);
    (1_000 + nodes * per_node + 200 * modifiers, 25 + 70 * modifiers)
}

/// A simulation can miss a zero divisor or a negative root. The part that decides it is often
/// small enough to compute, even when the whole roll is not.
fn refuse_rare_failures(expression: &Expression, budget: &Budget) -> Result<(), Error> {
    let mut risky: Vec<(&Node, &Node, Problem)> = Vec::new();
    expression.visit(&mut |node| match &node.kind {
        Kind::Binary(Operator::Divide | Operator::Remainder, sides) => {
            risky.push((node, &sides[1], Problem::DivisionByZero));
        }
        Kind::Call(Function::Sqrt, arguments) => {
            risky.push((node, &arguments[0], Problem::NegativeRoot))
        }
        _ => {}
    });
    for (node, part, problem) in risky {
        let fails = |value: &Number| match problem {
            Problem::NegativeRoot => value.is_negative(),
            _ => value.as_whole() == Some(0),
        };
        match (Engine { budget, follow_d20: false }).node::<f64>(part) {
            Ok(values) if values.tally.iter().any(|(outcome, _)| fails(&outcome.value)) => {
                return Err(problem.at(node.span));
            }
            Err(Stop::Refused(error)) => return Err(error),
            _ => {}
        }
    }
    Ok(())
}
