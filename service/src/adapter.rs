//! What a platform has to provide. It translates, and decides nothing.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use rollwright_core::inline::Offers;
use rollwright_core::reply::Prompt;
use rollwright_core::{Choice, Platform, Reply, Request};

use crate::{Fatal, Fault, Inbox};

/// A chat platform. Each future can be written as an `async fn`.
pub trait Adapter: Send + Sync + Sized + 'static {
    /// All that it takes to answer one update, such as a chat and a message to quote.
    type Route: Send + Sync + 'static;

    /// The platform of its requests.
    fn platform(&self) -> Platform;

    /// Connects, [says that it is ready](Inbox::set_ready), and submits each update to `inbox`.
    /// It is dropped when the service stops, unless it has [its own ending](Manners::own_ending).
    fn receive(&self, inbox: Inbox<Self::Route>) -> impl Future<Output = Result<(), Fatal>> + Send;

    /// Makes one try at an effect, and names the fault if it fails. Any effect but
    /// [`Effect::Post`] may be [`Fault::UNSUPPORTED`].
    fn perform(
        &self,
        route: &Self::Route,
        effect: Effect<'_>,
    ) -> impl Future<Output = Result<(), Fault>> + Send;

    /// How it wants to be sent to.
    fn manners(&self) -> Manners {
        Manners::new()
    }

    /// Whether one message can carry this form of a reply, markup included.
    fn fits(&self, _form: &Reply) -> bool {
        true
    }

    /// Whether the sender runs the chat. It is asked only if a command needs to know, and the
    /// request does not say.
    fn is_admin(&self, _route: &Self::Route) -> impl Future<Output = Option<bool>> + Send {
        async { None }
    }

    /// HTTP routes to serve beside the web pages, such as a webhook.
    fn routes(self: Arc<Self>, _inbox: Inbox<Self::Route>) -> Router {
        Router::new()
    }
}

/// One thing that a platform has sent.
#[non_exhaustive]
pub struct Update<Route> {
    /// What it asks.
    pub request: Request,
    /// Where its answer goes.
    pub route: Route,
    /// The platform's id of the update. One that comes again is ignored.
    pub id: Option<u64>,
    /// The pressed message's id in its chat. Presses on one message apply in order.
    pub message: Option<String>,
    /// How long the platform waits for a sign of life. After that it gets an [`Effect::Defer`].
    pub patience: Option<Duration>,
}

impl<Route> Update<Route> {
    /// An update with none of the optional fields. Set them on the result.
    pub fn new(request: Request, route: Route) -> Self {
        Self { request, route, id: None, message: None, patience: None }
    }
}

/// Something for an adapter to do.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Effect<'e> {
    /// Post a message for the whole chat.
    Post(Message<'e>),
    /// Put a message in the place of the pressed one. It is no fault if nothing changes.
    Edit(Message<'e>),
    /// Show a message to the sender alone, where they are.
    Whisper(Message<'e>),
    /// Send a message to the sender's private chat with the bot.
    Direct(Message<'e>),
    /// Ask the sender for a line of text.
    Ask(&'e Prompt),
    /// Say that a press was taken. Any message for it comes separately.
    Acknowledge,
    /// Say that the answer needs more time than the update's patience.
    Defer,
    /// Answer an inline query.
    Offer(&'e Offers),
    /// Answer a command that is still being typed.
    Suggest(&'e [Choice]),
}

/// A reply to send. Render it with [`Reply::fit`]. The effect says who sees it.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Message<'m> {
    /// The reply.
    pub reply: &'m Reply,
    /// Its chart as a PNG.
    pub picture: Option<&'m [u8]>,
}

/// How a platform wants to be sent to.
#[derive(Clone, Copy, Debug)]
pub struct Manners {
    pub(crate) width: usize,
    pub(crate) depth: usize,
    pub(crate) sends_per_second: Option<u32>,
    pub(crate) token_variable: &'static str,
    pub(crate) has_own_ending: bool,
    pub(crate) has_replicas: bool,
}

impl Manners {
    /// Each chat gets its messages one at a time and in order, and may have 128 waiting.
    pub const fn new() -> Self {
        Self {
            width: 1,
            depth: 128,
            sends_per_second: None,
            token_variable: "its settings",
            has_own_ending: false,
            has_replicas: false,
        }
    }

    /// Lets a chat have `width` messages on their way at once, and `depth` waiting.
    pub const fn side_by_side(self, width: usize, depth: usize) -> Self {
        Self { width, depth, ..self }
    }

    /// Holds the whole bot to this many messages a second, once several chats were told to wait.
    pub const fn sends_per_second(self, sends: u32) -> Self {
        Self { sends_per_second: Some(sends), ..self }
    }

    /// Names the setting to fix after a [`Fault::BAD_TOKEN`].
    pub const fn token_variable(self, name: &'static str) -> Self {
        Self { token_variable: name, ..self }
    }

    /// Says whether other processes may get presses on the same messages, as behind a webhook.
    pub const fn replicas(self, has_replicas: bool) -> Self {
        Self { has_replicas, ..self }
    }

    /// Says that [`Adapter::receive`] watches for [the stop](crate::Service::stopping) and then
    /// returns, as it must if it has something to tell the platform first.
    pub const fn own_ending(self) -> Self {
        Self { has_own_ending: true, ..self }
    }
}

impl Default for Manners {
    fn default() -> Self {
        Self::new()
    }
}
