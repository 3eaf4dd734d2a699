//! What a game declares about itself.

use std::fmt;
use std::sync::Arc;

use super::{Arguments, Rules};
use crate::basics::{Outcome, Outcomes};
use crate::tree::Rule;

/// Reads a game's arguments. `None` means that one is wrong or missing.
type Reader = fn(&mut Arguments) -> Option<Rules>;

/// A game's roll. A bot takes it with `BotBuilder::game`.
///
/// The Fluent message `game-WORD`, if there is one, explains its arguments in `/help`.
pub struct Game {
    word: &'static str,
    aliases: &'static [&'static str],
    title: &'static str,
    pub(crate) syntax: &'static str,
    examples: &'static [&'static str],
    successes: &'static [&'static str],
    failures: &'static [&'static str],
    pub(crate) flags: &'static [&'static str],
    pub(crate) maker: Maker,
    pub(crate) spellings: &'static [(&'static str, &'static str)],
}

pub(crate) enum Maker {
    Code(Reader),
    /// In the rule language.
    Text(Arc<Rule>),
}

impl Game {
    /// A game whose rolls start with `word`: a letter and then letters or digits, in lower case.
    pub const fn new(word: &'static str, title: &'static str, rule: Reader) -> Self {
        Self {
            word,
            aliases: &[],
            title,
            syntax: "",
            examples: &[],
            successes: &[],
            failures: &[],
            flags: &[],
            maker: Maker::Code(rule),
            spellings: &[],
        }
    }

    /// Sets its other words.
    pub const fn also(mut self, aliases: &'static [&'static str]) -> Self {
        self.aliases = aliases;
        self
    }

    /// Says what follows the word, as in `N [dc 1]`.
    pub const fn syntax(mut self, syntax: &'static str) -> Self {
        self.syntax = syntax;
        self
    }

    /// Sets whole rolls to show and to tap. The first is offered after a mistake.
    pub const fn examples(mut self, examples: &'static [&'static str]) -> Self {
        self.examples = examples;
        self
    }

    /// Lists its outcomes from best to worst. A reply shows `hard-success` as "Hard Success".
    pub const fn outcomes(
        mut self,
        successes: &'static [&'static str],
        failures: &'static [&'static str],
    ) -> Self {
        (self.successes, self.failures) = (successes, failures);
        self
    }

    /// Lists what can be true beside any outcome.
    pub const fn flags(mut self, flags: &'static [&'static str]) -> Self {
        self.flags = flags;
        self
    }

    /// Lists other bots' spellings, each with the arguments that it stands for. With
    /// `("A wod B", "A diff B")`, `4wod8` is `wod 4 diff 8`. A capital stands for a number, and
    /// spaces part the numbers, words and signs. The first spelling that starts the roll applies.
    pub const fn spellings(mut self, spellings: &'static [(&'static str, &'static str)]) -> Self {
        self.spellings = spellings;
        self
    }

    /// The lines of its rule, if it is written in the rule language.
    pub fn rule_lines(&self) -> Option<Vec<String>> {
        if let Maker::Text(rule) = &self.maker { Some(rule.printed_lines()) } else { None }
    }

    /// The main word, which usage is counted under.
    pub const fn word(&self) -> &'static str {
        self.word
    }

    /// The main word and then the others.
    pub fn words(&self) -> impl Iterator<Item = &'static str> + use<> {
        [self.word].into_iter().chain(self.aliases.iter().copied())
    }

    /// The game's name.
    pub const fn title(&self) -> &'static str {
        self.title
    }

    /// The word with its syntax, as in `sr N [dc 1]`.
    pub fn usage(&self) -> String {
        format!("{} {}", self.word, self.syntax).trim_end().to_owned()
    }

    /// Its examples.
    pub const fn example_rolls(&self) -> &'static [&'static str] {
        self.examples
    }

    /// Its outcomes from best to worst, and then its flags.
    pub fn terms(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.successes.iter().chain(self.failures).chain(self.flags).copied()
    }

    pub(crate) fn declared_outcomes(&self) -> Outcomes {
        let own = |keys: &[&'static str]| keys.iter().copied().map(Outcome::Game).collect();
        Outcomes { successes: own(self.successes), failures: own(self.failures) }
    }

    /// Those of its [terms](Self::terms) that are flags.
    pub fn flag_terms(&self) -> &'static [&'static str] {
        self.flags
    }

    /// Whether one of its words, or a word of its title, starts with `typed`.
    pub fn is_meant_by(&self, typed: &str) -> bool {
        let (typed, title) = (typed.to_lowercase(), self.title.to_lowercase());
        let mut starts = title.match_indices(&typed).map(|(at, _)| at);
        self.words().any(|word| word.starts_with(&typed))
            || starts.any(|at| !title[..at].ends_with(char::is_alphanumeric))
    }
}

/// Two definitions are the same game only if they are the same definition.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word)
    }
}

/// The English for an outcome or a flag: `hard-success` is "Hard Success".
pub fn title_of(term: &str) -> String {
    let capitalized = |word: &str| match word.split_at_checked(1) {
        Some((first, rest)) if word != "with" => first.to_uppercase() + rest,
        _ => word.to_owned(),
    };
    term.split('-').map(capitalized).collect::<Vec<_>>().join(" ")
}
