//! Code that wraps every request.

use super::model::{Context, Layer};
use crate::{Refusal, Reply};

impl Layer {
    /// A layer that lets a request through if `check` does. It has to return at once.
    pub fn new(
        check: impl Fn(&Context<'_>) -> Result<(), Refusal> + Send + Sync + 'static,
    ) -> Self {
        Self { before: Box::new(check), after: None, needs_rights: false, texts: Vec::new() }
    }

    /// Changes each reply on its way out, those of inline offers too. Refusals pass unchanged.
    pub fn after(
        self,
        change: impl Fn(&Context<'_>, Reply) -> Reply + Send + Sync + 'static,
    ) -> Self {
        Self { after: Some(Box::new(change)), ..self }
    }

    /// Like [`Command::needs_rights`](crate::Command::needs_rights), for every command.
    pub fn needs_rights(self) -> Self {
        Self { needs_rights: true, ..self }
    }

    /// Adds Fluent text in a language, such as the message of its refusal.
    pub fn text(mut self, language: &'static str, fluent: &'static str) -> Self {
        self.texts.push((language, fluent));
        self
    }
}
