//! The pipeline on paused time, so its waits are exact and take none.

mod memory;
mod presses;
mod scarcity;
mod simulation;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use memory::Memory;
use rollwright_core::reply::Button;
use rollwright_core::{Bot, Command, Context, Input, Refusal, Reply};
use rollwright_service::testing::{Player, Stage, check};
use rollwright_service::{Effect, Fault, Service};
use tokio::time::{Instant, sleep};

const CALL: Duration = Duration::from_millis(200);

async fn settle(service: &Service) {
    assert_eq!(service.drain(Instant::now() + Duration::from_secs(3_600)).await, 0);
}

fn described(command: Command) -> Command {
    let text = format!("command-{} = For a test", command.name());
    command.text("en", text.leak())
}

#[tokio::test(start_paused = true)]
async fn the_suite_passes_on_a_platform_in_memory() {
    let memory = Memory::default();
    check(memory.clone(), &memory).await;
}

#[tokio::test(start_paused = true)]
async fn an_update_that_comes_again_is_answered_once() {
    let (memory, service) = Memory::serve(Bot::builder()).await;
    for _ in 0..2 {
        let mut update = memory.update("table", Player::Ana, Input::from_line("d1"), None);
        update.id = Some(7);
        memory.inbox().submit(update);
    }
    settle(&service).await;
    assert_eq!(memory.texts(), ["1d1 = 1"]);
}

#[tokio::test(start_paused = true)]
async fn a_backlog_drains_at_the_platforms_pace_and_none_of_it_is_lost() {
    let (memory, service) = Memory::serve(Bot::builder()).await;
    memory.set_weather(|_, _| (CALL, Ok(())));
    let start = Instant::now();
    for batch in 0..10 {
        memory.inbox().room().await;
        let receipts: Vec<_> =
            (0..100).map(|chat| memory.send(&format!("{batch} {chat}"), "d6")).collect();
        for receipt in receipts {
            receipt.confirmable().await;
        }
    }
    settle(&service).await;
    assert_eq!(memory.messages().len(), 1_000);
    assert!(*memory.0.waits.lock().unwrap() < 200);
    assert!(start.elapsed() < Duration::from_secs(36), "{:?}", start.elapsed());
}

#[tokio::test(start_paused = true)]
async fn a_chat_that_stalls_or_fails_delays_no_other_and_no_confirmation() {
    let (memory, service) = Memory::serve(Bot::builder()).await;
    memory.set_weather(|route, _| match &*route.chat {
        "held" => (Duration::from_secs(8), Ok(())),
        "failing" => (CALL, Err(Fault::Passing("server-error"))),
        _ => (CALL, Ok(())),
    });
    let start = Instant::now();
    for chat in ["held", "failing", "well"] {
        memory.send(chat, "d6").confirmable().await;
    }
    assert_eq!(start.elapsed(), Duration::from_millis(250 + 250) + CALL);
    settle(&service).await;
    assert_eq!(
        memory.messages().iter().map(|shown| &*shown.chat).collect::<Vec<_>>(),
        ["well", "held"]
    );
}

#[tokio::test(start_paused = true)]
async fn the_text_goes_out_after_the_first_failure_of_its_picture() {
    let (memory, service) = Memory::serve(Bot::builder()).await;
    memory.set_weather(|_, effect| match effect {
        Effect::Post(message) if message.picture.is_some() => {
            (CALL, Err(Fault::Passing("server-error")))
        }
        _ => (CALL, Ok(())),
    });
    let start = Instant::now();
    memory.send("table", "/odds 2d6");
    settle(&service).await;
    let shown = memory.messages().remove(0);
    assert_eq!((shown.has_picture, shown.at - start), (false, 2 * CALL));
}

#[tokio::test(start_paused = true)]
async fn async_commands_wait_side_by_side_and_within_their_limit() {
    async fn nap(context: &Context<'_>) -> Result<Reply, Refusal> {
        sleep(Duration::from_secs(context.text().parse().unwrap())).await;
        Ok(Reply::new("awake"))
    }
    let nap = described(Command::new_async("nap", nap).time_limit(Duration::from_secs(5)));
    let (memory, service) = Memory::serve(Bot::builder().command(nap)).await;
    let start = Instant::now();
    for line in ["/nap 3", "/nap 3", "/nap 60", "/sim d1 seed 1"] {
        memory.send("table", line);
    }
    settle(&service).await;
    let seconds: Vec<_> =
        memory.messages().iter().map(|shown| (shown.at - start).as_secs()).collect();
    assert_eq!(seconds, [0, 3, 3, 5]);
    assert!(memory.texts()[3].contains("too long"), "{:?}", memory.texts());
}

#[tokio::test(start_paused = true)]
async fn state_that_markup_makes_too_long_is_refused_and_never_cut() {
    let stars = Command::new("stars", |_| Ok(Reply::new("Stars").with_state("*".repeat(1_500))));
    let (memory, service) = Memory::serve(Bot::builder().command(described(stars))).await;
    memory.send("table", "/stars");
    settle(&service).await;
    assert!(
        matches!(&memory.texts()[..], [refusal] if refusal.contains("fit") && !refusal.contains('*'))
    );
}

#[tokio::test(start_paused = true)]
async fn the_platform_is_asked_for_rights_only_by_a_command_that_needs_them() {
    let say = |context: &Context<'_>| Ok(Reply::new(&*format!("{:?}", context.request().is_admin)));
    let bot = Bot::builder()
        .command(described(Command::new("any", say)))
        .command(described(Command::new("kick", say).needs_rights()));
    let (memory, service) = Memory::serve(bot).await;
    for (player, line) in [(Player::Ana, "/any"), (Player::Ana, "/kick"), (Player::Bo, "/kick")] {
        memory.say(player, line).await;
    }
    settle(&service).await;
    assert_eq!(memory.texts(), ["None", "Some(true)", "Some(false)"]);
}

#[tokio::test(start_paused = true)]
async fn a_stalled_question_about_rights_holds_no_roll_up() {
    let kick = Command::new("kick", |_| Ok(Reply::new("Kicked"))).needs_rights();
    let (memory, service) = Memory::serve(Bot::builder().command(described(kick))).await;
    memory.0.rights_delay.set(Duration::from_secs(12)).unwrap();
    let start = Instant::now();
    memory.send("table", "/kick");
    memory.send("table", "d1");
    settle(&service).await;
    let seconds = memory.messages().into_iter().map(|shown| (shown.at - start).as_secs());
    assert_eq!((seconds.collect::<Vec<_>>(), &*memory.texts()[1]), (vec![1, 12], "Kicked"));
}

#[tokio::test(start_paused = true)]
async fn a_second_tap_on_a_button_that_the_first_removed_does_nothing() {
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    let once = Command::new("once", |_| Ok(Reply::new("Ready").with_button(Button::new("Go", ""))))
        .on_press(|_| {
            RUNS.fetch_add(1, Ordering::Relaxed);
            Ok(Reply::new("Gone").replacing().followed_by(Reply::new("It went")))
        });
    let (memory, service) = Memory::serve(Bot::builder().command(described(once))).await;
    memory.send("table", "/once").settled().await;
    let ready = memory.messages().remove(0);
    memory.press(Player::Ana, &ready, "Go").await;
    memory.press(Player::Bo, &ready, "Go").await;
    settle(&service).await;
    let seen: Vec<_> = memory.seen(Player::Ana).into_iter().map(|(text, _)| text).collect();
    assert_eq!((RUNS.load(Ordering::Relaxed), seen.join("|")), (1, "Gone|👤 Ana\nIt went".into()));
}
