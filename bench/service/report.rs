//! The 30-day report on a year of counts.

use std::time::Instant;

use crate::support::postgres::Postgres;
use crate::support::program::Program;

pub(crate) async fn on_a_year() {
    println!(
        "| Rows in each table | On disk | Users in the 30 days | `rollwright usage` |\n|---|---|---|---|"
    );
    for rows in [1_000_000, 10_000_000] {
        let postgres = Postgres::start().await;
        let program = Program::new().on_postgres(&postgres);
        program.usage().await;
        let outcome = "CASE WHEN n % 31 = 0 THEN 'syntax' ELSE 'answered' END";
        let shape = "(1 + n % 37) || 'd' || (ARRAY[4, 6, 8, 10, 12, 20, 100])[1 + n % 7] || (ARRAY['', '', 'kh1', '!', '>=5'])[1 + n / 7 % 5]";
        for (table, last) in [("requests", outcome), ("shapes", shape)] {
            // In the order of days, as they are written. No user comes twice in a day.
            let fill = format!(
                "INSERT INTO {table} SELECT (now() AT TIME ZONE 'UTC')::date - 364 + (n::bigint * 365 / {rows})::int,
                    (ARRAY['discord', 'telegram'])[1 + n % 2], (ARRAY['group', 'private', 'inline'])[1 + n % 3],
                    (ARRAY['roll', 'roll', 'full', 'odds', 'panel'])[1 + n / 3 % 5],
                    sha256(int4send(n % ({rows} / 20 + 1))), {last}, 1 + n % 9
                FROM generate_series(0, {rows} - 1) AS n"
            );
            postgres.query(&fill).await;
            postgres.query(&format!("VACUUM ANALYZE {table}")).await;
        }
        let (mut times, mut users) = (Vec::new(), 0);
        for _ in 0..3 {
            let start = Instant::now();
            users = program.usage().await["users"].as_u64().unwrap();
            times.push(start.elapsed());
        }
        times.sort();
        let size =
            postgres.query("SELECT pg_size_pretty(pg_database_size('postgres'))").await.concat();
        println!("| {rows} | {size} | {users} | {:.2?} |", times[1]);
    }
}
