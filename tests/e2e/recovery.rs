//! Databases that are pooled, emptied, deleted, damaged, or written by the released commit.

use std::fs;

use sqlx::{Connection, PgConnection};

use crate::support::postgres::{Bouncer, Postgres};
use crate::support::program::Program;
use crate::support::telegram::{ALICE, GROUP};
use crate::support::{SECRET, Table, eventually};

pub(crate) const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/released");

async fn roll_and_see_counted(table: &Table, requests: u64) {
    table.telegram.ask(GROUP, ALICE, "/roll").await;
    eventually(async || (table.program.usage().await["requests"] == requests).then_some(())).await;
}

#[tokio::test]
async fn counts_are_kept_behind_pgbouncer_in_transaction_mode() {
    let postgres = Postgres::start().await;
    let bouncer = Bouncer::start(&postgres).await;
    let table =
        Table::with(Program::new().on_postgres(&postgres).set("DATABASE_URL", &bouncer.url)).await;
    for requests in 1..=3 {
        roll_and_see_counted(&table, requests).await;
    }
    let forgotten = table.program.run(&["usage", "forget", "telegram", &ALICE.to_string()]).await;
    assert_eq!(forgotten.out, "Deleted 2 row(s).\n");
    assert!(!table.server.log().contains("unreachable"));
}

#[tokio::test]
async fn a_database_that_comes_back_empty_is_migrated_again() {
    let postgres = Postgres::start().await;
    let table = Table::with(Program::new().on_postgres(&postgres)).await;
    roll_and_see_counted(&table, 1).await;
    postgres.query("DROP SCHEMA public CASCADE").await;
    postgres.query("CREATE SCHEMA public").await;
    table.telegram.ask(GROUP, ALICE, "/roll d8").await;
    eventually(async || postgres.dump().await.contains("1d8").then_some(())).await;
}

#[tokio::test]
async fn a_deleted_sqlite_file_is_made_again() {
    let table = Table::new().await;
    roll_and_see_counted(&table, 1).await;
    let file = table.program.directory.path().join("data/usage.sqlite");
    fs::remove_file(&file).unwrap();
    table.telegram.ask(GROUP, ALICE, "/roll").await;
    table.server.logged("lost its tables").await;
    roll_and_see_counted(&table, 2).await;
}

#[tokio::test]
async fn a_damaged_or_unwritable_database_is_named_with_its_path() {
    let program = Program::new();
    let file = program.directory.path().join("data/usage.sqlite");
    fs::create_dir_all(&file).unwrap();
    let error = program.run(&["serve"]).await.err;
    assert!(error.contains("data/usage.sqlite") && error.contains("able to write"), "{error}");
    fs::remove_dir(&file).unwrap();
    fs::write(&file, "no database ".repeat(100)).unwrap();
    let error = program.run(&["serve"]).await.err;
    assert!(error.contains("data/usage.sqlite") && error.contains("damaged"), "{error}");
}

#[tokio::test]
async fn databases_that_the_released_commit_wrote_open_whole() {
    let postgres = Postgres::start().await;
    let dump = fs::read_to_string(format!("{RELEASED}/usage.sql")).unwrap();
    let mut connection = PgConnection::connect(&postgres.url()).await.unwrap();
    sqlx::raw_sql(sqlx::AssertSqlSafe(dump)).execute(&mut connection).await.unwrap();
    let in_a_file =
        Program::new().set("DATABASE_URL", "sqlite:usage.sqlite").set("ROLLWRIGHT_SECRET", SECRET);
    fs::copy(format!("{RELEASED}/usage.sqlite"), in_a_file.directory.path().join("usage.sqlite"))
        .unwrap();

    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let released = json(&fs::read_to_string(format!("{RELEASED}/report.json")).unwrap());
    for program in [Program::new().on_postgres(&postgres), in_a_file] {
        let report = json(&program.run(&["usage", "--json", "--days", "36500"]).await.out);
        for (field, value) in released.as_object().unwrap() {
            assert_eq!(report[field], *value, "{field}");
        }
    }
}
