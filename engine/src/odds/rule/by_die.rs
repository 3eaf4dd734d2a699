//! Counts a group in which no die is compared with another, one die at a time.
//!
//! Faces that the reads cannot tell apart give the same state, so they are counted together.

use rustc_hash::FxHashMap;

use super::graph::ReadKind;
use super::plan::{Base, Flow, Plan};
use super::reader::{PlannedRead, Reader, State};
use crate::basics::PoolFunction;
use crate::odds::budget::Attempt;
use crate::odds::cost;
use crate::odds::weight::{Share, Weight};

/// Inexact ways below this are left out. Even millions of them stay far under what may be lost.
const FAINTEST: f64 = 1e-24;

pub(super) struct States<W> {
    pub ways: FxHashMap<State, W>,
    pub all: W,
}

impl<W: Weight> States<W> {
    pub(super) fn certain(state: State) -> Self {
        Self { ways: FxHashMap::from_iter([(state, W::one())]), all: W::one() }
    }

    pub(super) fn none() -> Self {
        Self { ways: FxHashMap::default(), all: W::one() }
    }

    /// Adds a case that happens with this share.
    pub(super) fn mix_in(
        &mut self,
        share: &Share<W>,
        case: Self,
        plan: &Plan<'_, W>,
    ) -> Attempt<()> {
        let all = share.of.times(&case.all);
        let (own, other) = W::common(&self.all, &all);
        plan.budget.spend(
            cost::PRODUCTS_IN_A_GCD + case.ways.len(),
            cost::LOOK_UP + all.steps(&self.all),
        )?;
        if own != W::one() {
            plan.budget.spend(self.ways.len(), own.steps(&self.all))?;
            self.ways.values_mut().for_each(|ways| *ways = ways.times(&own));
            self.all = self.all.times(&own);
        }
        let factor = share.ways.times(&other);
        for (state, ways) in case.ways {
            self.ways.entry(state).or_default().add_times(&ways, &factor);
        }
        Ok(())
    }
}

pub(super) fn applies<W>(plan: &Plan<'_, W>, reads: &[PlannedRead]) -> bool {
    let is_by_die = |flow: &Flow<'_>| match flow {
        Flow::Base(_) | Flow::Each(..) | Flow::Call(PoolFunction::Join, _) => true,
        Flow::Only(_, test) => test.passes(0, &|_| None).is_some(),
        _ => false,
    };
    plan.flows.iter().all(is_by_die)
        && !reads.iter().any(|read| matches!(read.kind, ReadKind::Run | ReadKind::Wins))
}

pub(super) fn count<W: Weight>(reader: &mut Reader<'_, W>) -> Attempt<States<W>> {
    let mut states = States::certain(reader.start());
    for (index, base) in reader.plan.bases.iter().enumerate() {
        let throw = one_throw(reader, index, base)?;
        for _ in 0..base.times {
            states = together(reader, &states, &throw)?;
        }
    }
    Ok(states)
}

fn one_throw<W: Weight>(
    reader: &mut Reader<'_, W>,
    index: usize,
    base: &Base<W>,
) -> Attempt<States<W>> {
    let mut counts = vec![0; reader.plan.bases.len()];
    counts[index] = 1;
    let mut dice = Vec::new();
    for kind in &base.kinds {
        let mut die = States { ways: FxHashMap::<State, W>::default(), all: kind.all.clone() };
        for (face, ways) in &kind.values {
            let mut state = reader.start();
            reader.step(&mut state, (*face, false), &counts)?;
            die.ways.entry(state).or_default().add(ways);
        }
        dice.push(die);
    }
    let mut throw = States::none();
    for (hand, share) in &base.hands {
        let mut case = States::certain(reader.start());
        for &(kind, count) in hand {
            for _ in 0..count {
                case = together(reader, &case, &dice[kind])?;
            }
        }
        throw.mix_in(share, case, reader.plan)?;
    }
    Ok(throw)
}

fn together<W: Weight>(
    reader: &mut Reader<'_, W>,
    first: &States<W>,
    second: &States<W>,
) -> Attempt<States<W>> {
    let (budget, all) = (reader.plan.budget, first.all.times(&second.all));
    let mut ways = FxHashMap::<State, W>::default();
    for (state, own) in &first.ways {
        budget.spend(
            second.ways.len(),
            cost::LOOK_UP + reader.reads.len() * cost::RULE + own.steps(&second.all),
        )?;
        for (other, others) in &second.ways {
            if W::EXACT || own.times(others).ratio(&all) > FAINTEST {
                let mut both = state.clone();
                reader.merge(&mut both, other)?;
                ways.entry(both).or_default().add_times(own, others);
            }
        }
        budget.hold(ways.len(), cost::STATE_BYTES + size_of::<State>() + all.bytes())?;
    }
    Ok(States { ways, all })
}
