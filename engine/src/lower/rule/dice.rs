//! Lowers the dice of a rule: notation, dice with symbols, and subtotals that are kept.

use super::value::{Draft, value};
use crate::basics::{End, Error, Explosion, Place, PoolFunction, Problem, Relation, Selection};
use crate::lower::scope::Scope;
use crate::syntax::vocabulary::folded;
use crate::syntax::{Argument, Suffix, Term, TermKind, Token, TypedDice, TypedSides};
use crate::tree::{Kind, Modifier, Operand, Operation, Sort, Source, Value};

const MOST_FACES: i64 = 1_000;

impl Draft<'_> {
    pub(super) fn symbol(&self, test: &Operation, word: &Term) -> Result<Value, Error> {
        if !matches!((test, &word.kind), (Operation::Test(Relation::Equal), TermKind::Word)) {
            return Err(Problem::SymbolsForNumber.at(word.place));
        }
        let symbol = self
            .find_symbol(word.place)
            .ok_or_else(|| self.unknown(Problem::UnknownName, word.place, &self.rule.symbols))?;
        Ok(value(Operation::Symbol(symbol), Vec::new(), Sort::Number, word.place))
    }

    fn find_symbol(&self, word: Place) -> Option<usize> {
        self.rule.symbols.iter().position(|symbol| folded(symbol) == folded(self.scope.typed(word)))
    }

    pub(super) fn symbol_dice(&mut self, dice: &TypedDice, place: Place) -> Result<Value, Error> {
        let (TypedSides::Symbols(typed), sides) = &dice.sides else {
            return Err(Problem::Unexpected.at(place));
        };
        let mut faces = Vec::new();
        for (words, times) in typed {
            self.doubt_face(words, typed.len() == 1)?;
            let mut face = Vec::new();
            for &word in words {
                face.push(self.find_symbol(word).unwrap_or_else(|| {
                    self.rule.symbols.push(self.scope.typed(word).to_owned());
                    self.rule.symbols.len() - 1
                }));
            }
            face.sort_unstable();
            let index =
                self.rule.faces.iter().position(|known| *known == face).unwrap_or_else(|| {
                    self.rule.faces.push(face);
                    self.rule.faces.len() - 1
                });
            let times = times.as_ref().map_or(Ok(Some(1)), |times| {
                Ok::<_, Error>(self.scope.node(times)?.fixed().and_then(|n| n.as_whole()))
            })?;
            match times {
                Some(times @ 1..) if times + faces.len() as i64 <= MOST_FACES => {
                    faces.resize(faces.len() + times as usize, index)
                }
                Some(1..) => return Err(Problem::TooManySides(MOST_FACES as u64).at(*sides)),
                _ => return Err(Problem::BadSides.at(*sides)),
            }
        }
        let count = match &dice.count {
            Some(count) => self.number(count)?,
            None => value(Operation::Number(1.into()), Vec::new(), Sort::Number, place),
        };
        Ok(value(Operation::SymbolDice(faces), vec![count], Sort::Symbols, place))
    }

    /// `{a, b}kh1` is `highest({a, b}, 1)`.
    pub(super) fn selected(
        &mut self,
        subtotals: &Term,
        suffixes: &[Suffix],
    ) -> Result<Value, Error> {
        let mut pool = self.value(subtotals)?;
        for Suffix { keyword, argument, place } in suffixes {
            let function = match keyword {
                Token::Select(Selection::Keep(End::High)) => PoolFunction::Highest,
                Token::Select(Selection::Keep(End::Low)) => PoolFunction::Lowest,
                _ => return Err(Problem::SubtotalModifier.at(*place)),
            };
            let amount = match argument {
                Argument::Bare(amount) => self.number(amount)?,
                _ => value(Operation::Number(1.into()), Vec::new(), Sort::Number, *place),
            };
            let sort =
                if amount.operation == Operation::Number(1.into()) { Sort::Die } else { pool.sort };
            pool = value(
                Operation::Call(function),
                vec![pool, amount],
                sort,
                subtotals.place.to(*place),
            );
        }
        Ok(pool)
    }

    /// Dice notation. The rule works out what stands in its brackets.
    pub(super) fn dice(&mut self, term: &Term) -> Result<Value, Error> {
        let mut brackets = Vec::new();
        computed_operands(term, &mut brackets);
        let given: Vec<_> = brackets.iter().map(|bracket| bracket.place).collect();
        let scope = Scope { given: &given, ..*self.scope };
        let node = scope.node(term)?;
        scope.ensure_dice_within(&[&node])?;
        let parts =
            brackets.into_iter().map(|bracket| self.number(bracket)).collect::<Result<_, _>>()?;
        let sort = match &node.kind {
            Kind::Pool(pool) => {
                let is_one = |amount: &Operand| *amount == Operand::whole(1);
                let mut holds_one =
                    matches!(&pool.source, Source::Dice { count, .. } if is_one(count));
                for modifier in &pool.modifiers {
                    match modifier {
                        Modifier::Select(Selection::Keep(_) | Selection::KeepMiddle, kept) => {
                            holds_one |= is_one(kept)
                        }
                        Modifier::Explode(explosion, _) => {
                            holds_one &= *explosion == Explosion::Compound
                        }
                        _ => {}
                    }
                }
                if holds_one { Sort::Die } else { Sort::Pool }
            }
            _ => Sort::Number,
        };
        Ok(value(Operation::Dice(node), parts, sort, term.place))
    }
}

/// The counts, sides and modifiers' numbers of dice that are more than a plain number.
fn computed_operands<'t>(term: &'t Term, found: &mut Vec<&'t Term>) {
    let mut operands = Vec::new();
    match &term.kind {
        TermKind::Dice(dice) => {
            operands.extend(&dice.count);
            if let TypedSides::Numbered(sides) = &dice.sides.0 {
                operands.push(sides);
            }
        }
        TermKind::Suffixed(atom, suffixes) => {
            computed_operands(atom, found);
            operands.extend(suffixes.iter().filter_map(|suffix| match &suffix.argument {
                Argument::Bare(number) | Argument::Test(_, number) => Some(number),
                Argument::None => None,
            }));
        }
        TermKind::Bracket(inner) => computed_operands(inner, found),
        TermKind::Group(members) => {
            members.iter().for_each(|member| computed_operands(member, found))
        }
        TermKind::Chain(first, rest) => {
            computed_operands(first, found);
            rest.iter().for_each(|(_, member)| computed_operands(member, found));
        }
        _ => {}
    }
    found.extend(
        operands
            .into_iter()
            .filter(|operand| matches!(operand.kind, TermKind::Bracket(_) | TermKind::Call(..))),
    );
}
