//! The stand-in as a stage for the adapter suite.

use rollwright::service::testing::{Player, Stage};
use serde_json::Value;

use super::{ALICE, BOB, Discord, EPHEMERAL, user};

fn id(player: Player) -> u64 {
    if player == Player::Ana { ALICE } else { BOB }
}

impl Stage for Discord {
    type Message = Value;

    async fn say(&self, player: Player, line: &str) {
        self.gateway.dispatch(&self.command(id(player), line));
    }

    async fn press(&self, player: Player, message: &Value, label: &str) {
        self.gateway.dispatch(&self.tap(message, label, id(player)));
    }

    async fn answer(&self, player: Player, message: &Value, label: &str, line: &str) {
        self.fill_in(message, label, id(player), line).await;
    }

    fn seen(&self, player: Player) -> Vec<(String, Value)> {
        let mut seen: Vec<(String, Value)> = Vec::new();
        for call in self
            .wire
            .tries(|call| call.result.as_ref().is_some_and(|result| result["content"].is_string()))
        {
            let message = call.message();
            if message["flags"] != EPHEMERAL
                || message["interaction_metadata"]["user"] == user(id(player))
            {
                seen.retain(|(_, old)| old["id"] != message["id"]);
                seen.push((call.text().into(), message.clone()));
            }
        }
        seen
    }
}
