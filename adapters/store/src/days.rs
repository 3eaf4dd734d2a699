//! Sums up the counts, a day at a time. A finished day's sums are kept in `day_sums`, and the
//! database's triggers drop them when that day changes.

use chrono::NaiveDate;
use futures_util::TryStreamExt;
use rustc_hash::FxHashMap;
use sqlx::{AssertSqlSafe, QueryBuilder, Row};

use crate::store::Pool;
use crate::users::Users;
use crate::write::ROWS_PER_STATEMENT;
use crate::{Error, Store, days_ago, on_pool};

/// Each table, and the columns that it is summed up by. A column's name is the sum's topic.
const TOPICS: [(&str, &[&str]); 3] = [
    ("requests", &["command", "platform", "surface", "outcome"]),
    ("shapes", &["shape"]),
    ("reasons", &["reason"]),
];
/// The platform is `$2`, or that is empty for all.
const OF_THE_DAY: &str = "day = $1 AND ($2 = '' OR platform = $2)";
const NEXT_DAY: &str = "SELECT MIN(day) FROM requests WHERE day >= $1";
const KEPT_DAYS: &str = "SELECT day FROM day_sums WHERE day = $1 LIMIT 1";

/// By topic, and then by name.
#[derive(Default)]
pub(crate) struct Sums(pub FxHashMap<String, FxHashMap<String, Sum>>);

#[derive(Default)]
pub(crate) struct Sum {
    pub count: i64,
    pub users: Users,
}

/// One row of `day_sums`, without its day: platform, topic, name, count and users.
type Kept = (String, String, String, i64, Vec<u8>);

/// Reads one day's counts, and gives their sums as rows.
macro_rules! sum_up {
    ($connection:expr, $day:expr, $platform:expr) => {{
        let mut by_platform = FxHashMap::<String, Sums>::default();
        for (table, topics) in TOPICS {
            let names = topics.join(", ");
            let sql = format!(
                "SELECT platform, user_hash, count, {names} FROM {table} WHERE {OF_THE_DAY}"
            );
            let query =
                sqlx::query(AssertSqlSafe(sql)).persistent(false).bind($day).bind($platform);
            let mut rows = query.fetch(&mut *$connection);
            while let Some(row) = rows.try_next().await? {
                let sums = entry(&mut by_platform, row.try_get(0)?);
                let (user, count): (&[u8], i64) = (row.try_get(1)?, row.try_get(2)?);
                for (column, topic) in (3..).zip(topics) {
                    let sum = sums.of(topic, row.try_get(column)?);
                    sum.count += count;
                    sum.users.add(user);
                }
            }
        }
        as_rows(by_platform)
    }};
}

impl Store {
    /// Keeps the sums of each finished day, of the last `days`, that has none.
    /// A report does so too, so this only saves it the wait.
    pub(crate) async fn sum_up_finished_days(&self, days: u32) -> Result<(), Error> {
        for day in self.with_schema(|| self.days_without_sums(days_ago(days))).await? {
            self.with_schema(|| self.keep_sums(day)).await?;
        }
        Ok(())
    }

    /// The sums from `since` on, with the topics `all` and `day` too. They come from one snapshot,
    /// so they add up, and over one connection, which leaves the others to the recorder.
    pub(crate) async fn sums(&self, since: NaiveDate, platform: &str) -> sqlx::Result<Sums> {
        let begin = self.either(
            "BEGIN ISOLATION LEVEL REPEATABLE READ; SET LOCAL lock_timeout = '5s'",
            "BEGIN",
        );
        let mut sums = Sums::default();
        on_pool!(self, |pool| {
            let (mut snapshot, mut from) = (pool.begin_with(begin).await?, Some(since));
            while let Some(day) = sqlx::query_scalar::<_, Option<NaiveDate>>(NEXT_DAY)
                .persistent(false)
                .bind(from)
                .fetch_one(&mut *snapshot)
                .await?
            {
                let sql = format!(
                    "SELECT platform, topic, name, count, users FROM day_sums WHERE {OF_THE_DAY}"
                );
                let kept = sqlx::query_as(AssertSqlSafe(sql)).persistent(false);
                let mut rows: Vec<Kept> =
                    kept.bind(day).bind(platform).fetch_all(&mut *snapshot).await?;
                if rows.is_empty() {
                    rows = sum_up!(snapshot, day, platform);
                }
                sums.add_day(day, &rows);
                from = day.succ_opt();
            }
            snapshot.commit().await?;
        });
        Ok(sums)
    }

