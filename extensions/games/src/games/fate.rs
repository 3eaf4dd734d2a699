//! Four Fate dice and a skill, named on the ladder.

use rollwright_core::game::{Arguments, Dice, Game, Rules, Ruling};

use crate::parts::sum;

pub(crate) static GAME: Game = Game::new("fate", "Fate", rule)
    .syntax("±M [dc]")
    .examples(&["fate +2", "fate +3 dc 2"])
    .outcomes(&["success-with-style", "success"], &["tie", "failure"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let (modifier, dc) = (arguments.modifier(), arguments.dc());
    let dice = Dice::fate(4).labelled(|face| ["−", "0", "+"][(face + 1) as usize].to_owned());
    let counted = sum(modifier, dice)
        .describe(|[total], played| played.note(LADDER[(total.clamp(-4, 8) + 4) as usize]));
    Some(counted.judge(move |[total]| {
        let shifts = dc.map(|dc| total - dc);
        Ruling::new(total)
            .when(shifts >= Some(3), "success-with-style")
            .when(shifts == Some(0), "tie")
            .against(dc)
    }))
}

/// From -4 to +8.
const LADDER: [&str; 13] = [
    "Horrifying",
    "Catastrophic",
    "Terrible",
    "Poor",
    "Mediocre",
    "Average",
    "Fair",
    "Good",
    "Great",
    "Superb",
    "Fantastic",
    "Epic",
    "Legendary",
];
