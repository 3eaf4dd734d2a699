//! The odds of a game: its rule's fold, run on every state that its counters can be in.
//!
//! Rolls that lead to the same state are counted together, so no roll is ever listed.

use std::collections::BTreeMap;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::budget::{Attempt, Budget};

use super::cost;
use super::distribution::{Distribution, Judged, Shares};
use super::tally::{Point, Tally};
use super::weight::{Share, Weight};
use crate::basics::{Number, Outcome};
use crate::game::{Order, Rules};
use crate::game::{Stage, State};

/// A chain of explosions is followed while it is likelier than this.
const FAINTEST: f64 = 1e-21;

type Ways<K, W> = FxHashMap<K, W>;

pub(super) fn judge<W: Weight>(rules: &Rules, budget: &Budget) -> Attempt<Judged<W>> {
    let (mut states, mut all) = (Ways::from_iter([(rules.fold.start, W::one())]), W::one());
    for stage in &rules.fold.stages {
        let face = Share::new(W::one(), W::from_count(stage.dice.faces.count()));
        let roller = Roller { stage, face, budget };
        let by_size = roller.by_size(states)?;
        all = all.times(&roller.face.of.paid_power(by_size.len().saturating_sub(1), budget)?);
        states =
            if stage.is_by_face { roller.by_face(by_size)? } else { roller.die_by_die(by_size)? };
    }

    let (mut totals, mut outcomes, mut flags) =
        (BTreeMap::<i32, W>::new(), BTreeMap::new(), BTreeMap::new());
    for (state, ways) in &states {
        budget.spend(3, cost::LOOK_UP)?;
        let ruling = (rules.judge)(state);
        totals.entry(ruling.total).or_default().add(ways);
        if let Some(outcome) = ruling.outcome {
            outcomes.entry(Outcome::Game(outcome)).or_insert_with(W::default).add(ways);
        }
        for flag in ruling.flags {
            flags.entry(Outcome::Game(flag)).or_insert_with(W::default).add(ways);
        }
    }
    let mut tally = Tally::default();
    for (total, ways) in totals {
        tally.add(Point::plain(Number::whole(total.into())), &ways, budget)?;
    }

    Ok(Judged {
        outcomes: shares(outcomes, &all),
        flags: shares(flags, &all),
        totals: Distribution { tally, total: all },
        shown: Vec::new(),
    })
}

fn shares<K: Ord, W: Weight>(ways: BTreeMap<K, W>, all: &W) -> Shares<K, W> {
    ways.into_iter().map(|(term, ways)| (term, Share::new(ways, all.clone()))).collect()
}

struct Roller<'r, W> {
    stage: &'r Stage,
    /// The chance of any one face.
    face: Share<W>,
    budget: &'r Budget,
}

