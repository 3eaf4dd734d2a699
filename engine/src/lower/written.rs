//! A rule by itself, as on a card or in an operator's file.

use std::sync::Arc;

use super::entry::tidy;
use super::read::corrected;
use super::scope::Scope;
use crate::basics::budget::needing;
use crate::basics::work::{READING_STEPS, Work};
use crate::basics::{Error, Outcome, Problem};
use crate::game::{Game, Maker, title_of};
use crate::limits::Limits;
use crate::syntax::{self, Body, Clause, Purpose, Token, covering};
use crate::tree::{Expression, Parameter, Rule, Ruled};

/// What a required number is in an example.
const SAMPLE: i64 = 3;

/// A rule that is not yet rolled, and so needs no arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct WrittenRule {
    rule: Arc<Rule>,
    title: Option<String>,
    start: usize,
}

impl WrittenRule {
    /// Reads one rule. A name in quotes at its end is its title.
    pub fn read(text: &str, limits: &Limits) -> Result<Self, Error> {
        let read = |text: &str, work: &Work| Self::read_once(text, limits, work);
        needing(READING_STEPS, |work| read(text, work))
            .map_err(|error| corrected(text, error, |fixed, work| read(fixed, work).map(drop)))
    }

    fn read_once(text: &str, limits: &Limits, work: &Work) -> Result<Self, Error> {
        let purpose = Purpose::OneRoll;
        let message = syntax::read(text, purpose, limits, work)?;
        let (lexemes, roll) = (&message.lexemes[..], &message.rolls[0]);
        let scope = Scope {
            text,
            lexemes,
            purpose,
            limits,
            work,
            step: None,
            takes_words: false,
            given: &[],
        };
        let Body::Rule(lines) = &roll.body else { return Err(Problem::NotARule.into()) };
        scope.range()?;
        let (rule, call) = scope.rule(lines)?;
        // Blank lines may follow the title, as they do in a file.
        let unread = &lexemes[roll.stuck.unwrap_or(roll.lexemes.end)..];
        let unread = Some(covering(unread))
            .filter(|_| unread.iter().any(|next| next.token != Token::LineEnd));
        if let Some(place) = call.or(unread).or(roll.repeat.map(|times| times.place)) {
            return Err(Problem::Unexpected.at(place));
        }
        let name = roll.clauses.iter().find_map(|(clause, _)| {
            if let Clause::Name(words) = clause { Some(*words) } else { None }
        });
        let title = name.or(roll.label).and_then(|words| tidy(scope.typed(words)));
        let start = lines.first().map_or(0, |(_, place)| place.start());
        Ok(Self { rule: Arc::new(rule), title, start })
    }

    /// Its lines in canonical form.
    pub fn lines(&self) -> Vec<String> {
        self.rule.printed_lines()
    }

    /// The byte of its text at which its first line starts.
    pub fn start(&self) -> usize {
        self.start
    }

    /// Its title, if it has one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The word of its heading, if it has one.
    pub fn word(&self) -> Option<&str> {
        self.rule.heading.as_ref().map(|heading| &*heading.word)
    }

    /// What follows its word, as in `ACTION [danger 0]`. It is empty if nothing does.
    pub fn syntax(&self) -> String {
        let usage =
            self.rule.heading.as_ref().map(|heading| self.rule.usage(heading, str::to_uppercase));
        usage
            .as_deref()
            .and_then(|usage| usage.split_once(' '))
            .map_or("", |(_, syntax)| syntax)
            .to_owned()
    }

    /// The rule as a game, which lasts as long as the program. `None` if it has no heading.
    pub fn into_game(self) -> Option<&'static Game> {
        let lasting = |text: String| &*text.leak();
        let keys = |outcomes: &[Outcome]| {
            &*Vec::from_iter(outcomes.iter().map(|outcome| lasting(outcome.key().to_owned())))
                .leak()
        };
        let (word, outcomes) = (lasting(self.word()?.to_lowercase()), self.rule.outcomes());
        let required = self
            .rule
            .heading
            .iter()
            .flat_map(|heading| &heading.parameters)
            .filter(|own| **own == Parameter::Required);
        let example = required.fold(word.to_owned(), |example, _| format!("{example} {SAMPLE}"));
        let mut game =
            Game::new(word, lasting(self.title.clone().unwrap_or_else(|| title_of(word))), |_| {
                None
            })
            .syntax(lasting(self.syntax()))
            .examples(vec![lasting(example)].leak())
            .outcomes(keys(&outcomes.successes), keys(&outcomes.failures))
            .flags(keys(&self.rule.flags()));
        game.maker = Maker::Text(self.rule);
        Some(Box::leak(Box::new(game)))
    }

    /// The rule with each of a spread of arguments, or just once if it takes none.
    pub(crate) fn trials(&self) -> Vec<Expression> {
        let parameters = self.rule.heading.as_ref().map_or(&[][..], |heading| &heading.parameters);
        let all_at = |number: i64, is_on: bool| -> Vec<i64> {
            let at = |parameter: &Parameter| match parameter {
                Parameter::Required => number,
                Parameter::Optional(default) => {
                    if is_on {
                        number
                    } else {
                        *default
                    }
                }
                Parameter::Switch => is_on.into(),
            };
            parameters.iter().map(at).collect()
        };
        let mut tried: Vec<Vec<i64>> = Vec::new();
        for number in [SAMPLE, 1, 6, 0, 12, 20, 60] {
            let one_changed = (0..parameters.len()).map(|index| {
                let mut arguments = all_at(SAMPLE, false);
                arguments[index] = all_at(number, true)[index];
                arguments
            });
            for arguments in
                [all_at(number, false), all_at(number, true)].into_iter().chain(one_changed)
            {
                if !tried.contains(&arguments) {
                    tried.push(arguments);
                }
            }
        }
        let ruled =
            |arguments| Ruled { rule: self.rule.clone(), arguments, call: None, game: None };
        tried.into_iter().map(|arguments| Expression::Rule(Box::new(ruled(arguments)))).collect()
    }
}
