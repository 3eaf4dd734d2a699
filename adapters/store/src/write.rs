//! Adds a batch of counts to the database, exactly once, and deletes counts.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use rollwright_core::Surface;
use rollwright_core::dice::Shape;
use rollwright_core::usage::Reason;
use sqlx::QueryBuilder;

use crate::store::Pool;
use crate::{Error, Store, days_ago, on_pool};

/// Well within both databases' limits on bound values.
pub(crate) const ROWS_PER_STATEMENT: usize = 1_000;
/// A batch that is retried for longer than this could be added twice.
const BATCH_MEMORY_DAYS: u32 = 7;

/// What each table is keyed by, apart from the outcome, the shape or the reason.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key {
    pub day: NaiveDate,
    pub platform: &'static str,
    pub surface: Surface,
    pub command: &'static str,
    pub user: [u8; 32],
}

/// The maps are sorted, so all writers lock rows in one order and none can deadlock.
#[derive(Default)]
pub(crate) struct Counts {
    pub requests: BTreeMap<(Key, &'static str), i64>,
    pub shapes: BTreeMap<(Key, Shape), i64>,
    pub reasons: BTreeMap<(Key, Reason), i64>,
}

impl Counts {
    pub(crate) fn rows(&self) -> usize {
        self.requests.len() + self.shapes.len() + self.reasons.len()
    }
}

/// Runs statements that each take `$value` in one transaction, and gives the rows that they changed.
macro_rules! change {
    ($store:expr, $statements:expr, $value:expr) => {
        $store.with_schema(|| async {
            on_pool!($store, |pool| {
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

impl Store {
    /// Deletes the rows from before `days` days ago, and returns how many there were.
    pub async fn prune(&self, days: u32) -> Result<u64, Error> {
        let statements =
            ["DELETE FROM requests WHERE day < $1", "DELETE FROM shapes WHERE day < $1"];
        let deleted = change!(self, statements, days_ago(days)).await?;
        self.empty_log().await?;
        Ok(deleted)
    }

    /// Deletes the rows of one hashed user, and returns how many there were.
    pub async fn forget(&self, user: [u8; 32]) -> Result<u64, Error> {
        let statements = [
            "DELETE FROM requests WHERE user_hash = $1",
            "DELETE FROM shapes WHERE user_hash = $1",
        ];
        let deleted = change!(self, statements, &user[..]).await?;
        self.empty_log().await?;
        Ok(deleted)
    }

    /// The platforms that have any counts.
    pub async fn platforms(&self) -> Result<Vec<String>, Error> {
        self.with_schema(|| async {
            on_pool!(self, |pool| {
                let query = sqlx::query_scalar("SELECT DISTINCT platform FROM requests");
                query.persistent(false).fetch_all(&mut *pool.begin().await?).await
            })
        })
        .await
    }

    /// SQLite's write-ahead file keeps deleted rows for as long as a running bot has it open.
    async fn empty_log(&self) -> Result<(), Error> {
        let Pool::Sqlite(pool) = &self.pool else { return Ok(()) };
        let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
        let is_blocked: bool = checkpoint.fetch_one(pool).await?;
        if is_blocked {
            let why = "the rows are deleted, but a reader keeps them in the log; run this again";
            return Err(Error::Unreachable(why.into()));
        }
        Ok(())
    }

    /// Does nothing if a batch with this `id` has been written already.
    pub(crate) async fn write(&self, id: [u8; 16], counts: &Counts) -> Result<(), Error> {
        self.with_schema(|| self.add(id, counts)).await
    }

    async fn add(&self, id: [u8; 16], counts: &Counts) -> sqlx::Result<()> {
        let requests: Vec<_> =
            counts.requests.iter().map(|((key, outcome), count)| (key, *outcome, *count)).collect();
        let shapes: Vec<_> = counts
            .shapes
            .iter()
            .map(|((key, shape), count)| (key, shape.as_str(), *count))
            .collect();
        let reasons: Vec<_> = counts
            .reasons
            .iter()
            .map(|((key, reason), count)| (key, reason.as_str(), *count))
            .collect();
        on_pool!(self, |pool| {
            let mut transaction = pool.begin().await?;
            let claim =
                sqlx::query("INSERT INTO batches (id, day) VALUES ($1, $2) ON CONFLICT DO NOTHING");
            let claim = claim.persistent(false).bind(&id[..]).bind(days_ago(0));
            if claim.execute(&mut *transaction).await?.rows_affected() == 0 {
                return Ok(());
            }
            for (table, last, rows) in [
                ("requests", "outcome", &requests),
                ("shapes", "shape", &shapes),
                ("reasons", "reason", &reasons),
            ] {
                let key = format!("day, platform, surface, command, user_hash, {last}");
                for rows in rows.chunks(ROWS_PER_STATEMENT) {
                    let mut upsert =
                        QueryBuilder::new(format!("INSERT INTO {table} ({key}, count) "));
                    upsert.push_values(rows, |mut row, (key, last, count)| {
                        row.push_bind(key.day)
                            .push_bind(key.platform)
                            .push_bind(key.surface.as_str());
                        row.push_bind(key.command)
                            .push_bind(&key.user[..])
                            .push_bind(*last)
                            .push_bind(*count);
                    });
                    upsert.push(format!(
                        " ON CONFLICT ({key}) DO UPDATE SET count = {table}.count + excluded.count"
                    ));
                    upsert.build().persistent(false).execute(&mut *transaction).await?;
                }
            }
            transaction.commit().await?;
        });
        Ok(())
    }

    pub(crate) async fn prune_batches(&self) -> Result<(), Error> {
        change!(self, ["DELETE FROM batches WHERE day < $1"], days_ago(BATCH_MEMORY_DAYS))
            .await
            .map(drop)
    }
}
