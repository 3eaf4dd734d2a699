//! Games: rolls that know a rulebook. One definition gives a game's roll, its wording, its exact
//! odds, its help and its autocomplete.
//!
//! A rule reads its [`Arguments`], folds [`Dice`] into a few [`Counters`], and gives a [`Ruling`].
//! A roll runs that fold once. Odds run it on every state that the counters can be in.
//!
//! ```
//! use rollwright_core::Bot;
//! use rollwright_core::game::{Arguments, Counters, Dice, Game, Rules, Ruling};
//! use rollwright_core::testing::Conversation;
//!
//! static SIXES: Game = Game::new("sixes", "Any six", rule)
//!     .syntax("N")
//!     .examples(&["sixes 3"])
//!     .outcomes(&["success"], &["failure"]);
//!
//! fn rule(arguments: &mut Arguments) -> Option<Rules> {
//!     let dice = Dice::new(arguments.dice(1)?, 6).good(6..=6);
//!     let counted = Counters::new([0]).roll(dice, |[sixes], face| *sixes += i32::from(face == 6));
//!     Some(counted.judge(|[sixes]| Ruling::new(sixes).when(sixes > 0, "success").or("failure")))
//! }
//!
//! let mut chat = Conversation::new(Bot::builder().game(&SIXES))?;
//! assert_eq!(chat.dice([2, 6]).send("sixes2").to_string(), "sixes 2 = 1, Success\n[2, 6✓]");
//! assert!(chat.send("/odds sixes 2").to_string().contains("Success 30.56%"));
//! # Ok::<(), rollwright_core::BuildError>(())
//! ```

mod arguments;
mod dice;
mod fields;
pub(crate) mod play;
pub(crate) mod rules;

use std::fmt;

pub use arguments::Arguments;
pub(crate) use arguments::Misfit;
pub use dice::Dice;
pub(crate) use dice::Order;
pub use fields::{Field, FieldKind};
pub use play::Played;
pub use rules::{Counters, Rules, Ruling, SecondRoll};

/// Reads a game's arguments. `None` means that one is wrong or missing.
pub type Rule = fn(&mut Arguments) -> Option<Rules>;

/// A game's roll. Add it with [`BotBuilder::game`](crate::BotBuilder::game).
///
/// The Fluent message `game-WORD`, if there is one, explains its arguments in `/help`.
pub struct Game {
    word: &'static str,
    aliases: &'static [&'static str],
    title: &'static str,
    syntax: &'static str,
    examples: &'static [&'static str],
    pub(crate) outcomes: Outcomes,
    pub(crate) flags: &'static [&'static str],
    pub(crate) rule: Rule,
    pub(crate) respell: fn(&str, &str) -> Option<String>,
}

/// The ways that a roll can end, from best to worst.
#[derive(Clone, Copy)]
pub(crate) struct Outcomes {
    pub successes: &'static [&'static str],
    pub failures: &'static [&'static str],
}

impl Outcomes {
    pub(crate) const NONE: Self = Self { successes: &[], failures: &[] };

    pub(crate) fn all(self) -> impl Iterator<Item = &'static str> {
        self.successes.iter().chain(self.failures).copied()
    }
}

impl Game {
    /// A game whose rolls start with `word`: a letter and then letters or digits, in lower case.
    pub const fn new(word: &'static str, title: &'static str, rule: Rule) -> Self {
        let (outcomes, respell) = (Outcomes::NONE, |_: &str, _: &str| None);
        Self {
            word,
            aliases: &[],
            title,
            syntax: "",
            examples: &[],
            outcomes,
            flags: &[],
            rule,
            respell,
        }
    }

    /// Sets its other words.
    pub const fn also(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    /// Says what follows the word, as in `N [dc 1]`.
    pub const fn syntax(self, syntax: &'static str) -> Self {
        Self { syntax, ..self }
    }

    /// Sets whole rolls to show and to tap. The first is offered after a mistake.
    pub const fn examples(self, examples: &'static [&'static str]) -> Self {
        Self { examples, ..self }
    }

    /// Lists its outcomes from best to worst. A reply shows `hard-success` as "Hard Success".
    pub const fn outcomes(
        self,
        successes: &'static [&'static str],
        failures: &'static [&'static str],
    ) -> Self {
        Self { outcomes: Outcomes { successes, failures }, ..self }
    }

    /// Lists what can be true beside any outcome.
    pub const fn flags(self, flags: &'static [&'static str]) -> Self {
        Self { flags, ..self }
    }

    /// Reads another bot's spelling. `respell` gets the number or sign stuck to the front of the
    /// word and all that follows it, and gives the usual arguments if it knows the spelling.
    pub const fn respell(self, respell: fn(&str, &str) -> Option<String>) -> Self {
        Self { respell, ..self }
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
        self.outcomes.all().chain(self.flags.iter().copied())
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
