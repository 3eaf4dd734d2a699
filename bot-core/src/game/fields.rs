//! A game's arguments as fields to fill in. They are found by watching its rule read an example.

use super::{Arguments, Game};

/// One argument of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field {
    /// What the game's syntax calls it.
    pub name: String,
    /// How it is typed, with `#` for its value.
    pub pattern: String,
    /// What it takes.
    pub kind: FieldKind,
    /// Its value in one of the game's examples, or nothing.
    pub example: String,
    /// The number that it is if it is left out, where the syntax says so, as `[dc 1]` does.
    pub default: Option<i32>,
}

/// What a [`Field`] takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FieldKind {
    /// A whole number.
    Number,
    /// A whole number that is typed with its sign.
    Modifier,
    /// Letters.
    Letters,
    /// Nothing: its word is there or not.
    Flag,
}

impl Field {
    pub(super) fn new(pattern: &str, kind: FieldKind) -> Self {
        let name = match kind {
            FieldKind::Modifier => "±M".to_owned(),
            _ => pattern.replace(['#', ' '], ""),
        };
        Self { name, pattern: pattern.to_owned(), kind, example: String::new(), default: None }
    }
}

impl Game {
    /// Its arguments, in the order in which its rule reads them.
    pub fn fields(&self) -> Vec<Field> {
        let mut arguments = self.example_arguments();
        arguments.asked = Some(Vec::new());
        (self.rule)(&mut arguments);

        // An argument with no word of its own is named in the syntax, in capitals.
        let words = self.syntax.split(|c: char| !c.is_alphabetic());
        let mut names = words.filter(|word| !word.is_empty() && *word == word.to_uppercase());
        let mut fields = arguments.asked.unwrap_or_default();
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
        (self.rule)(&mut self.example_arguments()).is_some_and(|rules| rules.second_roll.is_some())
    }

    /// Those of the first example. Where only a `dc` gives a chance of success, of one with a `dc`.
    fn example_arguments(&self) -> Arguments {
        let needs_dc = self.syntax.contains("[dc]");
        let with_dc = self.examples.iter().find(|example| needs_dc && example.contains(" dc "));
        let example = with_dc.or(self.examples.first());
        Arguments::new(
            example.and_then(|example| example.strip_prefix(self.word)).unwrap_or_default(),
        )
    }
}
