//! 2d6 and a modifier, against 7 and 10.

use rollwright_core::game::{Arguments, Game, Rules, Ruling};

use crate::parts::{sum, with_edge};

pub(crate) static GAME: Game = Game::new("pbta", "Powered by the Apocalypse", rule)
    .syntax("±M [adv|dis]")
    .examples(&["pbta +1", "pbta +2 adv"])
    .outcomes(&["strong-hit", "weak-hit"], &["miss"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let (modifier, edge) = (arguments.modifier(), arguments.edge("adv", "dis"));
    Some(sum(modifier, with_edge(2, 6, edge)).judge(|[total]| {
        Ruling::new(total).when(total >= 10, "strong-hit").when(total >= 7, "weak-hit").or("miss")
    }))
}
