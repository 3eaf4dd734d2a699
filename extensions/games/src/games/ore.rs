//! A pool of d10s in which matching dice form sets. The total is the width of the widest.

use rollwright_core::game::{Arguments, Counters, Dice, Game, Rules, Ruling};

pub(crate) static GAME: Game = Game::new("ore", "One-Roll Engine", rule)
    .syntax("N")
    .examples(&["ore 6"])
    .outcomes(&["success"], &["failure"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let counted = Counters::new([0])
        .roll_by_face(Dice::new(arguments.number(1..=10)?, 10), |[widest], _, width| {
            *widest = width.max(*widest)
        })
        .describe(|_, played| {
            let faces = played.faces(0);
            let width = |height| faces.iter().filter(|face| **face == height).count();
            let mut sets: Vec<_> = (1..=10)
                .map(|height| (width(height), height))
                .filter(|(width, _)| *width > 1)
                .collect();
            sets.sort_by(|a, b| b.cmp(a));
            if !sets.is_empty() {
                played.note(
                    sets.iter()
                        .map(|(width, height)| format!("{width}×{height}"))
                        .collect::<Vec<_>>()
                        .join(", "),
                );
            }
        });
    Some(
        counted.judge(|[widest]| Ruling::new(if widest > 1 { widest } else { 0 }).against(Some(2))),
    )
}
