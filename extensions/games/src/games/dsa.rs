//! A d20 for each of three attributes. Skill points pay for any excess, and the rest is quality.

use rollwright_core::game::{Arguments, Counters, Dice, Game, Rules, Ruling};

pub(crate) static GAME: Game = Game::new("dsa", "Das Schwarze Auge 5", rule)
    .also(&["tde"])
    .syntax("A/B/C POINTS ±M")
    .examples(&["dsa 14/13/12 8", "dsa 12/12/14 10 -2"])
    .outcomes(&["critical-success", "success"], &["failure", "botch"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let attributes =
        [arguments.number(0..=99)?, arguments.take("/#", 0..=99)?, arguments.take("/#", 0..=99)?];
    let (points, modifier) = (arguments.number(0..=99)?, arguments.modifier());
    let mut counted = Counters::new([points, 0, 0]);
    for limit in attributes.map(|attribute| attribute + modifier) {
        counted = counted.roll(
            Dice::new(1, 20).bad(limit + 1..=20),
            move |[left, ones, twenties], face| {
                *left -= (face - limit).max(0);
                *ones += i32::from(face == 1);
                *twenties += i32::from(face == 20);
            },
        );
    }
    let counted = counted.describe(|[left, _, _], played| {
        played.note_numbers("note-points-left", &[("count", left)])
    });
    Some(counted.judge(|[left, ones, twenties]| {
        let succeeds = ones >= 2 || (twenties < 2 && left >= 0);
        let quality = if succeeds { ((left + 2) / 3).clamp(1, 6) } else { 0 };
        Ruling::new(quality)
            .when(ones >= 2, "critical-success")
            .when(twenties >= 2, "botch")
            .against(Some(1))
    }))
}