impl<W: Weight> Roller<'_, W> {
    /// The states by how many dice they roll. One that rolls fewer than the most is weighted as if
    /// it rolled the rest too and ignored them, so that all have the same denominator.
    fn by_size(&self, states: Ways<State, W>) -> Attempt<Vec<Ways<State, W>>> {
        let mut by_size = Vec::new();
        for (mut state, ways) in states {
            let size = self.stage.size(&mut state);
            self.budget.hold(size, cost::STATE_BYTES)?;
            by_size.resize_with(by_size.len().max(size + 1), Ways::default);
            self.add(&mut by_size[size], state, &ways, &W::one())?;
        }
        let most = by_size.len().saturating_sub(1);
        for (size, states) in
            by_size.iter_mut().enumerate().take(most).filter(|(_, states)| !states.is_empty())
        {
            let ignored = self.face.of.paid_power(most - size, self.budget)?;
            for ways in states.values_mut() {
                self.budget.spend(1, ways.steps(&ignored))?;
                *ways = ways.times(&ignored);
            }
        }
        Ok(by_size)
    }

    /// States with fewer dice join in later, when as many are left as they have.
    fn die_by_die(&self, by_size: Vec<Ways<State, W>>) -> Attempt<Ways<State, W>> {
        let mut states = Ways::default();
        for (dice_left, joining) in by_size.into_iter().enumerate().rev() {
            for (state, ways) in joining {
                self.add(&mut states, state, &ways, &W::one())?;
            }
            if dice_left > 0 {
                states = self.one_die(states)?;
            }
        }
        Ok(states)
    }

    /// One die, with all its explosions.
    fn one_die(&self, mut rolling: Ways<State, W>) -> Attempt<Ways<State, W>> {
        let dice = &self.stage.dice;
        let mut settled = Ways::with_capacity_and_hasher(rolling.len() * 5 / 4, Default::default());
        let mut runs: Vec<((State, bool), u64)> = Vec::new();
        while !rolling.is_empty() {
            let mut exploded = Ways::default();
            for (state, ways) in &rolling {
                self.budget.spend(dice.faces.count() as usize, cost::RULE)?;
                self.budget.hold(dice.faces.count() as usize, cost::STATE_BYTES)?;
                // Neighbouring faces mostly do the same, and are added at once.
                for face in dice.each_face() {
                    let mut next = (*state, dice.explodes_on(face));
                    (self.stage.step)(&mut next.0, face, 1);
                    match runs.last_mut() {
                        Some((last, faces)) if *last == next => *faces += 1,
                        _ => runs.push((next, 1)),
                    }
                }
                for ((next, explodes), faces) in runs.drain(..) {
                    let table = if explodes { &mut exploded } else { &mut settled };
                    self.add(table, next, ways, &self.face.ways.times(&W::from_count(faces)))?;
                }
            }
            exploded.retain(|_, ways: &mut W| ways.ratio(&W::one()) > FAINTEST);
            rolling = exploded;
        }
        Ok(settled)
    }

    /// Decides how many of the dice that are left show each face in turn, the best face first.
    fn by_face(&self, by_size: Vec<Ways<State, W>>) -> Attempt<Ways<State, W>> {
        let dice = &self.stage.dice;
        self.budget.hold(dice.faces.count() as usize, cost::STATE_BYTES)?;
        let mut faces: Vec<_> = dice.each_face().collect();
        dice.sort_best_first(&mut faces, |face| *face);
        let (mut open, mut settled) = (Ways::default(), Ways::default());
        for (size, states) in by_size.into_iter().enumerate() {
            let to_keep = if let Order::Highest(kept) | Order::Lowest(kept) = dice.order {
                kept.min(size)
            } else {
                size
            };
            open.extend(states.into_iter().map(|(state, ways)| ((state, size, to_keep), ways)));
        }
        let mut binomials = BTreeMap::new();
        for (index, &face) in faces.iter().enumerate() {
            let later_faces =
                self.face.ways.times(&W::from_count((faces.len() - index - 1) as u64));
            for ((state, left, to_keep), ways) in std::mem::take(&mut open) {
                self.budget.spend(left + 1, cost::DICE_ON_A_FACE + 2 * ways.steps(&ways) + left)?;
                for (shown, choices) in
                    binomials.entry(left).or_insert_with(|| W::binomials(left)).iter().enumerate()
                {
                    let (mut next, kept) = (state, shown.min(to_keep));
                    if kept > 0 {
                        (self.stage.step)(&mut next, face, kept as i32);
                    }
                    let chance = choices.times(&self.face.ways.power(shown));
                    if kept == to_keep {
                        self.add(
                            &mut settled,
                            next,
                            &ways,
                            &chance.times(&later_faces.power(left - shown)),
                        )?;
                    } else {
                        self.add(&mut open, (next, left - shown, to_keep - kept), &ways, &chance)?;
                    }
                }
            }
        }
        Ok(settled)
    }

    #[inline]
    fn add<K: Hash + Eq>(
        &self,
        table: &mut Ways<K, W>,
        key: K,
        ways: &W,
        factor: &W,
    ) -> Attempt<()> {
        if factor.is_zero() {
            return Ok(());
        }
        self.budget.spend(1, cost::LOOK_UP + ways.steps(factor))?;
        self.budget.hold(table.len(), cost::STATE_BYTES + ways.bytes())?;
        table.entry(key).or_default().add_times(ways, factor);
        Ok(())
    }
}
