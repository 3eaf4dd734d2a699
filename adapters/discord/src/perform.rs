//! Effect → call. Which call that is depends on how far the interaction has come.

use std::time::Duration;

use reqwest::Method;
use rollwright_service::{Effect, Fault, Message};
use serde_json::{Value, json};
use tokio::sync::{Mutex, oneshot};
use tokio::time::Instant;

use crate::api::{Api, PICTURE_NAME, UNKNOWN_WEBHOOK};
use crate::message;

/// A first response is due in three seconds, so a stalled one is retried while that can help.
const FIRST_RESPONSE_TIME: Duration = Duration::from_secs(2);

/// How long an interaction's token lives without a first response, and with one.
const UNANSWERED_LIFE: Duration = Duration::from_secs(3);
const ANSWERED_LIFE: Duration = Duration::from_secs(15 * 60);

const TOO_LATE_TO_ASK: Fault = Fault::Lasting("too-late-to-ask");

/// The types of a first response.
const MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;
const CHOICES: u8 = 8;
const MODAL: u8 = 9;

/// What it takes to answer one interaction.
pub struct Route {
    /// The path of its first response, and that of the later ones.
    pub(crate) callback: String,
    pub(crate) webhook: String,
    pub(crate) is_on_message: bool,
    /// A modal cannot answer a modal.
    pub(crate) may_ask: bool,
    pub(crate) may_attach: bool,
    pub(crate) is_from_endpoint: bool,
    pub(crate) received: Instant,
    pub(crate) progress: Mutex<Progress>,
}

pub(crate) struct Progress {
    pub stage: Stage,
    /// Whether a deferral got no answer, so that it is still worth repeating.
    pub is_deferring: bool,
    /// The endpoint's HTTP request, which can carry the first response back.
    pub open_request: Option<oneshot::Sender<Value>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stage {
    Unanswered,
    /// The chat sees a public placeholder, which the next message has to replace.
    Thinking,
    Answered,
    /// Its token is dead. Calls with dead tokens can get the bot's address banned.
    Expired,
}

impl Route {
    pub(crate) async fn perform(&self, api: &Api, effect: Effect<'_>) -> Result<(), Fault> {
        match effect {
            Effect::Acknowledge => return Ok(()),
            Effect::Remark(_) | Effect::Direct(_) => return Err(Fault::UNSUPPORTED),
            _ => {}
        }
        let progress = &mut *self.progress.lock().await;
        if self.life_left(progress.stage).is_zero() {
            return Err(Fault::EXPIRED);
        }
        let result = match effect {
            Effect::Defer => self.defer(api, progress).await,
            _ => self.answer(api, progress, effect).await,
        };
        let is_dead = match result {
            Err(Fault::Wait(wait)) => wait >= self.life_left(progress.stage),
            _ => result == Err(Fault::EXPIRED) || result == Err(UNKNOWN_WEBHOOK),
        };
        if is_dead {
            progress.stage = Stage::Expired;
            return Err(Fault::EXPIRED);
        }
        result
    }

    fn life_left(&self, stage: Stage) -> Duration {
        let life = match stage {
            Stage::Unanswered => UNANSWERED_LIFE,
            Stage::Thinking | Stage::Answered => ANSWERED_LIFE,
            Stage::Expired => Duration::ZERO,
        };
        life.saturating_sub(self.received.elapsed())
    }

    async fn defer(&self, api: &Api, progress: &mut Progress) -> Result<(), Fault> {
        let may_repeat = progress.is_deferring && !self.life_left(Stage::Unanswered).is_zero();
        if progress.stage != Stage::Unanswered && !may_repeat {
            return Ok(());
        }
        let kind = if self.is_on_message { DEFERRED_UPDATE } else { DEFERRED_MESSAGE };
        let result = self.respond(api, progress, json!({"type": kind}), None).await;
        // A try without an answer may have arrived, and if none does, nothing else can.
        progress.is_deferring = matches!(result, Err(Fault::Passing(_)));
        if (result.is_ok() || progress.is_deferring) && progress.stage == Stage::Unanswered {
            progress.stage = if self.is_on_message { Stage::Answered } else { Stage::Thinking };
        }
        result
    }

    async fn answer(
        &self,
        api: &Api,
        progress: &mut Progress,
        effect: Effect<'_>,
    ) -> Result<(), Fault> {
        let (kind, (data, picture)) = match (effect, progress.stage) {
            (Effect::Post(message), _) => (MESSAGE, self.render(message, false)),
            (Effect::Edit(message), _) => (UPDATE, self.render(message, false)),
            (Effect::Whisper(message), Stage::Unanswered | Stage::Answered) => {
                (MESSAGE, self.render(message, true))
            }
            (Effect::Suggest(choices), Stage::Unanswered) => {
                (CHOICES, (message::choices(choices), None))
            }
            (Effect::Ask(_), _) if !self.may_ask => return Err(Fault::UNSUPPORTED),
            (Effect::Ask(prompt), Stage::Unanswered) => (MODAL, (message::modal(prompt), None)),
            (Effect::Ask(_), _) => return Err(TOO_LATE_TO_ASK),
            _ => return Err(Fault::UNSUPPORTED),
        };
        if progress.stage == Stage::Unanswered {
            self.respond(api, progress, json!({"type": kind, "data": data}), picture).await?;
        } else {
            let is_edit = kind == UPDATE || progress.stage == Stage::Thinking;
            self.follow_up(api, is_edit, &data, picture).await?;
        }
        progress.stage = Stage::Answered;
        Ok(())
    }

    fn render<'m>(&self, message: Message<'m>, is_private: bool) -> (Value, Option<&'m [u8]>) {
        let mut data = json!(message::render(message.reply, is_private));
        let picture = message.picture.filter(|_| self.may_attach);
        if picture.is_some() {
            data["attachments"] = json!([{"id": 0, "filename": PICTURE_NAME}]);
        }
        (data, picture)
    }

    async fn respond(
        &self,
        api: &Api,
        progress: &mut Progress,
        response: Value,
        picture: Option<&[u8]>,
    ) -> Result<(), Fault> {
        // Discord never says whether it took an inline response, and an edit has to be known to land.
        let may_go_inline = picture.is_none() && response["type"] != UPDATE;
        if let Some(open_request) = progress.open_request.take().filter(|_| may_go_inline) {
            return open_request.send(response).map_err(|_| Fault::EXPIRED);
        }
        api.send(
            api.request(Method::POST, &self.callback).timeout(FIRST_RESPONSE_TIME),
            &response,
            picture,
        )
        .await
    }

    async fn follow_up(
        &self,
        api: &Api,
        is_edit: bool,
        data: &Value,
        picture: Option<&[u8]>,
    ) -> Result<(), Fault> {
        let request = match is_edit {
            true => api.request(Method::PATCH, &format!("{}/messages/@original", self.webhook)),
            false => api.request(Method::POST, &self.webhook),
        };
        match api.send(request, data, picture).await {
            // On the endpoint, Discord is known to lose track of a first response for a moment.
            Err(fault @ (UNKNOWN_WEBHOOK | Fault::GONE)) if self.is_from_endpoint => {
                Err(fault.into_passing())
            }
            // The deferral may still be repeated.
            Err(UNKNOWN_WEBHOOK) if !self.life_left(Stage::Unanswered).is_zero() => {
                Err(UNKNOWN_WEBHOOK.into_passing())
            }
            result => result,
        }
    }
}
