//! Reads a message: splits it into rolls, and takes each from text to tokens to a checked tree.

mod build;
pub(crate) mod characters;
mod check;
mod edit;
mod grammar;
mod lexer;
mod name;
mod plain;
mod pools;
mod shorthand;
mod suffix;
mod suggest;
mod token;

use std::fmt;
use std::str::FromStr;

use chumsky::extra::SimpleState;
pub(crate) use shorthand::Form;

use self::build::Builder;
use self::token::{Lexeme, Token, covering};
use super::limits::{MAX_NESTING, MAX_ROLLS};
use super::tree::{Expression, Kind, Node, Source};
use super::{Error, Limits, Problem, Span};

/// Reads everything typed after `/roll`: one or more rolls, each with its repeats and its name.
pub fn parse(text: &str, limits: &Limits) -> Result<Vec<Entry>, Error> {
    read(text, limits)
        .map_err(|error| suggest::verified(error, |fixed| read(fixed, limits).map(drop)))
}

/// One roll of a message, such as `6x 4d6kh3 "Stats"`. It displays in canonical form.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub(crate) expression: Expression,
    pub(crate) times: usize,
    pub(crate) name: Option<String>,
    pub(crate) form: Form,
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

    /// Names a roll that has no name yet.
    pub(crate) fn name_by_default(&mut self, name: &str) {
        self.name = self.name.take().or_else(|| name::tidy(name));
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

/// Reads a single roll under the default limits, and ignores its name.
impl FromStr for Expression {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Entry::single(parse(text, &Limits::default())?)?.expression)
    }
}

/// Whether `text` is notation still being typed inside a bracket, as in `max(1d6, 1d`.
pub(crate) fn has_open_bracket(text: &str) -> bool {
    let (lexemes, _) = lexer::lex(text, 0);
    !suggest::open_brackets(&lexemes).is_empty()
        && lexemes.iter().all(|lexeme| lexeme.token != Token::Word)
}

fn read(text: &str, limits: &Limits) -> Result<Vec<Entry>, Error> {
    if text.len() > limits.characters && text.chars().nth(limits.characters).is_some() {
        return Err(Problem::TooLong(limits.characters as u64).into());
    }
    let Some(expression) = plain::read(text) else { return read_in_full(text, limits) };
    ensure_dice_within(&expression, limits)?;
    Ok(vec![Entry { expression, times: 1, name: None, form: Form::Notation }])
}

fn read_in_full(text: &str, limits: &Limits) -> Result<Vec<Entry>, Error> {
    let mut entries = Vec::with_capacity(1);
    let (mut start, mut rolls) = (0, 0);
    while start < text.len() || entries.is_empty() {
        let (mut lexemes, mut end) = lexer::lex(text, start);
        // In `adv 3x d20`, the repeat comes second.
        let leading = matches!(lexemes[..], [Lexeme { token: Token::Advantage(_), .. }, ..]);
        let advantage = leading.then(|| lexemes.remove(0));
        let repeat = match repeat_by_hash(text, &mut lexemes, &mut end)? {
            None => shorthand::take_repeat(text, &mut lexemes)?,
            repeat => repeat,
        };
        if let Some(advantage) = advantage {
            lexemes.insert(0, advantage);
        }
        let (name, next) = name::read(text, end)?;
        let is_blank = lexemes.is_empty() && name.is_none();
        if !is_blank || (next >= text.len() && entries.is_empty()) {
            let (times, span) = repeat.unwrap_or((1, covering(&lexemes)));
            rolls = times.saturating_add(rolls);
            if times == 0 {
                return Err(Problem::BadRepeat.at(span));
            } else if rolls > MAX_ROLLS as i64 {
                return Err(Problem::TooManyRolls(MAX_ROLLS as u64).at(span));
            }
            let (expression, form) = expression(text, lexemes, start, name.is_some())?;
            ensure_dice_within(&expression, limits)?;
            if times > 1 && !rolls_dice(&expression) {
                return Err(Problem::BadRepeat.at(span));
            }
            entries.push(Entry { expression, times: times as usize, name, form });
        }
        start = next;
    }
    Ok(entries)
}

