//! A d10 that has to beat its target. A 10 adds one more d10, and a 1 subtracts one.

use rollwright_core::game::{Arguments, Counters, Dice, Game, Rules, Ruling};

pub(crate) static GAME: Game = Game::new("cpr", "Cyberpunk Red", rule)
    .syntax("±M [dc]")
    .examples(&["cpr +12", "cpr +14 dc 17"])
    .outcomes(&["success"], &["failure"])
    .flags(&["critical-success", "critical-failure"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let (modifier, dc) = (arguments.modifier(), arguments.dc());
    let counted = Counters::new([0, 0])
        .roll(Dice::new(1, 10).good(10..=10).bad(1..=1), |[first, _], face| *first = face)
        .roll_as_many(
            |[first, _]| i32::from(matches!(*first, 1 | 10)),
            Dice::new(0, 10),
            |[first, extra], face| *extra = if *first == 1 { -face } else { face },
        );
    Some(counted.judge(move |[first, extra]| {
        Ruling::new(first + extra + modifier)
            .against(dc.map(|dc| dc + 1))
            .flag(first == 10, "critical-success")
            .flag(first == 1, "critical-failure")
    }))
}
