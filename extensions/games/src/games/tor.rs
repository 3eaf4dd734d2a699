//! A Feat d12 and success d6s. The rune always passes, and each 6 makes a success greater.

use rollwright_core::game::{Arguments, Counters, Dice, Game, Rules, Ruling};

pub(crate) static GAME: Game = Game::new("tor", "The One Ring 2e", rule)
    .syntax("N [favoured|ill] [weary] [dc]")
    .examples(&["tor 3 dc 14", "tor 2 favoured weary dc 16"])
    .outcomes(&["extraordinary-success", "great-success", "success"], &["failure"])
    .flags(&["gandalf", "eye"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let count = arguments.dice(0)?;
    arguments.synonym("favored", "favoured");
    let edge = arguments.edge("favoured", "ill");
    let (is_weary, dc) = (arguments.flag("weary"), arguments.dc());
    let rank = |face| if face == EYE { 0 } else { face };
    let feat_dice = Dice::new(1 + edge.abs(), 12).named("Feat").labelled(|face| match face {
        EYE => "Eye".into(),
        RUNE => "Rune".into(),
        _ => face.to_string(),
    });
    let counted = Counters::new([0, 0, 0])
        .roll(feat_dice, move |[feat, _, _], face| {
            if *feat == 0 || edge * rank(face) > edge * rank(*feat) {
                *feat = face;
            }
        })
        .roll(
            Dice::new(count, 6).good(6..=6).bad(1..=if is_weary { 3 } else { 0 }),
            move |[_, total, sixes], face| {
                *total += if is_weary && face <= 3 { 0 } else { face };
                *sixes = (*sixes + i32::from(face == 6)).min(2);
            },
        )
        .describe(|[feat, _, _], played| played.keep_first(0, |face| face == feat));
    Some(counted.judge(move |[feat, total, sixes]| {
        let total = total + if feat < EYE { feat } else { 0 };
        let passes = dc.is_some_and(|dc| feat == RUNE || total >= dc);
        Ruling::new(total)
            .when(passes, ["success", "great-success", "extraordinary-success"][sixes as usize])
            .when(dc.is_some(), "failure")
            .flag(feat == RUNE, "gandalf")
            .flag(feat == EYE, "eye")
    }))
}

const EYE: i32 = 11;
const RUNE: i32 = 12;
