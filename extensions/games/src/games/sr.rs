//! A pool of d6s in which a 5 or a 6 is a hit. More than half 1s is a glitch.

use rollwright_core::game::{Arguments, Counters, Dice, Game, Rules, Ruling};

pub(crate) static GAME: Game = Game::new("sr", "Shadowrun 5e, 6e", rule)
    .syntax("N [dc 1]")
    .examples(&["sr 12", "sr 8 dc 3"])
    .outcomes(&["success"], &["failure", "critical-glitch"])
    .flags(&["glitch"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let (count, dc) = (arguments.dice(1)?, arguments.dc().unwrap_or(1));
    let counted = Counters::new([0, 0]).roll(
        Dice::new(count, 6).good(5..=6).bad(1..=1),
        |[hits, ones], face| {
            *hits += i32::from(face >= 5);
            *ones += i32::from(face == 1);
        },
    );
    Some(counted.judge(move |[hits, ones]| {
        let is_glitch = 2 * ones > count;
        Ruling::new(hits)
            .when(is_glitch && hits == 0, "critical-glitch")
            .against(Some(dc))
            .flag(is_glitch, "glitch")
    }))
}
