//! A kit for testing commands without a platform: the real dispatcher, with scripted dice.
//!
//! ```
//! use rollwright_core::Bot;
//! use rollwright_core::testing::Conversation;
//!
//! let mut chat = Conversation::new(Bot::builder())?;
//! assert_eq!(chat.dice([4, 6]).send("/roll 2d6+3").to_string(), "2d6 + 3 = 13");
//! assert_eq!(chat.usage()[0].shapes[0].as_str(), "2d6");
//! # Ok::<(), rollwright_core::BuildError>(())
//! ```

use std::sync::{Arc, Mutex, PoisonError};

use crate::dice::ScriptedDice;
use crate::inline::Offers;
use crate::usage::{Usage, UsageSink};
use crate::{
    Bot, BotBuilder, BuildError, Input, Person, Platform, Posted, Press, Reply, Request, Response,
    Surface,
};

/// A group chat with a bot. A roll for which no dice were scripted is refused.
pub struct Conversation {
    bot: Bot,
    usage: Arc<Recorded>,
    request: Request,
}

#[derive(Default)]
struct Recorded(Mutex<Vec<Usage>>);

impl UsageSink for Recorded {
    fn record(&self, usage: Usage) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(usage);
    }
}

impl Conversation {
    /// Builds the bot, and starts talking to it in English as "Player".
    pub fn new(mut builder: BotBuilder) -> Result<Self, BuildError> {
        let usage = Arc::new(Recorded::default());
        builder.scripted_dice = Some(Mutex::default());
        let platform = Platform::new("test").with_limits(2_000, 64);
        let request = Request::new(platform, Surface::Group, Input::command("", ""));
        let mut conversation = Self { bot: builder.usage(usage.clone()).build()?, usage, request };
        conversation.speaker("Player");
        Ok(conversation)
    }

    /// Sets the faces that come up next, in draw order.
    pub fn dice(&mut self, faces: impl IntoIterator<Item = i64>) -> &mut Self {
        self.bot.scripted_dice = Some(Mutex::new(ScriptedDice::new(faces)));
        self
    }

    /// Goes on as someone else. `name` is their id and their handle too, so `@name` mentions them.
    pub fn speaker(&mut self, name: &str) -> &mut Self {
        self.request.set_sender(Person { handle: Some(name.into()), ..Person::new(name, name) });
        self
    }

    /// The request that the next ones are modelled on, to change its language, platform, rights or
    /// the message that it replies to.
    pub fn request_mut(&mut self) -> &mut Request {
        &mut self.request
    }

    /// Sends a line. One without a slash is a roll.
    pub fn send(&mut self, line: &str) -> Reply {
        self.submit(Input::from_line(line))
    }

    /// Presses the button of `reply` that has `label`, if there is one.
    pub fn press(&mut self, reply: &Reply, label: &str) -> Option<Reply> {
        let index = reply.buttons.iter().position(|button| button.label() == label)?;
        Some(self.submit(Input::Press(Press::of(reply, index)?)))
    }

    /// Gives the line that a button of `reply` asks for, if one does.
    pub fn type_line(&mut self, reply: &Reply, line: &str) -> Option<Reply> {
        Some(self.submit(Input::Line(Press::asking_on(Posted::of(reply))?, line.to_owned())))
    }

    /// Types a query in inline mode.
    pub fn inline(&mut self, query: &str) -> Offers {
        match self.dispatch(Input::Inline(query.to_owned())) {
            Response::Offers(offers) => offers,
            _ => Offers::default(),
        }
    }

    /// Sends any input, and gives the whole response.
    pub fn dispatch(&mut self, input: Input) -> Response {
        self.request.input = input;
        self.bot.dispatch(&self.request)
    }

    /// The bot, as for a [query](Bot::query).
    pub fn bot(&self) -> &Bot {
        &self.bot
    }

    /// Sends any input.
    pub fn submit(&mut self, input: Input) -> Reply {
        self.dispatch(input).into_reply()
    }

    /// Everything counted so far.
    pub fn usage(&self) -> Vec<Usage> {
        self.usage.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
