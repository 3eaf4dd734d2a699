//! Rollwright's usage counts, in Postgres or SQLite. `docs/privacy.md` lists every column.

mod export;
mod notation;
mod recorder;
mod report;
mod write;

use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use chrono::{Days, NaiveDate, Utc};
pub use recorder::Recorder;
pub use report::{Filter, Report, Row, Section};
use sqlx::migrate::MigrateError;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions};
use sqlx::{PgPool, SqlitePool, SqliteTransaction};
use tokio::sync::OnceCell;

const CONNECT_TIME: Duration = Duration::from_secs(2);

/// Runs the same code on whichever pool the store has.
macro_rules! on_pool {
    ($store:expr, |$pool:ident| $body:expr) => {
        match &$store.pool {
            $crate::Pool::Postgres($pool) => $body,
            $crate::Pool::Sqlite($pool) => $body,
        }
    };
}
use on_pool;

/// Why the database did not do as asked. No message holds a password.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The address cannot be read.
    #[error("the address must be postgres://USER:PASSWORD@HOST:PORT/DATABASE or sqlite:PATH")]
    BadUrl,
    /// Waiting will not help: the login, the database or its schema is wrong.
    #[error("the database refused: {0}")]
    Refused(String),
    /// It may work later.
    #[error("the database is unreachable: {0}")]
    Unreachable(String),
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        let code = error.as_database_error().and_then(|error| error.code());
        let is_lasting = match code.as_deref() {
            // Postgres: a refused login, an unknown database or schema, a missing privilege.
            Some(state) if state.len() == 5 => {
                state.starts_with("28") || matches!(state, "3D000" | "3F000" | "42501")
            }
            // SQLite: read-only, corrupt, cannot be opened, not a database.
            Some(code) => {
                code.parse().is_ok_and(|code: u32| matches!(code & 0xFF, 8 | 11 | 14 | 26))
            }
            None => matches!(error, sqlx::Error::Configuration(_) | sqlx::Error::Tls(_)),
        };
        let reason = match error {
            sqlx::Error::PoolTimedOut => "no connection could be made".to_owned(),
            sqlx::Error::Database(error) => error.message().to_owned(),
            other => other.to_string(),
        };
        if is_lasting { Self::Refused(reason) } else { Self::Unreachable(reason) }
    }
}

impl From<MigrateError> for Error {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            other => Self::Refused(other.to_string()),
        }
    }
}

/// A database of usage counts. Clones are handles to the same one.
#[derive(Clone)]
pub struct Store {
    pool: Pool,
    migrated: Arc<OnceCell<()>>,
}

#[derive(Clone)]
enum Pool {
    Postgres(PgPool),
    Sqlite(SqlitePool),
}

impl Store {
    /// Takes `postgres://…` or `sqlite:…`. It connects when it is first used.
    /// Call it inside a Tokio runtime.
    pub fn open(url: &str) -> Result<Self, Error> {
        if url.starts_with("sqlite:") {
            return Ok(Self::with_sqlite(
                SqliteConnectOptions::from_str(url).map_err(|_| Error::BadUrl)?,
            ));
        }
        let is_postgres = url.starts_with("postgres://") || url.starts_with("postgresql://");
        let options =
            PgConnectOptions::from_str(url).ok().filter(|_| is_postgres).ok_or(Error::BadUrl)?;
        let pool = PgPoolOptions::new()
            .max_connections(4)
            .acquire_timeout(CONNECT_TIME)
            .connect_lazy_with(options);
        Ok(Self { pool: Pool::Postgres(pool), migrated: Arc::default() })
    }

    /// Like [`Self::open`], for an SQLite file.
    pub fn open_file(path: &Path) -> Self {
        Self::with_sqlite(SqliteConnectOptions::new().filename(path))
    }

    /// Connects, and brings the schema up to date. Every other method does so too.
    pub async fn migrate(&self) -> Result<(), Error> {
        let run = || async {
            match &self.pool {
                Pool::Postgres(pool) => {
                    // A connection of its own, so that the migration lock ends with it, come what may.
                    let mut connection = pool.acquire().await?.detach();
                    Ok(rollwright_migrations::postgres()
                        .run_direct(None, &mut connection, false)
                        .await?)
                }
                Pool::Sqlite(pool) => {
                    // sqlx has no migration lock for SQLite, so the write lock stands in for one.
                    let mut locked = write_lock(pool).await?;
                    rollwright_migrations::sqlite().run_direct(None, &mut *locked, false).await?;
                    Ok::<_, Error>(locked.commit().await?)
                }
            }
        };
        self.migrated.get_or_try_init(run).await.copied()
    }

    /// Deletes the rows from before `days` days ago, and returns how many there were.
    pub async fn prune(&self, days: u32) -> Result<u64, Error> {
        self.migrate().await?;
        let mut deleted = 0;
        for sql in ["DELETE FROM requests WHERE day < $1", "DELETE FROM shapes WHERE day < $1"] {
            deleted += on_pool!(self, |pool| sqlx::query(sql)
                .bind(days_ago(days))
                .execute(pool)
                .await?
                .rows_affected());
        }
        Ok(deleted)
    }

    /// Deletes the rows of one hashed user, and returns how many there were.
    pub async fn forget(&self, user: [u8; 32]) -> Result<u64, Error> {
        self.migrate().await?;
        let mut deleted = 0;
        for sql in
            ["DELETE FROM requests WHERE user_hash = $1", "DELETE FROM shapes WHERE user_hash = $1"]
        {
            deleted += on_pool!(self, |pool| sqlx::query(sql)
                .bind(&user[..])
                .execute(pool)
                .await?
                .rows_affected());
        }
        Ok(deleted)
    }

    /// Closes the connections, which for SQLite folds its log into the main file.
    pub async fn close(&self) {
        drop(
            tokio::time::timeout(CONNECT_TIME, async { on_pool!(self, |pool| pool.close().await) })
                .await,
        );
    }

    fn with_sqlite(options: SqliteConnectOptions) -> Self {
        let options = options
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .pragma("secure_delete", "on");
        let pool = SqlitePoolOptions::new().max_connections(2).connect_lazy_with(options);
        Self { pool: Pool::Sqlite(pool), migrated: Arc::default() }
    }
}

/// SQLite waits for a lock by itself, except while two connections switch a new file to WAL.
async fn write_lock(pool: &SqlitePool) -> Result<SqliteTransaction<'static>, Error> {
    let deadline = Instant::now() + CONNECT_TIME;
    loop {
        match pool.begin_with("BEGIN IMMEDIATE").await.map_err(Error::from) {
            Err(Error::Unreachable(_)) if Instant::now() < deadline => {
                tokio::time::sleep(Duration::from_millis(20)).await
            }
            result => return result,
        }
    }
}

/// Days are UTC days. None is earlier than 1970, which both databases can hold and compare.
fn days_ago(days: u32) -> NaiveDate {
    Utc::now()
        .date_naive()
        .checked_sub_days(Days::new(days.into()))
        .unwrap_or_default()
        .max(NaiveDate::default())
}
