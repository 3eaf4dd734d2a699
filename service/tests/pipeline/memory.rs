//! A platform in memory, for tests on paused time.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use rollwright_core::{
    BotBuilder, Input, Person, Platform, Posted, Press, Reply, Request, Surface,
};
use rollwright_service::testing::{Player, Stage};
use rollwright_service::{
    Adapter, Effect, Fatal, Fault, Inbox, Manners, Metrics, Receipt, Service, Update,
};
use tokio::time::{Instant, sleep};

const SENDS_PER_SECOND: usize = 30;
const GROUP_SENDS_PER_MINUTE: usize = 20;

#[derive(Clone, Default)]
pub(crate) struct Memory(pub Arc<World>);

#[derive(Default)]
pub(crate) struct World {
    pub inbox: OnceLock<Inbox<Route>>,
    pub messages: Mutex<Vec<Shown>>,
    /// Says how long a call takes and how it ends.
    pub weather: OnceLock<Weather>,
    pub waits: Mutex<usize>,
    /// The sends of each chat in the last minute, if they are limited.
    pub group_sends: Option<Mutex<HashMap<String, VecDeque<Instant>>>>,
    pub rights_delay: OnceLock<Duration>,
    recent_sends: Mutex<VecDeque<Instant>>,
}

type Weather = Box<dyn Fn(&Route, &Effect<'_>) -> (Duration, Result<(), Fault>) + Send + Sync>;

#[derive(Clone)]
pub(crate) struct Shown {
    pub id: usize,
    pub chat: String,
    pub only_for: Option<Player>,
    pub reply: Reply,
    pub has_picture: bool,
    pub at: Instant,
}

pub(crate) struct Route {
    pub chat: String,
    player: Player,
    pressed: Option<usize>,
}

impl Memory {
    pub(crate) async fn serve(bot: BotBuilder) -> (Self, Service) {
        Self::default().start(bot).await
    }

    pub(crate) async fn serve_with_group_limit(bot: BotBuilder) -> (Self, Service) {
        Self(Arc::new(World { group_sends: Some(Mutex::default()), ..World::default() }))
            .start(bot)
            .await
    }

    async fn start(self, bot: BotBuilder) -> (Self, Service) {
        let (memory, service) = (self, Service::new(bot.build().unwrap(), Metrics::default()));
        tokio::spawn(service.attach(memory.clone()).run());
        tokio::task::yield_now().await;
        (memory, service)
    }

    pub(crate) fn set_weather(
        &self,
        weather: impl Fn(&Route, &Effect<'_>) -> (Duration, Result<(), Fault>) + Send + Sync + 'static,
    ) {
        assert!(self.0.weather.set(Box::new(weather)).is_ok());
    }

    pub(crate) fn update(
        &self,
        chat: &str,
        player: Player,
        input: Input,
        pressed: Option<usize>,
    ) -> Update<Route> {
        let mut request = Request::new(self.platform(), Surface::Group, input);
        request.set_sender(Person::new(format!("{player:?}"), format!("{player:?}")));
        request.chat = chat.into();
        let mut update = Update::new(request, Route { chat: chat.into(), player, pressed });
        update.message = pressed.map(|id| id.to_string());
        update
    }

    pub(crate) fn send(&self, chat: &str, line: &str) -> Receipt {
        self.inbox().submit(self.update(chat, Player::Ana, Input::from_line(line), None))
    }

    pub(crate) fn inbox(&self) -> &Inbox<Route> {
        self.0.inbox.get().unwrap()
    }

    pub(crate) fn messages(&self) -> Vec<Shown> {
        self.0.messages.lock().unwrap().clone()
    }

    pub(crate) fn texts(&self) -> Vec<String> {
        self.messages().iter().map(|shown| shown.reply.to_string()).collect()
    }

    fn take_a_send(&self, chat: &str) -> Result<(), Fault> {
        if let Some(groups) = &self.0.group_sends {
            let (mut groups, minute) = (groups.lock().unwrap(), Duration::from_secs(60));
            let sends = groups.entry(chat.into()).or_default();
            sends.retain(|at| at.elapsed() < minute);
            if sends.len() == GROUP_SENDS_PER_MINUTE {
                return Err(Fault::Wait(minute - sends[0].elapsed()));
            }
            sends.push_back(Instant::now());
        }
        let mut recent = self.0.recent_sends.lock().unwrap();
        recent.retain(|at| at.elapsed() < Duration::from_secs(1));
        if recent.len() == SENDS_PER_SECOND {
            *self.0.waits.lock().unwrap() += 1;
            return Err(Fault::Wait(Duration::from_secs(1)));
        }
        recent.push_back(Instant::now());
        Ok(())
    }
}

impl Adapter for Memory {
    type Route = Route;

    fn platform(&self) -> Platform {
        Platform::new("memory").with_limits(2_000, 64)
    }

    fn manners(&self) -> Manners {
        let manners = Manners::new().sends_per_second(SENDS_PER_SECOND as u32);
        match self.0.group_sends {
            Some(_) => manners.group_sends_per_minute(GROUP_SENDS_PER_MINUTE as u32),
            None => manners,
        }
    }

    async fn receive(&self, inbox: Inbox<Route>) -> Result<(), Fatal> {
        self.0.inbox.get_or_init(|| inbox).set_ready(true);
        std::future::pending().await
    }

    async fn perform(&self, route: &Route, effect: Effect<'_>) -> Result<(), Fault> {
        if let Some(weather) = self.0.weather.get() {
            let (time, result) = weather(route, &effect);
            sleep(time).await;
            result?;
        }
        let (message, only_for, replaced) = match effect {
            Effect::Post(message) => (message, None, None),
            Effect::Edit(message) => (message, None, route.pressed),
            Effect::Direct(message) => (message, Some(route.player), None),
            _ => return Err(Fault::UNSUPPORTED),
        };
        self.take_a_send(&route.chat)?;
        let mut messages = self.0.messages.lock().unwrap();
        let (id, chat, reply) =
            (replaced.unwrap_or(messages.len()), route.chat.clone(), message.reply.clone());
        let shown = Shown {
            id,
            chat,
            only_for,
            reply,
            has_picture: message.picture.is_some(),
            at: Instant::now(),
        };
        match replaced {
            Some(id) => messages[id] = shown,
            None => messages.push(shown),
        }
        Ok(())
    }

    /// Its markup doubles the length of each star.
    fn fits(&self, form: &Reply) -> bool {
        form.to_string().replace('*', "**").len() <= 2_000
    }

    async fn is_admin(&self, route: &Route) -> Option<bool> {
        if let Some(delay) = self.0.rights_delay.get() {
            sleep(*delay).await;
        }
        Some(route.player == Player::Ana)
    }
}

impl Stage for Memory {
    type Message = Shown;

    async fn say(&self, player: Player, line: &str) {
        self.inbox().submit(self.update("table", player, Input::from_line(line), None));
    }

    async fn press(&self, player: Player, message: &Shown, label: &str) {
        let index =
            message.reply.buttons.iter().position(|button| button.label() == label).unwrap();
        let press = Input::Press(Press::of(&message.reply, index).unwrap());
        self.inbox().submit(self.update(&message.chat, player, press, Some(message.id)));
    }

    async fn answer(&self, player: Player, message: &Shown, _: &str, line: &str) {
        let line = Input::Line(Press::asking_on(Posted::of(&message.reply)).unwrap(), line.into());
        self.inbox().submit(self.update(&message.chat, player, line, Some(message.id)));
    }

    fn seen(&self, player: Player) -> Vec<(String, Shown)> {
        let own = self
            .messages()
            .into_iter()
            .filter(|shown| shown.only_for.is_none_or(|only| only == player));
        own.map(|shown| (shown.reply.to_string(), shown)).collect()
    }
}
