//! The better of an exploding trait die and an exploding wild die.

use rollwright_core::game::{Arguments, Counters, Dice, Game, Rules, Ruling};

pub(crate) static GAME: Game = Game::new("sw", "Savage Worlds", rule)
    .syntax("SIDES ±M [dc 4]")
    .examples(&["sw 8", "sw 10 +1 dc 6"])
    .outcomes(&["raise", "success"], &["failure", "critical-failure"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let sides = arguments.number(2..=20).or_else(|| arguments.take("d#", 2..=20))?;
    let (modifier, dc) = (arguments.modifier(), arguments.dc().unwrap_or(4));
    let counted = Counters::new([0, 0])
        .roll(Dice::new(1, sides).exploding_from(sides).named("Trait"), |[own, _], face| {
            *own += face
        })
        .roll(Dice::new(1, 6).exploding_from(6).named("Wild"), |[_, wild], face| *wild += face)
        .describe(move |[own, wild], played| {
            played.drop_group(if own >= wild { 1 } else { 0 });
            if played.is("raise") {
                played.note_numbers("note-raises", &[("count", (played.total() - dc) / 4)]);
            }
        });
    Some(counted.judge(move |[own, wild]| {
        let total = own.max(wild) + modifier;
        Ruling::new(total)
            .when(own == 1 && wild == 1, "critical-failure")
            .when(total >= dc + 4, "raise")
            .against(Some(dc))
    }))
}
