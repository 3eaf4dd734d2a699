//! Rolls the parts of each kind of roll, in the order in which they are typed.

use smallvec::{SmallVec, smallvec};

use super::evaluate::Evaluator;
use super::{Checked, Dealt, Die, DieState, Part, Record, Roll, Rolled};
use crate::basics::budget::needing;
use crate::basics::work::{Work, cost};
use crate::basics::{DiceSource, Error, Number, Operator, Outcome, ScriptedDice};
use crate::game::{Played, Rules};
use crate::limits::Limits;
use crate::tree::{Attack, Blow, Check, Expression, Kind, Node, Saves, contest_outcome};

impl Expression {
    /// Rolls once, drawing from `source`.
    pub fn roll<S: DiceSource + ?Sized>(
        &self,
        source: &mut S,
        limits: &Limits,
    ) -> Result<Roll<'_>, Error> {
        needing(limits.steps, |work| self.roll_within(source, limits, work))
    }

    #[inline]
    pub(crate) fn roll_within<S: DiceSource + ?Sized>(
        &self,
        source: &mut S,
        limits: &Limits,
        work: &Work,
    ) -> Result<Roll<'_>, Error> {
        Roller { expression: self, source, limits, work }.roll()
    }

    /// Plays a game again from the `faces` that it drew, and then its next second roll with
    /// `source`. Gives each roll, or none if the faces end in no such offer.
    pub fn roll_after<S: DiceSource + ?Sized>(
        &self,
        faces: &[i64],
        source: &mut S,
        limits: &Limits,
    ) -> Result<Vec<Roll<'_>>, Error> {
        let Self::Game(play) = self else { return Ok(Vec::new()) };
        let (work, mut earlier) = (&Work::new(limits.steps), ScriptedDice::new(faces.to_vec()));
        let (mut rules, mut heading, mut rolls) = (play.rules.clone(), None, Vec::new());
        // Each roll draws a face, unless it holds them all.
        for _ in 0..faces.len() {
            let roller = Roller { expression: self, source: &mut earlier, limits, work };
            let roll = roller.game(&rules, heading)?;
            let Some(next) = roll.played().and_then(|played| rules.after(played)) else { break };
            (rules, heading) = (next.rules, Some(next.heading));
            rolls.push(roll);
            if earlier.finish().is_ok() {
                rolls
                    .push(Roller { expression: self, source, limits, work }.game(&rules, heading)?);
                return Ok(rolls);
            }
        }
        Ok(Vec::new())
    }
}

/// Each part has the limit on dice to itself.
struct Roller<'e, 'r, S: ?Sized> {
    expression: &'e Expression,
    source: &'r mut S,
    limits: &'r Limits,
    work: &'r Work,
}

