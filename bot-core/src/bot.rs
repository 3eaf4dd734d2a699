//! The dispatcher: finds a request's command, runs it, and counts it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};

use rollwright_i18n::Catalog;

use crate::command::Handler;
use crate::dice::{ErrorKind, Limits, ScriptedDice, Shape};
use crate::reply::{Audience, Line, Span, shortened};
use crate::usage::{Outcome, Usage, UsageSink};
use crate::{Command, Context, Input, Language, Refusal, Reply, Request, Secret, payload, present};

const PRESSER_CHARACTERS: usize = 64;

/// A set of commands, and all that they share. It keeps nothing between requests.
pub struct Bot {
    pub(crate) commands: Vec<Command>,
    pub(crate) catalog: Catalog,
    pub(crate) limits: Limits,
    pub(crate) secret: Secret,
    pub(crate) usage: Option<Arc<dyn UsageSink>>,
    pub(crate) public_url: Option<String>,
    pub(crate) scripted_dice: Option<Mutex<ScriptedDice>>,
}

/// A handler, and the text to run it on.
struct Route<'r> {
    command: &'r Command,
    handler: &'r Handler,
    text: &'r str,
}

impl Bot {
    /// Answers a request. There is always an answer, even if its command panics.
    pub fn respond(&self, request: &Request) -> Reply {
        let language = self.language(&request.language);
        let Route { command, handler, text } = match self.route(request) {
            Ok(route) => route,
            Err(refusal) => return self.refuse(request, &refusal),
        };
        let context = Context::new(self, request, text);
        let (mut reply, outcome) = match catch_unwind(AssertUnwindSafe(|| handler(&context))) {
            Ok(Ok(reply)) => (reply, Outcome::Answered),
            Ok(Err(refusal)) => {
                (present::refusal(&refusal, text, language), Outcome::Refused(refusal.kind))
            }
            Err(_) => (self.notice(request, "error-internal"), Outcome::Failed),
        };
        self.record(request, command.name(), outcome, context.into_shapes());
        reply.each_form_mut(&mut |form| {
            payload::encode(form, command.name(), request.platform);
            name_the_presser(form, request);
        });
        reply
    }

    /// Whether [`Self::respond`] may take up to a second. A request that will be refused at once
    /// is not slow, so a platform can still answer it privately.
    pub fn is_slow(&self, request: &Request) -> bool {
        self.route(request).is_ok_and(|Route { command, text, .. }| {
            command.is_slow && command.read(text, &self.limits).is_none_or(|rolls| rolls.is_ok())
        })
    }

    /// Turns away a slow request that there is no room for.
    pub fn respond_busy(&self, request: &Request) -> Reply {
        self.refuse(request, &Refusal::new(ErrorKind::Limit, "error-busy"))
    }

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
        self.commands.iter().find(|command| command.names().any(|n| n.eq_ignore_ascii_case(name)))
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

    fn route<'r>(&'r self, request: &'r Request) -> Result<Route<'r>, Refusal> {
        match &request.input {
            Input::Command { name, text, .. } => {
                let command =
                    self.command(name).ok_or_else(|| Refusal::invalid("error-unknown-command"))?;
                Ok(Route { command, handler: &command.run, text })
            }
            Input::Press(press) => {
                let action = payload::decode(press)?;
                let route = self.command(action.command).and_then(|command| {
                    let handler =
                        if action.reruns { &command.run } else { command.on_press.as_ref()? };
                    Some(Route { command, handler, text: action.data })
                });
                route.ok_or_else(|| Refusal::invalid("error-broken-button"))
            }
        }
    }

    /// Refuses a request without running its command.
    fn refuse(&self, request: &Request, refusal: &Refusal) -> Reply {
        let command = match (self.route(request), &request.input) {
            (Ok(route), _) => Some(route.command.name()),
            (Err(_), Input::Press(_)) => Some("button"),
            (Err(_), Input::Command { .. }) => None,
        };
        if let Some(command) = command {
            self.record(request, command, Outcome::Refused(refusal.kind), Vec::new());
        }
        present::refusal(refusal, "", self.language(&request.language))
    }

    pub(crate) fn record(
        &self,
        request: &Request,
        command: &'static str,
        outcome: Outcome,
        shapes: Vec<Shape>,
    ) {
        let Some(sink) = &self.usage else { return };
        let platform = request.platform.name;
        let user = self.secret.hash_user(platform, request.user.as_deref().unwrap_or_default());
        let shapes = if outcome == Outcome::Answered { shapes } else { Vec::new() };
        sink.record(Usage { platform, surface: request.surface, command, user, outcome, shapes });
    }
}

/// Anyone can press a button, and nothing else in the chat shows who did.
fn name_the_presser(reply: &mut Reply, request: &Request) {
    let is_press = matches!(request.input, Input::Press(_));
    if is_press && reply.audience == Audience::Everyone && !request.user_name.is_empty() {
        let name = Span::user(shortened(&request.user_name, PRESSER_CHARACTERS));
        reply.blocks.insert(0, Line::from("👤 ").then(name).into());
    }
}
