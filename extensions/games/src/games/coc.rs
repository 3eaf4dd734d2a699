//! Roll under a skill on a units die and a tens die. A bonus or a penalty adds tens dice.

use rollwright_core::game::{Arguments, Counters, Dice, Game, Played, Rules, Ruling, SecondRoll};

pub(crate) static GAME: Game = Game::new("coc", "Call of Cthulhu 7e", rule)
    .syntax("S [b1|b2|p1|p2]")
    .examples(&["coc 65", "coc 65 b1", "coc 40 p2"])
    .outcomes(&["critical", "extreme-success", "hard-success", "success"], &["failure", "fumble"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let skill = arguments.number(0..=999)?;
    let bonus = arguments
        .amount("b#", 0..=2)
        .or_else(|| Some(-arguments.amount("p#", 0..=2)?))
        .unwrap_or(0);
    let push = move |first: &Played| {
        first.is("failure").then(|| SecondRoll::new("Push", "Pushed", roll(skill, bonus)))
    };
    Some(roll(skill, bonus).second_roll(push))
}

/// A penalty is a negative `bonus`.
fn roll(skill: i32, bonus: i32) -> Rules {
    let units = Dice::new(1, 10).labelled(|face| (face % 10).to_string());
    let tens = Dice::new(1 + bonus.abs(), 10).labelled(|face| format!("{}0", face % 10));
    let choose = if bonus > 0 { i32::min } else { i32::max };
    Counters::new([0, if bonus > 0 { 100 } else { 1 }])
        .roll(units, |[units, _], face| *units = face)
        .roll(tens, move |[units, result], tens| {
            *result = choose(*result, percentile(tens, *units))
        })
        .describe(|[units, result], played| {
            played.keep_first(1, |tens| percentile(tens, units) == result)
        })
        .judge(move |[_, result]| {
            Ruling::new(result)
                .when(result == 1, "critical")
                .when(result == 100 || (skill < 50 && result >= 96), "fumble")
                .when(result <= skill / 5, "extreme-success")
                .when(result <= skill / 2, "hard-success")
                .when(result <= skill, "success")
                .or("failure")
        })
}

fn percentile(tens: i32, units: i32) -> i32 {
    match tens % 10 * 10 + units % 10 {
        0 => 100,
        result => result,
    }
}
