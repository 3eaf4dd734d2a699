//! What a platform has to provide. It translates, and decides nothing.

use std::sync::Arc;

use axum::Router;
use rollwright_core::{Platform, Reply};

use crate::{Effect, Fatal, Fault, Inbox, Manners};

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
