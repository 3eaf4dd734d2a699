//! A game's arguments as the fields of a form. They are found by watching its rule read an example.

use super::{Arguments, Game};

/// One argument of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field {
    /// What the game's form calls it.
    pub name: String,
    /// How it is typed, with `#` for its value.
    pub pattern: String,
    /// What it takes.
    pub kind: FieldKind,
    /// Its value in the game's first example, or nothing.
    pub example: String,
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
        Self { name, pattern: pattern.to_owned(), kind, example: String::new() }
    }
}

impl Game {
    /// Its arguments, in the order in which its rule reads them.
    pub fn fields(&self) -> Vec<Field> {
        let example = self.examples.first().and_then(|example| example.strip_prefix(self.word));
        let mut arguments = Arguments::new(example.unwrap_or_default());
        arguments.asked = Some(Vec::new());
        (self.rule)(&mut arguments);

        // An argument with no word of its own is named in the form, in capitals.
        let words = self.form.split(|c: char| !c.is_alphabetic());
        let mut names = words.filter(|word| !word.is_empty() && *word == word.to_uppercase());
        let mut fields = arguments.asked.unwrap_or_default();
        for field in fields.iter_mut().filter(|field| !field.name.contains(char::is_alphabetic)) {
            field.name = names.next().unwrap_or(&field.pattern).to_owned();
        }
        fields
    }
}
