//! Roll under on a d100. Doubles are critical.

use rollwright_core::game::{Arguments, Dice, Game, Rules, Ruling};

use crate::parts::{is_double, sum};

pub(crate) static GAME: Game = Game::new("dg", "Delta Green", rule)
    .syntax("S")
    .examples(&["dg 60"])
    .outcomes(&["critical", "success"], &["failure", "fumble"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let skill = arguments.number(0..=99)?;
    Some(sum(0, Dice::new(1, 100)).judge(move |[roll]| {
        Ruling::new(roll)
            .when(roll <= skill && (roll == 1 || is_double(roll)), "critical")
            .when(roll <= skill, "success")
            .when(is_double(roll), "fumble")
            .or("failure")
    }))
}
