//! The highest of a pool of d6s, or with no dice the lower of two.

use rollwright_core::game::{Arguments, Counters, Dice, Game, Rules, Ruling};

use crate::parts::with_edge;

pub(crate) static GAME: Game = Game::new("fitd", "Forged in the Dark", rule)
    .also(&["blades", "bitd"])
    .syntax("N")
    .examples(&["fitd 3", "fitd 0"])
    .outcomes(&["critical", "success", "partial-success"], &["failure"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let dice = match arguments.dice(0)? {
        0 => with_edge(1, 6, -1),
        count => Dice::new(count, 6),
    };
    let counted = Counters::new([0, 0]).roll(dice.good(6..=6), |[highest, sixes], face| {
        *highest = face.max(*highest);
        *sixes = (*sixes + i32::from(face == 6)).min(2);
    });
    Some(counted.judge(|[highest, sixes]| {
        Ruling::new(highest)
            .when(sixes == 2, "critical")
            .when(highest == 6, "success")
            .when(highest >= 4, "partial-success")
            .or("failure")
    }))
}
