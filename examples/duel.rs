//! A game of your own: two pools whose dice cancel each other.
//!
//! `duel 4 2` rolls four action dice and two danger dice. Each danger die cancels an action die
//! with the same face, and the highest action die that is left decides.

use rollwright::core::Bot;
use rollwright::core::game::{Arguments, Counters, Dice, Game, Rules, Ruling};

/// The game.
pub static DUEL: Game = Game::new("duel", "Duel", rule)
    .syntax("ACTION [DANGER]")
    .examples(&["duel 4 2"])
    .outcomes(&["success", "partial-success"], &["failure", "botch"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let (action, danger) = (arguments.dice(1)?, arguments.dice(0).unwrap_or(0));
    // One counter for each face: its action dice, less its danger dice.
    let counted = Counters::new([0; 6])
        .roll(Dice::new(action, 6).named("Action"), |left, face| left[face as usize - 1] += 1)
        .roll(Dice::new(danger, 6).named("Danger"), |left, face| {
            left[face as usize - 1] = (left[face as usize - 1] - 1).max(0);
        });
    Some(counted.judge(|left| {
        let highest = (1..=6).rfind(|face| left[*face as usize - 1] > 0).unwrap_or(0);
        Ruling::new(highest)
            .when(highest == 6, "success")
            .when(highest >= 4, "partial-success")
            .when(highest >= 2, "failure")
            .or("botch")
    }))
}

fn main() -> std::process::ExitCode {
    rollwright::run(Bot::builder().game(&DUEL))
}
