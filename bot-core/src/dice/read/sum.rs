//! Takes one sum, with its check, from tokens to a checked tree.

use chumsky::extra::SimpleState;

use super::build::Builder;
use super::shorthand::Spelling;
use super::token::{Lexeme, Token};
use super::{grammar, pools, shorthand, suffix, suggest};
use crate::dice::limits::MAX_NESTING;
use crate::dice::tree::{Expression, Kind, Node, Source};
use crate::dice::work::Work;
use crate::dice::{Error, Limits, Problem};

/// What the parts of one roll are read with.
pub(super) struct Reading<'r> {
    /// The whole message.
    pub text: &'r str,
    /// Where the roll starts in it.
    pub start: usize,
    pub is_named: bool,
    pub limits: &'r Limits,
    pub work: &'r Work,
}

/// What numbers with no dice stand for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bare {
    /// `20` is a d20, and `+5` is a d20 + 5.
    Dice,
    Numbers,
}

impl Reading<'_> {
    pub(super) fn sum(
        &self,
        mut lexemes: Vec<Lexeme>,
        bare: Bare,
    ) -> Result<(Expression, Spelling), Error> {
        ensure_shallow(&lexemes)?;
        suffix::refuse_keep_by_test(self.text, &lexemes)?;
        shorthand::refuse_tested_number(self.text, &lexemes)?;
        let advantage = shorthand::take_advantage(&mut lexemes)?;
        let spelling = match bare {
            Bare::Dice => shorthand::expand_bare_numbers(&mut lexemes, self.start),
            Bare::Numbers => Spelling::Notation,
        };
        let mut expression = self.parse(lexemes)?;
        if is_lone_number(&expression.body)
            && (bare == Bare::Dice || matches!(expression.body.kind, Kind::Negate(_)))
        {
            // Printed bare, the result of `--5` would read back as a d5.
            let inner = Box::new(expression.body.clone());
            expression.body.kind = Kind::Parentheses(inner);
        }
        let spelling = match advantage {
            Some(advantage) => advantage.apply(&mut expression).map(|()| Spelling::Notation)?,
            None => spelling,
        };
        ensure_dice_within(&expression, self.limits, self.work)?;
        Ok((expression, spelling))
    }

    fn parse(&self, lexemes: Vec<Lexeme>) -> Result<Expression, Error> {
        let builder = Builder {
            text: self.text.to_owned(),
            lexemes,
            reached: 0,
            first_error: None,
            work: self.work.rest(),
        };
        let mut builder = SimpleState(builder);
        let parsed = grammar::parse(&mut builder).map(|clause| builder.outermost(clause));
        self.work.spend(builder.work.spent() as usize)?;
        let expression = parsed.map_err(|index| {
            suggest::syntax_error(self.text, &builder.lexemes, index, self.is_named)
        })?;
        builder.0.first_error.map_or(Ok(expression), Err)
    }
}

fn is_lone_number(node: &Node) -> bool {
    match &node.kind {
        Kind::Number(number) => number.as_whole().is_some(),
        Kind::Negate(inner) => is_lone_number(inner),
        _ => false,
    }
}

/// Runs before the grammar, whose recursion follows the brackets.
fn ensure_shallow(lexemes: &[Lexeme]) -> Result<(), Error> {
    let mut depth: usize = 0;
    for lexeme in lexemes {
        match lexeme.token {
            Token::Open(_) if depth == MAX_NESTING => {
                return Err(Problem::TooDeep(MAX_NESTING as u64).at(lexeme.place));
            }
            Token::Open(_) => depth += 1,
            Token::Close(_) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

/// Counts the dice known in advance. The evaluator counts those that other dice decide.
pub(super) fn ensure_dice_within(
    expression: &Expression,
    limits: &Limits,
    work: &Work,
) -> Result<(), Error> {
    let (mut dice, mut first_past) = (0_i64, None);
    expression.visit(&mut |node| {
        if let Kind::Pool(pool) = &node.kind
            && let Source::Dice { count, .. } = &pool.source
        {
            dice = dice.saturating_add(pools::known(count, work).map_or(0, |count| count.floor()));
            first_past = first_past.or((dice > limits.dice as i64).then_some(node.place));
        }
    });
    first_past.map_or(Ok(()), |place| Err(Problem::TooManyDice(limits.dice as u64).at(place)))
}
