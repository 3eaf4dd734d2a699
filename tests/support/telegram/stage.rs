//! The stand-in as a stage for the adapter suite.

use rollwright::service::testing::{Player, Stage};
use serde_json::Value;

use super::{ALICE, BOB, GROUP, Telegram, WEBHOOK_SECRET, is_message};
use crate::support::wire::listen;

fn id(player: Player) -> i64 {
    if player == Player::Ana { ALICE } else { BOB }
}

impl Stage for Telegram {
    type Message = Value;

    /// Once the bot has set a webhook, each update is posted to it, one after another.
    async fn serve(&self, routes: axum::Router) {
        let (url, service) = (listen(routes).await + "/telegram", self.service.clone());
        tokio::spawn(async move {
            let client = reqwest::Client::builder().no_proxy().build().unwrap();
            let mut inbox = service.inbox.subscribe();
            while inbox.wait_for(|inbox| !inbox.updates.is_empty()).await.is_ok()
                && !service.webhook.lock().unwrap().is_empty()
            {
                let mut update = None;
                service.inbox.send_modify(|inbox| update = inbox.updates.pop_front());
                let post =
                    client.post(&url).header("x-telegram-bot-api-secret-token", WEBHOOK_SECRET);
                post.json(&update).send().await.unwrap().error_for_status().unwrap();
            }
        });
    }

    async fn say(&self, player: Player, line: &str) {
        self.send(GROUP, id(player), line);
    }

    async fn press(&self, player: Player, message: &Value, label: &str) {
        self.tap(message, label, id(player));
    }

    async fn answer(&self, player: Player, message: &Value, label: &str, line: &str) {
        let how = Telegram::press(self, message, label, id(player)).await.unwrap_err();
        assert!(how.contains("Reply to"), "{how}");
        self.push("message", self.reply(message, id(player), line));
    }

    fn seen(&self, player: Player) -> Vec<(String, Value)> {
        let mut seen: Vec<(String, Value)> = Vec::new();
        for call in self.wire.tries(|call| call.result.is_some()) {
            let message = call.message();
            if is_message(&call)
                && [GROUP, id(player)].iter().any(|chat| call.body["chat_id"] == *chat)
            {
                seen.retain(|(_, old)| old["message_id"] != message["message_id"]);
                seen.push((call.text().into(), message.clone()));
            } else if let Some(alert) =
                call.body["text"].as_str().filter(|_| *message == id(player))
            {
                seen.push((alert.into(), Value::Null));
            }
        }
        seen
    }
}
