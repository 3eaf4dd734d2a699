//! A d20 against three times the task's level.

use rollwright_core::game::{Arguments, Dice, Game, Rules, Ruling};

use crate::parts::sum;

pub(crate) static GAME: Game = Game::new("cypher", "Cypher System", rule)
    .also(&["cs"])
    .syntax("LEVEL")
    .examples(&["cypher 4"])
    .outcomes(&["success"], &["failure"])
    .flags(&["intrusion", "minor-effect", "major-effect"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let level = arguments.number(0..=15)?;
    Some(sum(0, Dice::new(1, 20)).judge(move |[roll]| {
        Ruling::new(roll)
            .against(Some(3 * level))
            .flag(roll == 1, "intrusion")
            .flag(roll == 19, "minor-effect")
            .flag(roll == 20, "major-effect")
    }))
}
