//! Roll under on 3d6.

use rollwright_core::game::{Arguments, Dice, Game, Rules, Ruling};

use crate::parts::sum;

pub(crate) static GAME: Game = Game::new("gurps", "GURPS 4e", rule)
    .syntax("S")
    .examples(&["gurps 12"])
    .outcomes(&["critical-success", "success"], &["failure", "critical-failure"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let skill = arguments.number(0..=99)?;
    let counted = sum(0, Dice::new(3, 6)).describe(move |[roll], played| {
        played.note_numbers("note-margin", &[("margin", format!("{:+}", skill - roll))])
    });
    Some(counted.judge(move |[roll]| {
        Ruling::new(roll)
            .when(roll <= (skill - 10).clamp(4, 6), "critical-success")
            .when(
                roll == 18 || (roll == 17 && skill <= 15) || roll >= skill + 10,
                "critical-failure",
            )
            .when(roll <= skill.min(16), "success")
            .or("failure")
    }))
}
