//! A d20 against 10, rolled again until three successes or three failures.

use rollwright_core::game::{Arguments, Dice, Game, Rules, Ruling, SecondRoll};

use crate::parts::sum;

pub(crate) static GAME: Game = Game::new("death", "D&D 5e death save", rule)
    .examples(&["death"])
    .outcomes(&["revived", "success"], &["failure", "two-failures"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    arguments.synonym("save", "");
    Some(save([0, 0]))
}

/// `before` is the successes and the failures so far.
fn save(before: [i32; 2]) -> Rules {
    let tally = move |roll: i32| {
        [
            before[0] + i32::from(roll >= 10),
            (before[1] + i32::from(roll < 10) + i32::from(roll == 1)).min(3),
        ]
    };
    sum(0, Dice::new(1, 20))
        .describe(move |[roll], played| match tally(roll) {
            _ if roll == 20 => {}
            [3, _] => played.note("stable"),
            [_, 3] => played.note("dead"),
            [successes, failures] => played.note_numbers(
                "note-tally",
                &[("successes", format!("{successes}/3")), ("failures", format!("{failures}/3"))],
            ),
        })
        .judge(|[roll]| {
            Ruling::new(roll)
                .when(roll == 20, "revived")
                .when(roll == 1, "two-failures")
                .against(Some(10))
        })
        .second_roll(move |last| {
            let after = tally(last.total());
            (!last.is("revived") && !after.contains(&3))
                .then(|| SecondRoll::new("Roll again", "Next save", save(after)))
        })
}
