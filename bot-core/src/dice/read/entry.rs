//! One roll of a message, with its repeats and its name.

use std::fmt;

use super::name;
use super::shorthand::Spelling;
use crate::dice::compound::Compound;
use crate::dice::tree::{CheckKind, Expression};
use crate::dice::{Error, Place, Problem};

/// One roll of a message, such as `6x 4d6kh3 "Stats"`. It displays in canonical form.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub(crate) expression: Expression,
    pub(crate) times: usize,
    pub(crate) name: Option<String>,
    pub(super) spelling: Spelling,
}

impl Entry {
    /// What to roll.
    pub fn expression(&self) -> &Expression {
        &self.expression
    }

    /// How many times to roll it.
    pub fn times(&self) -> usize {
        self.times
    }

    /// The name, as typed.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Whether no notation was typed, so that it is the d20 that stands for nothing.
    pub fn is_default(&self) -> bool {
        self.spelling == Spelling::Nothing
    }

    /// Whether it was typed as numbers alone, such as `20` or `4 6`.
    pub fn is_bare_numbers(&self) -> bool {
        self.spelling == Spelling::BareNumbers
    }

    /// The canonical form of a whole message.
    pub fn joined(entries: &[Self]) -> String {
        entries.iter().map(Self::to_string).collect::<Vec<_>>().join("; ")
    }

    /// Names a roll that has no name yet.
    pub fn name_by_default(&mut self, name: &str) {
        self.name = self.name.take().or_else(|| name::tidy(name));
    }

    /// The only roll of `entries`, or else the sum of their damage if all of them deal some.
    pub(crate) fn round(mut entries: Vec<Self>) -> Result<Self, Error> {
        let rolls: usize = entries.iter().map(Self::times).sum();
        let is_attack =
            |entry: &Self| matches!(entry.expression.check_kind(), Some(CheckKind::Armour { .. }));
        let all_deal_damage = entries.iter().all(|entry| entry.expression.deals_damage());
        if rolls > 1 && !all_deal_damage && entries.iter().all(is_attack) {
            return Err(Problem::RoundNeedsDamage.into());
        } else if rolls == 1 || !all_deal_damage {
            return Self::single(entries);
        }
        let name = if let [only] = &mut entries[..] { only.name.take() } else { None };
        let round = Compound::Round(
            entries.into_iter().map(|entry| (entry.expression, entry.times)).collect(),
        );
        Ok(Self {
            expression: Expression::only(round, Place::default()),
            times: 1,
            name,
            spelling: Spelling::Notation,
        })
    }

    /// The only roll of `entries`, for commands that take no more.
    pub(crate) fn single(mut entries: Vec<Self>) -> Result<Self, Error> {
        let only = entries.pop().filter(|entry| entry.times == 1 && entries.is_empty());
        only.ok_or_else(|| Problem::OneRollOnly.into())
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let notation = self.expression.to_string();
        match self.times {
            1 => write!(f, "{notation}")?,
            // An `x` before a bracket could multiply.
            times if notation.starts_with('(') => write!(f, "{times}#{notation}")?,
            times => write!(f, "{times}x {notation}")?,
        }
        self.name.iter().try_for_each(|name| write!(f, " {}", name::quoted(name)))
    }
}
