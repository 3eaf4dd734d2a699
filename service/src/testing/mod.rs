//! One suite that any adapter can be run through.
//!
//! Implement [`Stage`] for the far end of your platform, and call [`check`] from a test. It takes
//! about ten seconds, or none on Tokio's paused time.

mod commands;
mod faulty;
mod scenes;

use std::time::Duration;

use tokio::time::{Instant, sleep};

use self::faulty::{Faulty, Script};
use crate::{Adapter, Metrics, Service};

/// It only ends a test that would hang.
const PATIENCE: Duration = Duration::from_secs(60);

/// One of two people in a group chat with the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// The first.
    Ana,
    /// The second.
    Bo,
}

/// The far end of a platform: what people do there, and what they see.
pub trait Stage {
    /// A message as it was at one moment, with all that it takes to press its buttons.
    type Message;

    /// Serves the adapter's HTTP routes, if the platform posts its updates to them.
    fn serve(&self, _routes: axum::Router) -> impl Future<Output = ()> {
        async {}
    }

    /// Sends a command, such as `/say hello`. Its text argument is called `text`.
    fn say(&self, player: Player, line: &str) -> impl Future<Output = ()>;

    /// Presses a button of the latest message that has any. It waits for no answer.
    fn press(
        &self,
        player: Player,
        message: &Self::Message,
        label: &str,
    ) -> impl Future<Output = ()>;

    /// Presses a button that asks for a line, and gives that line.
    fn answer(
        &self,
        player: Player,
        message: &Self::Message,
        label: &str,
        line: &str,
    ) -> impl Future<Output = ()>;

    /// All that the player has been shown, oldest first, with its text. An edit replaces its message.
    fn seen(&self, player: Player) -> Vec<(String, Self::Message)>;
}

/// Serves a bot through `adapter`, plays scenes with it on `stage`, and stops it.
///
/// # Panics
///
/// If a scene does not end as it should.
pub async fn check<A: Adapter>(adapter: A, stage: &impl Stage) {
    let (keeps_order, name) = (adapter.manners().width == 1, adapter.platform().name());
    let (service, script) = (Service::new(commands::bot(), Metrics::default()), Script::default());
    let attached = service.attach(Faulty { adapter: adapter.into(), script: script.clone() });
    stage.serve(attached.routes()).await;
    let running = tokio::spawn(attached.run());
    eventually("the adapter to be ready", || service.readiness()[name].then_some(())).await;

    scenes::Scenes { stage, script }.play(keeps_order).await;

    service.stop();
    let ended = tokio::time::timeout(PATIENCE, running).await;
    assert!(matches!(ended, Ok(Ok(Ok(())))), "the adapter did not stop cleanly");
    assert_eq!(service.drain(Instant::now() + PATIENCE).await, 0, "replies were left unsent");
}

async fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "waited in vain for {what}");
        sleep(Duration::from_millis(10)).await;
    }
}
