//! The distribution of a pool: resolves its computed numbers, and picks the cheapest exact route.

use super::budget::Attempt;
use super::cost;
use super::die::{Die, Scoring, Step};
use super::distribution::{Distribution, Mixture};
use super::engine::Engine;
use super::hands::{Dealer, Hands};
use super::score::Ending;
use super::tally::Natural;
use super::weight::{Share, Weight};
use crate::basics::{Faces, Number, Problem, Selection, Threshold};
use crate::limits::Limits;
use crate::tree::{Counting, Modifier, Node, Operand, Pool, Sides, Source, Test};

impl<'b> Engine<'b> {
    pub(super) fn pool<W: Weight>(&self, pool: &Pool) -> Attempt<Distribution<W>> {
        let counting = pool.counting.as_deref();
        let mut mixture = Mixture::new();
        for (share, targets) in self.choices(counting.into_iter().flat_map(Counting::operands))? {
            let scoring = counting.map(|counting| (counting, &targets[..]));
            mixture.add(&share, self.score(pool, &[], scoring)?, self.budget)?;
        }
        Ok(mixture.finish())
    }

    /// The pool's score after its own modifiers and then the `outer` steps of a brace around it.
    fn score<W: Weight>(
        &self,
        pool: &Pool,
        outer: &[Step],
        scoring: Scoring<'_>,
    ) -> Attempt<Distribution<W>> {
        let mut mixture = Mixture::new();
        for (share, numbers) in self.choices(pool.modifiers.iter().flat_map(Modifier::operands))? {
            self.budget.spend(1 + pool.modifiers.len() + outer.len(), cost::MODIFIER)?;
            let steps = [&steps(pool, numbers)?, outer].concat();
            let score = match &pool.source {
                // With nothing to compare, joined pools need not meet.
                Source::Joined(members) if !steps.iter().any(is_selection) => {
                    let mut pools = members.iter().filter_map(Node::as_pool);
                    pools.try_fold(Distribution::zero(), |sum, member| {
                        sum.plus(&self.score(member, &steps, scoring)?, self.budget)
                    })?
                }
                _ => self.score_together(pool, steps, scoring)?,
            };
            mixture.add(&share, score, self.budget)?;
        }
        Ok(mixture.finish())
    }

    /// Scores a pool whose dice may be compared with each other.
    fn score_together<W: Weight>(
        &self,
        pool: &Pool,
        mut steps: Vec<Step>,
        scoring: Scoring<'_>,
    ) -> Attempt<Distribution<W>> {
        let in_order =
            (self.follow_d20.is_some() && has_d20(pool)) || redraws_after_two_cuts(pool, &steps);
        let mut dealer = Dealer { kinds: Vec::new(), in_order, budget: self.budget };
        if !in_order {
            steps.retain(|step| !matches!(step, Step::Sort { .. }));
            select_before_clamping(&mut steps);
        }
        let (earlier, mut selections, later) = around_last_selections(&steps);

        // The last selections are scored on a ladder. Steps before them split the hands.
        let mut hands = self.thrown(pool, &mut dealer)?;
        for step in earlier {
            hands = dealer.apply(hands, step)?;
        }
        // One ladder can break ties at only one end, which matters among unlike dice.
        while in_order && cuts_twice(&selections) && hands.keys().any(|hand| hand.len() > 1) {
            let (selection, amount) = selections.remove(0);
            hands = dealer.apply(hands, &Step::Select(selection, amount))?;
        }
        let endless = steps.iter().any(|step| matches!(step, Step::Explode(..)));
        dealer.score(hands, &Ending { selections: &selections, later, scoring, endless })
    }

