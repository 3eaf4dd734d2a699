//! Two replicas behind nginx on one Postgres, one of them restarted midway.

use std::cell::Cell;
use std::collections::HashSet;

use futures_util::future::join_all;
use serde_json::Value;

use crate::processor_time;
use crate::support::discord::{Discord, signed};
use crate::support::postgres::Postgres;
use crate::support::program::Program;
use crate::support::telegram::{Telegram, WEBHOOK_SECRET, is_message};
use crate::support::{eventually, http, now, spare_port};

const ROUNDS: i64 = 20_000;
const SENDERS: usize = 20;

pub(crate) async fn behind_nginx() {
    let (postgres, telegram, discord) =
        (Postgres::start().await, Telegram::start().await, Discord::start().await);
    let [front, first, second] = [(); 3].map(|()| format!("127.0.0.1:{}", spare_port()));
    let programs = [&first, &second].map(|address| {
        let program =
            Program::new().on_postgres(&postgres).on_telegram(&telegram).on_discord(&discord);
        program.with_webhooks().set("ROLLWRIGHT_LISTEN", address)
    });
    let (mut restarted, mut steady) = tokio::join!(programs[0].serve(), programs[1].serve());
    let (_nginx, _folder) = nginx(&front, &first, &second);
    let (client, url) = (http(), format!("http://{front}"));
    eventually(async || client.get(format!("{url}/healthz")).send().await.ok()).await;

    let (round, on_discord) = (Cell::new(0), Cell::new(0));
    let sender = async |_| {
        while round.get() < ROUNDS {
            let number = round.replace(round.get() + 1);
            let user = number % 500 + 1;
            let update = telegram
                .update("message", telegram.message(-user, user, &format!("/roll # {number}")));
            let post = client
                .post(format!("{url}/telegram"))
                .header("x-telegram-bot-api-secret-token", WEBHOOK_SECRET);
            post.json(&update).send().await.unwrap().error_for_status().unwrap();
            let post = signed(&client, &url, &discord.command(user as u64, "/roll"), now());
            let response: Value = post.send().await.unwrap().json().await.unwrap();
            on_discord.set(on_discord.get() + i64::from(response["type"] == 4));
        }
    };
    let restart = async {
        eventually(async || (round.get() >= ROUNDS / 2).then_some(())).await;
        assert!(restarted.stop("TERM").await.success());
        restarted = programs[0].serve().await;
    };
    tokio::join!(join_all((0..SENDERS).map(sender)), restart);
    let after_restart = restarted.metric(&["requests_total"]).await;
    let each = processor_time(&steady).div_f64(steady.metric(&["requests_total"]).await);
    tokio::join!(restarted.stop("TERM"), steady.stop("TERM"));

    let replies = telegram.wire.accepted(0, is_message).await;
    let distinct: HashSet<_> = replies.iter().map(|reply| reply.text().lines().next()).collect();
    let counted = programs[0].usage().await["requests"].as_i64().unwrap();
    assert_eq!(
        [replies.len() as i64, distinct.len() as i64, on_discord.get(), counted],
        [ROUNDS, ROUNDS, ROUNDS, 2 * ROUNDS]
    );
    assert!(after_restart > 0.0);
    println!(
        "{counted} commands were sent, answered once and counted; the restarted replica took {after_restart} after its restart"
    );
    println!("CPU for each, on the other replica: {each:.0?}");
}

/// Runs the configuration of `docs/deploy.md` on these addresses, without TLS.
fn nginx(front: &str, first: &str, second: &str) -> (tokio::process::Child, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path temp;"))
        .concat();
    let (_, block) = include_str!("../../docs/deploy.md").split_once("```nginx").unwrap();
    let mut site = block.split("```").next().unwrap().replace("ssl_certificate", "#");
    for (example, own) in [("443 ssl", front), ("10.0.0.1:8080", first), ("10.0.0.2:8080", second)]
    {
        assert!(site.contains(example));
        site = site.replace(example, own);
    }
    let settings =
        format!("daemon off; master_process off; pid pid; events {{}} http {{ {paths} {site} }}");
    std::fs::write(folder.path().join("nginx.conf"), settings).unwrap();
    let mut nginx = tokio::process::Command::new("nginx");
    nginx.args(["-c", "nginx.conf", "-e", "log", "-p"]).arg(folder.path()).kill_on_drop(true);
    (nginx.spawn().unwrap(), folder)
}
