//! The 30-day report as the counts grow by more days and by more traffic.

use std::time::{Duration, Instant};

use sqlx::{AssertSqlSafe, Connection, PgConnection};

use crate::support::postgres::Postgres;
use crate::support::program::Program;

const OUTCOME: &str = "CASE WHEN n % 31 = 0 THEN 'syntax' ELSE 'answered' END";
const SHAPE: &str = "(1 + n % 37) || 'd' || (ARRAY[4, 6, 8, 10, 12, 20, 100])[1 + n % 7] \
    || (ARRAY['', '', 'kh1', '!', '>=5'])[1 + n / 7 % 5]";

pub(crate) async fn as_counts_grow() {
    println!(
        "| Rows in each table | Years | On disk | Users | Estimated as | With no sums yet | Later |"
    );
    println!("|---|---|---|---|---|---|---|");
    for (rows, years) in [(10_000_000, 1), (40_000_000, 4), (40_000_000, 1)] {
        let postgres = Postgres::start().await;
        let program = Program::new().on_postgres(&postgres);
        program.usage().await;
        tokio::join!(
            fill(&postgres, "requests", OUTCOME, rows, years),
            fill(&postgres, "shapes", SHAPE, rows, years)
        );

        let (first, estimate) = report(&program).await;
        let mut later = [report(&program).await, report(&program).await, report(&program).await];
        later.sort();
        let users = "SELECT COUNT(DISTINCT user_hash)::text FROM requests \
            WHERE day > (now() AT TIME ZONE 'UTC')::date - 30";
        let users = postgres.query(users).await.concat();
        let size =
            postgres.query("SELECT pg_size_pretty(pg_database_size('postgres'))").await.concat();
        println!(
            "| {rows} | {years} | {size} | {users} | {estimate} | {first:.1?} | {:.2?} |",
            later[1].0
        );
    }
}

/// In the order of days, as they are written. No user comes twice in a day.
async fn fill(postgres: &Postgres, table: &str, last_column: &str, rows: u32, years: u32) {
    let (days, users) = (365 * years, rows / years / 20 + 1);
    let fill = format!(
        "SET session_replication_role = replica;
        INSERT INTO {table} SELECT (now() AT TIME ZONE 'UTC')::date + 1 - {days} + (n::bigint * {days} / {rows})::int,
            (ARRAY['discord', 'telegram'])[1 + n % 2], (ARRAY['group', 'private', 'inline'])[1 + n % 3],
            (ARRAY['roll', 'roll', 'full', 'odds', 'panel'])[1 + n / 3 % 5],
            sha256(int4send(n % {users})), {last_column}, 1 + n % 9
        FROM (SELECT generate_series(0, {rows} - 1) AS n) AS numbers"
    );
    let mut connection = PgConnection::connect(&postgres.url()).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(fill)).execute(&mut connection).await.unwrap();
    postgres.query(&format!("VACUUM ANALYZE {table}")).await;
}

/// Its time, and its number of users.
async fn report(program: &Program) -> (Duration, u64) {
    let start = Instant::now();
    let users = program.usage().await["users"].as_u64().unwrap();
    (start.elapsed(), users)
}
