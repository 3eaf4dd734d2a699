//! Estimates the odds that are past the budget, by rolling.

use std::collections::BTreeMap;

use super::budget::{Budget, Stop};

use super::cost;
use super::distribution::{Distribution, Judged};
use super::engine::Engine;
use super::summary::{Method, Odds};
use super::tally::{Natural, Point, Tally};
use super::weight::Share;
use crate::basics::work::Work;
use crate::basics::{Error, Function, KeyedDice, Number, Operator, Problem};
use crate::limits::Limits;
use crate::tree::{Expression, Kind, Node};

const MOST_SAMPLES: usize = 100_000;
/// Odds describe ideal dice, so this only stops a chain that would take all the time there is.
const MOST_EXTRA_DICE: usize = 100_000;

pub(super) fn simulate(expression: &Expression, budget: &Budget) -> Result<Odds, Error> {
    refuse_rare_failures(expression, &budget.tenth())?;
    let limits = Limits { extra_dice: MOST_EXTRA_DICE, ..Limits::widest() };
    // A fixed key, so that asking twice gives the same estimate.
    let mut dice = KeyedDice::new([0; 32]);
    let critical_from =
        expression.check().and_then(|check| check.kind.critical_from()).unwrap_or(20);
    let (mut totals, mut outcomes) = (BTreeMap::new(), BTreeMap::new());
    let (mut flags, mut shown) = (BTreeMap::new(), Vec::<(String, BTreeMap<Point, f64>)>::new());
    let (mut samples, mut steps) = (0, 0);
    while samples < MOST_SAMPLES && steps < budget.sampling_steps() {
        let work = Work::new(cost::COSTLIEST_SAMPLE);
        let roll = expression.roll_within(&mut dice, &limits, &work)?;
        let natural = Natural::of(roll.natural(), critical_from);
        *totals.entry(Point { value: roll.total().clone(), natural }).or_default() += 1.0;
        if let Some(outcome) = roll.outcome() {
            *outcomes.entry(outcome).or_insert(0.0) += 1.0;
        }
        for flag in roll.flags() {
            *flags.entry(flag).or_insert(0.0) += 1.0;
        }
        for (index, (name, value)) in roll.shown().iter().enumerate() {
            if index == shown.len() {
                shown.push(((*name).to_owned(), BTreeMap::new()));
            }
            *shown[index].1.entry(Point::plain(value.clone())).or_default() += 1.0;
        }
        samples += 1;
        steps += work.spent()
            + cost::SAMPLE * (1 + roll.shown().len() as u64)
            + cost::COMPARISONS_OF_A_SAMPLE * roll.total().steps() as u64;
    }
    let all = samples as f64;
    let judged = Judged {
        totals: Distribution { tally: Tally::sparse(totals), total: all },
        outcomes: outcomes
            .into_iter()
            .map(|(outcome, count)| (outcome, Share::new(count, all)))
            .collect(),
        flags: flags.into_iter().map(|(flag, count)| (flag, Share::new(count, all))).collect(),
        shown: shown
            .into_iter()
            .map(|(name, counts)| (name, Distribution { tally: Tally::sparse(counts), total: all }))
            .collect(),
    };
    Ok(Odds::new(expression, Method::Sampled { samples }, judged))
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
        match (Engine { budget, follow_d20: None }).node::<f64>(part) {
            Ok(values) if values.tally.iter().any(|(point, _)| fails(&point.value)) => {
                return Err(problem.at(node.place));
            }
            Err(Stop::Refused(error)) => return Err(error),
            _ => {}
        }
    }
    Ok(())
}
