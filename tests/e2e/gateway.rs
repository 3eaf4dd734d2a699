//! Discord's gateway: resumes, new sessions, fatal codes and shards.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::discord::gateway::Order;
use crate::support::discord::{ALICE, Discord, is_callback};
use crate::support::eventually;
use crate::support::program::Program;
use crate::support::wire::Fault;

const IDENTIFY: u8 = 2;
const RESUME: u8 = 6;

async fn greeted(discord: &Discord, op: u8, times: usize) {
    eventually(async || (discord.gateway.greetings(op).len() == times).then_some(())).await;
}

#[tokio::test]
async fn a_lost_connection_is_resumed_with_what_it_missed() {
    for order in [Order::Close(4000), Order::Send(json!({"op": 7, "d": null})), Order::GoSilent] {
        let discord = Discord::start().await;
        let server = Program::new().on_discord(&discord).serve().await;
        discord.ask(ALICE, "/roll").await;
        discord.gateway.order(order);
        server.logged("reconnecting").await;
        assert_eq!(discord.ask(ALICE, "/roll d1").await.text(), "`1d1` = **1**");
        assert_eq!([IDENTIFY, RESUME].map(|op| discord.gateway.greetings(op).len()), [1, 1]);
        assert_eq!(discord.wire.tries(is_callback).len(), 2);
    }
}

#[tokio::test]
async fn an_ended_session_is_replaced_no_sooner_than_discord_allows() {
    let (discord, start) = (Discord::start().await, Instant::now());
    let server = Program::new().on_discord(&discord).serve().await;
    for (order, sessions) in [(Order::Invalidate, 2), (Order::Close(4009), 3)] {
        discord.gateway.order(order);
        greeted(&discord, IDENTIFY, sessions).await;
        server.ready().await;
        assert_eq!(discord.ask(ALICE, "/roll d1").await.text(), "`1d1` = **1**");
    }
    assert!(start.elapsed() >= Duration::from_secs(10));
    assert_eq!(discord.gateway.greetings(RESUME), [] as [Value; 0]);
}

#[tokio::test]
async fn a_fatal_close_code_stops_with_its_cause() {
    for (code, cause) in [
        (4004, "DISCORD_TOKEN"),
        (4010, "DISCORD_SHARDS"),
        (4011, "more shards"),
        (4012, "version"),
        (4013, "intents"),
        (4014, "intents"),
    ] {
        let discord = Discord::start().await;
        let mut server = Program::new().on_discord(&discord).serve().await;
        discord.gateway.order(Order::Close(code));
        assert_eq!(server.ended().await.code(), Some(1));
        assert!(
            server
                .log()
                .lines()
                .any(|line| line.contains(&format!("code {code}")) && line.contains(cause))
        );
        assert_eq!([IDENTIFY, RESUME].map(|op| discord.gateway.greetings(op).len()), [1, 0]);
    }
}

#[tokio::test]
async fn shards_are_automatic_or_shared_out_among_processes() {
    for ranges in [&[""][..], &["0-1/3", "2/3"]] {
        let discord = Discord::start().await;
        discord.gateway.recommend(3);
        let mut processes = Vec::new();
        for range in ranges {
            let program = Program::new().on_discord(&discord).set("DISCORD_SHARDS", range);
            processes.push((program.serve().await, program));
        }
        let mut shards: Vec<_> =
            discord.gateway.greetings(IDENTIFY).iter().map(|d| d["shard"].to_string()).collect();
        shards.sort();
        assert_eq!(shards, ["[0,3]", "[1,3]", "[2,3]"]);
        for guild in 1_u64..=3 {
            let mut command = discord.command(ALICE, "/roll d1");
            command["guild_id"] = json!((guild << 22).to_string());
            assert_eq!(discord.response_to(command).await.text(), "`1d1` = **1**");
        }
    }
}

#[tokio::test]
async fn no_shard_starts_while_they_would_nearly_use_up_the_days_sessions() {
    let discord = Discord::start().await;
    discord.gateway.recommend(3);
    discord.gateway.set_sessions_started(898);
    let program = Program::new().on_discord(&discord);
    let server = program.start(&["serve"]).await;
    server.logged("only 102 more sessions").await;
    assert!(discord.gateway.greetings(IDENTIFY).is_empty());
    discord.gateway.set_sessions_started(0);
    server.ready().await;
}

#[tokio::test]
async fn a_fatal_close_code_on_any_of_many_shards_stops_the_bot() {
    let discord = Discord::start().await;
    discord.gateway.recommend(32);
    let mut server = Program::new().on_discord(&discord).serve().await;
    discord.gateway.order_shard(5, Order::Close(4011));
    assert_eq!(server.ended().await.code(), Some(1));
    assert!(server.log().contains("more shards"));
}

#[tokio::test]
async fn a_refusal_to_name_the_gateway_again_is_waited_out() {
    let discord = Discord::start().await;
    let _server = Program::new().on_discord(&discord).serve().await;
    discord.wire.inject(1, Fault::Status(403, json!({})), |call| call.method == "gateway");
    discord.gateway.order(Order::Invalidate);
    eventually(async || (discord.gateway.greetings(IDENTIFY).len() == 2).then_some(())).await;
    assert_eq!(discord.wire.tries(|call| call.method == "gateway").len(), 3);
}
