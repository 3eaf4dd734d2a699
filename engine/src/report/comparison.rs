//! Which of several rolls is best, at one target or at each.

use std::cmp::Ordering;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::json::optional;
use super::odds::{OddsReport, Subject, fixed_dc};
use crate::basics::{Error, Number, Relation};
use crate::limits::Limits;
use crate::lower::{Entry, Lineup};
use crate::odds::{Chance, Method, Naturals, Odds};
use crate::tree::{Expression, Operand, Source};

/// A sampled lead counts from this many standard errors on. A table holds so many DCs that a
/// smaller one would often be noise at some of them.
const STANDARD_ERRORS: f64 = 4.5;

/// Two to eight rolls side by side.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Comparison {
    /// The number of a range that it is for.
    pub step: Option<i64>,
    /// The `dc` that all its rolls have.
    pub target: Option<(Relation, Number)>,
    /// In the order typed.
    pub rolls: Vec<Contender>,
    /// What makes one better than another.
    pub measure: Measure,
}

/// What makes one roll better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The chance to meet the target, or else each DC.
    Dc,
    /// The chance to succeed, for rolls that have outcomes or targets of their own.
    Success,
    /// The mean, for damage.
    Mean,
}

/// One of the rolls of a [`Comparison`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Contender {
    /// Without its `dc`, if all have the same.
    pub report: OddsReport,
    /// How many bars were typed before it.
    pub side: usize,
    /// The chance to pass the target, or to succeed.
    pub chance: Option<Chance>,
    /// For a roll on one natural d20, the bonus that makes a plain d20 as likely to pass.
    pub flat_bonus: Option<f64>,
    /// The least whole bonus that does so, if its d20 has advantage or another modifier.
    pub whole_bonus: Option<f64>,
}

/// A run of whole DCs with the same best roll.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Lead {
    /// The lowest.
    pub from: i64,
    /// The highest.
    pub to: i64,
    /// The index of the roll, or `None` for a tie.
    pub best: Option<usize>,
}

impl Lineup {
    /// One comparison, or one for each number of its range. They take about a second at most.
    pub fn reports(&self, limits: &Limits) -> Result<Vec<Comparison>, Error> {
        let steps = &self.0.steps;
        if steps.is_empty() {
            return Ok(vec![Comparison::new(self.entries(), limits, 1)?]);
        }
        let compare = |(number, entries): &(i64, Vec<Entry>)| {
            Ok(Comparison { step: Some(*number), ..Comparison::new(entries, limits, steps.len())? })
        };
        steps.iter().map(compare).collect()
    }
}

impl Contender {
    /// Its chance, or its mean if it has no chance to compare.
    pub fn score(&self) -> f64 {
        self.chance.as_ref().map_or_else(|| self.report.odds.mean(), Chance::probability)
    }

    /// For a roll that always has one natural d20.
    pub fn naturals(&self) -> Option<&Naturals> {
        self.report.odds.naturals.as_ref()
    }

    /// One of `calculations` that share a request's budget.
    fn new(
        entry: &Entry,
        target: Option<&(Relation, Number)>,
        limits: &Limits,
        calculations: usize,
    ) -> Result<Self, Error> {
        let expression = match (&entry.expression, target) {
            (Expression::Check(check), Some(_)) => Expression::Sum(check.roll.clone()),
            (other, _) => other.clone(),
        };
        let odds = expression.odds_among(calculations, true)?;
        let chance = target.map(|(relation, dc)| odds.chance_of(*relation, dc));
        let (mut flat_bonus, mut whole_bonus) = (None, None);
        if let (Some((relation, dc)), Some(chance), Some(_)) = (target, &chance, &odds.naturals)
            && *relation != Relation::Equal
            && let Some(plain) = with_plain_d20(&expression)
        {
            let baseline = plain.odds_among(calculations, false)?.probability_of(*relation, dc);
            let faces_gained = (20e10 * (chance.probability() - baseline)).round() / 1e10;
            // Whoever rolls under gains from a bonus below 0.
            let sign =
                if matches!(relation, Relation::Less | Relation::AtMost) { -1.0 } else { 1.0 };
            flat_bonus = Some(sign * faces_gained + 0.0);
            whole_bonus = (plain != expression).then(|| sign * faces_gained.ceil());
        }
        let refusal_rate = expression.refusal_rate(limits, calculations);
        let mut report = OddsReport::of(&expression, entry.name(), odds);
        report.refusal_rate = refusal_rate;
        Ok(Self { report, side: entry.side, chance, flat_bonus, whole_bonus })
    }

