//! The processes that serve the simulated platform, and their restarts.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use rollwright_core::{Bot, Secret};
use rollwright_service::{Inbox, Metrics, Service, Update};
use tokio::time::{Instant, sleep};

use super::platform::{Database, Kind, Route, Session, Simulated};

pub(super) struct Fleet {
    pub kind: Kind,
    database: Option<Database>,
    /// `None` while one restarts.
    replicas: Mutex<Vec<Option<Process>>>,
    started: AtomicUsize,
}

#[derive(Clone)]
struct Process {
    started: Instant,
    number: usize,
    inbox: Inbox<Route>,
}

impl Fleet {
    pub(super) async fn start(kind: Kind, replicas: usize, has_locks: bool) -> Self {
        let database = has_locks.then(Database::default);
        let fleet = Self { kind, database, replicas: Mutex::default(), started: 0.into() };
        for _ in 0..replicas {
            let process = fleet.process().await;
            fleet.replicas.lock().unwrap().push(Some(process));
        }
        fleet
    }

    async fn process(&self) -> Process {
        let secret = Secret::new(&"s".repeat(32)).unwrap();
        let bot = rollwright_table::add_to(Bot::builder()).secret(secret).build().unwrap();
        let service = Service::new(bot, Metrics::default());
        let number = self.started.fetch_add(1, Ordering::Relaxed);
        if let Some(database) = self.database.clone() {
            service.share_locks(Session { database, process: number });
        }
        let adapter = Simulated { kind: self.kind, inbox: Default::default() };
        service.attach(adapter.clone()).run().await.unwrap();
        Process { started: Instant::now(), number, inbox: adapter.inbox.get().unwrap().clone() }
    }

    /// Stops a replica as `serve` does, and starts another in its place.
    pub(super) async fn restart(&self, replica: usize) {
        let Process { number, inbox, .. } = self.replicas.lock().unwrap()[replica].take().unwrap();
        inbox.service().stop();
        assert_eq!(inbox.service().drain(Instant::now() + Duration::from_secs(8)).await, 0);
        if let Some(database) = &self.database {
            database.lock().unwrap().retain(|_, holder| *holder != number);
        }
        sleep(Duration::from_secs(1)).await;
        let process = self.process().await;
        self.replicas.lock().unwrap()[replica] = Some(process);
    }

    /// Gives an update that was made `at` to a replica, and waits until it is settled. False if it
    /// is lost: Discord keeps none for a process that starts later.
    pub(super) async fn deliver(
        &self,
        mut update: Update<Route>,
        at: Instant,
        choice: usize,
    ) -> bool {
        loop {
            match (self.running(choice), self.kind) {
                (Some(process), Kind::Discord) if process.started > at => return false,
                (None, Kind::Discord) => return false,
                (None, Kind::Telegram) => update.is_stale = true,
                (Some(process), _) => {
                    process.inbox.submit(update).settled().await;
                    return true;
                }
            }
            sleep(Duration::from_millis(100)).await;
        }
    }

    fn running(&self, choice: usize) -> Option<Process> {
        self.replicas.lock().unwrap().iter().flatten().cycle().nth(choice).cloned()
    }
}
