//! A pool of d10s in which 7 or more is a success, and a 10 is two.

use rollwright_core::game::{Arguments, Counters, Dice, Game, Rules, Ruling};

pub(crate) static GAME: Game = Game::new("exalted", "Exalted 3e", rule)
    .also(&["ex"])
    .syntax("N [dc 1]")
    .examples(&["exalted 9", "exalted 12 dc 3"])
    .outcomes(&["success"], &["failure", "botch"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let (count, dc) = (arguments.dice(1)?, arguments.dc().unwrap_or(1));
    let counted = Counters::new([0, 0]).roll(
        Dice::new(count, 10).good(7..=10),
        |[successes, any_one], face| {
            *successes += i32::from(face >= 7) + i32::from(face == 10);
            *any_one |= i32::from(face == 1);
        },
    );
    Some(counted.judge(move |[successes, any_one]| {
        Ruling::new(successes).when(successes == 0 && any_one > 0, "botch").against(Some(dc))
    }))
}
