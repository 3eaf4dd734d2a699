//! A report as JSON, CSV and tables of text.

use std::fmt;

use serde_json::{Value, json};

use crate::{Filter, Report, Row, Section};

const ESTIMATES: &str = "numbers of users above 10000 are estimates";

impl Report {
    /// One JSON object. Fields may be added, never removed.
    pub fn to_json(&self) -> String {
        let mut object = json!({"requests": self.requests, "users": self.users});
        mark_estimate(&mut object, self.users_are_estimated);
        for Section { key, column, rows, .. } in &self.sections {
            let rows = rows.iter().map(|row| {
                let mut object = json!({*column: row.name, "count": row.count});
                if let Some(users) = row.users {
                    object["users"] = users.into();
                }
                mark_estimate(&mut object, row.users_are_estimated);
                object
            });
            object[key] = Value::Array(rows.collect());
        }
        object.to_string()
    }

    /// All the tables as one, uncut, in which a spreadsheet reads no cell as a formula.
    pub fn to_csv(&self) -> String {
        let mut csv = csv::Writer::from_writer(Vec::new());
        let all = Row {
            name: "all".into(),
            count: self.requests,
            users: Some(self.users),
            users_are_estimated: self.users_are_estimated,
        };
        let rows = self.sections.iter().flat_map(|section| {
            section.rows.iter().chain(&section.rest).map(|row| (section.key, row))
        });
        let records = [("total", &all)].into_iter().chain(rows).map(|(section, row)| {
            let guard =
                if row.name.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
            let section = if section == "systems" { "system hints" } else { section };
            [section.into(), format!("{guard}{}", row.name), row.count.to_string(), users(row)]
        });
        let heading = ["section", "name", "count", "users"].map(String::from);
        let note = self.users_are_estimated.then(|| ["note", ESTIMATES, "", ""].map(String::from));
        let mut records = [heading].into_iter().chain(records).chain(note);
        let written =
            records.try_for_each(|record| csv.write_record(record)).ok().and(csv.into_inner().ok());
        String::from_utf8_lossy(&written.unwrap_or_default()).into_owned()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            filter: Filter { days, platform },
            requests,
            users: people,
            users_are_estimated,
            sections,
        } = self;
        let people = marked(*people, *users_are_estimated);
        let platform = platform.as_deref().unwrap_or("all platforms");
        writeln!(f, "Last {days} day(s), {platform}: {requests} request(s) from {people} user(s)")?;
        for Section { key, column, rows, rest } in
            sections.iter().filter(|section| !section.rows.is_empty())
        {
            let heading = match *key {
                "systems" => "game system (only a hint)",
                "errors" => "error",
                "refusals" => "refusal",
                "hints" => "hint",
                _ => column,
            };
            let width =
                rows.iter().map(|row| row.name.len()).fold(heading.len().max(12), usize::max);
            let has_users = rows[0].users.is_some();
            let counted = if has_users && *key != "notation" { "requests" } else { "terms" };
            let people = if has_users { "users" } else { "" };
            let line = |name: &str, count: &str, users: &str| {
                format!("{name:width$} {count:>10} {users:>8}").trim_end().to_owned()
            };
            writeln!(f, "\n{}", line(heading, counted, people).to_uppercase())?;
            for row in rows {
                let users = row.users.map(|users| marked(users, row.users_are_estimated));
                writeln!(
                    f,
                    "{}",
                    line(&row.name, &row.count.to_string(), &users.unwrap_or_default())
                )?;
            }
            if !rest.is_empty() {
                writeln!(f, "… and {} more, which the CSV has", rest.len())?;
            }
        }
        Ok(())
    }
}

fn users(row: &Row) -> String {
    row.users.map(|users| users.to_string()).unwrap_or_default()
}

fn marked(users: i64, is_estimate: bool) -> String {
    if is_estimate { format!("~{users}") } else { users.to_string() }
}

fn mark_estimate(object: &mut Value, is_estimate: bool) {
    if is_estimate {
        object["users_estimated"] = true.into();
    }
}
