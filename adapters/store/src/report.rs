//! The admin report. It holds sums over users, and never a hash.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use crate::days::Sums;
use crate::notation::{Term, is_game};
use crate::{Error, Store, days_ago};

/// Of each list but that of the days.
const TOP_ROWS: usize = 50;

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
    /// Whether `users` is an estimate, as any number of users above 10,000 is.
    pub users_are_estimated: bool,
    /// The tables.
    pub sections: Vec<Section>,
}

impl Report {
    /// Its first and its last day, in UTC.
    pub fn period(&self) -> (NaiveDate, NaiveDate) {
        (days_ago(self.filter.days.saturating_sub(1)), days_ago(0))
    }
}

/// One table of a report.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Section {
    /// Its field in the JSON, such as `notation`.
    pub key: &'static str,
    /// What its rows are named by, such as `shape`.
    pub column: &'static str,
    /// The days in order. Of anything else, the commonest 50.
    pub rows: Vec<Row>,
    /// The rows after those.
    pub rest: Vec<Row>,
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
    /// Whether `users` is an estimate.
    pub users_are_estimated: bool,
}

impl Store {
    /// Sums up the counts.
    pub async fn report(&self, filter: Filter) -> Result<Report, Error> {
        if let Err(error) = self.sum_up_finished_days(filter.days.saturating_sub(1)).await {
            // A database that can only be read still has its report, if more slowly.
            tracing::debug!("finished days are not summed up: {error}");
        }
        let since = days_ago(filter.days.saturating_sub(1));
        let platform = filter.platform.as_deref().unwrap_or_default();
        let sums = self.with_schema(|| self.sums(since, platform)).await?;
        let [all, mut shapes, commands, platforms, surfaces, mut errors, mut refusals, mut days] =
            ["all", "shape", "command", "platform", "surface", "outcome", "reason", "day"]
                .map(|topic| commonest_first(&sums, topic));
        let games: Vec<_> = shapes.extract_if(.., |row| is_game(&row.name)).collect();
        let hints: Vec<_> = refusals.extract_if(.., |row| row.name.starts_with("hint-")).collect();
        errors.retain(|row| row.name != "answered");
        days.sort_by(|a, b| a.name.cmp(&b.name));
        let modifiers =
            regrouped(&shapes, |term| term.modifiers.iter().map(ToString::to_string).collect());
        let dice = regrouped(&shapes, |term| Vec::from_iter(term.die()));
        let systems =
            regrouped(&shapes, |term| term.system().into_iter().map(Into::into).collect());
        let sections = [
            ("notation", "shape", shapes),
            ("games", "game", games),
            ("commands", "command", commands),
            ("platforms", "platform", platforms),
            ("surfaces", "surface", surfaces),
            ("modifiers", "modifier", modifiers),
            ("dice", "die", dice),
            ("errors", "kind", errors),
            ("refusals", "key", refusals),
            ("hints", "key", hints),
            ("systems", "hint", systems),
            ("days", "day", days),
        ];
        let sections = sections.map(|(key, column, mut rows)| {
            let shown = if key == "days" { rows.len() } else { rows.len().min(TOP_ROWS) };
            Section { key, column, rest: rows.split_off(shown), rows }
        });
        let all = all.first();
        Ok(Report {
            filter,
            requests: all.map_or(0, |all| all.count),
            users: all.and_then(|all| all.users).unwrap_or(0),
            users_are_estimated: all.is_some_and(|all| all.users_are_estimated),
            sections: sections.into(),
        })
    }
}

fn commonest_first(sums: &Sums, topic: &str) -> Vec<Row> {
    let rows = sums.0.get(topic).into_iter().flatten().map(|(name, sum)| {
        let (users, users_are_estimated) = sum.users.count();
        Row { name: name.clone(), count: sum.count, users: Some(users), users_are_estimated }
    });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by(|a, b| b.count.cmp(&a.count).then_with(|| a.name.cmp(&b.name)));
    rows
}

fn regrouped(shapes: &[Row], names: impl Fn(&Term<'_>) -> Vec<String>) -> Vec<Row> {
    let mut counts = BTreeMap::new();
    for shape in shapes {
        let names = Term::read(&shape.name).map(|term| names(&term)).unwrap_or_default();
        names.into_iter().for_each(|name| *counts.entry(name).or_default() += shape.count);
    }
    let mut rows: Vec<_> = counts
        .into_iter()
        .map(|(name, count)| Row { name, count, users: None, users_are_estimated: false })
        .collect();
    rows.sort_by_key(|row| std::cmp::Reverse(row.count));
    rows
}
