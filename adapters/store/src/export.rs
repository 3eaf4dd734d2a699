//! A report as JSON, CSV and tables of text.

use std::fmt;

use serde_json::{Value, json};

use crate::{Filter, Report, Row, Section};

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
