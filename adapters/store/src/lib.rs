//! Rollwright's usage counts, in Postgres or SQLite. `docs/privacy.md` lists every column.

mod connect;
mod days;
mod error;
mod export;
mod notation;
mod recorder;
mod report;
mod sessions;
mod users;
mod write;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use chrono::{Days, NaiveDate, Utc};
pub use error::Error;
pub use recorder::Recorder;
pub use report::{Filter, Report, Row, Section};
use sqlx::{PgPool, SqlitePool};
use tokio::sync::Mutex;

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

/// Runs statements that each take `$value` in one transaction, and gives the rows that they changed.
macro_rules! change {
    ($store:expr, $statements:expr, $value:expr) => {
        $store.with_schema(|| async {
            $crate::on_pool!($store, |pool| {
                let (mut transaction, mut changed) = (pool.begin().await?, 0);
                for sql in $statements {
                    let query = sqlx::query(sql).persistent(false).bind($value);
                    changed += query.execute(&mut *transaction).await?.rows_affected();
                }
                transaction.commit().await.map(|()| changed)
            })
        })
    };
}
use change;

/// A database of usage counts. Clones are handles to the same one.
#[derive(Clone)]
pub struct Store {
    pool: Pool,
    is_migrated: Arc<Mutex<bool>>,
    last_write_failed: Arc<AtomicBool>,
}

#[derive(Clone)]
enum Pool {
    Postgres(PgPool),
    Sqlite(SqlitePool),
}

impl Store {
    /// False while a [`Recorder`] fails to write to it.
    pub fn is_saving(&self) -> bool {
        !self.last_write_failed.load(Ordering::Relaxed)
    }

    /// Deletes the rows from before `days` days ago, and returns how many there were.
    pub async fn prune(&self, days: u32) -> Result<u64, Error> {
        let statements =
            ["DELETE FROM requests WHERE day < $1", "DELETE FROM shapes WHERE day < $1"];
        change!(self, statements, days_ago(days)).await
    }

    /// Deletes the rows of one hashed user, and returns how many there were.
    pub async fn forget(&self, user: [u8; 32]) -> Result<u64, Error> {
        let statements = [
            "DELETE FROM requests WHERE user_hash = $1",
            "DELETE FROM shapes WHERE user_hash = $1",
        ];
        change!(self, statements, &user[..]).await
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
