//! The webhook's throughput, and rolls beside a flood of odds.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use axum::Router;
use serde_json::{Value, json};

use crate::processor_time;
use crate::support::postgres::Postgres;
use crate::support::program::{Program, Server};
use crate::support::telegram::{WEBHOOK_SECRET, to};
use crate::support::wire::listen;
use crate::support::{Table, discord};

/// Both runs build each request in Lua, so that the load generator works as hard for each.
const WRK_SCRIPT: &str = r#"
local n
function init(arguments) n = tonumber(arguments[1]) end
function request()
  n = n + 1
  if wrk.path == "/healthz" then return wrk.format() end
  local update = '{"update_id":%d,"message":{"message_id":%d,"date":1,"chat":{"id":-%d,"type":"supergroup"},"from":{"id":%d,"is_bot":false,"first_name":"A"},"text":"/roll 4d6kh3","entities":[{"type":"bot_command","offset":0,"length":5}]}}'
  return wrk.format("POST", nil, nil, update:format(n, n, n % 1000 + 1, n % 1000 + 1))
end
function done(summary, latency)
  local failed = summary.errors.status + summary.errors.timeout + summary.errors.read
  print(string.format('{"requests":%d,"failed":%d,"microseconds":%d,"p50":%d,"p99":%d}',
    summary.requests, failed, summary.duration, latency:percentile(50), latency:percentile(99)))
end"#;

pub(crate) async fn webhook() {
    // It shares the cores with the bot, so this Bot API only counts, and checks nothing.
    let replies = Arc::new(AtomicU64::new(0));
    let counted = replies.clone();
    let api = Router::new().fallback(async move |uri: axum::http::Uri, _: axum::body::Bytes| {
        counted.fetch_add(
            uri.path().to_lowercase().ends_with("/sendmessage").into(),
            Ordering::Relaxed,
        );
        r#"{"ok":true,"result":{"username":"dice_bot"}}"#
    });
    let postgres = Postgres::start().await;
    let program =
        Program::new().on_postgres(&postgres).with_webhooks().set("TELEGRAM_TOKEN", "1:a");
    let program = program.set("TELEGRAM_API_URL", &listen(api).await);
    let mut server = program.serve().await;

    // The routes take turns, so that a busy spell on the machine falls on both.
    let (mut rounds, mut sent) = (Vec::new(), 0);
    for round in 0..7 {
        let health = wrk(&program, &server, "/healthz", 0).await;
        let commands = wrk(&program, &server, "/telegram", round * 10_000_000).await;
        sent += commands.requests;
        rounds.push((commands.rate / health.rate, [health.row, commands.row]));
    }
    server.stop("TERM").await;
    let replies = replies.load(Ordering::Relaxed);
    assert!(replies >= sent && program.usage().await["requests"] == replies);
    rounds.sort_by(|a, b| a.0.total_cmp(&b.0));
    println!("| Route | Requests a second | p50 | p99 | CPU each |\n|---|---|---|---|---|");
    println!("{}\n", rounds[3].1.join("\n"));
    let [least, median, most] = [0, 3, 6].map(|index| rounds[index].0);
    println!("Ratio: {median:.3} ({least:.3} to {most:.3}); {replies} answered and counted");
}

struct Run {
    requests: u64,
    rate: f64,
    row: String,
}

async fn wrk(program: &Program, server: &Server, path: &str, first_id: u32) -> Run {
    let (script, before) = (program.directory.path().join("wrk.lua"), processor_time(server));
    std::fs::write(&script, WRK_SCRIPT).unwrap();
    let secret = format!("x-telegram-bot-api-secret-token: {WEBHOOK_SECRET}");
    let mut wrk = tokio::process::Command::new("wrk");
    wrk.args(["-t1", "-c40", "-d4s", "-H", &secret, "-s"]).arg(script);
    wrk.args([format!("{}{path}", server.url), first_id.to_string()]);
    let output = String::from_utf8(wrk.output().await.unwrap().stdout).unwrap();
    let summary: Value = serde_json::from_str(output.lines().last().unwrap()).unwrap();
    let [requests, failed, time, p50, p99] = ["requests", "failed", "microseconds", "p50", "p99"]
        .map(|key| summary[key].as_u64().unwrap());
    assert_eq!(failed, 0);
    let rate = requests as f64 / time as f64 * 1e6;
    let each = (processor_time(server) - before) / requests as u32;
    let [p50, p99] = [p50, p99].map(Duration::from_micros);
    Run {
        requests,
        rate,
        row: format!("| `{path}` | {rate:.0} | {p50:.1?} | {p99:.1?} | {each:.0?} |"),
    }
}

