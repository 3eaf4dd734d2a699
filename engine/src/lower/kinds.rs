//! Puts the sums of one roll together: a check, an attack, saves or a contest.

use super::check::Target;
use super::scope::Scope;
use super::term::{in_parentheses, plain_dice};
use crate::basics::{
    End, Error, Faces, KeyedDice, Number, Operator, Place, Problem, Relation, Typed,
};
use crate::limits::MAX_ROLLS;
use crate::syntax::{Clause, Lexeme, Marker, Term, TermKind};
use crate::tree::{
    Attack, Check, CheckKind, Damage, Expression, Kind, Node, Saves, give_advantage,
};

/// How the first sum of a side was typed.
#[derive(Clone)]
pub(super) enum Opening<'t> {
    /// Not at all, so it is a d20 at this place.
    Nothing(Place),
    Typed(&'t Term),
    /// By a habit, such as `1-100`, that is already spelt out.
    Lowered(Node),
}

/// One roller's sum, and what was typed for it.
struct Side<'t> {
    opening: Opening<'t>,
    advantage: Option<Typed<End>>,
    /// Whether the advantage stands after the check, whose target it may then be for.
    is_advantage_last: bool,
    check: Option<(Option<Relation>, &'t Term, Place)>,
}

/// The clauses of a roll, by what they are for.
struct Parts<'t> {
    own: Side<'t>,
    armour: Option<Typed<Option<&'t Term>>>,
    critical: Option<Typed<Option<&'t Term>>>,
    damage: Option<Typed<Option<&'t Term>>>,
    /// The target's save, or the opponent.
    other: Option<Other<'t>>,
}

struct Other<'t> {
    marker: Marker,
    place: Place,
    repeat: Option<Lexeme>,
    side: Side<'t>,
}

/// What numbers with no dice stand for.
#[derive(Clone, Copy, PartialEq)]
enum Bare {
    /// `20` is a d20, and `+5` is a d20 + 5.
    Dice,
    /// Beside another roll, `+5` is still a d20 + 5, but `15` is a fixed score.
    Bonus,
    Numbers,
}

impl<'t> Side<'t> {
    fn new(opening: Opening<'t>) -> Self {
        Self { opening, advantage: None, is_advantage_last: false, check: None }
    }

    fn of(sum: Option<&'t Term>, place: Place) -> Self {
        Self::new(sum.map_or(Opening::Nothing(place.after()), Opening::Typed))
    }

    fn take_advantage(&mut self, advantage: Typed<End>) -> Result<(), Error> {
        self.is_advantage_last = self.check.is_some();
        match self.advantage.replace(advantage) {
            Some(_) => Err(Problem::AdvantageNeedsD20.at(advantage.1)),
            None => Ok(()),
        }
    }
}

impl<'t> Parts<'t> {
    fn of(opening: Opening<'t>, clauses: &'t [Typed<Clause>]) -> Result<Self, Error> {
        let own = Side::new(opening);
        let mut parts = Self { own, armour: None, critical: None, damage: None, other: None };
        for (clause, place) in clauses {
            let is_attack = parts.armour.or(parts.critical).or(parts.damage).is_some();
            match clause {
                Clause::Advantage(end) => parts.side().take_advantage((*end, *place))?,
                Clause::Check(relation, target) => {
                    let earlier = parts.side().check.replace((*relation, target, *place));
                    if earlier.is_some() || is_attack {
                        return Err(Problem::MisplacedCheck.at(*place));
                    }
                }
                Clause::Part { marker, repeat, advantage, sum } => {
                    let (sum, place) = (sum.as_ref(), *place);
                    let has_other = parts.other.is_some();
                    let is_taken = match marker {
                        Marker::Armour => parts.armour.replace((sum, place)).is_some(),
                        Marker::Critical => parts.critical.replace((sum, place)).is_some(),
                        Marker::Damage => parts.damage.replace((sum, place)).is_some(),
                        Marker::Save | Marker::Against => {
                            let (marker, repeat, side) = (*marker, *repeat, Side::of(sum, place));
                            parts.other = Some(Other { marker, place, repeat, side });
                            is_attack
                        }
                    };
                    if is_taken || has_other {
                        return Err(Problem::MisplacedWord.at(place));
                    }
                    advantage
                        .iter()
                        .try_for_each(|&advantage| parts.side().take_advantage(advantage))?;
                }
                Clause::Seed | Clause::Name(_) | Clause::Words(_) => {}
            }
        }
        Ok(parts)
    }

    /// The side that a clause typed now is for.
    fn side(&mut self) -> &mut Side<'t> {
        self.other.as_mut().map_or(&mut self.own, |other| &mut other.side)
    }
}