    fn is_about_success(&self) -> bool {
        self.report.odds.chance().is_some() && self.report.subject != Subject::Damage
    }
}

impl Comparison {
    /// One of `comparisons` that share a request's budget.
    fn new(entries: &[Entry], limits: &Limits, comparisons: usize) -> Result<Self, Error> {
        let dcs: Vec<_> = entries.iter().map(|entry| fixed_dc(&entry.expression)).collect();
        let target = dcs[0].clone().filter(|_| dcs.iter().all(|dc| *dc == dcs[0]));
        let with_baseline =
            entries.iter().filter(|entry| target.is_some() && entry.expression.has_own_d20());
        let calculations = comparisons * (entries.len() + with_baseline.count());
        let rolls = entries
            .iter()
            .map(|entry| Contender::new(entry, target.as_ref(), limits, calculations));
        let mut rolls = rolls.collect::<Result<Vec<_>, _>>()?;
        let measure = if target.is_some() || entries.iter().all(|entry| entry.expression.is_sum()) {
            Measure::Dc
        } else if rolls.iter().all(Contender::is_about_success) {
            rolls.iter_mut().for_each(|roll| roll.chance = roll.report.odds.chance().cloned());
            Measure::Success
        } else {
            Measure::Mean
        };
        Ok(Self { step: None, target, rolls, measure })
    }

    /// Whether means are compared although some roll is about its outcome, and not its total.
    pub fn is_of_unlike_rolls(&self) -> bool {
        self.measure == Measure::Mean && self.rolls.iter().any(Contender::is_about_success)
    }

    /// The rolls with the best chance, or with no chances the best mean. Several are a tie.
    pub fn leaders(&self) -> Vec<usize> {
        if let Some(chances) =
            self.rolls.iter().map(|roll| roll.chance.as_ref()).collect::<Option<Vec<_>>>()
        {
            return self.leaders_among(&chances);
        }
        let beats = |one: &Odds, other: &Odds| {
            let noise = STANDARD_ERRORS * error_of_mean(one).hypot(error_of_mean(other));
            one.mean() - other.mean() > noise + 1e-9 * one.mean().abs().max(1.0)
        };
        self.unbeaten(|one, other| {
            beats(&self.rolls[one].report.odds, &self.rolls[other].report.odds)
        })
    }

    /// The one best roll. There is none for a tie, or where that depends on the DC.
    pub fn best(&self) -> Option<usize> {
        sole(&self.leaders()).filter(|_| self.measure != Measure::Dc || self.target.is_some())
    }

    /// Each roll's chance to meet `dc` by the target's test, and the one best roll there.
    pub fn at(&self, dc: &Number) -> (Vec<Chance>, Option<usize>) {
        let relation = self.target.as_ref().map_or(Relation::AtLeast, |(relation, _)| *relation);
        let chances: Vec<_> =
            self.rolls.iter().map(|roll| roll.report.odds.chance_of(relation, dc)).collect();
        let best = sole(&self.leaders_among(&Vec::from_iter(&chances)));
        (chances, best)
    }

