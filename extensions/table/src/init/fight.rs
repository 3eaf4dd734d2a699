//! A fight, and the lines of its message that hold it:
//!
//! ```text
//! Round 2
//! ▶ 17 Aria (+3) ♥12 | blessed
//! · 9 Goblin 1 (+2)
//! ```

use std::cmp::Reverse;

const CURRENT: &str = "▶ ";
const WAITING: &str = "· ";

pub(super) struct Fight {
    pub round: u32,
    /// An index into `fighters`.
    pub turn: usize,
    pub fighters: Vec<Fighter>,
}

#[derive(Clone, Default)]
pub(super) struct Fighter {
    /// It has none of the signs that part a line.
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

impl Fight {
    pub(super) fn read(lines: &[String]) -> Option<Self> {
        let (round, lines) = lines.split_first()?;
        let fighters = lines
            .iter()
            .map(|line| Fighter::read(line.strip_prefix(CURRENT).or(line.strip_prefix(WAITING))?));
        Some(Self {
            round: round.strip_prefix("Round ")?.parse().ok()?,
            turn: lines.iter().position(|line| line.starts_with(CURRENT))?,
            fighters: fighters.collect::<Option<_>>()?,
        })
    }

    pub(super) fn lines(&self) -> Vec<String> {
        let mut lines = vec![format!("Round {}", self.round)];
        for (index, fighter) in self.fighters.iter().enumerate() {
            lines.push(format!(
                "{}{}",
                if index == self.turn { CURRENT } else { WAITING },
                fighter.line()
            ));
        }
        lines
    }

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
        self.turn = current.and_then(|name| self.find(&name)).unwrap_or(0);
    }

    /// If it was their turn, it is now the next one's.
    pub(super) fn remove(&mut self, index: usize) {
        self.fighters.remove(index);
        self.turn -= usize::from(index < self.turn);
        self.wrap();
    }

    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.fighters.iter().position(|fighter| fighter.name.to_lowercase() == name.to_lowercase())
    }

    fn wrap(&mut self) {
        if self.turn >= self.fighters.len() {
            (self.round, self.turn) = (self.round.saturating_add(1), 0);
        }
    }
}

impl Fighter {
    fn read(line: &str) -> Option<Self> {
        let (line, note) = line.split_once(" | ").unwrap_or((line, ""));
        let (line, hit_points) = match line.split_once(" ♥") {
            Some((line, points)) => (line, Some(points.parse().ok()?)),
            None => (line, None),
        };
        let (line, modifier) = match line.split_once(" (") {
            Some((line, modifier)) => (line, modifier.strip_suffix(')')?.parse().ok()?),
            None => (line, 0),
        };
        let (initiative, name) = line.split_once(' ')?;
        Some(Self {
            name: name.into(),
            initiative: initiative.parse().ok()?,
            modifier,
            hit_points,
            note: note.into(),
        })
    }

    fn line(&self) -> String {
        let mut line = format!("{} {}", self.initiative, self.name);
        line.extend((self.modifier != 0).then(|| format!(" ({:+})", self.modifier)));
        line.extend(self.hit_points.map(|points| format!(" ♥{points}")));
        line.extend((!self.note.is_empty()).then(|| format!(" | {}", self.note)));
        line
    }
}
