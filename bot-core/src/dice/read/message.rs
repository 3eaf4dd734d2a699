//! Splits a message into rolls, and takes each from text to tokens to a checked tree.

use chumsky::extra::SimpleState;

use super::build::Builder;
use super::entry::Entry;
use super::shorthand::Spelling;
use super::token::{Lexeme, Token, covering};
use super::{grammar, lexer, name, plain, pools, respell, shorthand, suffix, suggest};
use crate::dice::limits::{MAX_NESTING, MAX_ROLLS};
use crate::dice::tree::{Expression, Kind, Node, Source};
use crate::dice::work::{Work, cost};
use crate::dice::{Error, Limits, Place, Problem};

/// One roll of a message, split into its parts but not yet parsed.
pub(super) struct Part {
    start: usize,
    /// Without the repeat.
    pub lexemes: Vec<Lexeme>,
    repeat: Option<(i64, Place)>,
    name: Option<String>,
}

/// The corrections of its error are not yet tried out.
pub(super) fn read(text: &str, limits: &Limits, work: &Work) -> Result<Vec<Entry>, Error> {
    if text.len() > limits.characters && text.chars().nth(limits.characters).is_some() {
        return Err(Problem::TooLong(limits.characters as u64).into());
    }
    work.spend(text.len() * cost::BYTE)?;
    let Some(expression) = plain::read(text) else { return read_in_full(text, limits, work) };
    ensure_dice_within(&expression, limits, work)?;
    Ok(vec![Entry { expression, times: 1, name: None, spelling: Spelling::Notation }])
}

pub(super) fn read_in_full(text: &str, limits: &Limits, work: &Work) -> Result<Vec<Entry>, Error> {
    let mut entries = Vec::with_capacity(1);
    let mut rolls = 0;
    for part in parts(text) {
        let entry = entry(text, part?, &mut rolls, limits, work);
        // Without the work to look at everything, neither a tree nor an error can be trusted.
        if work.is_used_up() {
            return Err(Problem::TooCostly.into());
        }
        entries.push(entry?);
    }
    Ok(entries)
}

/// The rolls of a message. Blank ones are left out, unless there is no other.
pub(super) fn parts(text: &str) -> impl Iterator<Item = Result<Part, Error>> {
    let (mut start, mut is_first) = (0, true);
    std::iter::from_fn(move || {
        while start < text.len() || is_first {
            let (part, next) = match part_at(text, start) {
                Ok(found) => found,
                Err(error) => {
                    (start, is_first) = (text.len(), false);
                    return Some(Err(error));
                }
            };
            start = next;
            let is_blank = part.lexemes.is_empty() && part.name.is_none();
            if !is_blank || (is_first && next >= text.len()) {
                is_first = false;
                return Some(Ok(part));
            }
        }
        None
    })
}

/// The roll that starts at byte `start`, and where the next one does.
fn part_at(text: &str, start: usize) -> Result<(Part, usize), Error> {
    let (mut lexemes, mut end) = tokens(text, start);
    // In `adv 3x d20`, the repeat comes second.
    let is_leading = matches!(lexemes[..], [Lexeme { token: Token::Advantage(_), .. }, ..]);
    let advantage = is_leading.then(|| lexemes.remove(0));
    let repeat = match repeat_by_hash(text, &mut lexemes, &mut end)? {
        None => shorthand::take_repeat(text, &mut lexemes)?,
        repeat => repeat,
    };
    if let Some(advantage) = advantage {
        lexemes.insert(0, advantage);
    }
    let (name, next) = name::read(text, end)?;
    Ok((Part { start, lexemes, repeat, name }, next))
}

pub(super) fn tokens(text: &str, start: usize) -> (Vec<Lexeme>, usize) {
    let (mut lexemes, end) = lexer::lex(text, start);
    respell::respell(text, &mut lexemes);
    (lexemes, end)
}

/// `rolls` is the number of rolls in the message so far.
fn entry(
    text: &str,
    Part { start, lexemes, repeat, name }: Part,
    rolls: &mut i64,
    limits: &Limits,
    work: &Work,
) -> Result<Entry, Error> {
    let (times, place) = repeat.unwrap_or((1, covering(&lexemes)));
    *rolls = times.saturating_add(*rolls);
    if times == 0 {
        return Err(Problem::BadRepeat.at(place));
    } else if *rolls > MAX_ROLLS as i64 {
        return Err(Problem::TooManyRolls(MAX_ROLLS as u64).at(place));
    }
    let (expression, spelling) = expression(text, lexemes, start, name.is_some(), work)?;
    ensure_dice_within(&expression, limits, work)?;
    if times > 1 && !rolls_dice(&expression) {
        return Err(Problem::BadRepeat.at(place));
    }
    Ok(Entry { expression, times: times as usize, name, spelling })
}

/// `6#4d6kh3` repeats, while `20 # luck` names a d20. On a repeat, moves on to what follows it.
fn repeat_by_hash(
    text: &str,
    lexemes: &mut Vec<Lexeme>,
    end: &mut usize,
) -> Result<Option<(i64, Place)>, Error> {
    let [Lexeme { token: Token::Whole(times), place }] = lexemes[..] else { return Ok(None) };
    if !text[*end..].starts_with(['#', '＃']) {
        return Ok(None);
    }
    let (rest, rest_end) = tokens(text, text.ceil_char_boundary(*end + 1));
    let notation = || rest.iter().take_while(|lexeme| lexeme.token != Token::Word);
    if notation().any(|lexeme| lexeme.token.rolls_dice()) {
        (*lexemes, *end) = (rest, rest_end);
        return Ok(Some((times, place)));
    }
    let is_bare_notation = !rest.is_empty() && notation().count() == rest.len();
    if is_bare_notation && place.end() == *end {
        return Err(Problem::BadRepeat.at(place.to(covering(&rest))));
    }
    Ok(None)
}

fn expression(
    text: &str,
    mut lexemes: Vec<Lexeme>,
    start: usize,
    named: bool,
    work: &Work,
) -> Result<(Expression, Spelling), Error> {
    ensure_shallow(&lexemes)?;
    suffix::refuse_keep_by_test(text, &lexemes)?;
    shorthand::refuse_tested_number(text, &lexemes)?;
    let advantage = shorthand::take_advantage(&mut lexemes)?;
    let spelling = shorthand::expand_bare_numbers(&mut lexemes, start);
    let builder = Builder { text: text.to_owned(), lexemes, first_error: None, work: work.rest() };
    let mut builder = SimpleState(builder);
    let parsed = grammar::parse(&mut builder).map(|clause| builder.outermost(clause));
    work.spend(builder.work.spent() as usize)?;
    let mut expression =
        parsed.map_err(|index| suggest::syntax_error(text, &builder.lexemes, index, named))?;
    if let Some(error) = builder.0.first_error {
        return Err(error);
    }
    if is_lone_number(&expression.body) {
        // Printed bare, the result of `--5` would read back as a d5.
        let inner = Box::new(expression.body.clone());
        expression.body.kind = Kind::Parentheses(inner);
    }
    let Some(advantage) = advantage else { return Ok((expression, spelling)) };
    advantage.apply(&mut expression)?;
    Ok((expression, Spelling::Notation))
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
fn ensure_dice_within(expression: &Expression, limits: &Limits, work: &Work) -> Result<(), Error> {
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
