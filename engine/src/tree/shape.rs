//! The only part of a roll that may be stored: the shapes of its dice terms.

use super::{Expression, Kind, Node, Operand, Pool, Source, Style};

/// A larger number could identify someone.
const LARGEST_RECORDED: i64 = 1_000;
/// A longer chain of small numbers could spell a large one.
const MOST_NUMBERS: usize = 8;
const MOST_BYTES: usize = 64;

/// One dice term with its modifiers, such as `4d6kh3`, and none of the sender's words.
///
/// It can be made only from a syntax tree, so no command can store text.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Shape(String);

impl Shape {
    /// The shape as notation, with `N` for each number that is withheld.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Expression {
    /// The shape of each dice term, repeats included. A group with modifiers has one too, as in
    /// `{}kh1`, a game's only shape is its word, and a rule's is `rule`.
    pub fn shapes(&self) -> Vec<Shape> {
        if let Some(game) = self.game() {
            return vec![Shape(game.word().to_owned())];
        } else if self.is_typed_rule() {
            return vec![Shape("rule".to_owned())];
        }
        let mut shapes = Vec::new();
        self.visit(&mut |node| match &node.kind {
            Kind::Pool(pool)
                if matches!(pool.source, Source::Dice { .. }) || has_modifiers(pool) =>
            {
                let mut style = Redacted::default();
                style.pool(pool, node.place);
                style.text.truncate(MOST_BYTES);
                shapes.push(Shape(style.text));
            }
            _ => {}
        });
        shapes
    }
}

fn has_modifiers(pool: &Pool) -> bool {
    !pool.modifiers.is_empty() || pool.counting.is_some()
}

/// Prints nothing but ASCII.
#[derive(Default)]
struct Redacted {
    text: String,
    numbers: usize,
}

impl Style for Redacted {
    fn put(&mut self, text: &str) {
        self.text.push_str(text);
    }

    fn operand(&mut self, operand: &Operand) {
        self.numbers += 1;
        let typed = match operand {
            Operand::Fixed(number) if self.numbers <= MOST_NUMBERS => number.as_whole(),
            _ => None,
        };
        match typed.filter(|number| number.abs() <= LARGEST_RECORDED) {
            Some(number) => self.put(&number.to_string()),
            None => self.put("N"),
        }
    }

    /// The members of a group have shapes of their own.
    fn list(&mut self, _open: &str, _nodes: &[Node], _separator: &str, _close: &str) {
        self.put("{}");
    }

    fn listed_faces(&mut self, _faces: &[i64]) {}
}
