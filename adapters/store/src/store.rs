//! Opens a database, and keeps its schema up to date.
//!
//! Behind PgBouncer in transaction mode, nothing outlives a transaction. So every statement runs
//! inside one, and none is kept prepared.

use std::path::Path;
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use chrono::{Days, NaiveDate, Utc};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions};
use sqlx::{Connection, Executor, PgPool, SqlitePool, SqliteTransaction};

use crate::Error;
use crate::error::lacks_schema;

const CONNECT_TIME: Duration = Duration::from_secs(2);

/// Runs the same code on whichever pool the store has.
macro_rules! on_pool {
    ($store:expr, |$pool:ident| $body:expr) => {
        match &$store.pool {
            $crate::store::Pool::Postgres($pool) => $body,
            $crate::store::Pool::Sqlite($pool) => $body,
        }
    };
}
pub(crate) use on_pool;

/// A database of usage counts. Clones are handles to the same one.
#[derive(Clone)]
pub struct Store {
    pub(crate) pool: Pool,
    is_migrated: Arc<tokio::sync::Mutex<bool>>,
    pub(crate) last_write_failed: Arc<AtomicBool>,
}

#[derive(Clone)]
pub(crate) enum Pool {
    Postgres(PgPool),
    Sqlite(SqlitePool),
}

impl Store {
    /// Takes `postgres://…` or `sqlite:…`. It connects when it is first used.
    /// It trusts the PEM file `certificates`, unless `url` names its own. Call it inside a Tokio
    /// runtime.
    pub fn open(url: &str, certificates: Option<&Path>) -> Result<Self, Error> {
        if url.starts_with("sqlite:") {
            return Ok(Self::with_sqlite(
                SqliteConnectOptions::from_str(url).map_err(|_| Error::BadUrl)?,
            ));
        }
        let rest = url
            .strip_prefix("postgres://")
            .or(url.strip_prefix("postgresql://"))
            .ok_or(Error::BadUrl)?;
        if has_unescaped_password(rest) {
            return Err(Error::UnescapedPassword);
        }
        // PgBouncer refuses a connection that sets the digits, and no column is a float.
        let mut options =
            PgConnectOptions::from_str(url).map_err(|_| Error::BadUrl)?.extra_float_digits(None);
        let has_its_own =
            ["sslrootcert=", "ssl-root-cert=", "ssl-ca="].iter().any(|name| url.contains(name))
                || std::env::var_os("PGSSLROOTCERT").is_some();
        if let Some(path) = certificates.filter(|_| !has_its_own) {
            options = options.ssl_root_cert(path);
        }
        let pool = PgPoolOptions::new()
            .max_connections(4)
            .acquire_timeout(CONNECT_TIME)
            .connect_lazy_with(options);
        Ok(Self::with_pool(Pool::Postgres(pool)))
    }

    /// Like [`Self::open`], for an SQLite file.
    pub fn open_file(path: &Path) -> Self {
        Self::with_sqlite(SqliteConnectOptions::new().filename(path))
    }

    /// Connects, and brings the schema up to date. Every other method does so too.
    pub async fn migrate(&self) -> Result<(), Error> {
        let mut is_migrated = self.is_migrated.lock().await;
        if !*is_migrated {
            match &self.pool {
                Pool::Postgres(pool) => migrate_postgres(pool).await?,
                Pool::Sqlite(pool) => migrate_sqlite(pool).await?,
            }
            *is_migrated = true;
        }
        Ok(())
    }

    /// False while a [`Recorder`](crate::Recorder) fails to write to it.
    pub fn is_saving(&self) -> bool {
        !self.last_write_failed.load(Ordering::Relaxed)
    }

    /// Closes the connections, which for SQLite folds its log into the main file.
    pub async fn close(&self) {
        drop(
            tokio::time::timeout(CONNECT_TIME, async { on_pool!(self, |pool| pool.close().await) })
                .await,
        );
    }

    /// Runs one transaction. A database that has come back empty is migrated, and it runs again.
    pub(crate) async fn with_schema<T, F>(&self, transaction: impl Fn() -> F) -> Result<T, Error>
    where
        F: Future<Output = sqlx::Result<T>>,
    {
        self.migrate().await?;
        match transaction().await {
            Err(error) if lacks_schema(&error) => {
                tracing::warn!("the database has lost its tables, so they are made again");
                *self.is_migrated.lock().await = false;
                self.migrate().await?;
                Ok(transaction().await?)
            }
            result => Ok(result?),
        }
    }

