//! Refuses commands that a platform would not accept.

use std::collections::HashSet;

use rollwright_i18n::{Catalog, TextError};

use crate::dice::{Limits, parse};
use crate::game::Game;
use crate::{ArgumentKind, Command};

const NAME_CHARACTERS: usize = 32;
pub(super) const MOST_NAMES: usize = 100;
const DESCRIPTION_CHARACTERS: usize = 100;
/// Of arguments, of subcommands, and of a choice's words.
const MOST_OPTIONS: usize = 25;
/// What a payload of 64 bytes has room for.
const PATH_CHARACTERS: usize = 48;
const LARGEST_NUMBER: u64 = (1 << 53) - 1;

/// Why a bot could not be built.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// Two commands, aliases or arguments have one name.
    #[error("the name \"{0}\" is used twice")]
    Clash(&'static str),
    /// A platform would refuse a name.
    #[error("the name \"{0}\" must have 1 to {NAME_CHARACTERS} characters from a-z, 0-9 and _")]
    BadName(&'static str),
    /// A command or an argument has no English description.
    #[error("the English Fluent text has no message \"{0}\"")]
    MissingText(String),
    /// Fluent text does not parse, repeats a message, or is too long for a menu.
    #[error("{0}")]
    BadText(String),
    /// Discord would refuse the commands' number or the order of their arguments.
    #[error("the command \"{0}\" does not fit: {1}")]
    DoesNotFit(&'static str, &'static str),
    /// A game's word would change what notation means, or its example does not roll.
    #[error("the game \"{0}\" cannot be added: {1}")]
    BadGame(&'static str, &'static str),
    /// The text of a rule is not a game.
    #[error("{origin}, line {line}: {cause}")]
    #[non_exhaustive]
    BadRule {
        /// Where the text is from.
        origin: String,
        /// The first is 1.
        line: usize,
        /// What is wrong, in English.
        cause: String,
    },
    /// No secret was given, and the operating system has no randomness to make one.
    #[error("the operating system gave no randomness")]
    NoEntropy,
}

impl From<TextError> for BuildError {
    fn from(error: TextError) -> Self {
        Self::BadText(error.to_string())
    }
}

pub(super) fn commands(commands: &[Command], catalog: &Catalog) -> Result<(), BuildError> {
    check_names(commands.iter().flat_map(Command::names))?;
    if let Some(name) = commands.iter().flat_map(Command::names).nth(MOST_NAMES) {
        return Err(BuildError::DoesNotFit(name, "a bot has at most 100 names and aliases"));
    }
    for command in commands {
        check_subcommands(command)?;
        for member in command.family() {
            check_arguments(member)?;
            check_descriptions(member, catalog)?;
        }
    }
    Ok(())
}

pub(super) fn games(games: &[&'static Game], limits: &Limits) -> Result<(), BuildError> {
    check_names(games.iter().flat_map(|game| game.words()))?;
    let limits = Limits::widest().with_games(limits.games());
    for game in games {
        if game.words().any(is_notation) {
            return Err(BuildError::BadGame(
                game.word(),
                "a word has to start with a letter, and must not be notation",
            ));
        }
        let is_its_roll = |example: &&str| {
            parse(example, &limits)
                .is_ok_and(|entries| entries[0].expression().game() == Some(game))
        };
        if !game.example_rolls().iter().all(is_its_roll) {
            return Err(BuildError::BadGame(
                game.word(),
                "one of its examples is not a roll of it",
            ));
        }
    }
    Ok(())
}

/// Whether a game with this word would change what a roll means.
pub(super) fn is_notation(word: &str) -> bool {
    let uses = ["", "6", "66", " d20", "(4)", "(4, 2)"]
        .map(|rest| [format!("{word}{rest}"), format!("2{word}{rest}")]);
    let rolls = uses.as_flattened().iter().any(|text| parse(text, &Limits::default()).is_ok());
    rolls || !word.starts_with(char::is_alphabetic) || word.len() < 2
}

fn check_names(mut names: impl Iterator<Item = &'static str>) -> Result<(), BuildError> {
    let mut seen = HashSet::new();
    names.try_for_each(|name| {
        let is_allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_');
        if !(1..=NAME_CHARACTERS).contains(&name.len()) || !name.bytes().all(is_allowed) {
            return Err(BuildError::BadName(name));
        }
        seen.insert(name).then_some(()).ok_or(BuildError::Clash(name))
    })
}

fn check_subcommands(group: &Command) -> Result<(), BuildError> {
    let subcommands = group.subcommands();
    check_names(subcommands.iter().flat_map(Command::names))?;
    let is_simple =
        |own: &Command| own.subcommands().is_empty() && own.path('.').len() <= PATH_CHARACTERS;
    let fits = subcommands.is_empty()
        || (subcommands.len() <= MOST_OPTIONS
            && group.arguments().is_empty()
            && subcommands.iter().all(is_simple));
    let rule = "a group has no arguments, and up to 25 subcommands that are no groups and whose \
        names come to 48 characters with its own";
    fits.then_some(()).ok_or(BuildError::DoesNotFit(group.name(), rule))
}

fn check_arguments(command: &Command) -> Result<(), BuildError> {
    let arguments = command.arguments();
    check_names(arguments.iter().map(|argument| argument.name()))?;
    let refuse = |rule| Err(BuildError::DoesNotFit(command.name(), rule));
    let texts = arguments.iter().filter(|argument| argument.is_text());
    if arguments.len() > MOST_OPTIONS || !texts.is_sorted_by_key(|text| !text.is_required()) {
        return refuse("it can have 25 arguments, with the required text before any other text");
    }
    let is_word = |word: &&str| {
        (1..=DESCRIPTION_CHARACTERS).contains(&word.chars().count())
            && !word.contains(char::is_whitespace)
    };
    for argument in arguments {
        match argument.kind() {
            ArgumentKind::Whole { least, most }
                if least > most
                    || least.unsigned_abs().max(most.unsigned_abs()) > LARGEST_NUMBER =>
            {
                return refuse("a range has to rise, and lie within ±(2^53 - 1)");
            }
            ArgumentKind::Choice(words)
                if !(1..=MOST_OPTIONS).contains(&words.len()) || !words.iter().all(is_word) =>
            {
                return refuse("a choice is among 1 to 25 single words");
            }
            _ => {}
        }
    }
    Ok(())
}

fn check_descriptions(command: &Command, catalog: &Catalog) -> Result<(), BuildError> {
    let question = command.on_line.as_ref().map(|(question, _)| *question);
    let mut keys = question.into_iter().chain(command.help);
    if let Some(missing) = keys.find(|key| !catalog.pick("en").has(key)) {
        return Err(BuildError::MissingText(missing.to_owned()));
    }
    for argument in [None].into_iter().chain(command.arguments().iter().map(Some)) {
        let key = command.key(argument);
        for locale in catalog.locales() {
            if !locale.has(&key) {
                return Err(BuildError::MissingText(key));
            }
            if !(1..=DESCRIPTION_CHARACTERS).contains(&locale.text(&key).chars().count()) {
                let code = locale.code();
                let rule = format!("must have 1 to {DESCRIPTION_CHARACTERS} characters");
                return Err(BuildError::BadText(format!("\"{key}\" in \"{code}\" {rule}")));
            }
        }
    }
    Ok(())
}
