//! A command, declared once. Help, menus, slash definitions and completion derive from it.

use crate::dice::{self, Entry, Limits};
use crate::{Context, Language, Refusal, Reply};

pub(crate) type Handler = Box<dyn Fn(&Context<'_>) -> Result<Reply, Refusal> + Send + Sync>;
type Reader = fn(&str, &Limits) -> Result<Vec<Entry>, Refusal>;

/// A chat command.
///
/// Its description is the Fluent message `command-NAME`, and each argument's is an attribute of it.
pub struct Command {
    name: &'static str,
    aliases: Vec<&'static str>,
    arguments: Vec<Argument>,
    pub(crate) run: Handler,
    pub(crate) on_press: Option<Handler>,
    pub(crate) is_slow: bool,
    pub(crate) texts: Vec<(&'static str, &'static str)>,
}

impl Command {
    /// A command that `run` answers. A name has 1 to 32 of `a-z`, `0-9` and `_`.
    pub fn new(
        name: &'static str,
        run: impl Fn(&Context<'_>) -> Result<Reply, Refusal> + Send + Sync + 'static,
    ) -> Self {
        let (aliases, arguments, texts) = Default::default();
        Self { name, aliases, arguments, run: Box::new(run), on_press: None, is_slow: false, texts }
    }

    /// Adds another name for it.
    pub fn alias(mut self, alias: &'static str) -> Self {
        self.aliases.push(alias);
        self
    }

    /// Adds an argument. The first takes all the typed text; others exist only in forms.
    pub fn argument(mut self, argument: Argument) -> Self {
        self.arguments.push(argument);
        self
    }

    /// Adds Fluent text in a language. English (`en`) is required, and stands in for the others.
    pub fn text(mut self, language: &'static str, fluent: &'static str) -> Self {
        self.texts.push((language, fluent));
        self
    }

    /// Answers presses of its [`Button::new`](crate::reply::Button::new) buttons.
    /// [`Context::text`] is then the button's data.
    pub fn on_press(
        mut self,
        run: impl Fn(&Context<'_>) -> Result<Reply, Refusal> + Send + Sync + 'static,
    ) -> Self {
        self.on_press = Some(Box::new(run));
        self
    }

    /// Says that it can take more than a millisecond, so adapters run it off their async threads.
    pub fn slow(self) -> Self {
        Self { is_slow: true, ..self }
    }

    /// The main name, which usage is counted under.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The main name and then the aliases.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.name].into_iter().chain(self.aliases.iter().copied())
    }

    /// The arguments, in order.
    pub fn arguments(&self) -> &[Argument] {
        &self.arguments
    }

    /// What the command does.
    pub fn description(&self, language: Language<'_>) -> String {
        language.text(&self.key(None))
    }

    /// What one of its arguments takes.
    pub fn argument_description(&self, argument: &Argument, language: Language<'_>) -> String {
        language.text(&self.key(Some(argument)))
    }

    pub(crate) fn key(&self, argument: Option<&Argument>) -> String {
        match argument {
            Some(argument) => format!("command-{}.{}", self.name, argument.name),
            None => format!("command-{}", self.name),
        }
    }

    /// The rolls in `text`, if the command takes notation and its reader does not panic.
    pub(crate) fn read(&self, text: &str, limits: &Limits) -> Option<Result<Vec<Entry>, Refusal>> {
        let reader = self.arguments.first()?.reader?;
        std::panic::catch_unwind(|| reader(text, limits)).ok()
    }
}

/// Something that a command takes.
#[derive(Clone, Copy, Debug)]
pub struct Argument {
    name: &'static str,
    is_required: bool,
    reader: Option<Reader>,
}

impl Argument {
    /// Any text.
    pub fn text(name: &'static str) -> Self {
        Self { name, is_required: false, reader: None }
    }

    /// Dice notation, which forms preview while it is typed.
    pub fn notation(name: &'static str) -> Self {
        Self::read_by(name, |text, limits| Ok(dice::parse(text, limits)?))
    }

    /// Notation in a syntax of the command's own. `reader` finds the rolls in it, or refuses it.
    pub fn read_by(name: &'static str, reader: Reader) -> Self {
        Self { reader: Some(reader), ..Self::text(name) }
    }

    /// Makes forms insist on it. Typed commands can still leave it empty.
    pub fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    /// The name that forms show.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Whether forms insist on it.
    pub fn is_required(&self) -> bool {
        self.is_required
    }

    /// Whether [`Bot::preview`](crate::Bot::preview) has something to say about it.
    pub fn is_notation(&self) -> bool {
        self.reader.is_some()
    }
}