impl<'e, S: DiceSource + ?Sized> Roller<'e, '_, S> {
    #[inline]
    fn roll(mut self) -> Result<Roll<'e>, Error> {
        match self.expression {
            Expression::Sum(sum) => {
                let rolled = self.sum(sum)?;
                Ok(self.ending(rolled.value.clone(), None, smallvec![Part::Sum(rolled)]))
            }
            Expression::Check(check) => {
                let checked = self.check(check)?;
                let (total, outcome) = (checked.roll.value.clone(), Some(checked.outcome.clone()));
                Ok(self.ending(total, outcome, smallvec![Part::Check(checked)]))
            }
            Expression::Attack(attack) => self.attack(attack),
            Expression::Critical(damage) => {
                let dealt = self.damage(&damage.critical, Blow::PoolsTwice, 0)?;
                Ok(self.ending(dealt.amount.clone(), None, smallvec![Part::Damage(dealt)]))
            }
            Expression::Saves(saves) => self.saves(saves),
            Expression::Contest(sides) => {
                let (own, other) = (self.sum(&sides[0])?, self.sum(&sides[1])?);
                let margin = own.value.subtract(&other.value)?;
                let outcome = Some(contest_outcome(&margin));
                Ok(self.ending(margin, outcome, smallvec![Part::Sum(own), Part::Sum(other)]))
            }
            Expression::Round(rolls) => self.round(rolls),
            Expression::Game(play) => self.game(&play.rules, None),
            Expression::Rule(ruled) => {
                let judgement = Box::new(ruled.roll(self.source, self.limits, self.work)?);
                let (total, outcome) = (judgement.total.clone(), judgement.outcome.clone());
                Ok(self.ending(total, outcome, smallvec![Part::Rule(judgement)]))
            }
        }
    }

    fn attack(mut self, Attack { check, damage }: &'e Attack) -> Result<Roll<'e>, Error> {
        let checked = self.check(check)?;
        let (outcome, blow) = (Some(checked.outcome.clone()), Blow::of_attack(&checked.outcome));
        let (mut total, mut parts) = (Number::whole(0), smallvec![Part::Check(checked)]);
        if blow != Blow::Nothing {
            let dealt = self.damage(damage.rolled_for(blow), blow, check.kind.least_damage())?;
            total = dealt.amount.clone();
            SmallVec::push(&mut parts, Part::Damage(dealt));
        }
        Ok(self.ending(total, outcome, parts))
    }

    fn saves(mut self, Saves { damage, times, save }: &'e Saves) -> Result<Roll<'e>, Error> {
        let (rolled, least) = (self.sum(damage)?, save.kind.least_damage());
        let (mut total, whole) = (Number::whole(0), Blow::Whole.dealt(&rolled.value, least)?);
        let dealt = Dealt { rolled, amount: whole.clone(), by_tag: Vec::new() };
        let mut parts: SmallVec<_> = smallvec![Part::Damage(Box::new(dealt))];
        for _ in 0..*times {
            let checked = self.check(save)?;
            let taken = Blow::after_save(&checked.outcome).dealt(&whole, least)?;
            total = total.add(&taken)?;
            parts.push(Part::Save(checked, taken));
        }
        Ok(self.ending(total, None, parts))
    }

    fn round(self, rolls: &'e [(Expression, usize)]) -> Result<Roll<'e>, Error> {
        let (mut total, mut parts) = (Number::whole(0), SmallVec::new());
        for (expression, times) in rolls {
            for _ in 0..*times {
                let roll = expression.roll_within(self.source, self.limits, self.work)?;
                total = total.add(&roll.total)?;
                parts.extend(roll.parts);
            }
        }
        Ok(self.ending(total, None, parts))
    }

    fn game(self, rules: &Rules, heading: Option<&'static str>) -> Result<Roll<'e>, Error> {
        let mut played = rules.play(self.source, self.limits)?;
        self.work.spend(played.drawn.len() * cost::POOL)?;
        played.heading = heading;
        played.next_button = rules.after(&played).map(|next| next.button);
        let (total, outcome) = (played.total().into(), played.ruling.outcome.map(Outcome::Game));
        let record = Record { dice: dice_of(&played), ..Record::default() };
        Ok(self.ending(total, outcome, smallvec![Part::Game(Box::new(played), record)]))
    }

    #[inline]
    fn sum(&mut self, node: &'e Node) -> Result<Rolled<'e>, Error> {
        Evaluator::new(self.source, *self.limits, self.work).rolled(node)
    }

    fn check(&mut self, check: &'e Check) -> Result<Box<Checked<'e>>, Error> {
        let mut evaluator = Evaluator::new(self.source, *self.limits, self.work);
        let (roll, target) = (evaluator.rolled(&check.roll)?, evaluator.rolled(&check.target)?);
        let (kind, natural) = (check.kind, roll.record.natural_d20());
        let outcome = kind.outcome(&roll.value, &target.value, natural);
        let outcome = outcome.map_err(|problem| problem.at(check.roll.place))?;
        Ok(Box::new(Checked { roll, kind, target, natural, outcome }))
    }

    /// Rolls term by term, to know how much each tag covers.
    fn damage(&mut self, node: &'e Node, blow: Blow, least: i64) -> Result<Box<Dealt<'e>>, Error> {
        // A critical hit is never refused for the dice that it doubles.
        let room = if blow == Blow::PoolsTwice { 2 } else { 1 };
        let Limits { dice, extra_dice, .. } = *self.limits;
        let limits = Limits { dice: room * dice, extra_dice: room * extra_dice, ..*self.limits };
        let mut evaluator = Evaluator::new(self.source, limits, self.work);
        let (mut value, mut by_tag) = (Number::whole(0), Vec::<(Option<&str>, Number)>::new());
        let terms = terms(node);
        for ((operator, term), tag) in terms.iter().zip(covering_tags(&terms)) {
            let signed = operator.apply(&Number::whole(0), &evaluator.value(term)?)?;
            value = value.add(&signed)?;
            let dealt = if blow == Blow::Double { signed.add(&signed)? } else { signed };
            match by_tag.iter_mut().find(|(known, _)| *known == tag) {
                Some((_, sum)) => *sum = sum.add(&dealt)?,
                None => by_tag.push((tag, dealt)),
            }
        }
        if value < Number::whole(least) || by_tag.iter().all(|(tag, _)| tag.is_none()) {
            by_tag.clear();
        }
        let amount = blow.dealt(&value, least)?;
        Ok(Box::new(Dealt {
            rolled: Rolled { node, value, record: evaluator.record },
            amount,
            by_tag,
        }))
    }

    #[inline]
    fn ending(
        &self,
        total: Number,
        outcome: Option<Outcome>,
        parts: SmallVec<[Part<'e>; 1]>,
    ) -> Roll<'e> {
        Roll { expression: self.expression, total, outcome, parts }
    }
}

/// The tag of each term. A tag covers the terms since the tag before it. After the last one, a
/// bonus still belongs to it, as in `1d8[fire]+4`, until further dice come.
fn covering_tags<'e>(terms: &[(Operator, &'e Node)]) -> Vec<Option<&'e str>> {
    let mut tags = Vec::with_capacity(terms.len());
    for (index, (_, term)) in terms.iter().enumerate() {
        if let Some(tag) = tag_of(term) {
            tags.resize(index + 1, Some(tag));
        }
    }
    let bonuses = terms[tags.len()..].iter().take_while(|(_, term)| !term.has_dice()).count();
    tags.resize(tags.len() + bonuses, tags.last().copied().flatten());
    tags.resize(terms.len(), None);
    tags
}

/// What is added and subtracted, from left to right.
fn terms(mut node: &Node) -> Vec<(Operator, &Node)> {
    let mut terms = Vec::new();
    while let Kind::Binary(operator @ (Operator::Add | Operator::Subtract), sides) = &node.kind {
        terms.push((*operator, &sides[1]));
        node = &sides[0];
    }
    terms.push((Operator::Add, node));
    terms.reverse();
    terms
}

fn tag_of(term: &Node) -> Option<&str> {
    if let Kind::Tagged(tagged) = &term.last_term().kind { Some(&tagged.1) } else { None }
}

fn dice_of(played: &Played) -> Vec<Die<'static>> {
    let mut dice = Vec::new();
    for group in &played.groups {
        dice.extend(group.dice.iter().map(|thrown| Die {
            state: if thrown.is_kept { DieState::Kept } else { DieState::Dropped },
            verdict: thrown.verdict,
            exploded: thrown.exploded,
            // A top face is not good in every game.
            high: Some(false),
            low: Some(false),
            ..Die::new(group.faces, thrown.face.into())
        }));
    }
    dice
}
