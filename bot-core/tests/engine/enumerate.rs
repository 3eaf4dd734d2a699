//! Checks odds against the roller, by rolling every sequence of faces. The games' tests use it too.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_ratio::RBig;
use rollwright_core::dice::{
    DiceSource, ErrorKind, Expression, Faces, Limits, Number, Outcome, Problem,
};
use rollwright_core::odds::{Chance, Method};

/// A sequence is given up on at this many dice.
const DEPTH: usize = 9;

/// Says whether every sequence came to an end. `None` if there are more than `most` of them, or
/// if the roll has no odds to check.
pub(crate) fn check_odds(expression: &Expression, most: usize) -> Option<bool> {
    let listing = list_every_roll(expression, most)?;
    let is_whole = listing.unfinished.is_zero();
    let odds = match expression.odds() {
        Ok(odds) => odds,
        Err(error) => {
            let is_past_the_depth = error.kind() == ErrorKind::Math && !is_whole;
            let is_never_met = error.problem() == Problem::NeverMet && listing.totals.is_empty();
            assert!(listing.fails || is_past_the_depth || is_never_met, "{expression}: {error}");
            return None;
        }
    };
    assert!(!listing.fails, "{expression} can fail");
    if matches!(odds.method(), Method::Sampled { .. }) {
        assert!(!is_whole, "{expression} was simulated");
        return None;
    }
    let agree = |chance: &Chance, listed: Option<&RBig>| {
        let listed = listed.cloned().unwrap_or_default();
        if let Some((ways, of)) = chance.ways().filter(|_| is_whole) {
            let counted = RBig::from_parts(ways.parse().unwrap(), of.parse().unwrap());
            return assert_eq!(counted, listed, "{expression}");
        }
        let excess = chance.probability() - listed.to_f64().value();
        let most = listing.unfinished.to_f64().value() + 1e-11;
        assert!((-1e-11..=most).contains(&excess), "{expression}: {excess}");
    };

    odds.rows().for_each(|row| agree(&row.exactly, listing.totals.get(row.total)));
    let (low, high) = odds.range();
    for (total, listed) in &listing.totals {
        agree(&odds.exactly(total), Some(listed));
        assert!((low..=high).contains(&total.to_f64()), "{expression}");
    }
    for (counted, listed) in [(odds.verdicts(), &listing.outcomes), (odds.flags(), &listing.flags)]
    {
        counted.iter().for_each(|(term, chance)| agree(chance, listed.get(term)));
        let is_counted = |term| counted.iter().any(|(own, _)| own == term);
        let has_words =
            expression.game().is_some() || listed.keys().any(|term| term.own_words().is_some());
        assert!(!has_words || listed.keys().all(is_counted), "{expression}");
    }
    for (name, own) in odds.shown() {
        let listed = listing.shown.get(name).cloned().unwrap_or_default();
        own.rows().for_each(|row| agree(&row.exactly, listed.get(row.total)));
        listed.iter().for_each(|(number, chance)| agree(&own.exactly(number), Some(chance)));
    }
    if let Some(chance) = odds.chance().filter(|_| odds.verdicts().is_empty()) {
        agree(chance, Some(&listing.passed));
    }
    Some(is_whole)
}

#[derive(Default)]
struct Listing {
    totals: BTreeMap<Number, RBig>,

    outcomes: BTreeMap<Outcome, RBig>,
    flags: BTreeMap<Outcome, RBig>,
    shown: BTreeMap<String, BTreeMap<Number, RBig>>,
    passed: RBig,
    unfinished: RBig,
    fails: bool,
}

fn list_every_roll(expression: &Expression, most: usize) -> Option<Listing> {
    let (mut dice, mut listing) = (EverySequence::default(), Listing::default());
    for _ in 0..most {
        let roll = expression.roll(&mut dice, &Limits::default());
        let sequences = dice.path.iter().map(|&(_, faces)| UBig::from(faces)).product();
        let chance = RBig::from_parts(1.into(), sequences);
        match roll {
            Ok(roll) => {
                *listing.totals.entry(roll.total().clone()).or_default() += &chance;
                if let Some(outcome) = roll.outcome() {
                    *listing.outcomes.entry(outcome).or_default() += &chance;
                }
                for flag in roll.flags() {
                    *listing.flags.entry(flag).or_default() += &chance;
                }
                for (name, number) in roll.shown() {
                    let own = listing.shown.entry(name.to_string()).or_default();
                    *own.entry(number.clone()).or_default() += &chance;
                }
                if roll.outcome() == Some(Outcome::Success) {
                    listing.passed += chance;
                }
            }
            Err(error) if error.problem() == Problem::TooFewFaces => listing.unfinished += chance,
            Err(_) => listing.fails = true,
        }
        if !dice.advance() {
            return Some(listing);
        }
    }
    None
}

/// Walks the sequences like an odometer.
#[derive(Default)]
struct EverySequence {
    /// The index of each die's face, and its number of faces.
    path: Vec<(u64, u64)>,
    drawn: usize,
}

impl DiceSource for EverySequence {
    fn draw(&mut self, faces: Faces<'_>) -> Result<i64, Problem> {
        if self.drawn == DEPTH {
            return Err(Problem::TooFewFaces);
        } else if self.drawn == self.path.len() {
            self.path.push((0, faces.count()));
        }
        self.drawn += 1;
        Ok(faces.nth(self.path[self.drawn - 1].0))
    }
}

impl EverySequence {
    fn advance(&mut self) -> bool {
        self.drawn = 0;
        while self.path.pop_if(|(index, count)| *index + 1 == *count).is_some() {}
        self.path.last_mut().map(|(index, _)| *index += 1).is_some()
    }
}
