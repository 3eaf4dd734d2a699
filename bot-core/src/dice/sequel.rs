//! Rolls the parts of a [`Compound`], in the order in which they are typed.

use super::compound::{Blow, Compound, contest_outcome};
use super::evaluate::Evaluator;
use super::roll::{Computed, Record};
use super::tree::{Expression, Kind, Node, Operator};
use super::work::{Work, cost};
use super::{DiceSource, Die, DieState, Error, Limits, Number, Roll};
use crate::game::Played;

/// What a compound roll came to, beside its body and its check.
#[derive(Clone, Debug)]
pub(crate) enum Sequel<'e> {
    /// `attack` is `None` for `crit` alone, and `damage` after a miss.
    Damage {
        attack: Option<Number>,
        damage: Option<Damage<'e>>,
    },
    /// Each target's save, and the damage that it takes.
    Saves {
        rolled: Number,
        targets: Vec<(Roll<'e>, Number)>,
    },
    Contest {
        own: Number,
        other: Computed<'e>,
    },
    Game(Played),
}

#[derive(Clone, Debug)]
pub(crate) struct Damage<'e> {
    pub rolled: Computed<'e>,
    /// What is dealt under each tag, and under none. Empty if nothing is tagged.
    pub by_tag: Vec<(Option<&'e str>, Number)>,
}

impl<'e> Roll<'e> {
    /// How an attack, a contest or a game ended, such as `critical-hit`, `tie` or `hard-success`.
    pub fn outcome(&self) -> Option<&'static str> {
        match self.sequel() {
            Some(Sequel::Game(played)) => played.ruling.outcome,
            Some(Sequel::Contest { .. }) => Some(contest_outcome(&self.total)),
            _ if self.expression.is_simple() => None,
            _ => self.check_outcome(),
        }
    }

    /// What a game found true beside its outcome.
    pub fn flags(&self) -> &[&'static str] {
        self.played().map_or(&[], |played| &played.ruling.flags)
    }

    /// The attack's own total, in a roll with `dmg`.
    pub fn attack(&self) -> Option<&Number> {
        if let Sequel::Damage { attack, .. } = self.sequel()? { attack.as_ref() } else { None }
    }

    pub(crate) fn sequel(&self) -> Option<&Sequel<'e>> {
        self.sequel.as_deref()
    }

    pub(crate) fn played(&self) -> Option<&Played> {
        if let Sequel::Game(played) = self.sequel()? { Some(played) } else { None }
    }

    pub(crate) fn check_outcome(&self) -> Option<&'static str> {
        let (kind, target) = self.check()?;
        kind.outcome(self.checked_total(), target, self.natural).ok()
    }

    pub(crate) fn checked_total(&self) -> &Number {
        self.attack().unwrap_or(&self.total)
    }
}

impl<'e> Sequel<'e> {
    pub(super) fn records(&self) -> Vec<&Record<'e>> {
        match self {
            Self::Damage { damage, .. } => {
                damage.iter().map(|damage| &damage.rolled.record).collect()
            }
            Self::Saves { targets, .. } => targets.iter().map(|(save, _)| &save.record).collect(),
            Self::Contest { other, .. } => vec![&other.record],
            Self::Game(_) => Vec::new(),
        }
    }
}

