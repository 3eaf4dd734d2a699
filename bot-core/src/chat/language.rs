//! Fluent messages as lines of a reply.

use rollwright_i18n::{Locale, Part, Variable};

use crate::reply::{Line, Span, Style};

/// Keeps notation and numbers in order inside right-to-left text. Notation reads it as a space.
const LEFT_TO_RIGHT: &str = "\u{200E}";
/// Of adjacent marks Telegram keeps only the last, so a non-joiner follows this one.
const RIGHT_TO_LEFT: &str = "\u{200F}\u{200C}";

/// The bot's messages in one language.
#[derive(Clone, Copy)]
pub struct Language<'b>(pub(crate) Locale<'b>);

/// The value of a variable in a Fluent message.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Value {
    /// A number, which can choose a plural form.
    Number(f64),
    /// Text, which keeps its styles.
    Text(Line),
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number as f64)
    }
}

impl From<Span> for Value {
    fn from(span: Span) -> Self {
        Self::Text(span.into())
    }
}

impl From<Line> for Value {
    fn from(line: Line) -> Self {
        Self::Text(line)
    }
}

impl Value {
    /// The bot's own text, such as a formatted number.
    pub fn plain(text: impl ToString) -> Self {
        Span::new(Style::Plain, text.to_string()).into()
    }
}

impl<'b> Language<'b> {
    /// The two-letter code.
    pub fn code(self) -> &'b str {
        self.0.code()
    }

    /// Whether the language is written from right to left.
    pub fn is_right_to_left(self) -> bool {
        self.0.is_right_to_left()
    }

    /// Whether there is a message `key`, in this language or in English.
    pub fn has(self, key: &str) -> bool {
        self.0.has(key)
    }

    /// The message `key` as plain text.
    pub fn text(self, key: &str) -> String {
        self.0.text(key)
    }

    /// The message `key` as one line. Text between backticks in it becomes notation.
    pub fn say(self, key: &str, values: &[(&str, Value)]) -> Line {
        Line::joined(self.lines(key, values), " ")
    }

    /// Like [`Self::say`], for a message of several lines.
    pub fn lines(self, key: &str, values: &[(&str, Value)]) -> Vec<Line> {
        let variables = values.iter().map(|(name, value)| match value {
            Value::Number(number) => (*name, Variable::Number(*number)),
            Value::Text(_) => (*name, Variable::Slot),
        });
        let (mut lines, mut line) = (Vec::new(), Line::default());
        for part in self.0.parts(key, &variables.collect::<Vec<_>>()) {
            match part {
                Part::Prose(prose) => {
                    for (index, words) in prose.split('\n').enumerate() {
                        lines.extend((index > 0).then(|| std::mem::take(&mut line)));
                        line = line.then(words);
                    }
                }
                Part::Notation(notation) => line = line.then(self.embed(Span::notation(notation))),
                Part::Slot(index) => {
                    if let Some((_, Value::Text(text))) = values.get(index) {
                        line = line.then(self.embed(text.clone()));
                    }
                }
            }
        }
        lines.push(line);
        lines
    }

    /// The words for an outcome or a flag. Without a message for it, they are made of its key.
    pub fn outcome(self, key: &str) -> String {
        let message = format!("outcome-{key}");
        if self.has(&message) { self.text(&message) } else { crate::game::title_of(key) }
    }

    /// The words for a game's name of some dice or of a face, or for its note on a result.
    /// Those of "Wild Die" are the message `term-wild-die`. Without one, it stays as it is.
    pub fn term(self, name: &str) -> String {
        let message = format!("term-{}", name.to_lowercase().replace(' ', "-"));
        if self.has(&message) { self.text(&message) } else { name.to_owned() }
    }

    /// Text, ready to stand in a line of this language if it runs from left to right.
    pub fn embed(self, text: impl Into<Line>) -> Line {
        let text = text.into();
        if !self.is_right_to_left() || characters(&text).next().is_some_and(runs_leftward) {
            return text;
        }
        Line::from(LEFT_TO_RIGHT).then(text).then(LEFT_TO_RIGHT)
    }

    /// Like [`Line::joined`], for parts of which some may be words of this language. If those
    /// run from right to left, so does the line, and notation and numbers keep their own order.
    pub fn join<L: Into<Line>>(self, parts: impl IntoIterator<Item = L>, separator: &str) -> Line {
        let parts: Vec<Line> = parts.into_iter().map(Into::into).collect();
        if !self.is_right_to_left() || !parts.iter().flat_map(characters).any(runs_leftward) {
            return Line::joined(parts, separator);
        }
        let marked = parts.into_iter().map(|part| Line::from(RIGHT_TO_LEFT).then(self.embed(part)));
        Line::joined(marked, &separator.replace(',', "،").replace('→', "←"))
    }
}

fn characters(line: &Line) -> impl Iterator<Item = char> {
    line.spans().iter().flat_map(|span| span.text().chars())
}

/// Hebrew and Arabic script, and the mark of their direction.
fn runs_leftward(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8FF}' | '\u{200F}')
}
