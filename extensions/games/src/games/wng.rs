//! A pool of d6s, the first of them the Wrath die. A 4 or a 5 is an icon, and a 6 is two.

use rollwright_core::game::{Arguments, Counters, Dice, Game, Rules, Ruling};

pub(crate) static GAME: Game = Game::new("wng", "Wrath & Glory", rule)
    .syntax("N [dc]")
    .examples(&["wng 7", "wng 8 dc 4"])
    .outcomes(&["success"], &["failure"])
    .flags(&["glory", "complication"])
    .spellings(&[("wng dn A B d 6", "B dc A"), ("wng A d 6", "A")]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let (count, dc) = (arguments.dice(1)?, arguments.dc());
    let icons = |face| i32::from(face >= 4) + i32::from(face == 6);
    let counted = Counters::new([0, 0])
        .roll(Dice::new(1, 6).named("Wrath").good(4..=6).bad(1..=1), move |counters, face| {
            *counters = [icons(face), face]
        })
        .roll(Dice::new(count - 1, 6).good(4..=6), move |[total, _], face| *total += icons(face));
    Some(counted.judge(move |[total, wrath]| {
        Ruling::new(total).against(dc).flag(wrath == 6, "glory").flag(wrath == 1, "complication")
    }))
}