impl Expression {
    /// `roll` has the body and the check.
    pub(super) fn roll_compound<'e, S: DiceSource + ?Sized>(
        compound: &'e Compound,
        mut roll: Roll<'e>,
        (source, limits, work): (&mut S, &Limits, &Work),
    ) -> Result<Roll<'e>, Error> {
        let first = std::mem::replace(&mut roll.total, Number::whole(0));
        let sequel = match compound {
            Compound::Damage { normal, critical } => {
                let outcome =
                    roll.check().map(|(kind, target)| kind.outcome(&first, target, roll.natural));
                let blow = Blow::of_attack(outcome.transpose()?.unwrap_or_default());
                let node = if blow == Blow::PoolsTwice { critical } else { normal };
                let damage = (blow != Blow::Nothing)
                    .then(|| deal(node, blow, (source, limits, work), &mut roll.total));
                Sequel::Damage { attack: Some(first), damage: damage.transpose()? }
            }
            Compound::Critical(node) => {
                let damage = deal(node, Blow::PoolsTwice, (source, limits, work), &mut roll.total)?;
                Sequel::Damage { attack: None, damage: Some(damage) }
            }
            Compound::Saves { times, save } => {
                let mut targets = Vec::with_capacity(*times);
                for _ in 0..*times {
                    let save = save.roll_within(source, limits, work)?;
                    let taken =
                        Blow::after_save(save.check_outcome().unwrap_or_default()).dealt(&first)?;
                    roll.total = roll.total.add(&taken)?;
                    targets.push((save, taken));
                }
                Sequel::Saves { rolled: Blow::Whole.dealt(&first)?, targets }
            }
            Compound::Contest(node) => {
                let mut evaluator = Evaluator::new(source, *limits, work);
                let value = evaluator.value(node)?;
                roll.total = first.subtract(&value)?;
                Sequel::Contest {
                    own: first,
                    other: Computed { node, value, record: evaluator.record },
                }
            }
            Compound::Round(rolls) => {
                for attack in
                    rolls.iter().flat_map(|(attack, times)| std::iter::repeat_n(attack, *times))
                {
                    roll.total =
                        roll.total.add(attack.roll_within(source, limits, work)?.total())?;
                }
                return Ok(roll);
            }
            Compound::Game(play) => {
                let played = play.rules.play(source, limits)?;
                work.spend(played.drawn.len() * cost::POOL)?;
                roll.total = Number::whole(played.total().into());
                roll.record.dice = dice_of(&played);
                Sequel::Game(played)
            }
        };
        Ok(Roll { sequel: Some(Box::new(sequel)), ..roll })
    }
}

/// Rolls damage term by term, and sets `total` to what is dealt.
fn deal<'e, S: DiceSource + ?Sized>(
    node: &'e Node,
    blow: Blow,
    (source, limits, work): (&mut S, &Limits, &Work),
    total: &mut Number,
) -> Result<Damage<'e>, Error> {
    // A critical hit is never refused for the dice that it doubles.
    let room = if blow == Blow::PoolsTwice { 2 } else { 1 };
    let limits =
        Limits { dice: room * limits.dice, extra_dice: room * limits.extra_dice, ..*limits };
    let mut evaluator = Evaluator::new(source, limits, work);
    let (mut value, mut by_tag) = (Number::whole(0), Vec::<(Option<&str>, Number)>::new());
    let terms = terms(node);
    // In `1d8+4[fire]` and `1d8[fire]+4`, the only tag is that of the only dice.
    let mut tags = terms.iter().filter_map(|(_, term)| tag_of(term));
    let has_one_pool = terms.iter().filter(|(_, term)| term.has_dice()).count() <= 1;
    let only_tag = tags.next().filter(|first| has_one_pool && tags.all(|tag| tag == *first));
    for (operator, term) in terms {
        let signed = operator.apply(&Number::whole(0), &evaluator.value(term)?)?;
        value = value.add(&signed)?;
        let dealt = if blow == Blow::Double { signed.add(&signed)? } else { signed };
        let tag = tag_of(term).or(only_tag);
        match by_tag.iter_mut().find(|(known, _)| *known == tag) {
            Some((_, sum)) => *sum = sum.add(&dealt)?,
            None => by_tag.push((tag, dealt)),
        }
    }
    if value.is_negative() || by_tag.iter().all(|(tag, _)| tag.is_none()) {
        by_tag.clear();
    }
    *total = blow.dealt(&value)?;
    Ok(Damage { rolled: Computed { node, value, record: evaluator.record }, by_tag })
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
