//! 2d10 and a modifier, in three tiers. One edge adds 2, and two move a tier.

use rollwright_core::game::{Arguments, Dice, Game, Rules, Ruling};

use crate::parts::sum;

pub(crate) static GAME: Game = Game::new("steel", "Draw Steel", rule)
    .syntax("±M [edge|bane 1|2]")
    .examples(&["steel +2", "steel +2 edge 1"])
    .outcomes(&["tier-3", "tier-2"], &["tier-1"])
    .flags(&["critical"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let modifier = arguments.modifier();
    let edges = arguments
        .amount("edge #", 0..=2)
        .or_else(|| Some(-arguments.amount("bane #", 0..=2)?))
        .unwrap_or(0);
    let (bonus, tier_shift) = if edges.abs() == 2 { (0, edges / 2) } else { (2 * edges, 0) };
    Some(sum(0, Dice::new(2, 10)).judge(move |[natural]| {
        let total = natural + modifier + bonus;
        let tier = 1 + i32::from(total >= 12) + i32::from(total >= 17) + tier_shift;
        Ruling::new(total)
            .when(natural >= 19 || tier >= 3, "tier-3")
            .when(tier == 2, "tier-2")
            .or("tier-1")
            .flag(natural >= 19, "critical")
    }))
}
