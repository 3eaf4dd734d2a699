//! 2d6 and a modifier. The effect is how far they pass or miss the target.

use rollwright_core::game::{Arguments, Game, Rules, Ruling};

use crate::parts::{sum, with_edge};

pub(crate) static GAME: Game = Game::new("traveller", "Traveller", rule)
    .syntax("±M [boon|bane] [dc 8]")
    .examples(&["traveller +1", "traveller +2 boon dc 10"])
    .outcomes(&["exceptional-success", "success"], &["failure", "exceptional-failure"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let (modifier, edge, dc) =
        (arguments.modifier(), arguments.edge("boon", "bane"), arguments.dc().unwrap_or(8));
    let counted = sum(modifier, with_edge(2, 6, edge)).describe(move |[total], played| {
        played.note_numbers("note-effect", &[("effect", format!("{:+}", total - dc))])
    });
    Some(counted.judge(move |[total]| {
        Ruling::new(total)
            .when(total >= dc + 6, "exceptional-success")
            .when(total <= dc - 6, "exceptional-failure")
            .against(Some(dc))
    }))
}
