//! Dice with symbols, typed by their colours. Successes cancel failures, and advantages threats.

use rollwright_core::game::{Arguments, Counters, Dice, Game, Rules, Ruling};

pub(crate) static GAME: Game = Game::new("gen", "Genesys, Star Wars", rule)
    .also(&["genesys", "ffg"])
    .syntax("LETTERS of b g y k p r")
    .examples(&["gen ggyppk", "gen yyrb"])
    .outcomes(&["success"], &["failure"])
    .flags(&["advantage", "threat", "triumph", "despair"]);

fn rule(arguments: &mut Arguments) -> Option<Rules> {
    let letters = arguments.letters("bgykpr")?;
    let (mut counted, mut groups) = (Counters::new([0; 4]), Vec::new());
    for alike in letters.as_bytes().chunk_by(|a, b| a == b) {
        let (_, name, faces, label) = *DICE.iter().find(|die| die.0 == alike[0])?;
        let dice = Dice::new(alike.len() as i32, faces.len() as i32).named(name).labelled(label);
        let worths: Vec<_> = faces.iter().map(|symbols| worth(symbols)).collect();
        counted = counted.roll(dice, move |[successes, advantages, triumph, despair], face| {
            let worth = worths[face as usize - 1];
            (*successes, *advantages) = (*successes + worth[0], *advantages + worth[1]);
            (*triumph, *despair) = (*triumph | worth[2], *despair | worth[3]);
        });
        groups.push(faces);
    }
    let counted = counted.describe(move |[_, advantages, _, _], played| {
        let shown = groups.iter().enumerate().flat_map(|(group, faces)| {
            played.faces(group).into_iter().map(|face| faces[face as usize - 1])
        });
        let shown: Vec<_> = shown.collect();
        let number_of = |symbol| shown.iter().filter(|shown| **shown == symbol).count() as i32;
        let counts = [
            ("advantage", advantages),
            ("threat", -advantages),
            ("triumph", number_of("Triumph")),
            ("despair", number_of("Despair")),
        ];
        counts.into_iter().for_each(|(flag, count)| played.count_flag(flag, count));
    });
    Some(counted.judge(|[successes, advantages, triumph, despair]| {
        let ruling = Ruling::new(successes)
            .against(Some(1))
            .flag(advantages > 0, "advantage")
            .flag(advantages < 0, "threat");
        ruling.flag(triumph > 0, "triumph").flag(despair > 0, "despair")
    }))
}

/// Net successes, net advantages, triumphs and despairs.
fn worth(symbols: &str) -> [i32; 4] {
    let net =
        |good, bad| symbols.matches(good).count() as i32 - symbols.matches(bad).count() as i32;
    match symbols {
        "Triumph" => [1, 0, 1, 0],
        "Despair" => [-1, 0, 0, 1],
        _ => [net('S', 'F'), net('A', 'T'), 0, 0],
    }
}

type Die = (u8, &'static str, &'static [&'static str], fn(i32) -> String);

macro_rules! die {
    ($letter:literal, $name:literal, $($face:literal)*) => {
        ($letter, $name, &[$($face),*], |face| [$($face),*][face as usize - 1].to_owned())
    };
}

/// S is a success, F a failure, A an advantage and T a threat.
const DICE: [Die; 6] = [
    die!(b'b', "Boost", "–" "–" "S" "SA" "AA" "A"),
    die!(b'g', "Ability", "–" "S" "S" "SS" "A" "A" "SA" "AA"),
    die!(b'y', "Proficiency", "–" "S" "S" "SS" "SS" "A" "SA" "SA" "SA" "AA" "AA" "Triumph"),
    die!(b'k', "Setback", "–" "–" "F" "F" "T" "T"),
    die!(b'p', "Difficulty", "–" "F" "FF" "T" "T" "T" "TT" "FT"),
    die!(b'r', "Challenge", "–" "F" "F" "FF" "FF" "T" "T" "FT" "FT" "TT" "TT" "Despair"),
];