    /// The whole DCs that some roll can meet or beat, in runs with the same best roll.
    pub fn leads(&self) -> Vec<Lead> {
        let mut tables: Vec<_> =
            self.rolls.iter().map(|roll| roll.report.odds.rows().peekable()).collect();

        let mut leads: Vec<Lead> = Vec::new();
        // The chances change only just past a total, so each step goes to the next total.
        while let Some(dc) = tables.iter_mut().filter_map(|t| Some(t.peek()?.total.floor())).min() {
            // Past its last sample, a roll may still be able to meet the DC.
            let past_the_end: Vec<_> = (tables.iter_mut().zip(&self.rolls))
                .map(|(table, roll)| {
                    table.peek().is_none().then(|| roll.report.odds.at_least(&Number::whole(dc)))
                })
                .collect();
            let chances = (tables.iter_mut().zip(&past_the_end)).filter_map(|(table, past)| {
                table.peek().map(|row| &row.at_least).or(past.as_ref())
            });
            let best = sole(&self.leaders_among(&chances.collect::<Vec<_>>()));
            match leads.last_mut() {
                Some(last) if last.best == best => last.to = dc,
                last => {
                    let from = last.map_or(dc, |last| last.to + 1);
                    leads.push(Lead { from, to: dc, best });
                }
            }
            for table in &mut tables {
                while table.next_if(|row| row.total.floor() <= dc).is_some() {}
            }
        }
        leads
    }

    fn leaders_among(&self, chances: &[&Chance]) -> Vec<usize> {
        let error = |index: usize| match self.rolls[index].report.odds.method() {
            // That of a chance of one half, which is the largest.
            Method::Sampled { samples } => STANDARD_ERRORS * 0.5 / (samples as f64).sqrt(),
            method => method.margin(),
        };
        self.unbeaten(|one, other| {
            chances[one].compare(chances[other], error(one).hypot(error(other)))
                == Ordering::Greater
        })
    }

    fn unbeaten(&self, beats: impl Fn(usize, usize) -> bool) -> Vec<usize> {
        let all = 0..self.rolls.len();
        all.clone().filter(|&index| !all.clone().any(|other| beats(other, index))).collect()
    }
}

fn sole(leaders: &[usize]) -> Option<usize> {
    if let [winner] = leaders { Some(*winner) } else { None }
}

fn error_of_mean(odds: &Odds) -> f64 {
    match odds.method() {
        Method::Sampled { samples } => odds.standard_deviation() / (samples as f64).sqrt(),
        _ => 0.0,
    }
}

/// The sum with one unmodified d20 in place of its only pool of d20s.
fn with_plain_d20(expression: &Expression) -> Option<Expression> {
    let Expression::Sum(mut plain) = expression.clone() else { return None };
    let mut pools = Vec::new();
    plain.d20_pools(&mut pools);
    let [pool] = &mut pools[..] else { return None };
    pool.modifiers.clear();
    if let Source::Dice { count, .. } = &mut pool.source {
        *count = Operand::whole(1);
    }
    pool.counting.is_none().then_some(Expression::Sum(plain))
}

impl Serialize for Comparison {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        optional(&mut object, "step", self.step)?;
        if let Some((relation, dc)) = &self.target {
            object.serialize_entry("target", dc)?;
            object.serialize_entry("test", relation.symbol())?;
        }
        object.serialize_entry("rolls", &self.rolls)?;
        object.serialize_entry("ranges", &self.leads())?;
        object.serialize_entry("best", &self.best())?;
        object.end()
    }
}

impl Serialize for Contender {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (report, mut object) = (&self.report, serializer.serialize_map(None)?);
        object.serialize_entry("expression", &report.expression)?;
        object.serialize_entry("method", &report.odds.method())?;
        object.serialize_entry("mean", &report.odds.mean())?;
        optional(&mut object, "chance", self.chance.as_ref())?;
        optional(&mut object, "refusal_rate", report.refusal_rate)?;
        optional(&mut object, "flat_bonus", self.flat_bonus)?;
        if let Some(Naturals { twenty, one }) = self.naturals() {
            object.serialize_entry("natural_20", twenty)?;
            object.serialize_entry("natural_1", one)?;
        }
        object.end()
    }
}
