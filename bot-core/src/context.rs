//! What a command can see and do while it answers one request.

use std::cell::RefCell;
use std::sync::PoisonError;

use crate::dice::{
    self, DiceSource, Entry, Expression, Faces, Limits, LiveDice, Problem, Roll, Shape,
};
use crate::reply::Line;
use crate::{Bot, Input, Language, Refusal, Reply, Request, Value, present};

const MOST_SHAPES: usize = 20;

/// One request, as its command sees it.
pub struct Context<'r> {
    pub(crate) bot: &'r Bot,
    pub(crate) request: &'r Request,
    pub(crate) text: &'r str,
    pub(crate) limits: Limits,
    shapes: RefCell<Vec<Shape>>,
}

impl<'r> Context<'r> {
    pub(crate) fn new(bot: &'r Bot, request: &'r Request, text: &'r str) -> Self {
        let limits = match request.input {
            Input::Press(_) => bot.limits.for_canonical_text(),
            Input::Command { .. } => bot.limits,
        };
        Self { bot, request, text, limits, shapes: RefCell::default() }
    }

    /// What was typed after the command, or the data of the pressed button.
    pub fn text(&self) -> &'r str {
        self.text
    }

    /// An argument after the first, on a platform with forms.
    pub fn argument(&self, name: &str) -> Option<&'r str> {
        let Input::Command { arguments, .. } = &self.request.input else { return None };
        arguments.iter().find(|(given, _)| given == name).map(|(_, value)| &**value)
    }

    /// The state lines of the message whose button was pressed.
    pub fn state(&self) -> &'r [String] {
        match &self.request.input {
            Input::Press(press) => press.message.as_ref().map_or(&[], |message| &message.state),
            Input::Command { .. } => &[],
        }
    }

    /// Who asked, and where.
    pub fn request(&self) -> &'r Request {
        self.request
    }

    /// The bot that is answering.
    pub fn bot(&self) -> &'r Bot {
        self.bot
    }

    /// The limits that apply to this request's notation.
    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    /// The sender's language.
    pub fn language(&self) -> Language<'r> {
        self.bot.language(&self.request.language)
    }

    /// A Fluent message in the sender's language.
    pub fn say(&self, key: &str, values: &[(&str, Value)]) -> Line {
        self.language().say(key, values)
    }

    /// Reads notation, and notes its shapes for the usage counts.
    ///
    /// Pass [`Self::text`] or notation known to be valid: a refusal points into the typed text.
    pub fn parse(&self, notation: &str) -> Result<Vec<Entry>, Refusal> {
        let entries = dice::parse(notation, &self.limits)?;
        self.note_shapes(&entries);
        Ok(entries)
    }

    /// Notes the shapes of rolls that were read some other way.
    pub fn note_shapes(&self, entries: &[Entry]) {
        let mut shapes = self.shapes.borrow_mut();
        for shape in entries.iter().flat_map(|entry| entry.expression().shapes()) {
            if shapes.len() < MOST_SHAPES && !shapes.contains(&shape) {
                shapes.push(shape);
            }
        }
    }

    /// Rolls live dice.
    pub fn roll<'e>(&self, expression: &'e Expression) -> Result<Roll<'e>, Refusal> {
        self.roll_under(expression, &self.limits)
    }

    pub(crate) fn roll_under<'e>(
        &self,
        expression: &'e Expression,
        limits: &Limits,
    ) -> Result<Roll<'e>, Refusal> {
        self.with_dice(|dice| Ok(expression.roll(dice, limits)?))
    }

    pub(crate) fn with_hints(&self, reply: Reply, entries: &[Entry]) -> Reply {
        if matches!(self.request.input, Input::Press(_)) {
            return reply;
        }
        present::with_hints(reply, &dice::hints(self.text, entries, &self.limits), self.language())
    }

    /// Chooses one of `options`, each as likely as the next. It counts as no shape.
    pub fn choose<'o, T>(&self, options: &'o [T]) -> Result<&'o T, Refusal> {
        let face = self.with_dice(|dice| Ok(dice.draw(Faces::Numbered(options.len() as u64))?))?;
        options.get(face as usize - 1).ok_or_else(|| Problem::BadSides.into())
    }

    pub(crate) fn into_shapes(self) -> Vec<Shape> {
        self.shapes.into_inner()
    }

    fn with_dice<T>(
        &self,
        draw: impl FnOnce(&mut dyn DiceSource) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        match &self.bot.scripted_dice {
            Some(dice) => draw(&mut *dice.lock().unwrap_or_else(PoisonError::into_inner)),
            None => draw(&mut LiveDice::new()?),
        }
    }
}
