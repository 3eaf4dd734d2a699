//! Memory when idle, and through a long run of commands.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::support::discord::is_callback;
use crate::support::postgres::Postgres;
use crate::support::program::Program;
use crate::support::telegram::is_message;
use crate::support::{Table, eventually};
use crate::{processor_time, resident_megabytes};

const COMMANDS: usize = 200_000;
const IN_FLIGHT: usize = 400;

pub(crate) async fn idle() {
    let postgres = Postgres::start().await;
    for (database, program) in
        [("Postgres", Program::new().on_postgres(&postgres)), ("SQLite", Program::new())]
    {
        let table = Table::with(program).await;
        table.telegram.ask(1, 1, "/odds 8d6").await;
        table.discord.ask(1, "/roll 4d6kh3").await;
        tokio::time::sleep(Duration::from_secs(3)).await;
        println!("With {database}: {:.1} MB resident", resident_megabytes(&table.server));
    }
}

pub(crate) async fn soak() {
    println!(
        "| Transport | Answered and counted | A second | CPU each | MB after each fifth |\n|---|---|---|---|---|"
    );
    for is_telegram in [true, false] {
        let postgres = Postgres::start().await;
        let mut table = Table::with(Program::new().on_postgres(&postgres)).await;
        let Table { telegram, discord, server, .. } = &table;
        let (start, mut sent, mut answered, mut memory) = (Instant::now(), 0, 0, Vec::new());
        for fifth in 1..=5 {
            while answered < COMMANDS * fifth / 5 {
                while sent < COMMANDS.min(answered + IN_FLIGHT) {
                    let (user, chat) = (sent % 20_000 + 1, sent % 5_000 + 1);
                    if is_telegram {
                        telegram.send(-(chat as i64), user as i64, "/roll 4d6kh3");
                    } else {
                        let mut command = discord.command(user as u64, "/roll 4d6kh3");
                        command["channel_id"] = json!(chat.to_string());
                        discord.gateway.dispatch(&command);
                    }
                    sent += 1;
                }
                answered += eventually(async || {
                    let calls =
                        if is_telegram { telegram.wire.take() } else { discord.wire.take() };
                    let replies = calls.iter().filter(|call| is_message(call) || is_callback(call));
                    Some(replies.filter(|call| call.result.is_some()).count())
                        .filter(|&count| count > 0)
                })
                .await;
            }
            memory.push(format!("{:.0}", resident_megabytes(server)));
        }
        let (rate, each) = (
            COMMANDS as f64 / start.elapsed().as_secs_f64(),
            processor_time(server) / COMMANDS as u32,
        );
        table.server.stop("TERM").await;
        assert!(answered == COMMANDS && table.program.usage().await["requests"] == COMMANDS);
        let transport = if is_telegram { "Telegram, polling" } else { "Discord, gateway" };
        println!("| {transport} | {answered} | {rate:.0} | {each:.0?} | {} |", memory.join(", "));
    }
}
