//! Databases that are pooled, emptied, deleted or damaged.

use std::fs;

use crate::support::postgres::{Bouncer, Postgres};
use crate::support::program::Program;
use crate::support::telegram::{ALICE, GROUP};
use crate::support::{SECRET, Table, eventually};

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
    let misspelt = table.program.run(&["usage", "forget", "telegarm", "1"]).await;
    assert!(misspelt.err.contains("no platform"), "{}", misspelt.err);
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
async fn forgetting_leaves_no_trace_beside_a_running_bot_and_refuses_a_slip() {
    let table = Table::with(Program::new().set("ROLLWRIGHT_SECRET", SECRET)).await;
    roll_and_see_counted(&table, 1).await;
    let id = ALICE.to_string();
    let hash = rollwright::core::Secret::new(SECRET).unwrap().hash_user("telegram", &id);
    let is_on_disk = || {
        let mut files = fs::read_dir(table.program.directory.path().join("data")).unwrap();
        files
            .any(|file| fs::read(file.unwrap().path()).unwrap().windows(8).any(|w| w == &hash[..8]))
    };
    for (platform, user, words) in
        [("telegarm", &*id, "discord, telegram"), ("telegram", "@Alice_handle", "is a number")]
    {
        let refused = table.program.run(&["usage", "forget", platform, user]).await;
        assert!(refused.code == 1 && refused.err.contains(words), "{}", refused.err);
    }
    assert!(is_on_disk());
    assert_eq!(table.program.run(&["usage", "forget", "telegram", &id]).await.code, 0);
    assert!(!is_on_disk());
}
