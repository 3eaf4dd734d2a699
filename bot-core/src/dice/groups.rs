//! A roll's dice in the groups that explain its total: each pool, and each subtotal in braces.

use super::roll::{Record, Subtotal};
use super::sequel::Sequel;
use super::{Die, Roll};

pub(crate) struct Group<'r, 'e> {
    pub dice: &'r [Die<'e>],
    /// Where these dice are one member of a group in braces.
    pub subtotal: Option<&'r Subtotal>,
}

impl<'e> Roll<'e> {
    /// They hold [`Self::dice`], in the same order.
    pub(crate) fn groups(&self) -> Vec<Group<'_, 'e>> {
        let later = self.sequel().map(Sequel::records).unwrap_or_default();
        [&self.record].into_iter().chain(later).flat_map(Record::groups).collect()
    }
}

impl<'e> Record<'e> {
    fn groups(&self) -> Vec<Group<'_, 'e>> {
        let subtotals: Vec<_> = self.pools.iter().flat_map(|pool| &pool.subtotals).collect();
        let is_a_start = |at: usize| {
            let is_inside =
                |subtotal: &&Subtotal| subtotal.dice.start < at && at < subtotal.dice.end;
            let is_an_edge = self.dice[at].is_operand != self.dice[at - 1].is_operand
                || self.pools.iter().any(|pool| [pool.dice.start, pool.dice.end].contains(&at));
            is_an_edge && !subtotals.iter().any(is_inside)
        };
        let (mut groups, mut start) = (Vec::new(), 0);
        for end in (1..=self.dice.len()).filter(|&at| at == self.dice.len() || is_a_start(at)) {
            let subtotal = subtotals.iter().copied().rfind(|own| own.dice == (start..end));
            groups.push(Group { dice: &self.dice[start..end], subtotal });
            start = end;
        }
        groups
    }
}
