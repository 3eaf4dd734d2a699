//! The Bot API's methods, with the limits that Telegram enforces.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{ALICE, CHANNEL_INBOX, Service, error, fairly, html, key, too_many};
use crate::support::wire::{Call, Refused, items, length};

impl Service {
    pub(super) fn serve(&self, call: &Call) -> Result<Value, Refused> {
        let body = &call.body;
        match &*call.method {
            "getme" => return Ok(me()),
            "getwebhookinfo" => {
                let pending = self.inbox.borrow().updates.len();
                return Ok(
                    json!({"url": *self.webhook.lock().unwrap(), "pending_update_count": pending}),
                );
            }
            "getmycommands" => return Ok(self.menu.lock().unwrap().clone().into()),
            "getchatmember" => {
                return Ok(
                    json!({"status": if body["user_id"] == ALICE { "creator" } else { "member" }}),
                );
            }
            "sendmessage" | "editmessagetext" => return self.post(body, body, false),
            "sendphoto" | "editmessagemedia" => {
                let is_png = call.picture.as_ref().is_some_and(|png| png.starts_with(b"\x89PNG"));
                require(is_png, "IMAGE_PROCESS_FAILED")?;
                return self.post(body, body.get("media").unwrap_or(body), true);
            }
            "answercallbackquery" => {
                require(length(&body["text"]) <= 200, "MESSAGE_TOO_LONG")?;
                // Telegram answers `true`. The presser is for tests, and the bot does not read it.
                return self.close_query(&body["callback_query_id"]);
            }
            "answerinlinequery" => {
                check_inline_results(items(&body["results"]))?;
                self.close_query(&body["inline_query_id"])?;
            }
            "setmycommands" => {
                check_commands(items(&body["commands"]))?;
                if body["language_code"].is_null() {
                    *self.menu.lock().unwrap() = items(&body["commands"]).into();
                }
            }
            "setmydescription" => {
                require(length(&body["description"]) <= 512, "DESCRIPTION_INVALID")?
            }
            "setmyshortdescription" => {
                require(length(&body["short_description"]) <= 120, "BOT_SHARETEXT_INVALID")?;
            }
            "setwebhook" => {
                let url = url::Url::parse(body["url"].as_str().unwrap()).unwrap();
                if url.scheme() != "https" || !matches!(url.port(), None | Some(80 | 88 | 8443)) {
                    return Err(fairly(
                        400,
                        "Bad Request: bad webhook: An HTTPS URL must be provided",
                    ));
                }
                *self.webhook.lock().unwrap() = url.into();
            }
            "deletewebhook" => self.webhook.lock().unwrap().clear(),
            _ => require(false, "method not found")?,
        }
        require(
            [0, 2].contains(&length(&body["language_code"])),
            "invalid language code specified",
        )?;
        Ok(json!(true))
    }

    fn post(&self, body: &Value, content: &Value, is_photo: bool) -> Result<Value, Refused> {
        let (text, entities, most) = if is_photo {
            ("caption", "caption_entities", 1_024)
        } else {
            ("text", "entities", 4_096)
        };
        let chat = body["chat_id"].as_i64().unwrap();
        if let Some(supergroup) = self.upgraded.lock().unwrap().get(&chat) {
            let mut moved = error(400, "Bad Request: group chat was upgraded to a supergroup chat");
            moved["parameters"] = json!({"migrate_to_chat_id": supergroup});
            return Err(Refused::Fairly(400, moved));
        }
        let is_addressed =
            ["direct_messages_topic_id", "message_id"].iter().any(|id| body[id].is_i64());
        require(chat != CHANNEL_INBOX || is_addressed, "direct messages topic must be specified")?;
        let mut message = self.message(chat, me());
        (message[text], message[entities]) =
            formatted(&content[text], &content["parse_mode"], most)?;
        require(
            items(&body["reply_markup"]["inline_keyboard"]).iter().all(|row| items(row).len() <= 8),
            "a row is cut at eight",
        )?;
        for key in items(&body["reply_markup"]["inline_keyboard"]).iter().flat_map(items) {
            let bytes = key["callback_data"].as_str().map_or(0, str::len);
            require((1..=64).contains(&bytes) && length(&key["text"]) > 0, "BUTTON_DATA_INVALID")?;
        }
        require(body["message_thread_id"] != 1, "message thread not found")?;
        for kept in ["reply_markup", "message_id", "message_thread_id"] {
            if !body[kept].is_null() {
                message[kept] = body[kept].clone();
            }
        }
        message["is_topic_message"] = json!(!body["message_thread_id"].is_null());
        self.take_a_send()?;
        self.take_a_groups_send(chat)?;
        let mut messages = self.messages.lock().unwrap();
        if !body["message_id"].is_null() {
            let old = messages
                .get(&key(&message))
                .ok_or_else(|| fairly(400, "Bad Request: message to edit not found"))?;
            check_edit(old, &message)?;
            for kept in ["date", "message_thread_id", "is_topic_message"]
                .into_iter()
                .filter(|kept| !old[kept].is_null())
            {
                message[kept] = old[kept].clone();
            }
        }
        if !body["reply_markup"].is_null() || !body["message_id"].is_null() {
            messages.insert(key(&message), message.clone());
        }
        Ok(message)
    }

