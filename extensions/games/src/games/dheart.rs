//! A Hope d12 and a Fear d12. The higher one colours the result.

use rollwright_core::game::{Arguments, Counters, Dice, Game, Rules, Ruling};

pub(crate) static GAME: Game = Game::new("dheart", "Daggerheart", rule)
    .also(&["daggerheart"])
    .syntax("±M [adv|dis] [dc]")
    .examples(&["dheart +2", "dheart +1 adv dc 15"])
    .outcomes(&["critical", "success"], &["failure"])
    .flags(&["hope", "fear"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let (modifier, edge, dc) = (arguments.modifier(), arguments.edge("adv", "dis"), arguments.dc());
    let extra = Dice::new(edge.abs(), 6).named(if edge > 0 { "+" } else { "−" });
    let counted = Counters::new([0, 0, modifier])
        .roll(Dice::new(1, 12).named("Hope"), |[hope, _, _], face| *hope = face)
        .roll(Dice::new(1, 12).named("Fear"), |[_, fear, _], face| *fear = face)
        .roll(extra, move |[_, _, bonus], face| *bonus += edge * face);
    Some(counted.judge(move |[hope, fear, bonus]| {
        Ruling::new(hope + fear + bonus)
            .when(hope == fear, "critical")
            .against(dc)
            .flag(hope >= fear, "hope")
            .flag(hope < fear, "fear")
    }))
}
