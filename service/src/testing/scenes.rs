//! What has to hold on every platform. Each scene uses words of its own, since they share a chat.

use std::time::Duration;

use super::faulty::Script;
use super::stage::Player::{Ana, Bo};
use super::stage::{Player, Stage, eventually};
use crate::Fault;

pub(super) struct Scenes<'s, S> {
    pub stage: &'s S,
    pub script: Script,
}

impl<S: Stage> Scenes<'_, S> {
    pub(super) async fn play(&self, keeps_order: bool) {
        self.a_panic_costs_only_an_apology().await;
        self.a_secret_reaches_its_sender_alone().await;
        self.a_retry_sends_the_same_dice().await;
        self.presses_at_once_all_count().await;
        self.a_refused_edit_changes_nothing().await;
        self.a_message_that_is_gone_is_posted_anew().await;
        self.a_slow_press_edits().await;
        self.a_slow_press_for_the_sender_stays_private().await;
        self.a_line_reaches_the_message_that_asked().await;
        self.a_final_block_is_no_state().await;
        if keeps_order {
            self.a_peek_lets_nothing_overtake_a_wait().await;
        }
    }

    async fn a_panic_costs_only_an_apology(&self) {
        self.stage.say(Ana, "/boom").await;
        self.sees(Ana, "Sorry").await;
        self.stage.say(Ana, "/say unharmed").await;
        self.sees(Bo, "unharmed").await;
    }

    async fn a_secret_reaches_its_sender_alone(&self) {
        self.stage.say(Ana, "/hush mimic").await;
        self.sees(Ana, "mimic").await;
        self.stage.say(Ana, "/say hushed").await;
        self.sees(Bo, "hushed").await;
        assert_eq!(self.count(Bo, "mimic"), 0, "a secret reached another player");
    }

    async fn a_retry_sends_the_same_dice(&self) {
        self.script.fail("1d999999999", Fault::Passing("injected"));
        self.stage.say(Ana, "/roll d999999999").await;
        self.sees(Bo, "1d999999999").await;
        let tries = self.script.tries("1d999999999");
        assert!(tries.len() == 2 && tries[0].0 == tries[1].0, "a retry rolled again");
    }

    async fn presses_at_once_all_count(&self) {
        let tally = self.tally("arrows").await;
        for player in [Ana, Bo, Ana, Bo, Ana] {
            self.stage.press(player, &tally, "Add").await;
        }
        self.sees(Bo, "arrows 5").await;
        assert_eq!(self.count(Bo, "arrows"), 1, "a press posted instead of editing");
    }

    async fn a_refused_edit_changes_nothing(&self) {
        let tally = self.tally("ropes").await;
        self.script.fail("ropes 1", Fault::Lasting("injected"));
        self.stage.press(Ana, &tally, "Add").await;
        self.sees(Ana, "didn't count").await;
        self.stage.press(Ana, &tally, "Add").await;
        self.sees(Bo, "ropes 1").await;
        assert_eq!(self.count(Bo, "ropes"), 1, "a refused edit was posted");
    }

    async fn a_message_that_is_gone_is_posted_anew(&self) {
        let tally = self.tally("torches").await;
        self.script.fail("torches 1", Fault::GONE);
        self.stage.press(Ana, &tally, "Add").await;
        self.sees(Bo, "torches 1").await;
        assert_eq!(self.count(Bo, "torches 0"), 1, "the refused edit was made after all");
    }

    async fn a_slow_press_edits(&self) {
        let tally = self.tally("rations").await;
        self.stage.press(Ana, &tally, "Add slowly").await;
        self.sees(Bo, "rations 1").await;
        assert_eq!(self.count(Bo, "rations"), 1, "a slow press posted instead of editing");
    }

    async fn a_slow_press_for_the_sender_stays_private(&self) {
        let tally = self.tally("traps").await;
        self.stage.press(Ana, &tally, "Peek slowly").await;
        self.sees(Ana, "peeked at traps").await;
        self.stage.say(Ana, "/say looked").await;
        self.sees(Bo, "looked").await;
        assert_eq!(self.count(Bo, "peeked at traps"), 0, "a private answer reached the chat");
    }

    async fn a_line_reaches_the_message_that_asked(&self) {
        let tally = self.tally("coins").await;
        self.stage.answer(Bo, &tally, "Rename", "gems").await;
        self.sees(Ana, "gems 0").await;
        assert_eq!(self.count(Ana, "coins"), 0, "the line did not edit its message");
    }

    async fn a_final_block_is_no_state(&self) {
        self.stage.say(Ana, "/block").await;
        let block = self.sees(Ana, "lined up").await;
        self.stage.press(Ana, &block, "State").await;
        self.sees(Ana, "lines of state").await;
        assert_eq!(self.count(Ana, "0 lines of state"), 1, "a block came back as state");
    }

    async fn a_peek_lets_nothing_overtake_a_wait(&self) {
        let (tally, wait) = (self.tally("doors").await, Duration::from_secs(2));
        self.script.fail("earlier", Fault::Wait(wait));
        self.stage.say(Ana, "/say earlier").await;
        let (_, refused) = eventually("a try", || self.script.tries("earlier").pop()).await;
        self.stage.press(Bo, &tally, "Peek").await;
        self.sees(Bo, "peeked at doors").await;
        self.stage.say(Ana, "/say later").await;
        self.sees(Bo, "later").await;
        let (retried, later) =
            (self.script.tries("earlier").pop(), self.script.tries("later")[0].1);
        assert!(later >= refused + wait, "a message went out inside the wait");
        assert!(retried.is_some_and(|(_, at)| at > refused && at <= later), "a message overtook");
    }

    /// Posts a tally, and waits until both players have it.
    async fn tally(&self, name: &str) -> S::Message {
        self.stage.say(Ana, &format!("/tally {name}")).await;
        self.sees(Bo, &format!("{name} 0")).await;
        self.sees(Ana, &format!("{name} 0")).await
    }

    async fn sees(&self, player: Player, words: &str) -> S::Message {
        let find = || self.stage.seen(player).into_iter().find(|(text, _)| text.contains(words));
        eventually(&format!("{player:?} to see \"{words}\""), find).await.1
    }

    fn count(&self, player: Player, words: &str) -> usize {
        self.stage.seen(player).iter().filter(|(text, _)| text.contains(words)).count()
    }
}
