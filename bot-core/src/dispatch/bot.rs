//! A set of commands and layers, and all that they share.

use std::sync::{Arc, Mutex};

use rollwright_i18n::Catalog;

use crate::dice::{Limits, ScriptedDice};
use crate::reply::Audience;
use crate::usage::UsageSink;
use crate::{Command, Language, Layer, Reply, Request, Secret};

/// A set of commands, and all that they share. It keeps nothing between requests.
pub struct Bot {
    pub(crate) commands: Vec<Command>,
    pub(crate) layers: Vec<Layer>,
    pub(crate) catalog: Catalog,
    pub(crate) limits: Limits,
    pub(crate) secret: Secret,
    pub(crate) usage: Option<Arc<dyn UsageSink>>,
    pub(crate) public_url: Option<String>,
    pub(crate) scripted_dice: Option<Mutex<ScriptedDice>>,
}

impl Bot {
    /// The Fluent message `key`, for the sender of `request`. It is not counted.
    pub fn notice(&self, request: &Request, key: &str) -> Reply {
        Reply::new(self.language(&request.language).say(key, &[])).to(Audience::Sender)
    }

    /// Every command, in the order that menus show.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// The command with this name or alias, in any letter case.
    pub fn command(&self, name: &str) -> Option<&Command> {
        self.commands.iter().find(|command| command.is_called(name))
    }

    /// The language for a tag such as `pt-BR`. Anything unknown is English.
    pub fn language(&self, tag: &str) -> Language<'_> {
        Language(self.catalog.pick(tag))
    }

    /// The language for a tag, if the bot has it.
    pub fn find_language(&self, tag: &str) -> Option<Language<'_>> {
        self.catalog.find(tag).map(Language)
    }

    /// Every language, English first.
    pub fn languages(&self) -> impl Iterator<Item = Language<'_>> {
        self.catalog.locales().map(Language)
    }

    /// How much a roll may ask for.
    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    /// The address of the playground, without a final slash.
    pub fn public_url(&self) -> Option<&str> {
        self.public_url.as_deref()
    }
}
