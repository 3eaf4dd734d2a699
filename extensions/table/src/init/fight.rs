//! A fight, and the lines of its message that hold it:
//!
//! ```text
//! ↻ 2
//! ▶ 17 Aria (+3) ♥12 | blessed
//! · 9 Goblin 1 (+2)
//! ```

use std::cmp::Reverse;

use rollwright_core::reading::trim;
use rollwright_core::state::{State, escape, unescape};

const ROUND: &str = "↻ ";
const CURRENT: &str = "▶ ";
const WAITING: &str = "· ";
/// What can follow a name on its line.
const AFTER_A_NAME: [&str; 4] = ["(+", "(-", "♥", "|"];

#[derive(Debug, PartialEq)]
pub(super) struct Fight {
    pub round: u32,
    /// An index into `fighters`.
    pub turn: usize,
    pub fighters: Vec<Fighter>,
}

#[derive(Debug, Default, PartialEq)]
pub(super) struct Fighter {
    pub name: String,
    pub initiative: i64,
    pub modifier: i64,
    /// Damage to someone with no hit points takes them below 0, which counts the damage.
    pub hit_points: Option<i64>,
    pub note: String,
}

impl Default for Fight {
    fn default() -> Self {
        Self { round: 1, turn: 0, fighters: Vec::new() }
    }
}

impl State for Fight {
    const VERSION: u32 = 2;

    fn write(&self) -> Vec<String> {
        let mut lines = vec![format!("{ROUND}{}", self.round)];
        for (index, fighter) in self.fighters.iter().enumerate() {
            let mark = if index == self.turn { CURRENT } else { WAITING };
            lines.push(format!("{mark}{}", fighter.line()));
        }
        lines
    }

    fn read(version: u32, lines: &[String]) -> Option<Self> {
        let (round, lines) = lines.split_first()?;
        let round = round.strip_prefix(if version == 1 { "Round " } else { ROUND })?;
        let fighters = lines.iter().map(|line| {
            Fighter::read(version, line.strip_prefix(CURRENT).or(line.strip_prefix(WAITING))?)
        });
        Some(Self {
            round: round.parse().ok()?,
            turn: lines.iter().position(|line| line.starts_with(CURRENT))?,
            fighters: fighters.collect::<Option<_>>()?,
        })
    }
}

impl Fight {
    pub(super) fn advance(&mut self) {
        self.turn += 1;
        self.wrap();
    }

    /// False at the first turn of the fight.
    pub(super) fn go_back(&mut self) -> bool {
        match (self.round, self.turn) {
            (..=1, 0) => return false,
            (round, 0) => (self.round, self.turn) = (round - 1, self.fighters.len() - 1),
            _ => self.turn -= 1,
        }
        true
    }

    pub(super) fn add(&mut self, fighter: Fighter) {
        self.fighters.push(fighter);
        self.sort();
    }

    /// Whoever delays their own turn passes it on to the next fighter.
    pub(super) fn reorder(&mut self, index: usize, initiative: i64) {
        let had_the_turn = self.turn == index;
        self.fighters[index].initiative = initiative;
        self.sort();
        if had_the_turn {
            self.turn = self.turn.min(index);
        }
    }

    /// The turn stays with whoever has it. A tie goes to the higher modifier, and then to who came first.
    fn sort(&mut self) {
        let current = self.fighters.get(self.turn).map(|fighter| fighter.name.clone());
        self.fighters.sort_by_key(|fighter| Reverse((fighter.initiative, fighter.modifier)));
        let place =
            self.fighters.iter().position(|fighter| Some(&fighter.name) == current.as_ref());
        self.turn = place.unwrap_or(0);
    }

    /// If it was their turn, it is now the next one's.
    pub(super) fn remove(&mut self, index: usize) {
        self.fighters.remove(index);
        self.turn -= usize::from(index < self.turn);
        self.wrap();
    }

    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.at_start(name).filter(|(_, rest)| rest.is_empty()).map(|(index, _)| index)
    }

    /// The fighter with the longest name that `text` starts with, and what follows it.
    pub(super) fn at_start<'t>(&self, text: &'t str) -> Option<(usize, &'t str)> {
        let rests = self.fighters.iter().enumerate().filter_map(|(index, fighter)| {
            let mut typed = text.chars();
            let is_same = |c: char| {
                typed.next().is_some_and(|own| own == c || own.to_lowercase().eq(c.to_lowercase()))
            };
            let starts = fighter.name.chars().all(is_same);
            (starts && !typed.as_str().starts_with(char::is_alphanumeric))
                .then(|| (index, trim(typed.as_str())))
        });
        rests.min_by_key(|(_, rest)| rest.len())
    }

    fn wrap(&mut self) {
        if self.turn >= self.fighters.len() {
            (self.round, self.turn) = (self.round.saturating_add(1), 0);
        }
    }
}

impl Fighter {
    /// The note comes last, so it needs no escapes.
    fn line(&self) -> String {
        let mut line = format!("{} {}", self.initiative, escape(&self.name, &AFTER_A_NAME));
        if self.modifier != 0 {
            line += &format!(" ({:+})", self.modifier);
        }
        if let Some(points) = self.hit_points {
            line += &format!(" ♥{points}");
        }
        if !self.note.is_empty() {
            line += &format!(" | {}", self.note);
        }
        line
    }

    fn read(version: u32, line: &str) -> Option<Self> {
        let (line, note) = line.split_once(" | ").unwrap_or((line, ""));
        let (line, hit_points) = match line.split_once(" ♥") {
            Some((line, points)) => (line, Some(points.parse().ok()?)),
            None => (line, None),
        };
        let (line, modifier) = match line.rsplit_once(" (") {
            Some((line, modifier)) if modifier.starts_with(['+', '-']) => {
                (line, modifier.strip_suffix(')')?.parse().ok()?)
            }
            _ => (line, 0),
        };
        let (initiative, name) = line.split_once(' ')?;
        Some(Self {
            name: if version == 1 { name.to_owned() } else { unescape(name) },
            initiative: initiative.parse().ok()?,
            modifier,
            hit_points,
            note: note.into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::awkward::{assert_comes_back, words};

    #[test]
    fn any_name_and_note_come_back() {
        assert_comes_back(|random| {
            let mut fighter = || Fighter {
                name: words(random),
                initiative: random.i64(-3..30),
                modifier: random.i64(-1..=1),
                hit_points: random.bool().then(|| random.i64(-9..9)),
                note: if random.bool() { words(random) } else { String::new() },
            };
            let fighters = vec![fighter(), fighter()];
            Fight { round: random.u32(1..99), turn: random.usize(..2), fighters }
        });
    }
}