    fn take_a_send(&self) -> Result<(), Refused> {
        let Some(recent) = &mut *self.recent_sends.lock().unwrap() else { return Ok(()) };
        recent.retain(|at| at.elapsed() < Duration::from_secs(1));
        if recent.len() == 30 {
            return Err(Refused::Fairly(429, too_many(1)));
        }
        recent.push_back(Instant::now());
        Ok(())
    }

    fn take_a_groups_send(&self, chat: i64) -> Result<(), Refused> {
        let mut groups = self.group_sends.lock().unwrap();
        let Some(groups) = groups.as_mut().filter(|_| chat < 0) else { return Ok(()) };
        let sends = groups.entry(chat).or_default();
        sends.retain(|at| at.elapsed().as_secs() < 60);
        if sends.len() == 20 {
            return Err(Refused::Fairly(429, too_many(60 - sends[0].elapsed().as_secs() as u32)));
        }
        sends.push_back(Instant::now());
        Ok(())
    }

    /// Gives the id of who asked.
    fn close_query(&self, id: &Value) -> Result<Value, Refused> {
        let asker = self.open_queries.lock().unwrap().remove(id.as_str().unwrap());
        asker.ok_or_else(|| {
            invalid("query is too old and response timeout expired or query ID is invalid")
        })
    }
}

fn check_edit(old: &Value, new: &Value) -> Result<(), Refused> {
    if old["text"].is_null() && !new["text"].is_null() {
        return Err(fairly(400, "Bad Request: there is no text in the message to edit"));
    }
    if !new["text"].is_null()
        && ["text", "entities", "reply_markup"].iter().all(|part| old[part] == new[part])
    {
        return Err(fairly(
            400,
            "Bad Request: message is not modified: specified new message content and reply markup are exactly the same",
        ));
    }
    Ok(())
}

fn me() -> Value {
    json!({"id": 123_456, "is_bot": true, "first_name": "Dice", "username": "dice_bot",
        "can_join_groups": true, "can_read_all_group_messages": false,
        "supports_inline_queries": true, "has_main_web_app": false})
}

fn formatted(markup: &Value, mode: &Value, most: usize) -> Result<(Value, Value), Refused> {
    let markup = markup.as_str().unwrap_or_default();
    require(mode == "HTML", "unsupported parse_mode")?;
    require(markup.len() <= 32_768, "text is too long")?;
    let (text, entities) =
        html::parse(markup).map_err(|why| invalid(&format!("can't parse entities: {why}")))?;
    require(!text.trim().is_empty(), "message text is empty")?;
    require(text.chars().count() <= most, "message is too long")?;
    Ok((text.into(), entities.into()))
}

fn check_inline_results(results: &[Value]) -> Result<(), Refused> {
    require(results.len() <= 50, "RESULTS_TOO_MUCH")?;
    let mut ids = HashSet::new();
    results.iter().try_for_each(|result| {
        let (id, content) = (result["id"].as_str().unwrap(), &result["input_message_content"]);
        require((1..=64).contains(&id.len()) && ids.insert(id), "RESULT_ID_INVALID")?;
        require(length(&result["title"]) > 0, "ARTICLE_TITLE_EMPTY")?;
        formatted(&content["message_text"], &content["parse_mode"], 4_096).map(drop)
    })
}

fn check_commands(commands: &[Value]) -> Result<(), Refused> {
    require(commands.len() <= 100, "BOT_COMMANDS_TOO_MUCH")?;
    commands.iter().try_for_each(|command| {
        let name = command["command"].as_str().unwrap();
        let is_plain = name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
        require(is_plain && (1..=32).contains(&name.len()), "BOT_COMMAND_INVALID")?;
        require(
            (1..=256).contains(&length(&command["description"])),
            "BOT_COMMAND_DESCRIPTION_INVALID",
        )
    })
}

fn require(holds: bool, otherwise: &str) -> Result<(), Refused> {
    holds.then_some(()).ok_or_else(|| invalid(otherwise))
}

fn invalid(why: &str) -> Refused {
    Refused::Invalid(error(400, &format!("Bad Request: {why}")))
}
