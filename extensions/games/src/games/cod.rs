//! A pool of exploding d10s in which 8 or more is a success, or one chance die.

use rollwright_core::game::{Arguments, Counters, Dice, Game, Rules, Ruling};

use crate::parts::{count_from, sum};

pub(crate) static GAME: Game = Game::new("cod", "Chronicles of Darkness", rule)
    .syntax("N [9again|8again]")
    .examples(&["cod 6", "cod 4 9again", "cod 0"])
    .outcomes(&["exceptional-success", "success"], &["failure", "dramatic-failure"])
    .spellings(&[("A cod B", "A B again"), ("A cod", "A")]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let count = arguments.dice(0)?;
    if count == 0 {
        let chance_die = sum(0, Dice::new(1, 10).good(10..=10).bad(1..=1));
        return Some(chance_die.judge(|[face]| {
            Ruling::new(i32::from(face == 10)).when(face == 1, "dramatic-failure").against(Some(1))
        }));
    }
    let dice = Dice::new(count, 10).exploding_from(arguments.take("#again", 8..=10).unwrap_or(10));
    let counted = Counters::new([0]).roll(dice.good(8..=10), count_from(8));
    Some(counted.judge(|[successes]| {
        Ruling::new(successes).when(successes >= 5, "exceptional-success").against(Some(1))
    }))
}
