//! Rolls that are more than one sum with a check: attacks, saves, contests and games.

use super::tree::{CheckKind, Counting, Expression, Kind, Node, Operator, Pool, Source};
use super::{Degree, Number, Place, Problem};
use crate::game::play::Play;
use crate::game::{Game, Outcomes};

const ATTACK: Outcomes = Outcomes { successes: &["critical-hit", "hit"], failures: &["miss"] };
const CONTEST: Outcomes = Outcomes { successes: &["win"], failures: &["tie", "lose"] };
const PASSING: Outcomes = Outcomes { successes: &["success"], failures: &["failure"] };
const DEGREES: Outcomes = Outcomes {
    successes: &["critical-success", "success"],
    failures: &["failure", "critical-failure"],
};

/// What an expression has beside its body and its check.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Compound {
    /// `dmg`: the check decides how much of this is dealt.
    Damage { normal: Node, critical: Node },
    /// `crit`: this is the body with each pool twice.
    Critical(Node),
    /// `save`: the body is damage, and each of these checks can lessen it.
    Saves { times: usize, save: Expression },
    /// `against`: the total is the body less this.
    Contest(Node),
    /// In odds, the sum of the damage of several rolls, each so many times. The body is unused.
    Round(Vec<(Expression, usize)>),
    /// The body is unused.
    Game(Play),
}

/// How much of the damage is dealt.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Blow {
    Nothing,
    Half,
    Whole,
    PoolsTwice,
    Double,
}

impl Blow {
    pub(crate) fn of_attack(outcome: &str) -> Self {
        match outcome {
            "critical-hit" => Self::PoolsTwice,
            "critical-success" => Self::Double,
            "hit" | "success" => Self::Whole,
            _ => Self::Nothing,
        }
    }

    pub(crate) fn after_save(outcome: &str) -> Self {
        match outcome {
            "critical-success" => Self::Nothing,
            "success" => Self::Half,
            "critical-failure" => Self::Double,
            _ => Self::Whole,
        }
    }

    /// Damage is never below 0.
    pub(crate) fn dealt(self, rolled: &Number) -> Result<Number, Problem> {
        match self {
            _ if rolled.is_negative() => Ok(Number::whole(0)),
            Self::Nothing => Ok(Number::whole(0)),
            Self::Half => Ok(Number::whole(rolled.floor() / 2)),
            Self::Whole | Self::PoolsTwice => Ok(rolled.clone()),
            Self::Double => rolled.add(rolled),
        }
    }
}

impl CheckKind {
    pub(crate) fn outcomes(self) -> Outcomes {
        match self {
            Self::Versus => DEGREES,
            Self::Dc(_) => PASSING,
            Self::Armour { .. } => ATTACK,
        }
    }

    pub(crate) fn outcome(
        self,
        total: &Number,
        target: &Number,
        natural: Option<i64>,
    ) -> Result<&'static str, Problem> {
        Ok(match (self, natural) {
            (Self::Versus, _) => Degree::of(total, target, natural).as_str(),
            (Self::Dc(comparison), _) if comparison.holds(total, target) => "success",
            (Self::Dc(_), _) => "failure",
            (Self::Armour { .. }, None) => return Err(Problem::AttackNeedsD20),
            (Self::Armour { critical_from }, Some(face)) if face >= critical_from => "critical-hit",
            (Self::Armour { .. }, Some(face)) if face > 1 && total >= target => "hit",
            (Self::Armour { .. }, Some(_)) => "miss",
        })
    }
}

pub(crate) fn contest_outcome(margin: &Number) -> &'static str {
    match margin.cmp(&Number::whole(0)) {
        std::cmp::Ordering::Greater => "win",
        std::cmp::Ordering::Equal => "tie",
        std::cmp::Ordering::Less => "lose",
    }
}

