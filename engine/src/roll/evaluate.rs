//! Rolls one sum.

use super::{Die, DieState, Record, Rolled, RolledPool, Subtotal};
use crate::basics::work::{READING_STEPS, Work, cost};
use crate::basics::{
    DiceSource, Error, Faces, Function, Number, Operator, Place, Problem, ScriptedDice, Threshold,
    Verdict, rejected,
};
use crate::limits::Limits;
use crate::tree::{Counting, Kind, Modifier, Node, Operand, Pool, Sides, Source, Test};

const SPARE_DICE: usize = 4;

impl Node {
    /// The value, if it has one that does not depend on dice.
    pub(crate) fn fixed(&self) -> Option<Number> {
        self.constant(&Work::new(READING_STEPS)).ok().flatten()
    }

    /// The value, if it does not depend on dice.
    pub(crate) fn constant(&self, work: &Work) -> Result<Option<Number>, Error> {
        // A node has a byte of text at least, so this pays for looking at them all.
        work.spend(self.place.range().len() * cost::VISIT)?;
        if !self.is_constant() {
            return Ok(None);
        }
        Evaluator::new(&mut ScriptedDice::default(), Limits::default(), work).value(self).map(Some)
    }
}

impl Operand {
    /// The value, if it does not depend on dice.
    #[inline]
    pub(crate) fn constant(&self, work: &Work) -> Result<Option<Number>, Error> {
        match self {
            Self::Fixed(number) => Ok(Some(number.clone())),
            Self::Computed(node) => node.constant(work),
        }
    }
}

pub(super) struct Evaluator<'e, 's, S: ?Sized> {
    source: &'s mut S,
    limits: Limits,
    dice_drawn: usize,
    extra_dice_drawn: usize,
    pub work: &'s Work,
    pub record: Record<'e>,
    /// What a rule has worked out for the brackets of these dice.
    pub given: Vec<Number>,
}

impl<'e, 's, S: DiceSource + ?Sized> Evaluator<'e, 's, S> {
    pub(super) fn new(source: &'s mut S, limits: Limits, work: &'s Work) -> Self {
        Self {
            source,
            limits,
            dice_drawn: 0,
            extra_dice_drawn: 0,
            work,
            record: Record::default(),
            given: Vec::new(),
        }
    }

