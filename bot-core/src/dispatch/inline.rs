//! Inline mode: messages to choose from, offered for text that is still being typed.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::run::call;
use super::usage::Outcome;
use super::{Response, Timer};
use crate::command::Offerer;
use crate::command::given::Given;
use crate::dice::Shape;
use crate::dice::characters::trim;
use crate::reply::{Audience, clean, shortened};
use crate::{Bot, Command, Context, Input, Language, Refusal, Reply, Request};

const DESCRIPTION_CHARACTERS: usize = 120;

/// What to offer for a query.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Offers {
    /// Best first.
    pub offers: Vec<Offer>,
    /// The label of a button to the help, if no command understood the query or it was refused.
    pub help: Option<String>,
}

/// A message that the user can choose to send.
#[derive(Debug)]
#[non_exhaustive]
pub struct Offer {
    /// The command that it is counted under. If the bot has no such command, it is left out.
    pub command: &'static str,
    /// Never reveals the result.
    pub title: String,
    /// Never reveals the result.
    pub description: String,
    /// The message.
    pub reply: Reply,
    is_first: bool,
}

impl Offer {
    /// An offer of `reply`. Offers come in the order of the commands that made them.
    pub fn new(command: &'static str, title: String, description: &str, reply: Reply) -> Self {
        let description = shortened(&clean(description), DESCRIPTION_CHARACTERS);
        Self { command, title, description, reply, is_first: false }
    }

    /// Puts it before the others.
    pub fn first(self) -> Self {
        Self { is_first: true, ..self }
    }
}

impl Offers {
    pub(super) fn refused(refusal: &Refusal, language: Language<'_>) -> Self {
        Self { offers: Vec::new(), help: Some(refusal.message(language).to_string()) }
    }
}

/// An offer, and the shapes to count if it is chosen.
type Made = (Offer, Vec<Shape>);

impl Bot {
    /// The offers for `query`, typed by the sender of `request`. Nothing is counted.
    #[deprecated(note = "dispatch an `Input::Inline`")]
    pub fn offers(&self, request: &Request, query: &str) -> Offers {
        match self.dispatch(&Request { input: Input::Inline(query.into()), ..request.clone() }) {
            Response::Offers(offers) => offers,
            _ => Offers::default(),
        }
    }

    /// Counts the choice of the offer for `command`.
    #[deprecated(note = "dispatch an `Input::Chosen`")]
    pub fn record_chosen(&self, request: &Request, query: &str, command: &str) {
        let input = Input::Chosen { query: query.into(), command: command.into() };
        self.dispatch(&Request { input, ..request.clone() });
    }

    pub(super) async fn inline(&self, request: &Request, query: &str, timer: Timer<'_>) -> Offers {
        let (query, route) = (trim(query), self.route(request).ok());
        let (context, unread) = match &route {
            Some(route) => self.context(request, route),
            None => (Context::new(self, request, None, Given::only(query)), Ok(())),
        };
        if let Err(refusal) = self.pass_layers(&context).and(unread) {
            return Offers::refused(&refusal, context.language());
        }
        let (offers, is_understood) = match &route {
            Some(route) => match call(route, &context, timer).await {
                Ok(reply) => {
                    let title = route.command.description(context.language());
                    let reply = self.leave_layers(&context, reply);
                    (vec![Offer::new(route.command.top_name(), title, context.text(), reply)], true)
                }
                Err(refusal) => return Offers::refused(&refusal, context.language()),
            },
            None => {
                let (made, is_understood) = self.gather(request, query);
                let leave = |(offer, _): Made| {
                    let context = Context::new(
                        self,
                        request,
                        self.command(offer.command),
                        Given::only(query),
                    );
                    Offer { reply: self.leave_layers(&context, offer.reply), ..offer }
                };
                (made.into_iter().map(leave).collect(), is_understood || query.is_empty())
            }
        };
        // Whatever is offered can be posted for all to see.
        let offers = offers.into_iter().filter(|offer| offer.reply.audience != Audience::Secret);
        let help = (!is_understood).then(|| context.language().text("inline-help"));
        Offers { offers: offers.collect(), help }
    }

    pub(super) fn count_chosen(&self, request: &Request, query: &str, command: &str) {
        let Some(command) = self.command(command) else { return };
        let shapes = match self.route(request) {
            Ok(route) => {
                let (context, _) = self.context(request, &route);
                let rolls = route.command.read(context.text(), &self.limits);
                context.note_shapes(&rolls.and_then(Result::ok).unwrap_or_default());
                context.take_notes().shapes
            }
            Err(_) => {
                let mut made = self.gather(request, trim(query)).0.into_iter();
                made.find(|(offer, _)| offer.command == command.name())
                    .map_or(Vec::new(), |made| made.1)
            }
        };
        self.record(request, command.name(), Outcome::Answered, shapes, &[""; 0]);
    }

    /// The offers of every command, and whether any of them understood the query.
    fn gather(&self, request: &Request, query: &str) -> (Vec<Made>, bool) {
        let made = match query {
            "" => Vec::new(),
            _ => self.ask_each(request, query, |command| command.offers.as_ref()),
        };
        if !made.is_empty() {
            return (made, true);
        }
        (self.ask_each(request, query, |command| command.fallback_offers.as_ref()), false)
    }

    fn ask_each(
        &self,
        request: &Request,
        query: &str,
        offerer: fn(&Command) -> Option<&Offerer>,
    ) -> Vec<Made> {
        let mut made = Vec::new();
        for command in &self.commands {
            let Some(offerer) = offerer(command) else { continue };
            let context = Context::new(self, request, Some(command), Given::only(query));
            // One command's fault costs only its own offers.
            let Ok(Ok(offers)) = catch_unwind(AssertUnwindSafe(|| offerer(&context))) else {
                continue;
            };
            let shapes = context.take_notes().shapes;
            let offers = offers.into_iter().filter(|offer| self.command(offer.command).is_some());
            made.extend(offers.map(|offer| (offer, shapes.clone())));
        }
        made.sort_by_key(|(offer, _)| !offer.is_first);
        made
    }
}
