//! Puts a bot together, and refuses one that a platform would not accept.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use rollwright_i18n::Catalog;

use crate::dice::{Limits, ScriptedDice, random_bytes};
use crate::usage::UsageSink;
use crate::{Bot, Command, Secret, commands};

const NAME_CHARACTERS: usize = 32;
const DESCRIPTION_CHARACTERS: usize = 100;
const MOST_NAMES: usize = 100;
const MOST_ARGUMENTS: usize = 25;

/// Why a bot could not be built.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// Two commands, aliases or arguments have one name.
    #[error("the name \"{0}\" is used twice")]
    Clash(&'static str),
    /// A platform would refuse a name.
    #[error("the name \"{0}\" must have 1 to {NAME_CHARACTERS} characters from a-z, 0-9 and _")]
    BadName(&'static str),
    /// A command or an argument has no English description.
    #[error("the English Fluent text has no message \"{0}\"")]
    MissingText(String),
    /// Fluent text does not parse, repeats a message, or is too long for a menu.
    #[error("{0}")]
    BadText(String),
    /// Discord would refuse the commands' number or the order of their arguments.
    #[error("the command \"{0}\" does not fit: {1}")]
    DoesNotFit(&'static str, &'static str),
    /// No secret was given, and the operating system has no randomness to make one.
    #[error("the operating system gave no randomness")]
    NoEntropy,
}

/// The settings of a [`Bot`]. It starts with the built-in commands.
pub struct BotBuilder {
    commands: Vec<Command>,
    limits: Limits,
    secret: Option<Secret>,
    usage: Option<Arc<dyn UsageSink>>,
    public_url: Option<String>,
    pub(crate) scripted_dice: Option<Mutex<ScriptedDice>>,
}

impl Bot {
    /// Starts building a bot with the built-in commands.
    pub fn builder() -> BotBuilder {
        let (limits, secret, usage, public_url, scripted_dice) = Default::default();
        BotBuilder {
            commands: commands::built_in(),
            limits,
            secret,
            usage,
            public_url,
            scripted_dice,
        }
    }
}

impl BotBuilder {
    /// Adds a command.
    pub fn command(mut self, command: Command) -> Self {
        self.commands.push(command);
        self
    }

    /// Sets how many dice a roll may have.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Sets the secret. Without one, the bot makes up its own, and its seals die with it.
    pub fn secret(self, secret: Secret) -> Self {
        Self { secret: Some(secret), ..self }
    }

    /// Sets where usage is counted. Without a sink, nothing is.
    pub fn usage(self, sink: Arc<dyn UsageSink>) -> Self {
        Self { usage: Some(sink), ..self }
    }

    /// Sets the address of the playground, which `/help` then links to.
    pub fn public_url(self, url: &str) -> Self {
        Self { public_url: Some(url.trim_end_matches('/').to_owned()), ..self }
    }

    /// Checks the commands and their text.
    pub fn build(self) -> Result<Bot, BuildError> {
        let Self { commands, limits, secret, usage, public_url, scripted_dice } = self;
        check_names(commands.iter().flat_map(Command::names))?;
        if let Some(name) = commands.iter().flat_map(Command::names).nth(MOST_NAMES) {
            return Err(BuildError::DoesNotFit(name, "a bot has at most 100 names and aliases"));
        }
        let mut catalog = Catalog::embedded().map_err(|e| BuildError::BadText(e.to_string()))?;
        for (language, source) in commands.iter().flat_map(|command| &command.texts) {
            catalog.add(language, source).map_err(|e| BuildError::BadText(e.to_string()))?;
        }
        for command in &commands {
            check_arguments(command)?;
            check_descriptions(command, &catalog)?;
        }
        let secret = match secret {
            Some(secret) => secret,
            None => Secret::from_bytes(&random_bytes::<32>().map_err(|_| BuildError::NoEntropy)?),
        };
        Ok(Bot { commands, catalog, limits, secret, usage, public_url, scripted_dice })
    }
}

fn check_names(mut names: impl Iterator<Item = &'static str>) -> Result<(), BuildError> {
    let mut seen = HashSet::new();
    names.try_for_each(|name| {
        let is_allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_');
        if !(1..=NAME_CHARACTERS).contains(&name.len()) || !name.bytes().all(is_allowed) {
            return Err(BuildError::BadName(name));
        }
        seen.insert(name).then_some(()).ok_or(BuildError::Clash(name))
    })
}

fn check_arguments(command: &Command) -> Result<(), BuildError> {
    let arguments = command.arguments();
    check_names(arguments.iter().map(|argument| argument.name()))?;
    if arguments.len() > MOST_ARGUMENTS || !arguments.is_sorted_by_key(|a| !a.is_required()) {
        let rule = "it can have 25 arguments, with the required ones first";
        return Err(BuildError::DoesNotFit(command.name(), rule));
    }
    Ok(())
}

fn check_descriptions(command: &Command, catalog: &Catalog) -> Result<(), BuildError> {
    for argument in [None].into_iter().chain(command.arguments().iter().map(Some)) {
        let key = command.key(argument);
        for locale in catalog.locales() {
            if !locale.has(&key) {
                return Err(BuildError::MissingText(key));
            }
            if !(1..=DESCRIPTION_CHARACTERS).contains(&locale.text(&key).chars().count()) {
                let code = locale.code();
                let rule = format!("must have 1 to {DESCRIPTION_CHARACTERS} characters");
                return Err(BuildError::BadText(format!("\"{key}\" in \"{code}\" {rule}")));
            }
        }
    }
    Ok(())
}
