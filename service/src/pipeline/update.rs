//! What an adapter gives the pipeline.

use std::time::Duration;

use rollwright_core::Request;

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
    /// How long the platform waits for a sign of life. After that it gets an [`Defer`](crate::Effect::Defer).
    pub patience: Option<Duration>,
    /// It waited for so long, as from before this process started, that its message may have been
    /// edited since without the process knowing. If it would edit that, its sender is told to try again.
    pub is_stale: bool,
}

impl<Route> Update<Route> {
    /// An update with none of the optional fields. Set them on the result.
    pub fn new(request: Request, route: Route) -> Self {
        Self { request, route, id: None, message: None, patience: None, is_stale: false }
    }
}
