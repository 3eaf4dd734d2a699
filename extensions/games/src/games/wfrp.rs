//! Roll under on a d100. The total is the success level.

use rollwright_core::game::{Arguments, Dice, Game, Rules, Ruling};

use crate::parts::{is_double, sum};

pub(crate) static GAME: Game = Game::new("wfrp", "Warhammer Fantasy 4e", rule)
    .syntax("S ±M")
    .examples(&["wfrp 45", "wfrp 67 +20"])
    .outcomes(&["success"], &["failure"])
    .flags(&["double"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let target = arguments.number(0..=999)? + arguments.modifier();
    Some(sum(0, Dice::new(1, 100)).judge(move |[roll]| {
        let levels = match (roll, target.div_euclid(10) - roll / 10) {
            (..=5, levels) => levels.max(1),
            (96.., levels) => levels.min(-1),
            (_, levels) => levels,
        };
        Ruling::new(levels)
            .when(roll <= 5 || roll <= target.min(95), "success")
            .or("failure")
            .flag(is_double(roll), "double")
    }))
}