impl Scope<'_> {
    /// A roll with no target of its own is held against `shared`, if it can be.
    pub(super) fn expression(
        &self,
        opening: Opening<'_>,
        clauses: &[Typed<Clause>],
        shared: Option<&Target>,
    ) -> Result<Expression, Error> {
        match Parts::of(opening, clauses)? {
            Parts { own, other: Some(other @ Other { marker: Marker::Save, .. }), .. } => {
                self.saves(self.unchecked(own, Bare::Numbers)?, other)
            }
            Parts { own, other: Some(Other { side, .. }), .. } => {
                let sides = [self.unchecked(own, Bare::Bonus)?, self.unchecked(side, Bare::Bonus)?];
                Ok(Expression::Contest(Box::new(sides)))
            }
            Parts { own, armour: None, critical: Some((None, _)), damage: None, .. } => {
                Ok(Expression::Critical(Box::new(Damage::new(self.unchecked(own, Bare::Numbers)?))))
            }
            parts => self.aimed(parts, shared),
        }
    }

    /// A sum, a check or an attack.
    #[inline]
    fn aimed(&self, parts: Parts<'_>, shared: Option<&Target>) -> Result<Expression, Error> {
        let (roll, mut target) = self.side(parts.own, Bare::Dice)?;
        if let Some((armour, place)) = parts.armour {
            let armour = (CheckKind::Armour { critical_from: 20 }, self.amount(armour, place)?);
            if target.replace(armour).is_some() {
                return Err(Problem::MisplacedCheck.at(place));
            }
        }
        let mut target = target.or_else(|| shared.cloned());
        if let Some((face, place)) = parts.critical {
            let typed =
                face.filter(|face| face.is_whole()).map(|face| self.node(face)).transpose()?;
            match (&mut target, typed.and_then(|face| face.fixed()?.as_whole())) {
                (Some((CheckKind::Armour { critical_from }, _)), Some(face @ 2..=20)) => {
                    *critical_from = face
                }
                _ => return Err(Problem::BadCritical.at(place)),
            }
        }
        let Some((kind, target)) = target else {
            let Some((damage, place)) = parts.damage else { return Ok(Expression::Sum(roll)) };
            let word = damage.map_or(place, |damage| place.before().until(damage.place));
            return Err(Problem::DamageNeedsCheck.at(word).suggesting([self.replaced(word, "; ")]));
        };
        let check = Check { roll, kind, target };
        if matches!(kind, CheckKind::Armour { .. })
            && self.kept_d20s(&check.roll).is_some_and(|d20s| d20s != 1)
        {
            return Err(Problem::AttackNeedsD20.at(check.roll.place));
        }
        let Some((damage, place)) = parts.damage else {
            return Ok(Expression::Check(Box::new(check)));
        };
        let damage = Damage::new(self.amount(damage, place)?);
        Ok(Expression::Attack(Box::new(Attack { check, damage })))
    }

    fn saves(
        &self,
        damage: Node,
        Other { place, repeat, side, .. }: Other<'_>,
    ) -> Result<Expression, Error> {
        let times = match repeat.map(|times| (self.whole(times.token), times.place)) {
            None => 1,
            Some((..1, place)) => return Err(Problem::BadRepeat.at(place)),
            Some((times, place)) if times > MAX_ROLLS as i64 => {
                return Err(Problem::TooManyRolls(MAX_ROLLS as u64).at(place));
            }
            Some((times, _)) => times as usize,
        };
        let (roll, target) = self.side(side, Bare::Bonus)?;
        if !roll.has_dice() {
            return Err(Problem::SaveNeedsDice.at(place));
        }
        let (kind, target) = target.ok_or_else(|| Problem::SaveNeedsCheck.at(place))?;
        if !self.limits.is_literal && self.kept_d20s(&roll).is_some_and(|d20s| d20s > 1) {
            return Err(Problem::SeveralSaves.at(roll.place));
        }
        Ok(Expression::Saves(Box::new(Saves { damage, times, save: Check { roll, kind, target } })))
    }

    /// How many d20s a trial roll keeps. That refuses early what every roll would be refused for.
    pub(super) fn kept_d20s(&self, sum: &Node) -> Option<usize> {
        let (sum, mut dice) = (Expression::Sum(sum.clone()), KeyedDice::new([2; 32]));
        let roll = sum.roll_within(&mut dice, self.limits, self.work).ok()?;
        roll.records().next().map(|record| record.kept_d20s().count())
    }

    /// Damage or an AC.
    fn amount(&self, sum: Option<&Term>, part: Place) -> Result<Node, Error> {
        let sum = sum.ok_or_else(|| Problem::Unfinished.at(part))?;
        self.unchecked(Side::new(Opening::Typed(sum)), Bare::Numbers)
    }

    fn unchecked(&self, side: Side<'_>, bare: Bare) -> Result<Node, Error> {
        match self.side(side, bare)? {
            (sum, None) => Ok(sum),
            (sum, Some((_, target))) => {
                Err(Problem::MisplacedCheck.at(sum.place.after().to(target.place)))
            }
        }
    }

    #[inline]
    fn side(&self, side: Side<'_>, bare: Bare) -> Result<(Node, Option<Target>), Error> {
        let (mut sum, mut target) = match side.opening {
            Opening::Nothing(place) => (plain_dice(1, 20, place), None),
            Opening::Lowered(sum) => (sum, None),
            Opening::Typed(Term { kind: TermKind::Tested(test), place }) => {
                if test.sum.is_whole() {
                    return Err(self.number_or_die(test.sum.place, test.sign.1, *place));
                }
                self.tested(self.sum(&test.sum, bare)?, test, true)?
            }
            Opening::Typed(sum) => (self.sum(sum, bare)?, None),
        };
        if let Some((relation, typed, place)) = side.check {
            let kind = relation.map_or(CheckKind::Versus, CheckKind::Dc);
            if target.replace((kind, self.node(typed)?)).is_some() {
                return Err(Problem::MisplacedCheck.at(place));
            }
            // Percentile systems roll under their target, which `vs` does not.
            if kind == CheckKind::Versus
                && sum.any_pool(|pool| pool.has_sides(100))
                && !sum.has_d20()
            {
                let word = place.before().until(typed.place);
                let readings = ["dc<=", "dc "].map(|dc| self.replaced(word, dc));
                return Err(Problem::PercentileVersus.at(word).suggesting(readings));
            }
        }
        if let Some((end, place)) = side.advantage {
            let mut d20s = Vec::new();
            sum.d20_pools(&mut d20s);
            if let Some((_, target)) = target.as_mut().filter(|_| side.is_advantage_last) {
                target.d20_pools(&mut d20s);
            }
            if !give_advantage(d20s, end) {
                return Err(Problem::AdvantageNeedsD20.at(place));
            }
        }
        match &target {
            Some((_, target)) => self.ensure_dice_within(&[&sum, target])?,
            None => self.ensure_dice_within(&[&sum])?,
        }
        Ok((sum, target))
    }

    /// Spells out the dice in `20` and `+5`, where `bare` says that they have any.
    #[inline]
    fn sum(&self, term: &Term, bare: Bare) -> Result<Node, Error> {
        if let TermKind::Signed { term: bonus, .. } = &term.kind
            && bonus.is_whole()
            && bare != Bare::Numbers
            && self.typed(term.place.before().until(bonus.place)).trim().chars().count() == 1
        {
            return self.with_d20(term);
        }
        if let TermKind::Number(token) = term.kind
            && token.is_whole()
            && bare == Bare::Dice
        {
            return self.one_die(self.whole(token), term.place);
        }
        let sum = self.node(term)?;
        // Printed bare, the result of `--5` would read back as a d5.
        let reads_as_dice = bare == Bare::Dice || matches!(sum.kind, Kind::Negate(_));
        Ok(if reads_as_dice && is_lone_number(&sum) { in_parentheses(sum) } else { sum })
    }

    /// A d20 with a signed bonus.
    pub(super) fn with_d20(&self, bonus: &Term) -> Result<Node, Error> {
        let d20 = plain_dice(1, 20, bonus.place.before());
        match &bonus.kind {
            TermKind::Signed { is_negative: true, term } => {
                self.joined(d20, Operator::Subtract, term)
            }
            TermKind::Signed { term, .. } => self.joined(d20, Operator::Add, term),
            _ => self.joined(d20, Operator::Add, bonus),
        }
    }

    pub(super) fn one_die(&self, sides: i64, place: Place) -> Result<Node, Error> {
        Faces::numbered(&Number::whole(sides)).map_err(|problem| problem.at(place))?;
        Ok(plain_dice(1, sides, place))
    }

    /// Alone, `20` is a d20. In `2 > 1` the number is more likely just a number.
    fn number_or_die(&self, number: Place, sign: Place, whole: Place) -> Error {
        let is_a_letter = self.typed(sign).starts_with(char::is_alphabetic);
        let as_count = is_a_letter.then(|| self.replaced(number.after().to(sign), "d"));
        let as_die = self.replaced(number.before(), "d");
        Problem::NumberOrDie.at(whole).suggesting(as_count.into_iter().chain([as_die]))
    }
}

fn is_lone_number(node: &Node) -> bool {
    match &node.kind {
        Kind::Number(number) => number.as_whole().is_some(),
        Kind::Negate(inner) => is_lone_number(inner),
        _ => false,
    }
}
