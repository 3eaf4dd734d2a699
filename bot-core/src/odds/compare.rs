//! Which of several rolls is best, at one DC or at each.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::budget::Budget;
use super::summary::Naturals;
use super::{Chance, Odds};
use crate::dice::tree::{self, Operand, Source};
use crate::dice::{Error, Expression, Limits, Number};

/// The test that every compared roll must pass.
pub(crate) type Target = (tree::Comparison, Number);

pub(crate) struct Comparison {
    pub target: Option<Target>,
    pub rolls: Vec<Contender>,
    pub measure: Measure,
}

/// What makes one roll better than another.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Measure {
    /// The chance to meet the target, or else each DC.
    Dc,
    /// The chance to succeed, for rolls that have outcomes of their own.
    Success,
    /// The mean, for damage.
    Mean,
}

pub(crate) struct Contender {
    /// Without the check, if the target is shared.
    pub expression: Expression,
    pub odds: Odds,
    /// The chance to pass the target, or to succeed.
    pub chance: Option<Chance>,
    /// For a roll on one natural d20: 20 × the chance gained over a plain d20.
    pub flat_bonus: Option<f64>,
    pub has_d20_modifier: bool,
    /// How often the limits would refuse the roll, if that is notable.
    pub refusals: Option<f64>,
}

impl Contender {
    /// Its chance, or its mean if it has no chance to compare.
    pub(crate) fn score(&self) -> f64 {
        self.chance.as_ref().map_or_else(|| self.odds.mean(), Chance::probability)
    }

    fn is_about_success(&self) -> bool {
        self.odds.chance().is_some() && !self.expression.deals_damage()
    }

    pub(crate) fn naturals(&self) -> Option<&Naturals> {
        self.odds.naturals.as_ref()
    }
}

impl Comparison {
    /// One of `comparisons` that share a request's budget.
    pub(crate) fn new(
        expressions: Vec<Expression>,
        target: Option<Target>,
        limits: &Limits,
        comparisons: usize,
    ) -> Result<Self, Error> {
        let plain: Vec<_> =
            expressions.iter().map(|e| with_plain_d20(e).filter(|_| target.is_some())).collect();
        let calculations = comparisons * (expressions.len() + plain.iter().flatten().count());
        let odds_of = |expression: &Expression| {
            expression.odds_within(&Budget::shared_by(calculations), Some(20))
        };
        let chance_in = |odds: &Odds| target.as_ref().map(|(test, dc)| odds.chance_of(*test, dc));
        let mut rolls = Vec::new();
        for (expression, plain) in expressions.into_iter().zip(plain) {
            let odds = odds_of(&expression)?;
            let chance = chance_in(&odds);
            let plain = plain.filter(|_| odds.naturals.is_some());
            let has_d20_modifier = plain.as_ref().is_some_and(|plain| *plain != expression);
            let baseline = plain.and_then(|plain| chance_in(&odds_of(&plain).ok()?));
            let gain =
                |(chance, plain): (&Chance, Chance)| chance.probability() - plain.probability();
            let flat_bonus =
                chance.as_ref().zip(baseline).map(|pair| (20e10 * gain(pair)).round() / 1e10);
            let refusals = expression.refusal_rate(limits, calculations);
            rolls.push(Contender {
                expression,
                odds,
                chance,
                flat_bonus,
                has_d20_modifier,
                refusals,
            });
        }
        let measure = if rolls.iter().all(|roll| roll.expression.is_simple()) {
            Measure::Dc
        } else if rolls.iter().all(Contender::is_about_success) {
            rolls.iter_mut().for_each(|roll| roll.chance = roll.odds.chance().cloned());
            Measure::Success
        } else {
            Measure::Mean
        };
        Ok(Self { target, rolls, measure })
    }

    /// Whether means are compared although some roll is about its outcome, and not its total.
    pub(crate) fn is_of_unlike_rolls(&self) -> bool {
        self.measure == Measure::Mean && self.rolls.iter().any(Contender::is_about_success)
    }

    /// The rolls with the best chance, or the best mean. Several of them are a tie.
    pub(crate) fn leaders(&self) -> Vec<usize> {
        if self.measure == Measure::Mean {
            let best = self.rolls.iter().map(|roll| roll.odds.mean()).fold(f64::MIN, f64::max);
            let is_level =
                |index: &usize| best - self.rolls[*index].odds.mean() <= 1e-9 * best.abs().max(1.0);
            return (0..self.rolls.len()).filter(is_level).collect();
        }
        let chances: Option<Vec<_>> = self.rolls.iter().map(|roll| roll.chance.as_ref()).collect();
        chances.map_or(Vec::new(), |chances| self.leaders_among(&chances))
    }

    /// The whole DCs that some roll can meet, in runs with the same leaders.
    pub(crate) fn leaders_by_dc(&self) -> Vec<(RangeInclusive<i64>, Vec<usize>)> {
        let mut tables: Vec<_> =
            self.rolls.iter().map(|roll| roll.odds.rows().peekable()).collect();
        let beyond = |roll: &Contender| roll.odds.at_least(&Number::whole(i64::MAX));
        let out_of_reach: Vec<_> = self.rolls.iter().map(beyond).collect();
        let mut runs: Vec<(RangeInclusive<i64>, Vec<usize>)> = Vec::new();
        // The chances change only just past a total, so each step goes to the next total.
        while let Some(dc) = tables.iter_mut().filter_map(|t| Some(t.peek()?.total.floor())).min() {
            let chances = (tables.iter_mut().zip(&out_of_reach))
                .map(|(table, none)| table.peek().map_or(none, |row| &row.at_least));
            let leaders = self.leaders_among(&chances.collect::<Vec<_>>());
            match runs.last_mut() {
                Some((dcs, last)) if *last == leaders => *dcs = *dcs.start()..=dc,
                last => {
                    let start = last.map_or(dc, |(dcs, _)| dcs.end() + 1);
                    runs.push((start..=dc, leaders));
                }
            }
            for table in &mut tables {
                while table.next_if(|row| row.total.floor() <= dc).is_some() {}
            }
        }
        runs
    }

    fn leaders_among(&self, chances: &[&Chance]) -> Vec<usize> {
        let margin = self.rolls.iter().map(|roll| roll.odds.method().margin()).fold(0.0, f64::max);
        let is_beaten = |chance: &Chance| {
            chances.iter().any(|other| other.compare(chance, margin) == Ordering::Greater)
        };
        (0..chances.len()).filter(|&index| !is_beaten(chances[index])).collect()
    }
}

/// The roll with one unmodified d20 in place of its only pool of d20s.
fn with_plain_d20(expression: &Expression) -> Option<Expression> {
    let (mut plain, mut pools) = (expression.clone(), Vec::new());
    plain.body.d20_pools(&mut pools);
    let [pool] = &mut pools[..] else { return None };
    pool.modifiers.clear();
    if let Source::Dice { count, .. } = &mut pool.source {
        *count = Operand::whole(1);
    }
    pool.counting.is_none().then_some(plain)
}
