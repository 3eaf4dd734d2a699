//! Reads a message. Each file uses only those before it in this list:
//!
//! 1. `characters`, `token` and `vocabulary` say what things stand for, and `edit` changes text.
//! 2. `lexer` makes tokens, and `respell`, `shorthand` and `name` take what people type around them.
//! 3. `pools`, `build`, `suffix` and `check` make the tree, as `grammar` recognizes its parts.
//! 4. `words` and `suggest` explain text that the grammar stops at.
//! 5. `sum` runs all that for one sum, and `compound` for each part of an attack or a contest.
//! 6. `message` reads each `entry` so, or as a `game`, or by the shortcut in `plain`.
//! 7. `range` finds a range for odds, and `hint` finds what another bot would make of text that was read.

mod build;
pub(crate) mod characters;
mod check;
mod compound;
mod edit;
mod entry;
mod game;
mod grammar;
mod hint;
mod lexer;
mod message;
mod name;
mod plain;
mod pools;
pub(crate) mod range;
mod respell;
mod shorthand;
mod suffix;
mod suggest;
mod sum;
mod token;
mod vocabulary;
mod words;

use std::str::FromStr;

pub use entry::Entry;
pub(crate) use hint::MOST_HINTS;
pub use hint::{Hint, HintKind, hints};
pub(crate) use vocabulary::english_word;

use self::token::Token;
use super::tree::Expression;
use super::work::{READING_STEPS, SUGGESTING_STEPS, Work};
use super::{Error, Limits};

/// So much of a message is enough to tell a roll from talk.
const TALK_CHARACTERS: usize = 200;

/// Reads everything typed after `/roll`: one or more rolls, each with its repeats and its name.
pub fn parse(text: &str, limits: &Limits) -> Result<Vec<Entry>, Error> {
    message::read(text, limits, &Work::new(READING_STEPS)).map_err(|error| {
        let work = Work::new(SUGGESTING_STEPS);
        suggest::verified(text, error, |fixed| {
            // A correction has to be readable within the work that it would get by itself.
            let before = work.spent();
            message::read(fixed, limits, &work)?;
            Ok(Work::new(READING_STEPS).spend((work.spent() - before) as usize)?)
        })
    })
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

/// Whether a message with no command is meant as a roll: it names dice before any other word,
/// or it is a game with a number in it.
pub(crate) fn starts_with_dice(text: &str, limits: &Limits) -> bool {
    let text = characters::cut(text, TALK_CHARACTERS);
    let (lexemes, _) = message::tokens(text, 0);
    if let Some(call) = game::find(text, token::covering(&lexemes), limits.games) {
        return text.contains(char::is_numeric) && call.read(text, limits).is_ok();
    }
    let mut notation = lexemes
        .iter()
        .map(|lexeme| lexeme.token)
        .take_while(|token| !matches!(token, Token::Word | Token::Unknown));
    notation.by_ref().any(|token| token == Token::D)
        && matches!(
            notation.next(),
            Some(Token::Whole(_) | Token::F | Token::D | Token::Open(_) | Token::Operator(_))
        )
}
