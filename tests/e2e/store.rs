//! One suite for the usage counts, on Postgres and on SQLite.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rollwright::core::{Bot, Input, Platform, Request, Secret, Surface};
use rollwright_store::{Filter, Recorder, Store};
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use crate::support::SECRET;
use crate::support::postgres::Postgres;
use crate::support::program::Program;

macro_rules! on_both_databases {
    ($($test:ident),*) => {$(
        mod $test {
            use super::*;

            #[tokio::test]
            async fn on_postgres() {
                let postgres = Postgres::start().await;
                super::$test(&postgres.url()).await;
            }

            #[tokio::test]
            async fn on_sqlite() {
                let directory = tempfile::tempdir().unwrap();
                super::$test(&format!("sqlite:{}/usage.sqlite", directory.path().display())).await;
            }
        }
    )*};
}
pub(crate) use on_both_databases;

on_both_databases!(
    the_report_adds_up,
    writers_side_by_side_lose_no_count,
    rows_can_be_pruned_and_forgotten
);

/// A bot that counts into a database.
pub(crate) struct Counter {
    bot: Bot,
    pub recorder: Arc<Recorder>,
    dropped: Arc<AtomicUsize>,
}

impl Counter {
    pub(crate) fn new(url: &str) -> Self {
        let dropped = Arc::new(AtomicUsize::new(0));
        let counted = dropped.clone();
        let on_drop = move || _ = counted.fetch_add(1, Ordering::Relaxed);
        let recorder = Recorder::start(Store::open(url, None).unwrap(), on_drop);
        let bot = Bot::builder().secret(Secret::new(SECRET).unwrap()).usage(recorder.clone());
        Self { bot: bot.build().unwrap(), recorder, dropped }
    }

    pub(crate) fn send(&self, platform: &'static str, user: usize, line: &str) {
        let mut request =
            Request::new(Platform::new(platform), Surface::Group, Input::from_line(line));
        request.user = Some(user.to_string());
        self.bot.respond(&request);
    }
}

async fn usage(url: &str, arguments: &str) -> String {
    let program = Program::new().set("DATABASE_URL", url).set("ROLLWRIGHT_SECRET", SECRET);
    let outcome =
        program.run(&format!("usage {arguments}").split_whitespace().collect::<Vec<_>>()).await;
    assert_eq!((outcome.code, &*outcome.err), (0, ""));
    outcome.out
}

async fn requests(url: &str) -> i64 {
    Store::open(url, None).unwrap().report(Filter::new(u32::MAX, None)).await.unwrap().requests
}

pub(crate) async fn execute(url: &str, sql: &str) {
    let sql = sqlx::raw_sql(AssertSqlSafe(sql));
    if url.starts_with("sqlite") {
        sql.execute(&mut SqliteConnection::connect(url).await.unwrap()).await.unwrap();
    } else {
        sql.execute(&mut sqlx::PgConnection::connect(url).await.unwrap()).await.unwrap();
    }
}

async fn the_report_adds_up(url: &str) {
    assert!(usage(url, "").await.contains("0 request(s)"));
    let counter = Counter::new(url);
    for (platform, user, line) in [
        ("telegram", 1, "2d6+2d6+3"),
        ("telegram", 1, "/full 2d6[fire]; 7d10>=6f1"),
        ("telegram", 2, "/ask 2d6?"),
        ("discord", 1, "2d6"),
        ("discord", 1, "4d6d1"),
        ("=cmd()", 3, "5551234567"),
    ] {
        counter.send(platform, user, line);
        counter.recorder.flush().await.unwrap();
    }
    let report: Value = serde_json::from_str(&usage(url, "--format json").await).unwrap();
    assert_eq!([&report["requests"], &report["users"], &report["days"][0]["count"]], [6, 4, 6]);
    let shape = |shape, count, users| json!({"shape": shape, "count": count, "users": users});
    assert_eq!(
        report["notation"],
        json!([shape("2d6", 3, 2), shape("1dN", 1, 1), shape("7d10>=6f1", 1, 1)])
    );
    assert_eq!(report["commands"][0], json!({"command": "roll", "count": 4, "users": 3}));
    assert_eq!(report["errors"], json!([{"kind": "ambiguous", "count": 1, "users": 1}]));
    assert_eq!(report["dice"][0], json!({"die": "d6", "count": 3}));
    assert_eq!(report["systems"], json!([{"hint": "World of Darkness", "count": 1}]));

    let table = usage(url, "--platform Discord --days 2").await;
    assert!(table.starts_with("Last 2 day(s), discord: 2 request(s) from 1 user(s)"), "{table}");
    let csv = usage(url, "--format csv").await;
    assert!(
        csv.starts_with("section,name,count,users\ntotal,all,6,4\nnotation,2d6,3,2\n"),
        "{csv}"
    );
    assert!(csv.contains("platforms,'=cmd(),1,1"));
}

