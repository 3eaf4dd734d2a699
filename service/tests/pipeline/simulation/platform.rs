//! A platform with bad weather, and locks that its replicas share.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use fastrand::Rng;
use futures_util::future::BoxFuture;
use rollwright_core::{Platform, Reply};
use rollwright_service::{Adapter, Effect, Fatal, Fault, Inbox, Locks, Manners};
use tokio::time::{Instant, sleep};

pub(super) const PLATFORM: Platform = Platform::new("simulated").with_limits(2_000, 64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// It allows a group 20 sends a minute, and keeps updates while nobody takes them.
    Telegram,
    /// A press fails for its sender unless it is answered within three seconds.
    Discord,
}

/// One chat, with one message.
pub(super) struct Table {
    /// Every version that the chat has seen.
    pub versions: Vec<Reply>,
    pub presses: Vec<Tap>,
    pub weather: Vec<(std::ops::Range<Instant>, Weather)>,
    pub random: Rng,
    pub sends: VecDeque<Instant>,
}

pub(super) struct Tap {
    pub at: Instant,
    pub is_answered: bool,
    pub told: Told,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Told {
    /// Nothing, or only that there is a wait.
    Accepted,
    TryAgain,
    Unsure,
}

#[derive(Clone, Copy)]
pub(super) enum Weather {
    ServerErrors,
    /// Calls take effect, and their answers are lost.
    LostAnswers,
    RateLimit,
    Refusals,
}

pub(super) struct Route {
    pub table: Arc<Mutex<Table>>,
    pub press: Option<usize>,
}

#[derive(Clone)]
pub(super) struct Simulated {
    pub kind: Kind,
    pub inbox: Arc<OnceLock<Inbox<Route>>>,
}

impl Adapter for Simulated {
    type Route = Route;

    fn platform(&self) -> Platform {
        PLATFORM
    }

    fn manners(&self) -> Manners {
        match self.kind {
            Kind::Telegram => Manners::new().group_sends_per_minute(20).replicas(true),
            Kind::Discord => Manners::new().side_by_side(32, 2_048).replicas(true),
        }
    }

    async fn receive(&self, inbox: Inbox<Route>) -> Result<(), Fatal> {
        self.inbox.get_or_init(|| inbox);
        Ok(())
    }

    async fn perform(&self, route: &Route, effect: Effect<'_>) -> Result<(), Fault> {
        let one_way = || Duration::from_millis(route.table.lock().unwrap().random.u64(10..200));
        sleep(one_way()).await;
        let result = route.table.lock().unwrap().serve(self.kind, route.press, effect);
        sleep(one_way()).await;
        result
    }
}

impl Table {
    fn serve(&mut self, kind: Kind, press: Option<usize>, effect: Effect<'_>) -> Result<(), Fault> {
        let Some(press) = press else {
            let Effect::Post(message) = effect else { return Err(Fault::UNSUPPORTED) };
            self.versions.push(message.reply.clone());
            return Ok(());
        };
        let tap = &mut self.presses[press];
        if kind == Kind::Discord && !tap.is_answered && tap.at.elapsed().as_secs() >= 3 {
            tap.told = Told::TryAgain;
            return Err(Fault::EXPIRED);
        }
        match effect {
            Effect::Edit(message) => return self.edit(kind, press, message.reply),
            Effect::Whisper(message) | Effect::Direct(message) => {
                let words = message.reply.to_string();
                assert!(words.contains("try again"), "{words}");
                tap.told = if words.contains("can't tell") { Told::Unsure } else { Told::TryAgain };
            }
            Effect::Defer => tap.is_answered = true,
            Effect::Post(_) => panic!("a press posted a message"),
            _ => {}
        }
        Ok(())
    }

    fn edit(&mut self, kind: Kind, press: usize, reply: &Reply) -> Result<(), Fault> {
        let now = Instant::now();
        assert!(self.presses[press].at.elapsed().as_secs() < 60, "an edit came after its minute");
        self.sends.retain(|at| at.elapsed().as_secs() < 60);
        if kind == Kind::Telegram && self.sends.len() == 20 {
            return Err(Fault::Wait(self.sends[0] + Duration::from_secs(60) - now));
        }
        let result = match self.weather.iter().find(|(spell, _)| spell.contains(&now)) {
            Some((_, Weather::ServerErrors)) => return Err(Fault::Passing("server-error")),
            Some((_, Weather::Refusals)) => return Err(Fault::Lasting("bad-request")),
            Some((spell, Weather::RateLimit)) => return Err(Fault::Wait(spell.end - now)),
            Some((_, Weather::LostAnswers)) => Err(Fault::Passing("network")),
            None => Ok(()),
        };
        self.sends.push_back(now);
        self.versions.push(reply.clone());
        self.presses[press].is_answered = true;
        result
    }
}

/// The locks of all processes, each with the number of its holder.
pub(super) type Database = Arc<Mutex<HashMap<i64, usize>>>;

pub(super) struct Session {
    pub database: Database,
    pub process: usize,
}

impl Locks for Session {
    fn try_lock(&self, key: i64) -> BoxFuture<'_, bool> {
        let holder = *self.database.lock().unwrap().entry(key).or_insert(self.process);
        Box::pin(async move {
            sleep(Duration::from_millis(5)).await;
            holder == self.process
        })
    }

    fn unlock(&self, key: i64) {
        let mut locks = self.database.lock().unwrap();
        if locks.get(&key) == Some(&self.process) {
            locks.remove(&key);
        }
    }
}
