//! Roll to hit, to wound and to save. The total is what gets through.

use rollwright_core::game::{Arguments, Counters, Dice, Game, Rules, Ruling};

use crate::parts::count_from;

pub(crate) static GAME: Game = Game::new("wh", "Warhammer 40,000, Age of Sigmar", rule)
    .syntax("N HIT+ [WOUND+ [SAVE+]]")
    .examples(&["wh 10 3+ 4+ 5+", "wh 6 4+"])
    .spellings(&[("A wh", "A")]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let (count, to_hit) = (arguments.dice(1)?, arguments.take("#+", 1..=6)?);
    let mut counted = Counters::new([0])
        .roll(Dice::new(count, 6).named("Hit").good(to_hit..=6), count_from(to_hit));
    let all_that_got_through = |[through]: &mut [i32; 1]| std::mem::take(through);
    if let Some(to_wound) = arguments.take("#+", 1..=6) {
        let dice = Dice::new(0, 6).named("Wound").good(to_wound..=6);
        counted = counted.roll_as_many(all_that_got_through, dice, count_from(to_wound));
        if let Some(save) = arguments.take("#+", 1..=7) {
            let dice = Dice::new(0, 6).named("Save").bad(1..=save - 1);
            counted = counted.roll_as_many(all_that_got_through, dice, move |[through], face| {
                *through += i32::from(face < save)
            });
        }
    }
    let counted = counted.describe(|_, played| {
        // A stage has a die for each one that passed the stage before.
        let [hits, wounds] = [1, 2].map(|group| played.faces(group).len());
        if wounds > 0 {
            played.note_numbers("note-wounds", &[("hits", hits), ("wounds", wounds)]);
        } else if hits > 0 {
            played.note_numbers("note-hits", &[("hits", hits)]);
        }
    });
    Some(counted.judge(|[through]| Ruling::new(through)))
}
