//! A d20 and a modifier, plus or minus the highest of some d6s.

use rollwright_core::game::{Arguments, Dice, Game, Rules, Ruling};

use crate::parts::sum;

pub(crate) static GAME: Game = Game::new("lancer", "Lancer, Shadow of the Demon Lord", rule)
    .also(&["sotdl"])
    .syntax("±M [boon|bane N] [dc 10]")
    .examples(&["lancer +2", "lancer +3 boon 2 dc 12"])
    .outcomes(&["success"], &["failure"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let modifier = arguments.modifier();
    let boons = arguments
        .amount("boon #", 0..=1_000)
        .or_else(|| Some(-arguments.amount("bane #", 0..=1_000)?))
        .unwrap_or(0);
    let dc = arguments.dc().unwrap_or(10);
    let extra =
        Dice::new(boons.abs(), 6).keep_highest(1).named(if boons > 0 { "+" } else { "−" });
    let counted = sum(modifier, Dice::new(1, 20))
        .roll(extra, move |[total], face| *total += boons.signum() * face);
    Some(counted.judge(move |[total]| Ruling::new(total).against(Some(dc))))
}