impl Expression {
    /// The game that it is a roll of, if any.
    pub fn game(&self) -> Option<&'static Game> {
        Some(self.play()?.game)
    }

    /// The number after `dc`, if it is one that no die decides.
    pub fn fixed_dc(&self) -> Option<Number> {
        let check = self.check.as_ref().filter(|check| matches!(check.kind, CheckKind::Dc(_)))?;
        super::constant(&check.target).ok().flatten()
    }

    /// Whether it is only a sum: no check, damage, contest or game.
    pub fn is_sum(&self) -> bool {
        self.check.is_none() && self.compound.is_none()
    }

    /// Whether its total is damage: it has `dmg`, `crit` or `save`.
    pub fn deals_damage(&self) -> bool {
        !matches!(self.compound(), None | Some(Compound::Contest(_) | Compound::Game(_)))
    }

    pub(crate) fn plain(body: Node) -> Self {
        Self { body, check: None, compound: None }
    }

    /// An expression that is nothing but a game or a round.
    pub(crate) fn only(compound: Compound, place: Place) -> Self {
        Self::plain(Node::new(Kind::Number(Number::whole(0)), place)).with(compound)
    }

    pub(crate) fn with(self, compound: Compound) -> Self {
        Self { compound: Some(Box::new(compound)), ..self }
    }

    pub(crate) fn compound(&self) -> Option<&Compound> {
        self.compound.as_deref()
    }

    pub(crate) fn play(&self) -> Option<&Play> {
        if let Compound::Game(play) = self.compound()? { Some(play) } else { None }
    }

    pub(crate) fn check_kind(&self) -> Option<CheckKind> {
        Some(self.check.as_ref()?.kind)
    }

    /// Whether it is a sum, with no more than a `dc` or a `vs`.
    pub(crate) fn is_simple(&self) -> bool {
        self.compound.is_none() && !matches!(self.check_kind(), Some(CheckKind::Armour { .. }))
    }

    pub(crate) fn outcomes(&self) -> Outcomes {
        match self.compound() {
            Some(Compound::Game(play)) => play.game.outcomes,
            Some(Compound::Contest(_)) => CONTEST,
            _ => self.check_kind().map_or(Outcomes::NONE, CheckKind::outcomes),
        }
    }

    /// Visits every node that was typed.
    pub(crate) fn visit<'t>(&'t self, visitor: &mut impl FnMut(&'t Node)) {
        self.body.visit(visitor);
        if let Some(check) = &self.check {
            check.target.visit(visitor);
        }
        match self.compound() {
            Some(Compound::Damage { normal: node, .. } | Compound::Contest(node)) => {
                node.visit(visitor)
            }
            Some(Compound::Saves { save, .. }) => save.visit(visitor),
            Some(Compound::Round(rolls)) => rolls.iter().for_each(|(roll, _)| roll.visit(visitor)),
            Some(Compound::Critical(_) | Compound::Game(_)) | None => {}
        }
    }

    pub(crate) fn any_pool(&self, wanted: impl Fn(&Pool) -> bool) -> bool {
        let mut found = false;
        self.visit(&mut |node| found |= matches!(&node.kind, Kind::Pool(pool) if wanted(pool)));
        found
    }

    /// The pool whose count of successes is the whole result, if there is one.
    pub(crate) fn counted_pool(&self) -> Option<(&Counting, Place)> {
        let mut node = self.compound.is_none().then(|| self.body.bare())?;
        loop {
            let pool = node.as_pool()?;
            match (&pool.counting, pool.members()) {
                (Some(counting), _) => return Some((counting, node.place)),
                (None, [only]) if pool.modifiers.is_empty() => node = only.bare(),
                _ => return None,
            }
        }
    }
}

impl Node {
    /// This damage as a critical hit deals it: each pool of dice is rolled twice and added.
    pub(crate) fn with_pools_twice(mut self) -> Self {
        self.double_pools();
        self
    }

    fn double_pools(&mut self) {
        if matches!(&self.kind, Kind::Pool(pool) if !matches!(pool.source, Source::Subtotals(_))) {
            let twice = Self::new(
                Kind::Binary(Operator::Add, Box::new([self.clone(), self.clone()])),
                self.place,
            );
            self.kind = Kind::Parentheses(Box::new(twice));
        } else {
            self.children_mut().iter_mut().for_each(Self::double_pools);
        }
    }
}