    async fn days_without_sums(&self, since: NaiveDate) -> sqlx::Result<Vec<NaiveDate>> {
        let begin = self.either("BEGIN; SET LOCAL lock_timeout = '5s'", "BEGIN");
        let (mut days, mut from) = (Vec::new(), Some(since));
        on_pool!(self, |pool| {
            let mut transaction = pool.begin_with(begin).await?;
            loop {
                let next = sqlx::query_scalar(NEXT_DAY).persistent(false).bind(from);
                let next: Option<NaiveDate> = next.fetch_one(&mut *transaction).await?;
                let Some(day) = next.filter(|day| *day < days_ago(0)) else { break };
                let kept = sqlx::query(KEPT_DAYS).persistent(false).bind(day);
                if kept.fetch_optional(&mut *transaction).await?.is_none() {
                    days.push(day);
                }
                from = day.succ_opt();
            }
            transaction.commit().await?;
        });
        Ok(days)
    }

    /// Writers wait meanwhile, so that none changes the day between the read and the write.
    async fn keep_sums(&self, day: NaiveDate) -> sqlx::Result<()> {
        let begin = self.either(
            "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = '5s'; \
             SELECT pg_advisory_xact_lock(hashtext('rollwright day sums'))",
            "BEGIN IMMEDIATE",
        );
        on_pool!(self, |pool| {
            let mut locked = pool.begin_with(begin).await?;
            for rows in sum_up!(locked, day, "").chunks(ROWS_PER_STATEMENT) {
                let mut insert = QueryBuilder::new(
                    "INSERT INTO day_sums (day, platform, topic, name, count, users) ",
                );
                insert.push_values(rows, |mut row, (platform, topic, name, count, users)| {
                    row.push_bind(day).push_bind(platform).push_bind(topic).push_bind(name);
                    row.push_bind(count).push_bind(users);
                });
                // Another replica may have been first.
                insert.push(" ON CONFLICT DO NOTHING");
                insert.build().persistent(false).execute(&mut *locked).await?;
            }
            locked.commit().await
        })
    }

    fn either(&self, in_postgres: &'static str, in_sqlite: &'static str) -> &'static str {
        match self.pool {
            Pool::Postgres(_) => in_postgres,
            Pool::Sqlite(_) => in_sqlite,
        }
    }
}

impl Sums {
    fn of(&mut self, topic: &str, name: &str) -> &mut Sum {
        entry(entry(&mut self.0, topic), name)
    }

    fn add_day(&mut self, day: NaiveDate, rows: &[Kept]) {
        for (_, topic, name, count, users) in rows {
            let mut add_to = |topic: &str, name: &str| {
                let sum = self.of(topic, name);
                sum.count += count;
                sum.users.merge(users);
            };
            add_to(topic, name);
            if topic == "platform" {
                add_to("all", "all");
                add_to("day", &day.to_string());
            }
        }
    }
}

/// Like `entry().or_default()`, but it copies the key only if that is new.
fn entry<'m, T: Default>(map: &'m mut FxHashMap<String, T>, key: &str) -> &'m mut T {
    if !map.contains_key(key) {
        map.insert(key.to_owned(), T::default());
    }
    map.get_mut(key).expect("it was just inserted")
}

fn as_rows(by_platform: FxHashMap<String, Sums>) -> Vec<Kept> {
    let mut rows = Vec::new();
    for (platform, sums) in by_platform {
        for (topic, names) in sums.0 {
            for (name, sum) in names {
                rows.push((platform.clone(), topic.clone(), name, sum.count, sum.users.to_bytes()));
            }
        }
    }
    rows
}
