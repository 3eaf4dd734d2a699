//! A platform that allows a group 20 sends a minute.

use std::time::Duration;

use rollwright_core::Bot;
use rollwright_service::testing::{Player, Stage};
use tokio::time::{Instant, sleep};

use crate::memory::Memory;
use crate::presses::post;
use crate::{CALL, settle};

#[tokio::test(start_paused = true)]
async fn twenty_quick_presses_leave_room_for_a_roll() {
    let games = [
        ("/deck", "Draw", "🃏 32/52"),
        ("/init Aria =1 hp 0", "Change", "♥20"),
        ("/init Aria =1", "Next", "↻ 21"),
    ];
    for ((command, button, end), pause) in
        games.into_iter().flat_map(|game| [0, 300, 1_000, 2_500].map(|pause| (game, pause)))
    {
        let bot = rollwright_table::add_to(Bot::builder());
        let (memory, service) = Memory::serve_with_group_limit(bot).await;
        memory.set_weather(|_, _| (CALL, Ok(())));
        post(&memory, command).await;
        for _ in 0..20 {
            let seen = memory.messages().remove(0);
            match button {
                "Change" => memory.answer(Player::Ana, &seen, button, "Aria +1").await,
                _ => memory.press(Player::Ana, &seen, button).await,
            }
            sleep(Duration::from_millis(pause)).await;
            // Next ends one turn, so the next press has to see the next turn.
            while button == "Next" && memory.messages()[0].at == seen.at {
                sleep(CALL).await;
            }
        }
        let asked = Instant::now();
        memory.send("table", "d1").settled().await;
        assert!(asked.elapsed() <= 2 * CALL, "{button}, {pause}: {:?}", asked.elapsed());
        settle(&service).await;
        let last = memory.messages().remove(0);
        assert!(last.reply.to_string().contains(end), "{button}, {pause}: {}", last.reply);
        assert!(last.at <= asked + Duration::from_secs(8), "{button}, {pause}");
    }
}

#[tokio::test(start_paused = true)]
async fn merged_edits_show_every_card() {
    let bot = rollwright_table::add_to(Bot::builder());
    let (memory, service) = Memory::serve_with_group_limit(bot).await;
    let deck = post(&memory, "/deck").await;
    let (shown, edits) = std::sync::mpsc::channel();
    memory.set_weather(move |_, effect| {
        if let rollwright_service::Effect::Edit(message) = effect {
            shown.send(message.reply.state.clone()).unwrap();
        }
        (CALL, Ok(()))
    });
    for _ in 0..52 {
        memory.press(Player::Ana, &deck, "Draw").await;
    }
    settle(&service).await;
    let edits: Vec<_> = edits.try_iter().collect();
    let cards = edits.iter().flatten().filter_map(|line| Some(line.split_once(": ")?.1));
    assert_eq!(cards.collect::<std::collections::HashSet<_>>().len(), 52);
    assert!(edits.len() <= 4, "{}", edits.len());
}

#[tokio::test(start_paused = true)]
async fn groups_at_their_own_limit_slow_no_other_chat() {
    let (memory, _service) = Memory::serve_with_group_limit(Bot::builder()).await;
    memory.set_weather(|_, _| (CALL, Ok(())));
    for group in ["a", "b", "c"].repeat(50) {
        memory.send(group, "d6");
    }
    for second in 0..130 {
        let asked = Instant::now();
        memory.send(&second.to_string(), "d6").settled().await;
        assert_eq!(asked.elapsed(), CALL);
        sleep(Duration::from_secs(1) - CALL).await;
    }
}
