//! The admin report. It holds sums over users, and never a hash.

use std::collections::BTreeMap;

use sqlx::AssertSqlSafe;

use crate::notation::{Term, is_game};
use crate::{Error, Pool, Store, days_ago, on_pool};

const TOP_SHAPES: usize = 50;
/// A table, and what to sum it up by.
const GROUPINGS: [(&str, &str); 7] = [
    ("requests", "CAST('all' AS TEXT)"),
    ("shapes", "shape"),
    ("requests", "command"),
    ("requests", "platform"),
    ("requests", "surface"),
    ("requests", "outcome"),
    ("requests", "day"),
];

/// Which counts to report.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Filter {
    /// Today and the UTC days before it, this many in all.
    pub days: u32,
    /// One platform, or all.
    pub platform: Option<String>,
}

impl Filter {
    /// The last `days` days, on one platform or on all.
    pub fn new(days: u32, platform: Option<String>) -> Self {
        Self { days, platform }
    }
}

/// Usage over some days. It displays as tables of text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// What it covers.
    pub filter: Filter,
    /// All requests, answered or refused.
    pub requests: i64,
    /// Distinct users.
    pub users: i64,
    /// The tables.
    pub sections: Vec<Section>,
}

/// One table of a report.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Section {
    /// Its field in the JSON, such as `notation`.
    pub key: &'static str,
    /// What its rows are named by, such as `shape`.
    pub column: &'static str,
    /// The days in order, and anything else commonest first.
    pub rows: Vec<Row>,
}

/// One row of a table.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Row {
    /// What was counted.
    pub name: String,
    /// Requests, or in a table made from shapes, dice terms.
    pub count: i64,
    /// Distinct users, except in a table made from shapes.
    pub users: Option<i64>,
}

impl Store {
    /// Sums up the counts.
    pub async fn report(&self, filter: Filter) -> Result<Report, Error> {
        let [all, mut shapes, commands, platforms, surfaces, mut errors, mut days] =
            self.with_schema(|| self.grouped(&filter)).await?;
        let games: Vec<_> = shapes.extract_if(.., |row| is_game(&row.name)).collect();
        errors.retain(|row| row.name != "answered");
        days.sort_by(|a, b| a.name.cmp(&b.name));
        let modifiers =
            regrouped(&shapes, |term| term.modifiers.iter().map(ToString::to_string).collect());
        let dice = regrouped(&shapes, |term| Vec::from_iter(term.die()));
        let systems =
            regrouped(&shapes, |term| term.system().into_iter().map(Into::into).collect());
        shapes.truncate(TOP_SHAPES);
        let sections = [
            ("notation", "shape", shapes),
            ("games", "game", games),
            ("commands", "command", commands),
            ("platforms", "platform", platforms),
            ("surfaces", "surface", surfaces),
            ("modifiers", "modifier", modifiers),
            ("dice", "die", dice),
            ("errors", "kind", errors),
            ("systems", "hint", systems),
            ("days", "day", days),
        ];
        let sections = sections.map(|(key, column, rows)| Section { key, column, rows }).into();
        let (requests, users) =
            all.first().map_or((0, 0), |all| (all.count, all.users.unwrap_or(0)));
        Ok(Report { filter, requests, users, sections })
    }

    /// The rows of each of [`GROUPINGS`]. They come from one snapshot, so they add up, and over one
    /// connection, which leaves the others to the recorder.
    async fn grouped(&self, filter: &Filter) -> sqlx::Result<[Vec<Row>; GROUPINGS.len()]> {
        let since = days_ago(filter.days.saturating_sub(1));
        let platform = filter.platform.as_deref().unwrap_or_default();
        let begin = match self.pool {
            Pool::Postgres(_) => {
                "BEGIN ISOLATION LEVEL REPEATABLE READ; SET LOCAL work_mem = '64MB'"
            }
            Pool::Sqlite(_) => "BEGIN",
        };
        let mut tables = GROUPINGS.map(|_| Vec::new());
        on_pool!(self, |pool| {
            let mut snapshot = pool.begin_with(begin).await?;
            for (rows, (table, column)) in tables.iter_mut().zip(GROUPINGS) {
                // Two groupings can be hashed, where COUNT(DISTINCT …) has to sort.
                let sql = format!(
                    "SELECT CAST(name AS TEXT), CAST(SUM(total) AS BIGINT), COUNT(*) FROM (
                        SELECT {column} AS name, SUM(count) AS total FROM {table}
                        WHERE day >= $1 AND ($2 = '' OR platform = $2) GROUP BY 1, user_hash
                    ) AS by_user GROUP BY name ORDER BY 2 DESC, 1"
                );
                // Planned for each period anew: a plan for any period would read the whole table.
                let query = sqlx::query_as(AssertSqlSafe(sql)).persistent(false);
                let found = query.bind(since).bind(platform).fetch_all(&mut *snapshot).await?;
                let row = |(name, count, users)| Row { name, count, users: Some(users) };
                *rows = found.into_iter().map(row).collect();
            }
            snapshot.commit().await?;
        });
        Ok(tables)
    }
}

fn regrouped(shapes: &[Row], names: impl Fn(&Term<'_>) -> Vec<String>) -> Vec<Row> {
    let mut counts = BTreeMap::new();
    for shape in shapes {
        let names = Term::read(&shape.name).map(|term| names(&term)).unwrap_or_default();
        names.into_iter().for_each(|name| *counts.entry(name).or_default() += shape.count);
    }
    let mut rows: Vec<_> =
        counts.into_iter().map(|(name, count)| Row { name, count, users: None }).collect();
    rows.sort_by_key(|row| std::cmp::Reverse(row.count));
    rows.truncate(TOP_SHAPES);
    rows
}
