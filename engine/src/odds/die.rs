//! One die of a pool, and what each modifier makes of its distribution.

use super::budget::{Attempt, Budget};
use super::cost;
use super::distribution::{Distribution, Mixture, NEGLIGIBLE};

use super::tally::{FollowD20, Natural, Point, Tally};
use super::weight::{Share, Weight};
use crate::basics::{End, Explosion, Faces, Number, Selection, Threshold, Verdict};
use crate::tree::Counting;

/// A modifier whose numbers are known.
#[derive(Clone)]
pub(super) enum Step {
    Select(Selection, usize),
    Explode(Explosion, Option<Threshold>),
    Reroll { once: bool, thresholds: Vec<Threshold> },
    Clamp(End, i64),
    Sort { descending: bool },
}

impl Step {
    pub(super) fn adds_dice(&self) -> bool {
        matches!(
            self,
            Self::Explode(Explosion::NewDice | Explosion::Once | Explosion::Penetrate, _)
        )
    }
}

/// A count and what its targets came to. Without one, a die scores its value.
pub(super) type Scoring<'s> = Option<(&'s Counting, &'s [Number])>;

/// A die, or a subtotal that competes like one.
#[derive(Clone, PartialEq)]
pub(super) struct Die<'e, W> {
    faces: Faces<'e>,
    /// Set if a face drawn in this die's place is a natural d20.
    follow_d20: FollowD20,
    pub values: Distribution<W>,
}

/// A die given some condition, with the chance of that condition, if it can be met.
pub(super) type Case<'e, W> = Option<(Share<W>, Die<'e, W>)>;

/// The kinds of die in an explosion.
pub(super) struct Chain<'e, W> {
    pub first_goes_on: Case<'e, W>,
    pub first_stops: Case<'e, W>,
    pub next_goes_on: Case<'e, W>,
    pub next_stops: Case<'e, W>,
}

impl<'e, W: Weight> Die<'e, W> {
    pub(super) fn fresh(faces: Faces<'e>, follow_d20: FollowD20, budget: &Budget) -> Attempt<Self> {
        let count = usize::try_from(faces.count()).unwrap_or(usize::MAX);
        budget.hold(count, W::one().bytes())?;
        budget.spend(count, cost::FACE)?;
        let mut tally = Tally::default();
        if follow_d20.is_some() || matches!(faces, Faces::Listed(_)) {
            for face in (0..faces.count()).map(|index| faces.nth(index)) {
                let natural = follow_d20
                    .map_or(Natural::NoD20, |critical_from| Natural::of(Some(face), critical_from));
                tally.add(Point { value: Number::whole(face), natural }, &W::one(), budget)?;
            }
        } else {
            tally = Tally::dense(faces.nth(0), vec![W::one(); count])?;
        }
        let values = Distribution::new(tally, W::from_count(faces.count()), budget)?;
        Ok(Self { faces, follow_d20, values })
    }

    /// No modifier that draws again applies to a subtotal, so it needs no faces.
    pub(super) fn subtotal(values: Distribution<W>) -> Self {
        Self { faces: Faces::Listed(&[]), follow_d20: None, values }
    }

    pub(super) fn showing(&self, values: Distribution<W>) -> Self {
        Self { faces: self.faces, follow_d20: self.follow_d20, values }
    }

    /// What this die, and every die that it causes, add to the pool's result after `steps`.
    /// None of the steps compares dice with each other.
    pub(super) fn score(
        mut self,
        steps: &[Step],
        scoring: Scoring<'_>,
        budget: &Budget,
    ) -> Attempt<Distribution<W>> {
        budget.spend(1 + steps.len(), cost::MODIFIER)?;
        for (index, step) in steps.iter().enumerate() {
            match step {
                Step::Explode(explosion, threshold) if step.adds_dice() => {
                    let chain = self.chain(*explosion, *threshold, budget)?;
                    return chain.score(&steps[index + 1..], scoring, budget);
                }
                _ => self = self.changed(step, budget)?,
            }
        }
        let Some((counting, targets)) = scoring else { return Ok(self.values) };
        let score = |value: &Number| Verdict::score(counting.verdict(value, targets));
        self.values.map_values(|value| Ok(Number::whole(score(value))), budget)
    }

