//! A few d20s that each roll under a target, and count twice under a focus.

use rollwright_core::game::{Arguments, Counters, Dice, Game, Rules, Ruling};

pub(crate) static GAME: Game = Game::new("fallout", "2d20: Fallout, Star Trek, Dune", rule)
    .also(&["sta", "dune"])
    .syntax("S [focus 1] [dice 2] [dc 1]")
    .examples(&["fallout 11", "fallout 12 focus 3 dice 4 dc 2"])
    .outcomes(&["success"], &["failure"])
    .flags(&["complication"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let (target, focus) =
        (arguments.number(1..=99)?, arguments.take("focus #", 0..=20).unwrap_or(1));
    let (count, dc) =
        (arguments.take("dice #", 1..=1_000).unwrap_or(2), arguments.dc().unwrap_or(1));
    let dice = Dice::new(count, 20).good(1..=target).bad(20..=20);
    let counted = Counters::new([0, 0]).roll(dice, move |[successes, any_twenty], face| {
        *successes += i32::from(face <= target) + i32::from(face <= focus);
        *any_twenty |= i32::from(face == 20);
    });
    Some(counted.judge(move |[successes, any_twenty]| {
        Ruling::new(successes).against(Some(dc)).flag(any_twenty > 0, "complication")
    }))
}