async fn writers_side_by_side_lose_no_count(url: &str) {
    let mut writers = tokio::task::JoinSet::new();
    for writer in 0..4 {
        let counter = Counter::new(url);
        writers.spawn(async move {
            for _ in 0..5 {
                // Each writer meets the same users in another order.
                (0..1_100)
                    .for_each(|user| counter.send("telegram", (user + writer * 275) % 1_100, "d6"));
                counter.recorder.flush().await.unwrap();
            }
        });
    }
    writers.join_all().await;
    assert_eq!(requests(url).await, 4 * 5 * 1_100);
}

async fn rows_can_be_pruned_and_forgotten(url: &str) {
    let counter = Counter::new(url);
    counter.send("discord", 1, "d6");
    counter.recorder.flush().await.unwrap();
    for table in ["requests", "shapes", "batches"] {
        execute(url, &format!("UPDATE {table} SET day = '2020-01-01'")).await;
    }
    let counter = Counter::new(url);
    [1, 2, 2].into_iter().for_each(|user| counter.send("telegram", user, "d6"));
    counter.recorder.flush().await.unwrap();
    assert!(usage(url, "").await.contains(": 3 request(s)") && requests(url).await == 4);
    // Fails if more than the latest batch is left.
    execute(url, "UPDATE batches SET id = (SELECT id FROM batches LIMIT 1)").await;

    assert_eq!(usage(url, "forget telegram 1").await, "Deleted 2 row(s).\n");
    assert_eq!(requests(url).await, 3);
    assert_eq!(usage(url, "prune --older-than 30").await, "Deleted 2 row(s).\n");
    assert_eq!(requests(url).await, 2);
}

#[tokio::test]
async fn memory_is_bounded_while_nothing_is_written() {
    let directory = tempfile::tempdir().unwrap();
    let url = format!("sqlite:{}/usage.sqlite", directory.path().display());
    let counter = Counter::new(&url);
    // This never yields, so the recorder gets no turn to write.
    (0..Recorder::MOST_ROWS + 5).chain([0]).for_each(|user| counter.send("telegram", user, "/ask"));
    assert_eq!(counter.dropped.load(Ordering::Relaxed), 5);
    counter.recorder.flush().await.unwrap();
    assert_eq!(requests(&url).await, Recorder::MOST_ROWS as i64 + 1);
}

#[tokio::test]
async fn a_batch_whose_acknowledgement_is_lost_counts_once() {
    let postgres = Postgres::start().await;
    assert_eq!(requests(&postgres.url()).await, 0);
    let (proxy, port) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), postgres.port);
    let url =
        postgres.url().replace(&port.to_string(), &proxy.local_addr().unwrap().port().to_string());
    let seen = Arc::new(AtomicUsize::new(0));
    tokio::spawn(async move {
        while let Ok((client, _)) = proxy.accept().await {
            let server = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
            tokio::spawn(swallow_first_commit(client, server, seen.clone()));
        }
    });

    let counter = Counter::new(&url);
    counter.send("telegram", 1, "d6");
    assert!(counter.recorder.flush().await.is_err());
    assert_eq!(requests(&postgres.url()).await, 1);
    counter.send("telegram", 1, "d6");
    counter.recorder.flush().await.unwrap();
    assert_eq!(requests(&postgres.url()).await, 2);
}

/// Passes bytes both ways, and hangs up instead of passing on the server's "COMMIT" of the first
/// batch. The check of the migrations commits before it.
async fn swallow_first_commit(client: TcpStream, server: TcpStream, commits: Arc<AtomicUsize>) {
    let ((mut questions, mut to_client), (mut answers, mut to_server)) =
        (client.into_split(), server.into_split());
    let answering = async {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = answers.read(&mut buffer).await {
            let is_commit = buffer[..length].windows(6).any(|word| word == b"COMMIT");
            if is_commit && commits.fetch_add(1, Ordering::Relaxed) == 1 {
                return;
            }
            drop(to_client.write_all(&buffer[..length]).await);
        }
    };
    tokio::select! {
        _ = tokio::io::copy(&mut questions, &mut to_server) => {}
        () = answering => {}
    }
}

#[tokio::test]
async fn several_can_open_a_new_sqlite_file_at_once() {
    for _ in 0..40 {
        let directory = tempfile::tempdir().unwrap();
        let stores = [(); 4].map(|()| Store::open_file(&directory.path().join("usage.sqlite")));
        futures_util::future::try_join_all(stores.iter().map(Store::migrate)).await.unwrap();
    }
}
