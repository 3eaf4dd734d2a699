//! Takes one interaction to its answer. The gateway and the endpoint both come through here.

use std::time::{Duration, Instant};

use rollwright_core::reply::Audience;
use rollwright_core::{Input, Reply, Request};
use rollwright_service::{Answer, Fault, Place, Receipt};
use serde::Serialize;
use serde_json::Value;
use serenity::builder::{
    CreateAttachment, CreateInteractionResponse, CreateInteractionResponseMessage,
};

use crate::api::{EXPIRED, Target, UNKNOWN_MESSAGE};
use crate::interaction::{self, Event};
use crate::{Discord, Shared, message};

/// Half the time that Discord allows, which leaves the other half for the network.
const DEFER_AFTER: Duration = Duration::from_millis(1_500);

/// How a first response travels.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Transport {
    /// Always through the callback route.
    Gateway,
    /// In the body of the HTTP response, unless it is slow or has a picture.
    Endpoint,
}

impl Discord {
    /// Starts answering an interaction. Returns the response if the caller is to carry it.
    pub(crate) fn handle(
        &self,
        json: &Value,
        transport: Transport,
    ) -> Option<CreateInteractionResponse> {
        let Shared { service, courier, lanes, seen, .. } = &*self.0;
        let since = Instant::now();
        let event = interaction::event(json, service.bot())
            .filter(|event| seen.is_new(event.handle.id.get()))?;
        let Some(place) = lanes.admit(&event.request.chat, Receipt::default()) else {
            courier.shed();
            return None;
        };
        let work = match &event {
            Event { is_typing: true, request, .. } => Work::Preview(self.preview(request)),
            Event { request, .. } if service.bot().is_slow(request) => Work::Slow,
            Event { request, .. } => Work::Answer(service.answer(request)),
        };
        let work = match (work, transport) {
            (Work::Preview(response), Transport::Endpoint) => return Some(response),
            (Work::Answer(Answer { reply, picture: None, .. }), Transport::Endpoint) => {
                courier.conclude(since, Ok(()));
                return Some(first_response(&reply, message::render(&reply), &event.request));
            }
            (work, _) => work,
        };
        let discord = self.clone();
        service.spawn(async move {
            let result =
                Exchange { shared: &discord.0, event, place, transport }.carry_out(work).await;
            discord.0.courier.conclude(since, result);
        });
        None
    }

    fn preview(&self, request: &Request) -> CreateInteractionResponse {
        let bot = self.0.service.bot();
        let Input::Command { name, text, .. } = &request.input else {
            return message::choices(Vec::new());
        };
        let choices = bot
            .command(name)
            .map(|command| bot.preview(command, text, bot.language(&request.language)));
        message::choices(choices.unwrap_or_default())
    }
}

enum Work {
    Preview(CreateInteractionResponse),
    Answer(Answer),
    Slow,
}

/// The calls that answer one interaction.
struct Exchange<'d> {
    shared: &'d Shared,
    event: Event,
    place: Place,
    transport: Transport,
}

impl Exchange<'_> {
    async fn carry_out(mut self, work: Work) -> Result<(), Fault> {
        match work {
            Work::Preview(response) => self.write(Target::FirstResponse, &response, None).await,
            Work::Answer(answer) => self.send(Target::FirstResponse, answer).await,
            Work::Slow => Box::pin(self.answer_slowly()).await,
        }
    }

    async fn answer_slowly(&mut self) -> Result<(), Fault> {
        let service = &self.shared.service;
        self.place.step_aside();
        let mut answer = std::pin::pin!(service.answer_slowly(self.event.request.clone()));
        if let Ok(answer) = tokio::time::timeout(DEFER_AFTER, &mut answer).await {
            return self.send(Target::FirstResponse, answer).await;
        }
        let defer = CreateInteractionResponse::Defer(CreateInteractionResponseMessage::new());
        let (deferred, answer) =
            tokio::join!(self.write(Target::FirstResponse, &defer, None), answer);
        deferred?;
        if answer.reply.audience == Audience::Everyone {
            return self.send(Target::Original, answer).await;
        }
        // The deferral was public and stays so. It gets a note, and the answer follows privately.
        let note = service
            .bot()
            .notice(&self.event.request, "notice-sent-privately")
            .to(Audience::Everyone);
        self.send(Target::Original, note.into()).await?;
        self.send(Target::FollowUp, answer).await
    }

    /// If the picture is refused, the text still goes out.
    async fn send(
        &mut self,
        target: Target,
        Answer { reply, picture, .. }: Answer,
    ) -> Result<(), Fault> {
        let mut picture = picture
            .filter(|_| self.event.may_attach)
            .map(|png| CreateAttachment::bytes(png, "odds.png"));
        loop {
            let message = message::render(&reply).add_files(picture.clone());
            let result = match target {
                Target::FirstResponse => {
                    self.write(
                        target,
                        &first_response(&reply, message, &self.event.request),
                        picture.as_ref(),
                    )
                    .await
                }
                Target::Original | Target::FollowUp => {
                    self.write(target, &message, picture.as_ref()).await
                }
            };
            if matches!(result, Ok(()) | Err(EXPIRED | UNKNOWN_MESSAGE)) || picture.take().is_none()
            {
                return result;
            }
        }
    }

    async fn write(
        &mut self,
        target: Target,
        body: &(impl Serialize + Sync),
        picture: Option<&CreateAttachment>,
    ) -> Result<(), Fault> {
        let (api, handle) = (&self.shared.api, &self.event.handle);
        // On the endpoint, Discord is known to lose track of a deferral for a moment.
        let may_lag = target == Target::Original && self.transport == Transport::Endpoint;
        let call = || async {
            match api.write(handle, target, body, picture).await {
                Err(UNKNOWN_MESSAGE) if may_lag => Err(Fault::Passing(UNKNOWN_MESSAGE.reason())),
                result => result,
            }
        };
        self.shared.courier.send(&mut self.place, call).await
    }
}

fn first_response(
    reply: &Reply,
    message: CreateInteractionResponseMessage,
    request: &Request,
) -> CreateInteractionResponse {
    // An edit of a public message is public, whatever its flags say.
    match reply.replaces
        && reply.audience == Audience::Everyone
        && matches!(request.input, Input::Press(_))
    {
        true => CreateInteractionResponse::UpdateMessage(message),
        false => CreateInteractionResponse::Message(message),
    }
}
