//! Splits a message into rolls, and takes each from text to tokens to a checked tree.

use super::entry::Entry;
use super::game::{self, Call};
use super::shorthand::Spelling;
use super::sum::{Reading, ensure_dice_within};
use super::token::{Lexeme, Token, covering};
use super::{lexer, name, plain, range, respell, shorthand};
use crate::dice::limits::MAX_ROLLS;
use crate::dice::tree::{Expression, Source};
use crate::dice::work::{Work, cost};
use crate::dice::{Error, Limits, Place, Problem};

/// One roll of a message, split into its parts but not yet parsed.
pub(super) struct Part {
    start: usize,
    /// Without the repeat.
    pub lexemes: Vec<Lexeme>,
    repeat: Option<(i64, Place)>,
    name: Option<String>,
    game: Option<Call>,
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
    for part in parts(text, limits) {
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
pub(super) fn parts(text: &str, limits: &Limits) -> impl Iterator<Item = Result<Part, Error>> {
    let (mut start, mut is_first) = (0, true);
    std::iter::from_fn(move || {
        while start < text.len() || is_first {
            let (part, next) = match part_at(text, start, limits) {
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
fn part_at(text: &str, start: usize, limits: &Limits) -> Result<(Part, usize), Error> {
    let (mut lexemes, mut end) = tokens(text, start);
    range::refuse_in_roll(text, &lexemes)?;
    let game = game::find(text, covering(&lexemes), limits.games);
    let repeat = match &game {
        Some(call) => call.times.map(|times| (times, call.place)),
        None => take_repeat(text, &mut lexemes, &mut end)?,
    };
    let (name, next) = name::read(text, end)?;
    Ok((Part { start, lexemes, repeat, name, game }, next))
}

fn take_repeat(
    text: &str,
    lexemes: &mut Vec<Lexeme>,
    end: &mut usize,
) -> Result<Option<(i64, Place)>, Error> {
    if let Some(repeat) = shorthand::expand_ability_scores(text, lexemes) {
        return Ok(Some(repeat));
    }
    // In `adv 3x d20`, the repeat comes second.
    let is_leading = matches!(lexemes[..], [Lexeme { token: Token::Advantage(_), .. }, ..]);
    let advantage = is_leading.then(|| lexemes.remove(0));
    let repeat = match repeat_by_hash(text, lexemes, end)? {
        None => shorthand::take_repeat(text, lexemes)?,
        repeat => repeat,
    };
    if let Some(advantage) = advantage {
        lexemes.insert(0, advantage);
    }
    Ok(repeat)
}

pub(super) fn tokens(text: &str, start: usize) -> (Vec<Lexeme>, usize) {
    let (mut lexemes, end) = lexer::lex(text, start);
    respell::respell(text, &mut lexemes);
    (lexemes, end)
}

/// `rolls` is the number of rolls in the message so far.
fn entry(
    text: &str,
    Part { start, lexemes, repeat, name, game }: Part,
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
    let reading = Reading { text, start, is_named: name.is_some(), limits, work };
    let typed = covering(&lexemes);
    let (expression, spelling) = match game {
        Some(call) => (call.read(text, limits)?, Spelling::Notation),
        None => reading
            .whole(lexemes)
            .map_err(|error| game::with_near_misses(error, text, typed, limits.games))?,
    };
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

fn rolls_dice(expression: &Expression) -> bool {
    expression.game().is_some()
        || expression.any_pool(|pool| matches!(pool.source, Source::Dice { .. }))
}
