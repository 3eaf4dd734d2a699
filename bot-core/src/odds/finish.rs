//! Turns distributions into [`Odds`].

use super::Chance;
use super::bounds::Bounds;
use super::compound::{Judged, Shares};
use super::distribution::Distribution;
use super::summary::{Method, Naturals, Odds};
use super::tally::{Natural, Point};
use super::weight::{Share, Weight};
use crate::dice::tree::{CheckKind, Expression, Kind, Operator};
use crate::dice::{Degree, Number};

impl Odds {
    /// `margins` is the distribution of the total less the check's target.
    pub(super) fn new<W: Weight>(
        expression: &Expression,
        method: Method,
        totals: Distribution<W>,
        margins: Option<Distribution<W>>,
    ) -> Self {
        let mut odds = Self::of_totals(method, totals, Bounds::of(&expression.body));
        let Some((check, margins)) = expression.check.as_ref().zip(margins) else { return odds };
        let bounds = odds.bounds.apply(Operator::Subtract, Bounds::of(&check.target));
        if let CheckKind::Dc(comparison) = check.kind {
            let passes = |margin: &Point| comparison.holds(&margin.value, &Number::whole(0));
            odds.chance = Some(chance_where(&margins, bounds.decide(comparison, 0.0), passes));
        } else {
            odds.chance =
                Some(chance_where(&margins, None, |margin| degree_of(margin) >= Degree::Success));
            (odds.verdicts, odds.has_degrees) = (degrees(&margins, bounds), true);
            if matches!(check.target.kind, Kind::Number(_)) {
                odds.passing = passing_by_margin(&margins);
            }
        }
        odds
    }

    pub(super) fn of_compound<W: Weight>(
        expression: &Expression,
        method: Method,
        judged: Judged<W>,
    ) -> Self {
        let mut odds = Self::of_totals(method, judged.totals, Bounds::of_whole(expression));
        let (declared, game) = (expression.outcomes(), expression.game());
        let never = Share::new(W::default(), W::one());
        let chance = |shares: &Shares<W>, term: &'static str| {
            // A simulation can miss what is possible.
            let is_ruled_out =
                !shares.contains_key(term) && !matches!(method, Method::Sampled { .. });
            let Share { ways, of } = shares.get(term).unwrap_or(&never);
            (game.is_none() || !is_ruled_out)
                .then(|| (term, Chance::new(ways.clone(), of, is_ruled_out.then_some(false))))
        };
        odds.verdicts =
            declared.all().filter_map(|outcome| chance(&judged.outcomes, outcome)).collect();
        odds.flags = game
            .iter()
            .flat_map(|game| game.flags)
            .filter_map(|flag| chance(&judged.flags, flag))
            .collect();
        odds.has_degrees = expression.check_kind() == Some(CheckKind::Versus);
        // With no `dc`, a game may rule on only a few of its rolls.
        if judged.outcomes.values().map(Share::probability).sum::<f64>() > 1.0 - 1e-9 {
            let mut success = never;
            declared
                .successes
                .iter()
                .filter_map(|outcome| judged.outcomes.get(outcome))
                .for_each(|share| success.add(share));
            odds.chance = Some(Chance::new(success.ways, &success.of, None));
        }
        odds
    }

    fn of_totals<W: Weight>(method: Method, distribution: Distribution<W>, bounds: Bounds) -> Self {
        let naturals = naturals(&distribution);
        let Distribution { tally, total: of } = distribution;
        let mut totals: Vec<Number> = Vec::with_capacity(tally.len());
        let mut weights: Vec<W> = Vec::with_capacity(tally.len());
        for (point, weight) in tally.into_entries() {
            match weights.last_mut().filter(|_| totals.last() == Some(&point.value)) {
                Some(same_total) => same_total.add(&weight),
                None => {
                    totals.push(point.value);
                    weights.push(weight);
                }
            }
        }
        let probabilities = weights.iter().map(|weight| weight.ratio(&of)).collect();
        let counts =
            of.into_count().map(|of| (weights.into_iter().filter_map(W::into_count).collect(), of));
        Self {
            method,
            totals,
            probabilities,
            counts,
            bounds,
            chance: None,
            verdicts: Vec::new(),
            flags: Vec::new(),
            passing: Vec::new(),
            has_degrees: false,
            naturals,
        }
    }
}

fn chance_where<W: Weight>(
    distribution: &Distribution<W>,
    settled: Option<bool>,
    wanted: impl Fn(&Point) -> bool,
) -> Chance {
    let mut ways = W::default();
    distribution.tally.iter().filter(|(point, _)| wanted(point)).for_each(|(_, w)| ways.add(w));
    Chance::new(ways, &distribution.total, settled)
}

fn passing_by_margin<W: Weight>(margins: &Distribution<W>) -> Vec<f64> {
    let points: Vec<_> = margins.tally.iter().collect();
    let passing = |alike: &[(Point, &W)]| {
        let passes = alike.iter().filter(|(margin, _)| degree_of(margin) >= Degree::Success);
        passes.fold(0.0, |sum, (_, weight)| sum + weight.ratio(&margins.total))
    };
    points.chunk_by(|a, b| a.0.value == b.0.value).map(passing).collect()
}

fn naturals<W: Weight>(totals: &Distribution<W>) -> Option<Naturals> {
    let of = |face| chance_where(totals, None, |point| point.natural == face);
    let always_one_d20 = totals.tally.iter().all(|(point, _)| point.natural.face().is_some());
    always_one_d20.then(|| Naturals { twenty: of(Natural::Twenty), one: of(Natural::One) })
}

fn degree_of(margin: &Point) -> Degree {
    Degree::of(&margin.value, &Number::whole(0), margin.natural.face())
}

/// The chance of each degree, best first.
fn degrees<W: Weight>(margins: &Distribution<W>, bounds: Bounds) -> Vec<(&'static str, Chance)> {
    let at = |margin: f64, natural| {
        degree_of(&Point { value: Number::whole(margin.clamp(-99.0, 99.0) as i64), natural })
    };
    let possible = at(bounds.low.floor(), Natural::One)..=at(bounds.high.ceil(), Natural::Twenty);
    let chance = |wanted: Degree| {
        let settled = (!possible.contains(&wanted)).then_some(false);
        (wanted.as_str(), chance_where(margins, settled, |margin| degree_of(margin) == wanted))
    };
    Degree::ALL.into_iter().rev().map(chance).collect()
}
