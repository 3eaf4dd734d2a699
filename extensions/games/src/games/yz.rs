//! Three pools of d6s, in which each 6 is a success.

use rollwright_core::game::{Arguments, Counters, Dice, Game, Played, Rules, Ruling, SecondRoll};

use crate::parts::count_from;

pub(crate) static GAME: Game = Game::new("yz", "Year Zero", rule)
    .syntax("BASE [SKILL [GEAR]]")
    .examples(&["yz 4 2 1", "yz 6"])
    .outcomes(&["success"], &["failure"])
    .spellings(&[("A yz", "A")]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let sizes =
        [arguments.dice(0)?, arguments.dice(0).unwrap_or(0), arguments.dice(0).unwrap_or(0)];
    let pools = [(sizes[0], "Base"), (sizes[1], "Skill"), (sizes[2], "Gear")]
        .map(|(size, name)| Dice::new(size, 6).named(name).good(6..=6));
    let first = sixes(pools.clone()).judge(judge);
    (sizes != [0; 3]).then(|| first.second_roll(move |first| push(first, pools.clone())))
}

fn sixes(pools: [Dice; 3]) -> Counters<1> {
    pools.into_iter().fold(Counters::new([0]), |counted, dice| counted.roll(dice, count_from(6)))
}

fn judge([sixes]: [i32; 1]) -> Ruling {
    Ruling::new(sixes).against(Some(1))
}

fn push(first: &Played, [base, skill, gear]: [Dice; 3]) -> Option<SecondRoll> {
    let stays = |group: usize, face: i32| face == 6 || (face == 1 && group != 1);
    let held = |group: usize| {
        first.faces(group).into_iter().map(move |face| stays(group, face).then_some(face))
    };
    let pools = [
        base.bad(1..=1).holding(held(0)),
        skill.holding(held(1)),
        gear.bad(1..=1).holding(held(2)),
    ];
    let counted = sixes(pools).describe(|_, played| {
        let [base, gear] =
            [0, 2].map(|group| played.faces(group).iter().filter(|face| **face == 1).count());
        played.note_numbers("note-ones", &[("base", base), ("gear", gear)]);
    });
    (0..3)
        .flat_map(held)
        .any(|face| face.is_none())
        .then(|| SecondRoll::new("Push", "Pushed", counted.judge(judge)))
}
