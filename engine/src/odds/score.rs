//! Scores the hands of a pool, once all that is left to do is its last selections and later steps.

use std::collections::BTreeMap;

use super::budget::Attempt;
use super::cost;
use super::die::{Scoring, Step};
use super::distribution::{Distribution, Mixture};
use super::hands::{Dealer, Hand, Hands};
use super::keep::score_kept;
use super::weight::Weight;
use crate::basics::Selection;

/// The end of a pool's modifiers.
pub(super) struct Ending<'s> {
    pub selections: &'s [(Selection, usize)],
    pub later: &'s [Step],
    pub scoring: Scoring<'s>,
    /// Whether the pool's sum has no top.
    pub endless: bool,
}

impl<W: Weight> Dealer<'_, '_, W> {
    pub(super) fn score(&self, hands: Hands<W>, ending: &Ending<'_>) -> Attempt<Distribution<W>> {
        let mut mixture = Mixture::new();
        // Hands that differ only in how long their explosions ran share one ladder.
        let mut by_rivals: BTreeMap<Hand, Vec<_>> = BTreeMap::new();
        for (hand, share) in hands {
            self.budget.spend(1, cost::SPLIT)?;
            let (rivals, sure) = self.split(hand, ending.selections);
            by_rivals.entry(rivals).or_default().push((sure, share));
        }
        for (rivals, cases) in by_rivals {
            let dice: Vec<_> =
                rivals.iter().map(|&(kind, count)| (&self.kinds[kind], count)).collect();
            let Ending { selections, later, scoring, .. } = *ending;
            let kept = (!dice.is_empty())
                .then(|| score_kept(&dice, selections, later, scoring, self.budget));
            let kept = kept.transpose()?;
            for (sure, share) in cases {
                mixture.add(&share, self.add_up(kept.clone(), &sure, ending)?, self.budget)?;
            }
        }
        Ok(mixture.finish())
    }

    /// The dice that the selections decide on, and those that are sure to be kept.
    fn split(&self, mut hand: Hand, selections: &[(Selection, usize)]) -> (Hand, Hand) {
        let only_drops =
            selections.iter().all(|(selection, _)| matches!(selection, Selection::Drop(_)));
        // Of many dice that show one value, no more than this can be kept, or else dropped.
        let most = match selections {
            [] => return (Hand::new(), hand),
            [(Selection::Keep(_), amount), ..] => *amount,
            _ if only_drops => {
                selections.iter().fold(0, |sum, (_, amount)| amount.saturating_add(sum))
            }
            _ => usize::MAX,
        };
        let mut sure = Hand::new();
        for (kind, count) in &mut hand {
            if *count > most && self.kinds[*kind].values.tally.iter().nth(1).is_none() {
                sure.extend(only_drops.then_some((*kind, *count - most)));
                *count = most;
            }
        }
        (hand, sure)
    }

    fn add_up(
        &self,
        mut sum: Option<Distribution<W>>,
        hand: &Hand,
        ending: &Ending<'_>,
    ) -> Attempt<Distribution<W>> {
        for &(kind, count) in hand {
            self.budget.spend(1, cost::KIND + cost::POINT * self.kinds[kind].values.tally.len())?;
            let one = self.kinds[kind].clone().score(ending.later, ending.scoring, self.budget)?;
            let all = one.repeated(count, ending.endless, self.budget)?;
            sum = Some(match sum {
                Some(sum) => sum.plus(&all, self.budget)?,
                None => all,
            });
        }
        Ok(sum.unwrap_or_else(Distribution::zero))
    }
}
