//! Presses: their order, and the versions of their messages.

use std::time::Duration;

use rollwright_core::reply::Button;
use rollwright_core::{Bot, BotBuilder, Command, Context, Input, Press, Reply};
use rollwright_service::testing::Player;
use rollwright_service::{Effect, Fault, Receipt};
use tokio::time::{Instant, sleep};

use crate::memory::{Memory, Shown};
use crate::{CALL, described, settle};

fn counting() -> BotBuilder {
    let show = |count: u32| {
        Reply::default().with_state(count.to_string()).with_button(Button::new("Add", ""))
    };
    let add = move |context: &Context<'_>| {
        Ok(show(context.state()[0].parse::<u32>().unwrap() + 1).replacing())
    };
    Bot::builder().command(described(Command::new("count", move |_| Ok(show(0))).on_press(add)))
}

async fn post(memory: &Memory, line: &str) -> Shown {
    memory.send("table", line).settled().await;
    memory.messages().pop().unwrap()
}

fn press(memory: &Memory, message: &Shown) -> Receipt {
    let press = Input::Press(Press::of(&message.reply, 0).unwrap());
    memory.inbox().submit(memory.update("table", Player::Ana, press, Some(message.id)))
}

#[tokio::test(start_paused = true)]
async fn a_press_is_answered_before_commands_that_came_later() {
    let (memory, service) = Memory::serve(Bot::builder()).await;
    press(&memory, &post(&memory, "/panel d1").await);
    memory.send("table", "2d1");
    settle(&service).await;
    assert_eq!(memory.texts()[1..], ["👤 Ana\n1d1 = 1\n[1]", "2d1 = 2"]);
}

#[tokio::test(start_paused = true)]
async fn an_acknowledgement_that_stalls_holds_up_no_message() {
    let (memory, service) = Memory::serve(counting()).await;
    memory.set_weather(|_, effect| match effect {
        Effect::Acknowledge => (Duration::from_secs(8), Err(Fault::Passing("timeout"))),
        _ => (CALL, Ok(())),
    });
    let counter = post(&memory, "/count").await;
    let start = Instant::now();
    press(&memory, &counter);
    memory.send("table", "d1");
    settle(&service).await;
    assert_eq!(memory.messages()[1].at - start, 2 * CALL);
}

#[tokio::test(start_paused = true)]
async fn a_late_press_applies_to_the_newest_version_unless_a_replica_may_have_made_its_own() {
    let alone = Memory::serve(counting()).await.0;
    let among_replicas = Memory::serve_among_replicas(counting()).await.0;
    for (memory, last) in [(alone, "3"), (among_replicas, "1")] {
        let at_zero = post(&memory, "/count").await;
        for _ in 0..2 {
            press(&memory, &at_zero).settled().await;
        }
        assert_eq!(memory.texts(), ["2"]);
        sleep(Duration::from_secs(5)).await;
        press(&memory, &at_zero).settled().await;
        assert_eq!(memory.texts(), [last]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_version_is_kept_for_as_long_as_its_edit_waits() {
    let (memory, service) = Memory::serve(counting()).await;
    let at_zero = post(&memory, "/count").await;
    memory.set_weather(|_, _| (Duration::from_secs(400), Ok(())));
    press(&memory, &at_zero);
    sleep(Duration::from_secs(390)).await;
    press(&memory, &at_zero);
    settle(&service).await;
    assert_eq!(memory.texts(), ["2"]);
}

#[tokio::test(start_paused = true)]
async fn a_message_that_was_posted_anew_has_no_working_buttons() {
    let (memory, _service) = Memory::serve(counting()).await;
    memory.set_weather(|_, effect| match effect {
        Effect::Edit(_) => (CALL, Err(Fault::Lasting("bad-request"))),
        _ => (CALL, Ok(())),
    });
    let original = post(&memory, "/count").await;
    for _ in 0..2 {
        press(&memory, &original).settled().await;
    }
    let texts = memory.texts();
    assert!(texts[..2] == ["0", "1"] && texts[2].contains("just been used"), "{texts:?}");
}
