//! Applies a pool's modifiers to its dice, left to right.

use smallvec::SmallVec;

use super::evaluate::Evaluator;
use super::{Die, DieState};
use crate::basics::work::cost;
use crate::basics::{
    DiceSource, End, Error, Explosion, Place, Problem, Selection, Threshold, rejected,
};
use crate::tree::Modifier;

impl<'e, S: DiceSource + ?Sized> Evaluator<'e, '_, S> {
    /// The pool is the recorded dice from `start` on.
    pub(super) fn modify(
        &mut self,
        start: usize,
        modifiers: &'e [Modifier],
        place: Place,
    ) -> Result<(), Error> {
        let here = |problem: Problem| problem.at(place);
        let mut marks = Vec::new();
        for modifier in modifiers {
            let dice = self.record.dice.len() - start;
            self.work.spend(cost::POOL + dice * cost::DIE)?;
            match modifier {
                Modifier::Select(selection, amount) => {
                    let amount = self.operand(amount)?.to_amount().map_err(here)?;
                    select(&mut self.record.dice[start..], *selection, amount);
                }
                Modifier::Explode(explosion, test) => {
                    let threshold = test.as_ref().map(|test| self.threshold(test)).transpose()?;
                    self.each_die(start, &marks, |this, die| {
                        this.explode(die, *explosion, threshold)
                    })
                    .map_err(here)?;
                }
                Modifier::Reroll { once, tests } => {
                    let thresholds = tests.iter().map(|test| self.threshold(test));
                    let thresholds = thresholds.collect::<Result<SmallVec<[_; 2]>, _>>()?;
                    self.each_die(start, &marks, |this, die| this.reroll(die, *once, &thresholds))
                        .map_err(here)?;
                }
                Modifier::Clamp(end, bound) => {
                    let bound = self.operand(bound)?.to_face().map_err(here)?;
                    let dice = self.record.dice[start..].iter_mut().filter(|die| die.is_in_play());
                    dice.for_each(|die| die.value = end.clamp(die.value, bound));
                }
                Modifier::Sort { descending } => {
                    let sign = if *descending { -1 } else { 1 };
                    self.record.dice[start..].sort_by_key(|die| sign * i128::from(die.value));
                }
                Modifier::Mark(end, test) => {
                    let mark = (*end, self.threshold(test)?);
                    self.record.dice[start..].iter_mut().for_each(|die| die.mark(mark));
                    marks.push(mark);
                }
            }
        }
        Ok(())
    }

    /// Lets `follow` record each die in play, with any new dice right after it.
    fn each_die(
        &mut self,
        start: usize,
        marks: &[(End, Threshold)],
        mut follow: impl FnMut(&mut Self, Die<'e>) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let dice: SmallVec<[_; 8]> = SmallVec::from_slice(&self.record.dice[start..]);
        self.record.dice.truncate(start);
        for &die in &dice {
            if !die.is_in_play() {
                self.record.dice.push(die);
                continue;
            }
            let first_new = self.record.dice.len() + 1;
            follow(self, die)?;
            self.work.spend((self.record.dice.len() - first_new) * marks.len() * cost::TEST)?;
            for new in &mut self.record.dice[first_new..] {
                marks.iter().for_each(|&mark| new.mark(mark));
            }
        }
        Ok(())
    }

    fn explode(
        &mut self,
        mut die: Die<'e>,
        explosion: Explosion,
        threshold: Option<Threshold>,
    ) -> Result<(), Problem> {
        self.work.spend(die.faces.escape_steps(1))?;
        let threshold = threshold.unwrap_or_else(|| Threshold::top_of(die.faces));
        if explosion != Explosion::Once {
            die.faces.ensure_escape(&[threshold])?;
        }
        let first = self.record.dice.len();
        let mut continues = threshold.matches(die.value);
        die.exploded |= continues;
        self.record.dice.push(die);
        while continues {
            let mut new = self.draw_extra(die.faces)?;
            continues = explosion != Explosion::Once && threshold.matches(new.face);
            (new.from_explosion, new.exploded) = (true, continues);
            match explosion {
                Explosion::NewDice | Explosion::Once => {}
                Explosion::Penetrate => new.value -= 1,
                Explosion::Compound => {
                    new.state = DieState::Compounded;
                    let total = &mut self.record.dice[first].value;
                    *total = total.saturating_add(new.face);
                }
            }
            self.record.dice.push(new);
        }
        Ok(())
    }

    fn reroll(
        &mut self,
        mut die: Die<'e>,
        once: bool,
        thresholds: &[Threshold],
    ) -> Result<(), Problem> {
        if !once {
            self.work.spend(die.faces.escape_steps(thresholds.len()))?;
            die.faces.ensure_escape(thresholds)?;
        }
        loop {
            self.work.spend(thresholds.len() * cost::TEST)?;
            if !thresholds.iter().any(|threshold| threshold.matches(die.value)) {
                break;
            }
            self.record.dice.push(Die { state: DieState::Rerolled, ..die });
            die = Die { from_explosion: die.from_explosion, ..self.draw_extra(die.faces)? };
            if once {
                break;
            }
        }
        self.record.dice.push(die);
        Ok(())
    }
}

fn select(dice: &mut [Die<'_>], selection: Selection, amount: usize) {
    let in_play = dice.iter().enumerate().filter(|(_, die)| die.is_in_play());
    let mut values: SmallVec<[_; 8]> = in_play.map(|(index, die)| (die.value, index)).collect();
    for (_, index) in rejected(&mut values, selection, amount) {
        dice[*index].state = DieState::Dropped;
    }
}

impl Die<'_> {
    fn mark(&mut self, (end, threshold): (End, Threshold)) {
        if !self.is_operand {
            let mark = if end == End::High { &mut self.high } else { &mut self.low };
            *mark = Some(*mark == Some(true) || threshold.matches(self.value));
        }
    }
}
