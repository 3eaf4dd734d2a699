//! Usage counts in each released schema.

use std::fs;

use rollwright_store::Store;
use serde_json::Value;

use super::RELEASED;
use crate::store::execute;
use crate::support::postgres::Postgres;
use crate::support::program::Program;
use crate::support::{SECRET, discord};

/// The addresses of copies of a sample, in Postgres and in SQLite.
async fn restore(sample: &str, postgres: &Postgres, directory: &tempfile::TempDir) -> [String; 2] {
    execute(&postgres.url(), &fs::read_to_string(format!("{sample}/usage.sql")).unwrap()).await;
    let file = directory.path().join("usage.sqlite");
    fs::copy(format!("{sample}/usage.sqlite"), &file).unwrap();
    [postgres.url(), format!("sqlite:{}", file.display())]
}

fn program(url: &str) -> Program {
    Program::new().set("DATABASE_URL", url).set("ROLLWRIGHT_SECRET", SECRET)
}

async fn report(url: &str) -> Value {
    let outcome = program(url).run(&["usage", "--json", "--days", "36500"]).await;
    serde_json::from_str(&outcome.out).expect(&outcome.err)
}

async fn assert_reports_as_released(url: &str, sample: &str) {
    let released = fs::read_to_string(format!("{sample}/report.json")).unwrap();
    let (released, report): (Value, _) = (released.parse().unwrap(), report(url).await);
    for (field, value) in released.as_object().unwrap() {
        assert_eq!(report[field], *value, "{field} in {url}");
    }
}

#[tokio::test]
async fn schema_1_opens_whole() {
    let (postgres, directory) = (Postgres::start().await, tempfile::tempdir().unwrap());
    for url in restore(RELEASED, &postgres, &directory).await {
        assert_reports_as_released(&url, RELEASED).await;
    }
}

#[tokio::test]
async fn schema_2_opens_whole() {
    let (postgres, directory) = (Postgres::start().await, tempfile::tempdir().unwrap());
    let sample = format!("{RELEASED}/d759a9c");
    let ended_sessions = ["16649366645409933644", "14606768769180260121"];
    for (url, ended) in restore(&sample, &postgres, &directory).await.iter().zip(ended_sessions) {
        // The first report reads the stored sums, and the second the counts that they were made of.
        assert_reports_as_released(url, &sample).await;
        execute(url, "DELETE FROM day_sums").await;
        assert_reports_as_released(url, &sample).await;

        let store = Store::open(url, None).unwrap();
        assert!(store.has_session_ended(ended.as_bytes()).await.unwrap());
        assert!(!store.has_session_ended(b"1").await.unwrap());

        // A person's hash is still found from their id.
        for user in [discord::ALICE, discord::BOB] {
            program(url).run(&["usage", "forget", "discord", &user.to_string()]).await;
        }
        let left = report(url).await;
        assert_eq!([&left["requests"], &left["users"]], [10, 3]);
    }
}
