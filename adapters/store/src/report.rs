//! The admin report. It holds sums over users, and never a hash.

use std::collections::BTreeMap;
use std::fmt;

use serde_json::{Value, json};
use sqlx::AssertSqlSafe;

use crate::notation::Term;
use crate::{Error, Store, days_ago, on_pool};

const TOP_SHAPES: usize = 50;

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
        self.migrate().await?;
        let by = |table, column| self.grouped(table, column, &filter);
        let (all, mut shapes, commands, platforms, surfaces, mut errors, mut days) = tokio::try_join!(
            by("requests", "CAST('all' AS TEXT)"),
            by("shapes", "shape"),
            by("requests", "command"),
            by("requests", "platform"),
            by("requests", "surface"),
            by("requests", "outcome"),
            by("requests", "day"),
        )?;
        errors.retain(|row| row.name != "answered");
        days.sort_by(|a, b| a.name.cmp(&b.name));
        let modifiers =
            regrouped(&shapes, |term| term.modifiers.iter().map(ToString::to_string).collect());
        let dice = regrouped(&shapes, |term| vec![term.die()]);
        let systems =
            regrouped(&shapes, |term| term.system().into_iter().map(Into::into).collect());
        shapes.truncate(TOP_SHAPES);
        let sections = [
            ("notation", "shape", shapes),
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

    async fn grouped(
        &self,
        table: &'static str,
        column: &'static str,
        filter: &Filter,
    ) -> Result<Vec<Row>, Error> {
        // Two groupings can be hashed, where COUNT(DISTINCT …) has to sort.
        let sql = format!(
            "SELECT CAST(name AS TEXT), CAST(SUM(total) AS BIGINT), COUNT(*) FROM (
                SELECT {column} AS name, SUM(count) AS total FROM {table}
                WHERE day >= $1 AND ($2 = '' OR platform = $2) GROUP BY 1, user_hash
            ) AS by_user GROUP BY name ORDER BY 2 DESC, 1"
        );
        let (since, platform) = (
            days_ago(filter.days.saturating_sub(1)),
            filter.platform.as_deref().unwrap_or_default(),
        );
        let rows: Vec<(String, i64, i64)> = on_pool!(self, |pool| {
            // Planned for each period anew: a plan for any period would read the whole table.
            sqlx::query_as(AssertSqlSafe(sql))
                .bind(since)
                .bind(platform)
                .persistent(false)
                .fetch_all(pool)
                .await?
        });
        Ok(rows
            .into_iter()
            .map(|(name, count, users)| Row { name, count, users: Some(users) })
            .collect())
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

impl Report {
    /// One JSON object. Fields may be added, never removed.
    pub fn to_json(&self) -> String {
        let mut object = json!({"requests": self.requests, "users": self.users});
        for Section { key, column, rows } in &self.sections {
            let rows = rows.iter().map(|row| match row.users {
                Some(users) => json!({*column: row.name, "count": row.count, "users": users}),
                None => json!({*column: row.name, "count": row.count}),
            });
            object[key] = Value::Array(rows.collect());
        }
        object.to_string()
    }

    /// All the tables as one, in which a spreadsheet reads no cell as a formula.
    pub fn to_csv(&self) -> String {
        let mut csv = csv::Writer::from_writer(Vec::new());
        let all = Row { name: "all".into(), count: self.requests, users: Some(self.users) };
        let rows = self
            .sections
            .iter()
            .flat_map(|section| section.rows.iter().map(|row| (section.key, row)));
        let records = [("total", &all)].into_iter().chain(rows).map(|(section, row)| {
            let guard =
                if row.name.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
            let section = if section == "systems" { "system hints" } else { section };
            [section.into(), format!("{guard}{}", row.name), row.count.to_string(), users(row)]
        });
        let mut records =
            [["section", "name", "count", "users"].map(String::from)].into_iter().chain(records);
        let written =
            records.try_for_each(|record| csv.write_record(record)).ok().and(csv.into_inner().ok());
        String::from_utf8_lossy(&written.unwrap_or_default()).into_owned()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { filter: Filter { days, platform }, requests, users: people, sections } = self;
        let platform = platform.as_deref().unwrap_or("all platforms");
        writeln!(f, "Last {days} day(s), {platform}: {requests} request(s) from {people} user(s)")?;
        for Section { key, column, rows } in
            sections.iter().filter(|section| !section.rows.is_empty())
        {
            let heading = if *key == "systems" {
                "game system (only a hint)"
            } else if *key == "errors" {
                "error"
            } else {
                column
            };
            let width =
                rows.iter().map(|row| row.name.len()).fold(heading.len().max(12), usize::max);
            let (counted, people) =
                if rows[0].users.is_some() { ("requests", "users") } else { ("terms", "") };
            let line = |name: &str, count: &str, users: &str| {
                format!("{name:width$} {count:>10} {users:>8}").trim_end().to_owned()
            };
            writeln!(f, "\n{}", line(heading, counted, people).to_uppercase())?;
            rows.iter().try_for_each(|row| {
                writeln!(f, "{}", line(&row.name, &row.count.to_string(), &users(row)))
            })?;
        }
        Ok(())
    }
}

fn users(row: &Row) -> String {
    row.users.map(|users| users.to_string()).unwrap_or_default()
}
