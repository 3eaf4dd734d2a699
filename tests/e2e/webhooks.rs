//! The two HTTP transports, and clients that misbehave.

use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::support::discord::{self, of, signed};
use crate::support::program::Program;
use crate::support::telegram::{ALICE, GROUP, WEBHOOK_SECRET, is_message};
use crate::support::{Table, now};

async fn status(request: reqwest::RequestBuilder) -> u16 {
    request.send().await.unwrap().status().as_u16()
}

#[tokio::test]
async fn the_telegram_webhook_rolls_each_update_once_and_stays_registered() {
    let mut table = Table::with(Program::new().with_webhooks()).await;
    let Table { telegram, server, .. } = &table;
    let registered = telegram.wire.first(|call| call.method == "setwebhook").await.body;
    assert!(
        registered["secret_token"] == WEBHOOK_SECRET
            && registered["allowed_updates"][0] == "message"
    );

    let update = telegram.update("message", telegram.message(GROUP, ALICE, "/roll d1"));
    for secret in ["", "wrong", &WEBHOOK_SECRET[1..]] {
        assert_eq!(status(server.webhook(secret).json(&update)).await, 401);
    }
    assert_eq!(server.metric(&["requests_total"]).await, 0.0);
    for body in ["{".into(), "{}".into(), update.to_string(), update.to_string()] {
        assert_eq!(status(server.webhook(WEBHOOK_SECRET).body(body)).await, 200);
    }
    assert_eq!(telegram.wire.first(is_message).await.text(), "1d1 = 1");
    assert_eq!(server.metric(&["requests_total", "telegram"]).await, 1.0);

    assert!(table.server.stop("TERM").await.success());
    assert_eq!(table.telegram.wire.tries(is_message).len(), 1);
    assert_eq!(table.telegram.webhook(), "https://dice.example.org/telegram");
    assert!(table.telegram.wire.tries(|call| call.method == "getupdates").is_empty());
}

#[tokio::test]
async fn the_discord_endpoint_answers_only_what_is_signed_and_fresh() {
    let Table { discord, server, .. } = &Table::with(Program::new().with_webhooks()).await;
    let post = |body: &Value, time| signed(&server.client, &server.url, body, time);
    let answer =
        async |body| post(body, now()).send().await.unwrap().json::<Value>().await.unwrap();
    let (ping, roll) = (json!({"type": 1}), discord.command(discord::ALICE, "/roll d1"));
    assert_eq!(answer(&ping).await, ping);

    assert_eq!(status(post(&roll, now() - 600)).await, 401);
    assert_eq!(status(post(&ping, now()).json(&roll)).await, 401);
    assert_eq!(
        status(server.client.post(format!("{}/discord", server.url)).json(&roll)).await,
        401
    );
    let response = answer(&roll).await;
    assert_eq!(
        (&response["type"], &response["data"]["content"]),
        (&json!(4), &json!("`1d1` = **1**"))
    );
    assert_eq!(response["data"]["allowed_mentions"]["parse"], json!([]));

    let odds = discord.command(discord::ALICE, "/odds 8d6");
    assert_eq!(status(post(&odds, now())).await, 202);
    assert!(
        discord
            .wire
            .first(|call| of(&odds)(call) && call.picture.is_some())
            .await
            .text()
            .contains("28")
    );
    assert!(discord.gateway.greetings(2).is_empty());
}

#[tokio::test]
async fn oversized_and_slow_requests_are_cut_off() {
    let Table { server, .. } = &Table::with(Program::new().with_webhooks()).await;
    let telegram =
        format!("POST /telegram HTTP/1.1\r\nx-telegram-bot-api-secret-token: {WEBHOOK_SECRET}");
    let discord = format!(
        "POST /discord HTTP/1.1\r\nx-signature-ed25519: 00\r\nx-signature-timestamp: {}",
        now()
    );
    let with_body =
        |head, bytes| format!("{head}\r\ncontent-length: 1000000000\r\n\r\n{}", " ".repeat(bytes));
    let mut answers = tokio::task::JoinSet::new();
    for (request, refusal) in [
        (with_body(&telegram, (512 << 10) + 1), "HTTP/1.1 413"),
        (with_body(&discord, (128 << 10) + 1), "HTTP/1.1 413"),
        (with_body(&telegram, 1), "HTTP/1.1 408"),
        (format!("GET /?q={}", "1".repeat(32 << 10)), "HTTP/1.1 431"),
        ("GET / HTTP/1.1\r\nhost".into(), ""),
    ] {
        let mut stream =
            tokio::net::TcpStream::connect(server.url.trim_start_matches("http://")).await.unwrap();
        stream.write_all(request.as_bytes()).await.unwrap();
        answers.spawn(async move {
            let mut answer = Vec::new();
            let closed = tokio::time::timeout(
                std::time::Duration::from_secs(60),
                stream.read_to_end(&mut answer),
            );
            assert!(closed.await.is_ok());
            assert_eq!(String::from_utf8_lossy(&answer[..answer.len().min(12)]), refusal);
        });
    }
    assert_eq!(server.get("/healthz").await.0, 200);
    answers.join_all().await;
}
