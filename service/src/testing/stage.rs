//! The far end of a platform, and waiting for what it shows.

use std::time::Duration;

use tokio::time::{Instant, sleep};

/// It only ends a test that would hang.
pub(super) const PATIENCE: Duration = Duration::from_secs(60);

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

pub(super) async fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "waited in vain for {what}");
        sleep(Duration::from_millis(10)).await;
    }
}