    /// The die after a step that leaves it one die.
    pub(super) fn changed(self, step: &Step, budget: &Budget) -> Attempt<Self> {
        let values = match step {
            Step::Select(..) | Step::Sort { .. } => return Ok(self),
            Step::Clamp(end, bound) => {
                let clamp = |value: &Number| Ok(Number::whole(end.clamp(value.floor(), *bound)));
                self.values.map_values(clamp, budget)?
            }
            Step::Explode(explosion, threshold) => {
                self.chain(*explosion, *threshold, budget)?.score(&[], None, budget)?
            }
            Step::Reroll { once, thresholds } => self.rerolled(*once, thresholds, budget)?,
        };
        Ok(Self { values, ..self })
    }

    pub(super) fn chain(
        &self,
        explosion: Explosion,
        threshold: Option<Threshold>,
        budget: &Budget,
    ) -> Attempt<Chain<'e, W>> {
        let thresholds = [threshold.unwrap_or_else(|| Threshold::top_of(self.faces))];
        budget.spend(1, self.faces.escape_steps(1))?;
        if explosion != Explosion::Once {
            self.faces.ensure_escape(&thresholds)?;
        }
        let (first_goes_on, first_stops) = self.split(&thresholds, budget)?;
        if first_goes_on.is_none() {
            return Ok(Chain { first_goes_on, first_stops, next_goes_on: None, next_stops: None });
        }
        if explosion == Explosion::Once {
            let next_stops = Some((Share::certain(), Self::fresh(self.faces, None, budget)?));
            return Ok(Chain { first_goes_on, first_stops, next_goes_on: None, next_stops });
        }
        budget.met_explosion.set(true);
        let (mut next_goes_on, mut next_stops) =
            Self::fresh(self.faces, None, budget)?.split(&thresholds, budget)?;
        if explosion == Explosion::Penetrate {
            for (_, die) in next_goes_on.iter_mut().chain(&mut next_stops) {
                die.values = die.values.map_values(|value| value.subtract(&1.into()), budget)?;
            }
        }
        Ok(Chain { first_goes_on, first_stops, next_goes_on, next_stops })
    }

    fn rerolled(
        &self,
        once: bool,
        thresholds: &[Threshold],
        budget: &Budget,
    ) -> Attempt<Distribution<W>> {
        let mut replacement = Self::fresh(self.faces, self.follow_d20, budget)?;
        if !once {
            budget.spend(1, self.faces.escape_steps(thresholds.len()))?;
            self.faces.ensure_escape(thresholds)?;
            let (_, stays) = replacement.split(thresholds, budget)?;
            replacement = stays.map_or(replacement, |(_, die)| die);
        }
        let (goes, stays) = self.split(thresholds, budget)?;
        let mut mixture = Mixture::new();
        for (share, die) in stays.into_iter().chain(goes.map(|(share, _)| (share, replacement))) {
            mixture.add(&share, die.values, budget)?;
        }
        Ok(mixture.finish().reduced())
    }

    /// The die given that a threshold matches it, and given that none does.
    fn split(
        &self,
        thresholds: &[Threshold],
        budget: &Budget,
    ) -> Attempt<(Case<'e, W>, Case<'e, W>)> {
        budget.spend(self.values.tally.len(), cost::THRESHOLD * thresholds.len())?;
        let matches = |value: &Number| thresholds.iter().any(|t| t.matches(value.floor()));
        let case = |wanted: bool| -> Attempt<_> {
            let given = self.values.given(|value| matches(value) == wanted, budget)?;
            Ok(given.map(|(share, values)| (share, self.showing(values))))
        };
        Ok((case(true)?, case(false)?))
    }
}

impl<W: Weight> Chain<'_, W> {
    /// The score of the first die and all that follow it.
    fn score(
        self,
        steps: &[Step],
        scoring: Scoring<'_>,
        budget: &Budget,
    ) -> Attempt<Distribution<W>> {
        let score = |case: Case<'_, W>| {
            case.map(|(share, die)| Attempt::Ok((share, die.score(steps, scoring, budget)?)))
                .transpose()
        };
        let mut mixture = Mixture::new();
        if let Some((share, first)) = score(self.first_stops)? {
            mixture.add(&share, first, budget)?;
        }
        if let Some((mut reached, first)) = score(self.first_goes_on)?
            && let Some((stops, last)) = score(self.next_stops)?
        {
            let middle = score(self.next_goes_on)?;
            let mut sum = first.plus(&last, budget)?;
            loop {
                mixture.add(&reached.times(&stops), sum.clone(), budget)?;
                let Some((goes_on, middle)) = &middle else { break };
                reached = reached.times(goes_on);
                if reached.probability() < NEGLIGIBLE {
                    break;
                }
                sum = sum.plus(middle, budget)?;
            }
        }
        Ok(mixture.finish())
    }
}