/// `6#4d6kh3` repeats, while `20 # luck` names a d20. On a repeat, moves on to what follows it.
fn repeat_by_hash(
    text: &str,
    lexemes: &mut Vec<Lexeme>,
    end: &mut usize,
) -> Result<Option<(i64, Span)>, Error> {
    let [Lexeme { token: Token::Whole(times), span }] = lexemes[..] else { return Ok(None) };
    if !text[*end..].starts_with(['#', '＃']) {
        return Ok(None);
    }
    let (rest, rest_end) = lexer::lex(text, text.ceil_char_boundary(*end + 1));
    let notation = || rest.iter().take_while(|lexeme| lexeme.token != Token::Word);
    if notation().any(|lexeme| lexeme.token.rolls_dice()) {
        (*lexemes, *end) = (rest, rest_end);
        return Ok(Some((times, span)));
    }
    let is_bare_notation = !rest.is_empty() && notation().count() == rest.len();
    if is_bare_notation && span.end() == *end {
        return Err(Problem::BadRepeat.at(span.to(covering(&rest))));
    }
    Ok(None)
}

fn expression(
    text: &str,
    mut lexemes: Vec<Lexeme>,
    start: usize,
    named: bool,
) -> Result<(Expression, Form), Error> {
    ensure_shallow(&lexemes)?;
    suffix::refuse_keep_by_test(text, &lexemes)?;
    let advantage = shorthand::take_advantage(&mut lexemes)?;
    let form = shorthand::expand_bare_numbers(&mut lexemes, start);
    let mut builder = SimpleState(Builder { text: text.to_owned(), lexemes, first_error: None });
    let clause = grammar::parse(&mut builder)
        .map_err(|index| suggest::syntax_error(text, &builder.lexemes, index, named))?;
    let mut expression = builder.outermost(clause);
    if let Some(error) = builder.0.first_error {
        return Err(error);
    }
    if is_lone_number(&expression.body) {
        // Printed bare, the result of `--5` would read back as a d5.
        let inner = Box::new(expression.body.clone());
        expression.body.kind = Kind::Parentheses(inner);
    }
    let Some(advantage) = advantage else { return Ok((expression, form)) };
    advantage.apply(&mut expression)?;
    Ok((expression, Form::Notation))
}

fn is_lone_number(node: &Node) -> bool {
    match &node.kind {
        Kind::Number(number) => number.as_whole().is_some(),
        Kind::Negate(inner) => is_lone_number(inner),
        _ => false,
    }
}

fn rolls_dice(expression: &Expression) -> bool {
    expression.body.has_dice() || expression.check.as_ref().is_some_and(|c| c.target.has_dice())
}

/// Runs before the grammar, whose recursion follows the brackets.
fn ensure_shallow(lexemes: &[Lexeme]) -> Result<(), Error> {
    let mut depth: usize = 0;
    for lexeme in lexemes {
        match lexeme.token {
            Token::Open(_) if depth == MAX_NESTING => {
                return Err(Problem::TooDeep(MAX_NESTING as u64).at(lexeme.span));
            }
            Token::Open(_) => depth += 1,
            Token::Close(_) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

/// Counts the dice known in advance. The evaluator counts those that other dice decide.
fn ensure_dice_within(expression: &Expression, limits: &Limits) -> Result<(), Error> {
    let (mut dice, mut first_past) = (0_i64, None);
    expression.visit(&mut |node| {
        if let Kind::Pool(pool) = &node.kind
            && let Source::Dice { count, .. } = &pool.source
        {
            dice = dice.saturating_add(pools::known(count).map_or(0, |count| count.floor()));
            first_past = first_past.or((dice > limits.dice as i64).then_some(node.span));
        }
    });
    first_past.map_or(Ok(()), |span| Err(Problem::TooManyDice(limits.dice as u64).at(span)))
}
