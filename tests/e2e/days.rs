//! Finished days are summed up once, and the sums never outlive or contradict their counts.

use std::fs;

use rollwright_store::{Filter, Report, Store};
use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection, query_scalar};

use crate::released::RELEASED;
use crate::store::{Counter, execute, on_both_databases};
use crate::support::postgres::Postgres;

on_both_databases!(deleting_leaves_no_trace_in_the_sums, many_users_are_estimated_and_marked);

async fn report(url: &str) -> Report {
    Store::open(url, None).unwrap().report(Filter::new(u32::MAX, None)).await.unwrap()
}

async fn rows(url: &str, table: &str) -> i64 {
    let sql = || AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}"));
    let count = if url.starts_with("sqlite") {
        query_scalar(sql()).fetch_one(&mut SqliteConnection::connect(url).await.unwrap()).await
    } else {
        query_scalar(sql()).fetch_one(&mut PgConnection::connect(url).await.unwrap()).await
    };
    count.unwrap()
}

async fn move_to_the_past(url: &str, tables: &[&str]) {
    for table in tables {
        execute(url, &format!("UPDATE {table} SET day = '2020-01-01'")).await;
    }
}

#[tokio::test]
async fn a_released_database_is_summed_up_and_its_version_can_go_on_writing() {
    let (postgres, directory) = (Postgres::start().await, tempfile::tempdir().unwrap());
    execute(&postgres.url(), &fs::read_to_string(format!("{RELEASED}/usage.sql")).unwrap()).await;
    let file = directory.path().join("usage.sqlite");
    fs::copy(format!("{RELEASED}/usage.sqlite"), &file).unwrap();
    let released = fs::read_to_string(format!("{RELEASED}/report.json")).unwrap();
    let released: serde_json::Value = serde_json::from_str(&released).unwrap();

    for url in [&postgres.url(), &format!("sqlite:{}", file.display())] {
        move_to_the_past(url, &["requests", "shapes"]).await;
        let before = report(url).await;
        assert_eq!(
            [before.requests, before.users],
            [&released["requests"], &released["users"]].map(|n| n.as_i64().unwrap())
        );
        // Only a report that reads the sums can show this.
        execute(url, "UPDATE day_sums SET count = 2 * count").await;
        assert_eq!(report(url).await.requests, 2 * before.requests);

        // The released version's upsert, for counts that it held over midnight.
        let upsert = "INSERT INTO requests SELECT * FROM requests WHERE true
            ON CONFLICT (day, platform, surface, command, user_hash, outcome)
            DO UPDATE SET count = requests.count + 2 * excluded.count";
        execute(url, upsert).await;
        let after = report(url).await;
        assert_eq!((after.requests, after.users), (3 * before.requests, before.users));
    }
}

async fn deleting_leaves_no_trace_in_the_sums(url: &str) {
    let counter = Counter::new(url);
    for (user, line) in [(1, "2d66r1"), (1, "4d6d1"), (2, "d20")] {
        counter.send("telegram", user, line);
    }
    counter.recorder.flush().await.unwrap();
    move_to_the_past(url, &["requests", "shapes", "reasons"]).await;
    let has_traces =
        |csv: String| ["2d66", "\nhints,", "refusals,"].map(|trace| csv.contains(trace));
    assert_eq!(has_traces(report(url).await.to_csv()), [true; 3]);

    let store = Store::open(url, None).unwrap();
    let secret = rollwright::core::Secret::new(crate::SECRET).unwrap();
    store.forget(secret.hash_user("telegram", "1")).await.unwrap();
    assert_eq!([rows(url, "day_sums").await, rows(url, "reasons").await], [0, 0]);
    let left = report(url).await;
    assert_eq!((left.requests, left.users, has_traces(left.to_csv())), (1, 1, [false; 3]));

    store.prune(30).await.unwrap();
    assert_eq!([rows(url, "day_sums").await, rows(url, "reasons").await], [0, 0]);
    assert_eq!(report(url).await.requests, 0);
}

async fn many_users_are_estimated_and_marked(url: &str) {
    let counter = Counter::new(url);
    (0..10_000).for_each(|user| counter.send("telegram", user, "/ask"));
    counter.recorder.flush().await.unwrap();
    move_to_the_past(url, &["requests"]).await;
    let exact = report(url).await;
    assert_eq!((exact.users, exact.users_are_estimated), (10_000, false));

    (5_000..20_000).for_each(|user| counter.send("telegram", user, "/ask"));
    counter.recorder.flush().await.unwrap();
    let estimated = report(url).await;
    assert_eq!((estimated.requests, estimated.users_are_estimated), (25_000, true));
    assert!((19_600..=20_400).contains(&estimated.users), "{}", estimated.users);
    assert!(estimated.to_string().contains('~'));
}
