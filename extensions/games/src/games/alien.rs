//! A pool of d6s in which each 6 is a success, and stress dice whose 1s cause panic.

use rollwright_core::game::{Arguments, Counters, Dice, Game, Rules, Ruling, SecondRoll};

pub(crate) static GAME: Game = Game::new("alien", "Alien", rule)
    .syntax("N [sSTRESS]")
    .examples(&["alien 5 s2", "alien 6"])
    .outcomes(&["success"], &["failure"])
    .flags(&["panic"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let (count, stress) = (arguments.dice(1)?, arguments.take("s#", 0..=1_000).unwrap_or(0));
    Some(roll(Dice::new(count, 6), Dice::new(stress, 6)).second_roll(move |first| {
        let sixes = |group| first.faces(group).into_iter().map(|face| (face == 6).then_some(face));
        let pushed =
            roll(Dice::new(count, 6).holding(sixes(0)), Dice::new(stress + 1, 6).holding(sixes(1)));
        (!first.is("panic")).then(|| SecondRoll::new("Push", "Pushed", pushed))
    }))
}

fn roll(base: Dice, stress: Dice) -> Rules {
    Counters::new([0, 0])
        .roll(base.good(6..=6), |[sixes, _], face| *sixes += i32::from(face == 6))
        .roll(stress.named("Stress").good(6..=6).bad(1..=1), |[sixes, panic], face| {
            *sixes += i32::from(face == 6);
            *panic |= i32::from(face == 1);
        })
        .judge(|[sixes, panic]| Ruling::new(sixes).against(Some(1)).flag(panic > 0, "panic"))
}