pub(crate) async fn saturation() {
    println!(
        "| Telegram by | Odds | Discord p50 | Discord p99 | Telegram p50 | Telegram p99 | Cores that the bot used |\n|---|---|---|---|---|---|---|"
    );
    let on_webhook = Program::new().with_telegram_webhook();
    let asked = flood(&Table::with(on_webhook).await, Transport::Webhook).await
        + flood(&Table::new().await, Transport::Polling).await;
    println!("\nAll {asked} odds requests on Discord met its deadline too");
}

#[derive(Clone, Copy, Debug)]
enum Transport {
    Webhook,
    Polling,
}

impl Transport {
    fn send(self, Table { telegram, server, .. }: &Table, chat: i64, text: &str) {
        let message = telegram.message(chat, chat.abs(), text);
        match self {
            Self::Polling => telegram.push("message", message),
            Self::Webhook => {
                let post = server.webhook(WEBHOOK_SECRET);
                tokio::spawn(post.json(&telegram.update("message", message)).send());
            }
        }
    }
}

/// Times rolls without odds and with them. Returns how many odds requests Discord sent.
async fn flood(table: &Table, transport: Transport) -> usize {
    const HEAVY: &str = "100d100min2kh50";
    let Table { discord, server, .. } = table;
    time_rolls(table, transport, "none").await;

    let mut asked = Vec::new();
    let flood = async {
        for chat in (1..=10).cycle() {
            let odds = discord.command(discord::BOB, &format!("/odds {HEAVY}"));
            discord.gateway.dispatch(&odds);
            asked.push(odds);
            transport.send(table, -chat, &format!("/odds {HEAVY}"));
            tokio::spawn(server.client.get(format!("{}/api/odds?q={HEAVY}", server.url)).send());
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    };
    tokio::select! {
        cores = time_rolls(table, transport, "30 a second") => {
            assert!(cores > 0.9, "the odds requests did not keep a worker busy");
        }
        () = flood => {}
    }
    // The stand-in refuses a first response that comes after three seconds.
    for odds in &asked {
        discord.wire.first(discord::of(odds)).await;
    }
    asked.len()
}

/// Prints a row, and returns how many cores the bot kept busy meanwhile.
async fn time_rolls(table: &Table, transport: Transport, odds: &str) -> f64 {
    let Table { telegram, discord, server, .. } = table;
    let (mut sent, start, before) = (Vec::new(), Instant::now(), processor_time(server));
    for chat in 1..=1_500 {
        let mut command = discord.command(discord::ALICE, "/roll 4d6kh3");
        command["channel_id"] = json!(chat.to_string());
        discord.gateway.dispatch(&command);
        transport.send(table, chat, "/roll 4d6kh3");
        sent.push((Instant::now(), chat, command));
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    let cores = (processor_time(server) - before).div_duration_f64(start.elapsed());
    let mut delays = [Vec::new(), Vec::new()];
    for (at, chat, command) in sent {
        delays[0].push(discord.wire.first(discord::of(&command)).await.at - at);
        let is_its = |call: &_| to(chat)(call) && call.at > at;
        delays[1].push(telegram.wire.first(is_its).await.at - at);
        tokio::task::yield_now().await;
    }
    let cells = delays.map(|mut delays| {
        delays.sort();
        format!("{:.1?} | {:.1?}", delays[delays.len() / 2], delays[delays.len() * 99 / 100])
    });
    println!("| {transport:?} | {odds} | {} | {cores:.2} |", cells.join(" | "));
    cores
}
