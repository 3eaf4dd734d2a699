//! A game's arguments as fields to fill in. They are found by watching its rule read an example.

use super::game::{Made, own_spelling};
use super::scope::Scope;
use crate::basics::work::{READING_STEPS, Work};
use crate::game::{Arguments, Field, Game};
use crate::limits::Limits;
use crate::syntax::{Purpose, tokens};

impl Game {
    /// Its arguments, in the order in which its rule reads them.
    pub fn fields(&self) -> Vec<Field> {
        let mut arguments = self.example_arguments();

        self.make(&mut arguments);

        // An argument with no word of its own is named in the syntax, in capitals.
        let words = self.syntax.split(|c: char| !c.is_alphabetic());
        let mut names = words.filter(|word| !word.is_empty() && *word == word.to_uppercase());
        let mut fields = arguments.asked;
        for field in fields.iter_mut().filter(|field| !field.name.contains(char::is_alphabetic)) {
            field.name = names.next().unwrap_or(&field.pattern).to_owned();
        }
        for field in &mut fields {
            let mut options = self.syntax.split(['[', ']']);
            field.default = options.find_map(|option| {
                option.strip_prefix(&field.name)?.strip_prefix(' ')?.parse().ok()
            });
        }
        fields
    }

    /// Whether its example can be followed by a second roll, such as a push.
    pub fn has_second_roll(&self) -> bool {
        matches!(self.make(&mut self.example_arguments()), Some(Made::Code(rules)) if rules.second_roll.is_some())
    }

    /// Those of the first example. Where only a `dc` gives a chance of success, of one with a `dc`.
    fn example_arguments(&self) -> Arguments {
        let needs_dc = self.syntax.contains("[dc]");
        let with_dc =
            self.example_rolls().iter().find(|example| needs_dc && example.contains(" dc "));
        let text = with_dc.or(self.example_rolls().first()).copied().unwrap_or_default();
        let (purpose, games) = (Purpose::OneRoll, [self]);
        let lexemes = tokens(text, purpose, &games, false);
        let (limits, work) = (&Limits::default(), &Work::new(READING_STEPS));
        let scope = Scope {
            text,
            lexemes: &lexemes,
            purpose,
            limits,
            work,
            step: None,
            takes_words: false,
            given: &[],
        };
        Arguments::new(own_spelling(self, &scope.pieces(self.word(), &lexemes)).unwrap_or_default())
    }
}
