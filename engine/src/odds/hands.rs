//! A pool as a choice between hands, each of them independent dice.
//!
//! An explosion or an early keep makes dice depend on each other. Splitting the pool by how many
//! dice exploded, or by which values were kept, makes them independent again within each case.

use std::collections::BTreeMap;

use super::budget::{Attempt, Budget};
use super::cost;
use super::die::{Case, Chain, Die, Step};
use super::distribution::{Distribution, NEGLIGIBLE};
use super::weight::{Share, Weight};
use crate::basics::{End, Number, Selection};

/// How many there are of each kind of die, by its index in [`Dealer::kinds`].
pub(super) type Hand = Vec<(usize, usize)>;
pub(super) type Hands<W> = BTreeMap<Hand, Share<W>>;

pub(super) struct Dealer<'e, 'b, W> {
    pub kinds: Vec<Die<'e, W>>,
    /// Position breaks ties, and so decides which d20 is the natural one. Otherwise it is ignored.
    pub in_order: bool,
    pub budget: &'b Budget,
}

impl<'e, W: Weight> Dealer<'e, '_, W> {
    pub(super) fn nothing() -> Hands<W> {
        [(Hand::new(), Share::certain())].into()
    }

    pub(super) fn deal(&mut self, die: Die<'e, W>, count: usize) -> Attempt<Hands<W>> {
        let (kind, mut hands) = (self.kind_of(die)?, Hands::new());
        self.insert(&mut hands, vec![(kind, count)], Share::certain())?;
        Ok(hands)
    }

    /// Every hand of `first` followed by every hand of `second`.
    pub(super) fn joined(&self, first: &Hands<W>, second: &Hands<W>) -> Attempt<Hands<W>> {
        let size = |hand: &Hand| hand.iter().map(|(_, count)| count).sum::<usize>();
        let fewest: usize =
            [first, second].iter().filter_map(|all| all.keys().map(size).min()).sum();
        let mut hands = Hands::new();
        for (left, left_share) in first {
            self.budget.spend(second.len(), cost::PAIR)?;
            for (right, right_share) in second {
                let share = left_share.times(right_share);
                // Long chains on both sides at once are cut off, like each chain's own tail.
                if W::EXACT
                    || share.probability() >= NEGLIGIBLE
                    || size(left) + size(right) == fewest
                {
                    self.insert(&mut hands, [&left[..], right].concat(), share)?;
                }
            }
        }
        Ok(hands)
    }

    /// Adds `cases`, which happen with probability `share`, to `hands`.
    pub(super) fn merge(
        &self,
        hands: &mut Hands<W>,
        share: &Share<W>,
        cases: Hands<W>,
    ) -> Attempt<()> {
        cases.into_iter().try_for_each(|(hand, case)| self.insert(hands, hand, share.times(&case)))
    }

    pub(super) fn apply(&mut self, hands: Hands<W>, step: &Step) -> Attempt<Hands<W>> {
        let mut changed = Hands::new();
        for (hand, share) in hands {
            let cases = match step {
                Step::Select(selection, amount) => self.selected(&hand, *selection, *amount)?,
                Step::Sort { descending } => self.listed(&hand, |this, dice| {
                    dice.sort_by_key(|&(kind, _)| {
                        let value = this.value_of(kind);
                        if *descending { value.negate() } else { value }
                    });
                })?,
                _ => hand.iter().try_fold(Self::nothing(), |cases, &(kind, count)| {
                    let more = self.each_changed(kind, count, step)?;
                    self.joined(&cases, &more)
                })?,
            };
            self.merge(&mut changed, &share, cases)?;
        }
        Ok(changed)
    }

    fn each_changed(&mut self, kind: usize, count: usize, step: &Step) -> Attempt<Hands<W>> {
        let die = self.kinds[kind].clone();
        let (Step::Explode(explosion, threshold), true) = (step, step.adds_dice()) else {
            return self.deal(die.changed(step, self.budget)?, count);
        };
        let chain = die.chain(*explosion, *threshold, self.budget)?;
        if !self.in_order {
            return self.exploded(chain, count);
        }
        let one = self.exploded(chain, 1)?;
        (0..count).try_fold(Self::nothing(), |hands, _| self.joined(&hands, &one))
    }

    /// Splits `count` dice by how many start a chain, and by how many more keep one going.
    fn exploded(&mut self, chain: Chain<'e, W>, count: usize) -> Attempt<Hands<W>> {
        let mut kind = |case: Case<'e, W>| match case {
            Some((share, die)) => Attempt::Ok((self.kind_of(die)?, share)),
            None => Ok((0, Share::new(W::default(), W::one()))),
        };
        let (starts, stays) = (kind(chain.first_goes_on)?, kind(chain.first_stops)?);
        let (continues, ends) = (kind(chain.next_goes_on)?, kind(chain.next_stops)?);
        let mut hands = Hands::new();
        for (chains, orders) in W::binomials(count).into_iter().enumerate() {
            let mut share = Share::new(orders, W::one())
                .times(&starts.1.times(&ends.1).power(chains))
                .times(&stays.1.power(count - chains));
            for more in 0.. {
                let hand = vec![
                    (stays.0, count - chains),
                    (starts.0, chains),
                    (continues.0, more),
                    (ends.0, chains),
                ];
                let orders = Share::new(
                    W::from_count((chains + more) as u64),
                    W::from_count(more as u64 + 1),
                );
                let growth = orders.times(&continues.1);
                // Growth only falls, so a geometric series bounds all that is left.
                let left = share.probability() / (1.0 - growth.probability()).max(0.0);
                // The hand with no explosions is the lowest roll, however unlikely it is.
                if share.ways.is_zero() || (left < NEGLIGIBLE && chains > 0) {
                    break;
                }
                let next = share.times(&growth);
                self.insert(&mut hands, hand, std::mem::replace(&mut share, next))?;
            }
        }
        Ok(hands)
    }

    /// Lists the sets of values that a selection can keep.
    fn selected(&mut self, hand: &Hand, selection: Selection, amount: usize) -> Attempt<Hands<W>> {
        let size: usize = hand.iter().map(|(_, count)| count).sum();
        let (low, high) = selection.dropped(amount, size);
        let (Selection::Keep(end) | Selection::Drop(end)) = selection else {
            let upper = self.selected(hand, Selection::Drop(End::Low), low)?;
            return self.apply(upper, &Step::Select(Selection::Drop(End::High), high));
        };
        let kept = size - low - high;
        if kept >= size {
            return Ok([(hand.clone(), Share::certain())].into());
        }
        self.listed(hand, |this, dice| {
            if dice.iter().map(|(_, count)| count).sum::<usize>() <= kept {
                return;
            }
            // Dice rank from the selected end, earlier first. Keeping loses the last of them.
            let rank = |&index: &usize| {
                let value = this.value_of(dice[index].0);
                (if end == End::High { value.negate() } else { value }, index)
            };
            let all = 0..dice.len();
            let keeps = matches!(selection, Selection::Keep(_));
            let loser = if keeps { all.max_by_key(rank) } else { all.min_by_key(rank) };
            loser.into_iter().for_each(|index| dice[index].1 -= 1);
        })
    }

    /// Turns the dice of `hand` face up one by one, letting `settle` edit those that show.
    fn listed(&mut self, hand: &Hand, settle: impl Fn(&Self, &mut Hand)) -> Attempt<Hands<W>> {
        let mut hands = Self::nothing();
        for &(kind, count) in hand {
            let die = self.kinds[kind].clone();
            let mut faces = Vec::new();
            for (point, share) in die.values.shares() {
                faces.push((self.kind_of(die.showing(Distribution::certain(point)))?, share));
            }
            for _ in 0..count {
                for (shown, share) in std::mem::take(&mut hands) {
                    for (face, face_share) in &faces {
                        let mut dice = [&shown[..], &[(*face, 1)]].concat();
                        settle(self, &mut dice);
                        self.insert(&mut hands, dice, share.times(face_share))?;
                    }
                }
            }
        }
        Ok(hands)
    }

    /// The value of a die that is face up.
    fn value_of(&self, kind: usize) -> Number {
        self.kinds[kind].values.tally.iter().next().map_or(0.into(), |(point, _)| point.value)
    }

    fn kind_of(&mut self, die: Die<'e, W>) -> Attempt<usize> {
        self.budget.spend(1 + self.kinds.len(), cost::PAIR + die.values.tally.len())?;
        if let Some(kind) = self.kinds.iter().position(|kind| *kind == die) {
            return Ok(kind);
        }
        self.kinds.push(die);
        self.budget.hold(self.kinds.iter().map(|kind| kind.values.tally.bytes()).sum(), 1)?;
        Ok(self.kinds.len() - 1)
    }

    fn insert(&self, hands: &mut Hands<W>, mut hand: Hand, share: Share<W>) -> Attempt<()> {
        self.budget.spend(
            1,
            cost::hand(hand.len()) + cost::PRODUCTS_IN_A_SHARE * share.of.steps(&share.of),
        )?;
        self.budget.hold(hands.len(), cost::hand_bytes(hand.len()) + 2 * share.of.bytes())?;
        hand.retain(|&(_, count)| count > 0);
        if !self.in_order {
            hand.sort_unstable();
        }
        hand.dedup_by(|next, run| {
            run.1 += if next.0 == run.0 { next.1 } else { 0 };
            next.0 == run.0
        });
        hands.entry(hand).and_modify(|held| held.add(&share)).or_insert(share);
        Ok(())
    }
}