    /// Rolls `node`, and starts a new record for what comes next.
    #[inline]
    pub(super) fn rolled(&mut self, node: &'e Node) -> Result<Rolled<'e>, Error> {
        let value = self.value(node)?;
        Ok(Rolled { node, value, record: std::mem::take(&mut self.record) })
    }

    pub(super) fn value(&mut self, node: &'e Node) -> Result<Number, Error> {
        let here = |problem: Problem| problem.at(node.place);
        let value = match &node.kind {
            Kind::Number(number) => number.clone(),
            Kind::Pool(pool) => self.pool(pool, node.place)?,
            Kind::Parentheses(inner) => self.value(inner)?,
            Kind::Tagged(tagged) => self.value(&tagged.0)?,
            Kind::Given(index) => self.given[*index].clone(),
            Kind::Negate(inner) => self.value(inner)?.negate(),
            Kind::Binary(operator, sides) => {
                let (left, right) = (self.value(&sides[0])?, self.value(&sides[1])?);
                if *operator == Operator::Power {
                    self.pay_for_power(&left)?;
                }
                operator.apply(&left, &right).map_err(here)?
            }
            Kind::Call(function, arguments) => self.call(*function, arguments, node.place)?,
        };
        // Each value pays for being made, and for the one operation that takes it in.
        self.work.spend(cost::NODE + 2 * value.steps())?;
        Ok(value)
    }

    fn call(
        &mut self,
        function: Function,
        arguments: &'e [Node],
        place: Place,
    ) -> Result<Number, Error> {
        let here = |problem: Problem| problem.at(place);
        let first = self.value(&arguments[0])?;
        if matches!(function, Function::Sqrt | Function::Pow) {
            self.pay_for_power(&first)?;
        }
        let mut result = function.start(&first).map_err(here)?;
        for argument in &arguments[1..] {
            result = function.fold(&result, &self.value(argument)?).map_err(here)?;
        }
        Ok(result)
    }

    fn pay_for_power(&self, base: &Number) -> Result<(), Problem> {
        self.work.spend(cost::POWER + 2 * base.steps())
    }

    fn pool(&mut self, pool: &'e Pool, place: Place) -> Result<Number, Error> {
        let start = self.record.dice.len();
        let mut subtotals = Vec::new();
        let total = if let Source::Subtotals(members) = &pool.source {
            subtotals = self.subtotals(members, &pool.modifiers, place)?;
            self.add_subtotals(&mut subtotals, pool.counting.as_deref(), place)?
        } else {
            self.throw(pool, place)?;
            self.add_dice(start, pool.counting.as_deref(), place)?
        };
        let dice = start..self.record.dice.len();
        self.record.pools.push(RolledPool { place, dice, subtotals });
        Ok(total)
    }

    /// Appends the pool's dice to the record, with its modifiers applied.
    fn throw(&mut self, pool: &'e Pool, place: Place) -> Result<(), Error> {
        let start = self.record.dice.len();
        if let Source::Dice { count, sides } = &pool.source {
            let here = |problem: Problem| problem.at(place);
            let count = self.operand(count)?.to_dice_count().map_err(here)?;
            let faces = match sides {
                Sides::Numbered(sides) => Faces::numbered(&self.operand(sides)?).map_err(here)?,
                Sides::Fate => Faces::Fate,
                Sides::Listed(faces) => Faces::Listed(faces),
            };
            self.draw_pool(count, faces).map_err(here)?;
        }
        for member in pool.members() {
            if let Some(inner) = member.as_pool() {
                self.throw(inner, member.place)?;
            }
        }
        self.modify(start, &pool.modifiers, place)
    }

    fn draw_pool(&mut self, count: usize, faces: Faces<'e>) -> Result<(), Problem> {
        self.dice_drawn = self.dice_drawn.saturating_add(count);
        if self.dice_drawn > self.limits.dice {
            return Err(Problem::TooManyDice(self.limits.dice as u64));
        }
        self.work.spend(cost::POOL + count * cost::DIE)?;
        let start = self.record.dice.len();
        // With room for a few more, so that a reroll or a further pool moves nothing.
        self.record.dice.reserve(count + SPARE_DICE);
        self.record.dice.resize(start + count, Die::new(faces, 0));
        for die in &mut self.record.dice[start..] {
            die.face = self.source.draw(faces)?;
            die.value = die.face;
        }
        Ok(())
    }

    /// Draws a die for an explosion or a reroll.
    pub(super) fn draw_extra(&mut self, faces: Faces<'e>) -> Result<Die<'e>, Problem> {
        self.extra_dice_drawn += 1;
        if self.extra_dice_drawn > self.limits.extra_dice {
            return Err(Problem::TooManyExtraDice(self.limits.extra_dice as u64));
        }
        self.work.spend(cost::DIE)?;
        Ok(Die::new(faces, self.source.draw(faces)?))
    }

    #[inline]
    pub(super) fn operand(&mut self, operand: &'e Operand) -> Result<Number, Error> {
        match operand {
            Operand::Fixed(number) => Ok(number.clone()),
            Operand::Computed(node) => self.computed(node),
        }
    }

    /// An operand has a record of its own, since the pool's modifiers move dice around in theirs.
    fn computed(&mut self, node: &'e Node) -> Result<Number, Error> {
        let outer = std::mem::take(&mut self.record);
        let value = self.value(node)?;
        let record = std::mem::replace(&mut self.record, outer);
        self.work.spend(cost::POOL + record.dice.len() * cost::DIE)?;
        self.record.dice.extend(record.dice.iter().map(|die| Die { is_operand: true, ..*die }));
        self.record.operands.push(Rolled { node, value: value.clone(), record });
        Ok(value)
    }

    pub(super) fn threshold(&mut self, test: &'e Test) -> Result<Threshold, Error> {
        Ok(Threshold::new(test.relation, &self.operand(&test.target)?))
    }

    fn add_dice(
        &mut self,
        start: usize,
        counting: Option<&'e Counting>,
        place: Place,
    ) -> Result<Number, Error> {
        let Some(counting) = counting else {
            let dice = self.record.dice[start..].iter().filter(|die| die.is_in_play());
            let sum = dice.map(|die| i128::from(die.value)).sum();
            return Number::checked(sum).map_err(|problem| problem.at(place));
        };
        let success = self.threshold(&counting.success)?;
        let failure = counting.failure.as_ref().map(|test| self.threshold(test)).transpose()?;
        let mut score = 0;
        for die in self.record.dice[start..].iter_mut().filter(|die| die.is_in_play()) {
            let failed = failure.is_some_and(|failure| failure.matches(die.value));
            die.verdict = Verdict::of(success.matches(die.value), failed);
            score += Verdict::score(die.verdict);
        }
        Ok(Number::whole(score))
    }

    fn subtotals(
        &mut self,
        members: &'e [Node],
        modifiers: &'e [Modifier],
        place: Place,
    ) -> Result<Vec<Subtotal>, Error> {
        let mut subtotals = Vec::with_capacity(members.len());
        for member in members {
            let start = self.record.dice.len();
            let value = self.value(member)?;
            let dice = start..self.record.dice.len();
            subtotals.push(Subtotal { value, dice, kept: true, verdict: None });
        }
        for modifier in modifiers {
            let Modifier::Select(selection, amount) = modifier else { continue };
            let amount = self.operand(amount)?.to_amount().map_err(|problem| problem.at(place))?;
            let comparing = subtotals.iter().map(|subtotal| cost::NODE + subtotal.value.steps());
            self.work.spend(cost::POOL + comparing.sum::<usize>())?;
            let in_play = subtotals.iter().enumerate().filter(|(_, subtotal)| subtotal.kept);
            let values = in_play.map(|(index, subtotal)| (subtotal.value.clone(), index));
            for &(_, index) in rejected(&mut values.collect::<Vec<_>>(), *selection, amount) {
                subtotals[index].kept = false;
                let dice = self.record.dice[subtotals[index].dice.clone()].iter_mut();
                dice.filter(|die| die.is_kept()).for_each(|die| die.state = DieState::Dropped);
            }
        }
        Ok(subtotals)
    }

    fn add_subtotals(
        &mut self,
        subtotals: &mut [Subtotal],
        counting: Option<&'e Counting>,
        place: Place,
    ) -> Result<Number, Error> {
        let mut kept = subtotals.iter_mut().filter(|subtotal| subtotal.kept);
        let Some(counting) = counting else {
            let sum = kept.try_fold(Number::whole(0), |sum, subtotal| {
                self.work.spend(2 * sum.steps())?;
                sum.add(&subtotal.value)
            });
            return sum.map_err(|problem| problem.at(place));
        };
        let targets = counting.operands().map(|operand| self.operand(operand));
        let targets = targets.collect::<Result<Vec<_>, _>>()?;
        let scores = kept.map(|subtotal| {
            subtotal.verdict = counting.verdict(&subtotal.value, &targets);
            Verdict::score(subtotal.verdict)
        });
        Ok(Number::whole(scores.sum()))
    }
}

impl Counting {
    /// Judges `value`, given what [`Self::operands`] came to.
    pub(crate) fn verdict(&self, value: &Number, targets: &[Number]) -> Option<Verdict> {
        let tests = std::iter::once(&self.success).chain(&self.failure);
        let mut met = tests.zip(targets).map(|(test, target)| test.relation.holds(value, target));
        Verdict::of(met.next() == Some(true), met.next() == Some(true))
    }
}
