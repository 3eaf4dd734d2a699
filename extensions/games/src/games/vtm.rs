//! A pool of d10s, some of them hunger dice. A pair of 10s is worth four successes.

use rollwright_core::game::{Arguments, Counters, Dice, Game, Rules, Ruling, SecondRoll};

pub(crate) static GAME: Game = Game::new("vtm", "Vampire 5e", rule)
    .also(&["v5"])
    .syntax("N [hH] [dc 1]")
    .examples(&["vtm 7 h2", "vtm 6 h1 dc 3"])
    .outcomes(
        &["critical", "messy-critical", "success"],
        &["failure", "total-failure", "bestial-failure"],
    )
    .flags(&["hunger-one"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let count = arguments.dice(1)?;
    // Hunger past the size of the pool makes every die a hunger die.
    let hunger = arguments.take("h#", 0..=count.max(5)).unwrap_or(0).min(count);
    let dc = arguments.dc().unwrap_or(1);
    let pools = [Dice::new(count - hunger, 10), Dice::new(hunger, 10).named("Hunger").bad(1..=1)]
        .map(|dice| dice.good(6..=10));
    Some(roll(pools.clone(), dc).second_roll(move |first| {
        let mut failed = 0;
        let plain = first.faces(0).into_iter().map(|face| {
            failed += i32::from(face < 6);
            (face >= 6 || failed > 3).then_some(face)
        });
        let again = [
            pools[0].clone().holding(plain),
            pools[1].clone().holding(first.faces(1).into_iter().map(Some)),
        ];
        (failed > 0).then(|| SecondRoll::new("Willpower", "Willpower", roll(again, dc)))
    }))
}

fn roll([plain, hunger]: [Dice; 2], dc: i32) -> Rules {
    let count = |[successes, tens, _, _]: &mut [i32; 4], face| {
        let is_pair = face == 10 && *tens % 2 == 1;
        *successes += i32::from(face >= 6) + 2 * i32::from(is_pair);
        // Past one pair, it matters only whether a 10 is left over.
        *tens = if is_pair { 2 } else { *tens + i32::from(face == 10) };
    };
    let counted = Counters::new([0; 4]).roll(plain, count).roll(hunger, move |counters, face| {
        count(counters, face);
        let [_, _, hunger_ten, hunger_one] = counters;
        *hunger_ten |= i32::from(face == 10);
        *hunger_one |= i32::from(face == 1);
    });
    counted.judge(move |[successes, tens, hunger_ten, hunger_one]| {
        let passes = successes >= dc;
        Ruling::new(successes)
            .when(passes && tens >= 2 && hunger_ten > 0, "messy-critical")
            .when(passes && tens >= 2, "critical")
            .when(passes, "success")
            .when(hunger_one > 0, "bestial-failure")
            .when(successes == 0, "total-failure")
            .or("failure")
            .flag(hunger_one > 0, "hunger-one")
    })
}
