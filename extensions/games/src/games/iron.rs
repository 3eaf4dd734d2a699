//! An action d6 and a modifier, against two challenge d10s.

use rollwright_core::game::{Arguments, Counters, Dice, Game, Rules, Ruling};

pub(crate) static GAME: Game = Game::new("iron", "Ironsworn", rule)
    .also(&["ironsworn"])
    .syntax("±M")
    .examples(&["iron +2"])
    .outcomes(&["strong-hit", "weak-hit"], &["miss"])
    .flags(&["match"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let modifier = arguments.modifier();
    let counted = Counters::new([0, 0, 0])
        .roll(Dice::new(1, 6).named("Action"), move |[score, _, _], face| {
            *score = (face + modifier).min(10)
        })
        .roll(Dice::new(2, 10).named("Challenge"), |[_, first, second], face| {
            (*first, *second) = (*second, face)
        });
    Some(counted.judge(|[score, first, second]| {
        Ruling::new(score)
            .when(score > first.max(second), "strong-hit")
            .when(score > first.min(second), "weak-hit")
            .or("miss")
            .flag(first == second, "match")
    }))
}