    /// A connection goes on writing to a file that was deleted, so it is dropped once its path
    /// leads elsewhere.
    fn with_sqlite(options: SqliteConnectOptions) -> Self {
        let options = options
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .pragma("secure_delete", "on");
        let file = Arc::new((options.get_filename().to_owned(), Mutex::new(None)));
        let opened = file.clone();
        let pool = SqlitePoolOptions::new()
            .max_connections(1)
            .after_connect(move |_, _| {
                *opened.1.lock().unwrap_or_else(PoisonError::into_inner) = identity(&opened.0);
                Box::pin(async { Ok(()) })
            })
            .before_acquire(move |_, _| {
                let is_same =
                    *file.1.lock().unwrap_or_else(PoisonError::into_inner) == identity(&file.0);
                Box::pin(async move { Ok(is_same) })
            });
        Self::with_pool(Pool::Sqlite(pool.connect_lazy_with(options)))
    }

    fn with_pool(pool: Pool) -> Self {
        Self { pool, is_migrated: Arc::default(), last_write_failed: Arc::default() }
    }
}

/// Days are UTC days. None is earlier than 1970, which both databases can hold and compare.
pub(crate) fn days_ago(days: u32) -> NaiveDate {
    Utc::now()
        .date_naive()
        .checked_sub_days(Days::new(days.into()))
        .unwrap_or_default()
        .max(NaiveDate::default())
}

async fn migrate_postgres(pool: &PgPool) -> Result<(), Error> {
    // The migrator does prepare statements, so it gets a connection of its own, and leaves none behind.
    let mut connection = pool.acquire().await?.detach();
    let begin =
        "BEGIN; DEALLOCATE ALL; SELECT pg_advisory_xact_lock(hashtext('rollwright migrations'))";
    let mut locked = connection.begin_with(begin).await?;
    let mut migrator = rollwright_migrations::postgres();
    migrator.set_locking(false);
    migrator.run_direct(None, &mut *locked, false).await?;
    locked.execute("DEALLOCATE ALL").await?;
    locked.commit().await?;
    Ok(connection.close().await?)
}

/// sqlx has no migration lock for SQLite, so the write lock stands in for one.
async fn migrate_sqlite(pool: &SqlitePool) -> Result<(), Error> {
    let mut locked = write_lock(pool).await?;
    rollwright_migrations::sqlite().run_direct(None, &mut *locked, false).await?;
    Ok(locked.commit().await?)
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

#[cfg(unix)]
fn identity(path: &Path) -> Option<u64> {
    Some(std::os::unix::fs::MetadataExt::ino(&path.metadata().ok()?))
}

/// Elsewhere an open file cannot be deleted.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<u64> {
    None
}

/// Such a password would be read as a host, a port or a database, and end up in an error.
fn has_unescaped_password(address: &str) -> bool {
    let Some(end) = address.find(['#', '/', '?']) else { return false };
    let (authority, rest) = address.split_at(end);
    let Some((_, port)) = authority.rsplit_once(':') else { return false };
    let Some((before_at, _)) = rest.rsplit_once('@') else { return false };
    // In `host:5432/dice?user=me@home`, the `@` belongs to a parameter.
    let is_host = authority.contains('@') || port.parse::<u16>().is_ok() || port.ends_with(']');
    !(is_host && before_at.contains('?') && before_at.contains('='))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unescaped_password_is_told_from_a_parameter() {
        for address in ["me:a#b@db/dice", "me:12/b@db/dice", "me:a?b=c@db", "me:a@b#c@db:5432/dice"]
        {
            assert!(has_unescaped_password(address), "{address}");
        }
        for address in [
            "me:a%23b@db/dice",
            "db:5432/dice?user=me@home",
            "me:a@db/dice?application_name=a@b",
            "/dice?user=a@b",
            "[::1]/d?user=a@b",
        ] {
            assert!(!has_unescaped_password(address), "{address}");
        }
    }
}