    /// The pool before its own modifiers.
    fn thrown<'e, W: Weight>(
        &self,
        pool: &'e Pool,
        dealer: &mut Dealer<'e, 'b, W>,
    ) -> Attempt<Hands<W>> {
        let Source::Dice { count, sides } = &pool.source else {
            return pool.members().iter().try_fold(Dealer::nothing(), |hands, member| {
                let more = match (&pool.source, member.as_pool()) {
                    (Source::Joined(_), Some(member)) => self.modified(member, dealer)?,
                    _ => dealer.deal(Die::subtotal(self.node(member)?), 1)?,
                };
                dealer.joined(&hands, &more)
            });
        };
        let numbered = if let Sides::Numbered(sides) = sides { Some(sides) } else { None };
        let mut hands = Hands::new();
        for (share, numbers) in self.choices([count].into_iter().chain(numbered))? {
            let count = numbers[0].to_dice_count()?;
            if count > Limits::MOST_DICE {
                return Err(Problem::TooManyDice(Limits::MOST_DICE as u64).into());
            }
            let faces = match sides {
                Sides::Numbered(_) => Faces::numbered(&numbers[1])?,
                Sides::Fate => Faces::Fate,
                Sides::Listed(faces) => Faces::Listed(faces),
            };
            let die = Die::fresh(
                faces,
                self.follow_d20.filter(|_| faces == Faces::Numbered(20)),
                self.budget,
            )?;
            let dealt = dealer.deal(die, count)?;
            dealer.merge(&mut hands, &share, dealt)?;
        }
        Ok(hands)
    }

    /// A member of a joined pool, after its own modifiers.
    pub(super) fn modified<'e, W: Weight>(
        &self,
        pool: &'e Pool,
        dealer: &mut Dealer<'e, 'b, W>,
    ) -> Attempt<Hands<W>> {
        let (thrown, mut hands) = (self.thrown(pool, dealer)?, Hands::new());
        for (share, numbers) in self.choices(pool.modifiers.iter().flat_map(Modifier::operands))? {
            let mut steps = steps(pool, numbers)?;
            steps.retain(|step| dealer.in_order || !matches!(step, Step::Sort { .. }));
            let cases =
                steps.iter().try_fold(thrown.clone(), |cases, step| dealer.apply(cases, step))?;
            dealer.merge(&mut hands, &share, cases)?;
        }
        Ok(hands)
    }

    /// Every combination of what `operands` can come to, with its probability.
    fn choices<'o, W: Weight>(
        &self,
        operands: impl Iterator<Item = &'o Operand>,
    ) -> Attempt<Vec<(Share<W>, Vec<Number>)>> {
        let mut choices = vec![(Share::certain(), Vec::new())];
        for (index, operand) in operands.enumerate() {
            let values: Distribution<W> = match operand {
                Operand::Computed(node) => {
                    self.node(node)?.with_natural(Natural::NoD20, self.budget)?
                }
                Operand::Fixed(number) => {
                    self.budget.spend(choices.len(), cost::FIXED_NUMBER)?;
                    choices.iter_mut().for_each(|(_, numbers)| numbers.push(number.clone()));
                    continue;
                }
            };
            let combinations = choices.len().saturating_mul(values.tally.len());
            self.budget.hold(combinations, cost::choice_bytes(index))?;
            self.budget.spend(combinations, cost::CHOICE)?;
            let extended = choices.iter().flat_map(|(share, numbers)| {
                let extend = |(point, more): (super::tally::Point, _)| {
                    (share.times(&more), [&numbers[..], &[point.value]].concat())
                };
                values.shares().map(extend)
            });
            choices = extended.collect();
        }
        Ok(choices)
    }
}

/// The pool's modifiers, given what [`Modifier::operands`] came to.
fn steps(pool: &Pool, numbers: Vec<Number>) -> Result<Vec<Step>, Problem> {
    let mut numbers = numbers.into_iter();
    let mut next = || numbers.next().unwrap_or(Number::whole(0));
    let mut steps = Vec::new();
    for modifier in &pool.modifiers {
        let mut threshold = |test: &Test| Threshold::new(test.relation, &next());
        steps.push(match modifier {
            Modifier::Explode(explosion, test) => {
                Step::Explode(*explosion, test.as_ref().map(threshold))
            }
            Modifier::Reroll { once, tests } => {
                Step::Reroll { once: *once, thresholds: tests.iter().map(threshold).collect() }
            }
            Modifier::Mark(_, test) => {
                threshold(test);
                continue;
            }
            Modifier::Select(selection, _) => Step::Select(*selection, next().to_amount()?),
            Modifier::Clamp(end, _) => Step::Clamp(*end, next().to_face()?),
            Modifier::Sort { descending } => Step::Sort { descending: *descending },
        });
    }
    Ok(steps)
}

fn is_selection(step: &Step) -> bool {
    matches!(step, Step::Select(..))
}

/// The steps before the last run of selections, that run, and the steps after it.
fn around_last_selections(steps: &[Step]) -> (&[Step], Vec<(Selection, usize)>, &[Step]) {
    let end = steps.iter().rposition(is_selection).map_or(0, |last| last + 1);
    let start = end - steps[..end].iter().rev().take_while(|step| is_selection(step)).count();
    let selections = steps[start..end].iter().filter_map(|step| match step {
        Step::Select(selection, amount) => Some((*selection, *amount)),
        _ => None,
    });
    (&steps[..start], selections.collect(), &steps[end..])
}

fn cuts_twice(selections: &[(Selection, usize)]) -> bool {
    matches!(selections, [(Selection::KeepMiddle, _)] | [_, _, ..])
}

/// Which of two tied dice is kept matters when they are unlike, and one is then drawn again.
/// After a single cut, the order of their kinds is enough to tell.
fn redraws_after_two_cuts(pool: &Pool, steps: &[Step]) -> bool {
    let last_redraw =
        steps.iter().rposition(|step| matches!(step, Step::Explode(..) | Step::Reroll { .. }));
    let cuts = steps[..last_redraw.unwrap_or(0)].iter().map(|step| match step {
        Step::Select(Selection::KeepMiddle, _) => 2,
        step => usize::from(is_selection(step)),
    });
    pool.members().len() > 1 && cuts.sum::<usize>() > 1
}

fn has_d20(pool: &Pool) -> bool {
    let may_be_d20 = |pool: &Pool| {
        pool.has_sides(20)
            || matches!(
                pool.source,
                Source::Dice { sides: Sides::Numbered(Operand::Computed(_)), .. }
            )
    };
    may_be_d20(pool) || pool.members().iter().any(|member| member.any_pool(may_be_d20))
}

/// A clamp keeps dice in order, so selections on both sides of it can form one run.
fn select_before_clamping(steps: &mut [Step]) {
    let commutes = |step: &Step| matches!(step, Step::Select(..) | Step::Clamp(..));
    for run in steps.chunk_by_mut(|a, b| commutes(a) && commutes(b)) {
        run.sort_by_key(|step| !is_selection(step));
    }
}
