//! Roll under on a d100 that runs from 00 to 99. Doubles are critical.

use rollwright_core::game::{Arguments, Counters, Dice, Game, Rules, Ruling};

use crate::parts::is_double;

pub(crate) static GAME: Game = Game::new("mosh", "Mothership 1e", rule)
    .also(&["ms"])
    .syntax("S [adv|dis]")
    .examples(&["mosh 45", "mosh 35 adv"])
    .outcomes(&["critical-success", "success"], &["failure", "critical-failure"])
    .spellings(&[("+ mosh A", "A adv"), ("- mosh A", "A dis")]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let (stat, edge) = (arguments.number(0..=999)?, arguments.edge("adv", "dis"));
    // From 0 for a critical failure to 3 for a critical success.
    let rank = move |roll: i32| match (roll < stat.min(90), is_double(roll)) {
        (true, is_critical) => 2 + i32::from(is_critical),
        (false, is_critical) => 1 - i32::from(is_critical),
    };
    let dice = Dice::new(1 + edge.abs(), 100).labelled(|face| format!("{:02}", face % 100));
    let counted = Counters::new([NOT_ROLLED])
        .roll(dice, move |[kept], face| {
            if *kept == NOT_ROLLED || edge * rank(face % 100) > edge * rank(*kept) {
                *kept = face % 100;
            }
        })
        .describe(|[kept], played| played.keep_first(0, |face| face % 100 == kept));
    Some(counted.judge(move |[roll]| {
        Ruling::new(roll)
            .or(["critical-failure", "failure", "success", "critical-success"][rank(roll) as usize])
    }))
}

const NOT_ROLLED: i32 = -1;
