//! A pool of d10s against a difficulty, in which each 1 cancels a success.

use rollwright_core::game::{Arguments, Counters, Dice, Game, Rules, Ruling};

pub(crate) static GAME: Game = Game::new("wod", "World of Darkness", rule)
    .syntax("N [diff 6]")
    .examples(&["wod 7", "wod 5 diff 8"])
    .outcomes(&["success"], &["failure", "botch"])
    .spellings(&[("A wod B", "A diff B"), ("A wod", "A")]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let (count, difficulty) = (arguments.dice(1)?, arguments.take("diff #", 2..=10).unwrap_or(6));
    let counted = Counters::new([0, 0]).roll(
        Dice::new(count, 10).good(difficulty..=10).bad(1..=1),
        move |[net, any_hit], face| {
            *net += i32::from(face >= difficulty) - i32::from(face == 1);
            *any_hit |= i32::from(face >= difficulty);
        },
    );
    Some(counted.judge(|[net, any_hit]| {
        Ruling::new(net.max(0)).when(net < 0 && any_hit == 0, "botch").against(Some(1))
    }))
}
