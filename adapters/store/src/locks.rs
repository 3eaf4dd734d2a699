//! Advisory locks in Postgres, which replicas share. Nothing is written for them.
//!
//! One connection holds them all, inside a transaction that never commits. That ties it to one
//! server connection behind PgBouncer, which closes that one when its client goes away.

use std::time::Duration;

use hashlink::LinkedHashSet;
use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection, Row};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout};

use crate::Store;
use crate::store::Pool;

/// How long a press waits for a lock, before it goes on without one.
const PRESS_TIME: Duration = Duration::from_secs(1);
const STATEMENT_TIME: Duration = Duration::from_secs(3);
/// After a failure, Postgres is left alone for this long.
const REST: Duration = Duration::from_secs(5);
/// No lock is needed for longer. Postgres itself ends the session of a replica that has vanished.
const IDLE_TIME: Duration = Duration::from_secs(240);
const BEGIN: &str = "BEGIN ISOLATION LEVEL READ COMMITTED READ ONLY; \
    SET LOCAL idle_in_transaction_session_timeout = '5min'";
/// By default, Postgres has room for 6,400 locks of all its sessions together.
const MOST_LOCKS: usize = 1_000;

/// The locks of one process.
pub struct AdvisoryLocks(mpsc::UnboundedSender<Job>);

enum Job {
    Lock(i64, oneshot::Sender<bool>),
    Unlock(i64),
}

struct Holder {
    options: PgConnectOptions,
    /// Open only while it holds a lock.
    connection: Option<PgConnection>,
    /// From the oldest.
    held: LinkedHashSet<i64>,
}

impl Store {
    /// `None` for SQLite, which serves one process. Call it inside a Tokio runtime.
    pub fn advisory_locks(&self) -> Option<AdvisoryLocks> {
        let Pool::Postgres(pool) = &self.pool else { return None };
        let options = PgConnectOptions::clone(&pool.connect_options());
        let (sender, jobs) = mpsc::unbounded_channel();
        tokio::spawn(Holder { options, connection: None, held: LinkedHashSet::new() }.run(jobs));
        Some(AdvisoryLocks(sender))
    }
}

impl AdvisoryLocks {
    /// Whether the lock is now this process's. `None` if Postgres did not say in time.
    pub async fn try_lock(&self, key: i64) -> Option<bool> {
        let (sender, answer) = oneshot::channel();
        self.0.send(Job::Lock(key, sender)).ok()?;
        timeout(PRESS_TIME, answer).await.ok()?.ok()
    }

    /// Gives a lock up, if this process holds it.
    pub fn unlock(&self, key: i64) {
        _ = self.0.send(Job::Unlock(key));
    }
}

impl Holder {
    async fn run(mut self, mut jobs: mpsc::UnboundedReceiver<Job>) {
        let mut rests_until = Instant::now();
        loop {
            match timeout(IDLE_TIME, jobs.recv()).await {
                Ok(None) => return,
                Ok(Some(_)) if Instant::now() < rests_until => {}
                Ok(Some(job)) => {
                    if !matches!(timeout(STATEMENT_TIME, self.work(job)).await, Ok(Ok(()))) {
                        tracing::warn!(
                            "the database gave no lock, so presses go by this process's memory"
                        );
                        rests_until = Instant::now() + REST;
                        self.held.clear();
                    }
                }
                Err(_) => self.held.clear(),
            }
            if let Some(connection) = self.connection.take_if(|_| self.held.is_empty()) {
                tokio::spawn(timeout(STATEMENT_TIME, connection.close()));
            }
        }
    }

    async fn work(&mut self, job: Job) -> sqlx::Result<()> {
        match job {
            Job::Lock(key, answer) => {
                if self.held.len() == MOST_LOCKS
                    && let Some(oldest) = self.held.pop_front()
                {
                    self.call("pg_advisory_unlock", oldest).await?;
                }
                let is_ours =
                    self.held.contains(&key) || self.call("pg_try_advisory_lock", key).await?;
                if is_ours {
                    self.held.insert(key);
                }
                _ = answer.send(is_ours);
            }
            Job::Unlock(key) => {
                if self.held.remove(&key) {
                    self.call("pg_advisory_unlock", key).await?;
                }
            }
        }
        Ok(())
    }

    /// A plain statement keeps no snapshot afterwards, so the transaction holds no vacuum back.
    async fn call(&mut self, function: &str, key: i64) -> sqlx::Result<bool> {
        let connection = match &mut self.connection {
            Some(connection) => connection,
            none => {
                let connection = none.insert(PgConnection::connect_with(&self.options).await?);
                connection.execute(BEGIN).await?;
                connection
            }
        };
        let statement = AssertSqlSafe(format!("SELECT {function}({key})"));
        let rows = connection.fetch_all(sqlx::raw_sql(statement)).await?;
        rows.first().ok_or(sqlx::Error::RowNotFound)?.try_get(0)
    }
}
