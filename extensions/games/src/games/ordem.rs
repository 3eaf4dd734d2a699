//! The highest of a pool of d20s, or with no dice the lower of two.

use rollwright_core::game::{Arguments, Dice, Game, Rules, Ruling};

use crate::parts::{sum, with_edge};

pub(crate) static GAME: Game = Game::new("ordem", "Ordem Paranormal", rule)
    .syntax("N ±M [dc]")
    .examples(&["ordem 3 +5", "ordem 2 +5 dc 20"])
    .outcomes(&["success"], &["failure"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let dice = match arguments.dice(0)? {
        0 => with_edge(1, 20, -1),
        count => Dice::new(count, 20).keep_highest(1),
    };
    let (modifier, dc) = (arguments.modifier(), arguments.dc());
    Some(sum(modifier, dice).judge(move |[total]| Ruling::new(total).against(dc)))
}
