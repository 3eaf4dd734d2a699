//! Roll under on a d20.

use rollwright_core::game::{Arguments, Game, Rules, Ruling, SecondRoll};

use crate::parts::{sum, with_edge};

pub(crate) static GAME: Game = Game::new("dragonbane", "Dragonbane", rule)
    .syntax("S [boon|bane]")
    .examples(&["dragonbane 12", "dragonbane 14 bane"])
    .outcomes(&["dragon", "success"], &["failure", "demon"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let (skill, edge) = (arguments.number(0..=99)?, arguments.edge("boon", "bane"));
    let rules = sum(0, with_edge(1, 20, -edge)).judge(move |[roll]| {
        Ruling::new(roll)
            .when(roll == 1, "dragon")
            .when(roll == 20, "demon")
            .when(roll <= skill, "success")
            .or("failure")
    });
    let pushed = rules.clone();
    Some(rules.second_roll(move |first| {
        first.is("failure").then(|| SecondRoll::new("Push", "Pushed", pushed.clone()))
    }))
}
