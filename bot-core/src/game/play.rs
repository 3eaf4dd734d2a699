//! Runs a rule once, on real dice.

use std::fmt;

use super::rules::{Stage, State};
use super::{Dice, Game, Order, Rules, Ruling, SecondRoll, title_of};
use crate::dice::{DiceSource, Faces, Limits, Problem, Verdict};

/// A game with its arguments. It displays in canonical form.
#[derive(Clone)]
pub(crate) struct Play {
    pub game: &'static Game,
    pub arguments: String,
    pub rules: Rules,
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.game.word(), self.arguments)
    }
}

impl fmt::Debug for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl PartialEq for Play {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game && self.arguments == other.arguments
    }
}

/// A finished roll of a game. Its groups of dice are numbered from 0, in the order of the rule.
#[derive(Clone, Debug)]
pub struct Played {
    pub(crate) ruling: Ruling,
    pub(crate) groups: Vec<Group>,
    /// The flags in words.
    pub(crate) remarks: Vec<String>,
    pub(crate) note: Option<String>,
    /// The faces that were not held, in draw order.
    pub(crate) drawn: Vec<i64>,
}

#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub name: &'static str,
    pub faces: Faces<'static>,
    pub dice: Vec<Thrown>,
}

#[derive(Clone, Debug)]
pub(crate) struct Thrown {
    pub face: i32,
    pub label: String,
    pub is_kept: bool,
    pub exploded: bool,
    pub verdict: Option<Verdict>,
}

impl Played {
    /// The total.
    pub fn total(&self) -> i32 {
        self.ruling.total
    }

    /// Whether this is its outcome, or one of its flags.
    pub fn is(&self, term: &str) -> bool {
        self.ruling.outcome == Some(term) || self.ruling.flags.contains(&term)
    }

    /// The faces of one group.
    pub fn faces(&self, group: usize) -> Vec<i32> {
        self.groups
            .get(group)
            .into_iter()
            .flat_map(|group| &group.dice)
            .map(|die| die.face)
            .collect()
    }

    /// Shows every die of a group as dropped, but for the first whose face is `wanted`.
    pub fn keep_first(&mut self, group: usize, wanted: impl Fn(i32) -> bool) {
        let Some(Group { dice, .. }) = self.groups.get_mut(group) else { return };
        let kept = dice.iter().position(|die| wanted(die.face));
        for (index, die) in dice.iter_mut().enumerate() {
            die.is_kept = Some(index) == kept;
        }
    }

    /// Shows a whole group as dropped.
    pub fn drop_group(&mut self, group: usize) {
        self.keep_first(group, |_| false);
    }

    /// Shows a raised flag with its number, as in "2 Advantage".
    pub fn count_flag(&mut self, flag: &str, count: i32) {
        if let Some(index) = self.ruling.flags.iter().position(|raised| *raised == flag) {
            self.remarks[index] = format!("{count} {}", title_of(flag));
        }
    }

    /// Adds a few English words in brackets after the result.
    pub fn note(&mut self, words: impl Into<String>) {
        self.note = Some(words.into());
    }
}

impl Rules {
    pub(crate) fn play(
        &self,
        source: &mut (impl DiceSource + ?Sized),
        limits: &Limits,
    ) -> Result<Played, Problem> {
        let mut table = Table { source, drawn: Vec::new(), extra_dice: 0, limits };
        let (mut state, mut groups) = (self.fold.start, Vec::new());
        for stage in &self.fold.stages {
            let count = stage.size(&mut state);
            if stage.size.is_some() && count > limits.dice {
                return Err(Problem::TooManyDice(limits.dice as u64));
            }
            let dice = table.throw(&stage.dice, count)?;
            stage.count(&mut state, &dice);
            groups.push(Group { name: stage.dice.name, faces: stage.dice.faces, dice });
        }
        let ruling = (self.judge)(&state);
        let remarks = ruling.flags.iter().map(|flag| title_of(flag)).collect();
        let mut played = Played { ruling, groups, remarks, note: None, drawn: table.drawn };
        if let Some(describe) = &self.fold.describe {
            describe(&state, &mut played);
        }
        Ok(played)
    }

    pub(crate) fn after(&self, played: &Played) -> Option<SecondRoll> {
        self.second_roll.as_ref()?(played)
    }
}

impl Stage {
    pub(crate) fn size(&self, state: &mut State) -> usize {
        self.size.as_ref().map_or(self.dice.count, |size| size(state).max(0) as usize)
    }

    fn count(&self, state: &mut State, dice: &[Thrown]) {
        let mut faces: Vec<_> = dice.iter().filter(|die| die.is_kept).map(|die| die.face).collect();
        if self.is_by_face {
            self.dice.sort_best_first(&mut faces, |face| *face);
        }
        for alike in faces.chunk_by(|a, b| a == b) {
            (self.step)(state, alike[0], alike.len() as i32);
        }
    }
}

struct Table<'t, S: ?Sized> {
    source: &'t mut S,
    limits: &'t Limits,
    drawn: Vec<i64>,
    extra_dice: usize,
}

impl<S: DiceSource + ?Sized> Table<'_, S> {
    fn throw(&mut self, dice: &Dice, count: usize) -> Result<Vec<Thrown>, Problem> {
        let mut first_faces = Vec::with_capacity(count);
        for index in 0..count {
            first_faces.push(match dice.held.get(index) {
                Some(Some(face)) => *face,
                _ => self.draw(dice)?,
            });
        }
        let mut thrown = Vec::with_capacity(count);
        for mut face in first_faces {
            thrown.push(dice.showing(face));
            while dice.explodes_on(face) {
                self.extra_dice += 1;
                if self.extra_dice > self.limits.extra_dice {
                    return Err(Problem::TooManyExtraDice(self.limits.extra_dice as u64));
                }
                face = self.draw(dice)?;
                thrown.push(dice.showing(face));
            }
        }
        if let Order::Highest(kept) | Order::Lowest(kept) = dice.order {
            let mut ranked: Vec<_> = thrown.iter_mut().collect();
            dice.sort_best_first(&mut ranked, |die| die.face);
            ranked.into_iter().skip(kept).for_each(|die| die.is_kept = false);
        }
        Ok(thrown)
    }

    fn draw(&mut self, dice: &Dice) -> Result<i32, Problem> {
        let face = self.source.draw(dice.faces)?;
        self.drawn.push(face);
        Ok(face as i32)
    }
}

impl Dice {
    fn showing(&self, face: i32) -> Thrown {
        let [is_good, is_bad] = [&self.good, &self.bad]
            .map(|faces| faces.as_ref().is_some_and(|faces| faces.contains(&face)));
        let label = self.label.map_or_else(|| face.to_string(), |label| label(face));
        Thrown {
            face,
            label,
            is_kept: true,
            exploded: self.explodes_on(face),
            verdict: Verdict::of(is_good, is_bad),
        }
    }

    /// In the order in which a keep takes them, and otherwise from the top down.
    pub(crate) fn sort_best_first<T>(&self, items: &mut [T], face: impl Fn(&T) -> i32) {
        let sign = if let Order::Lowest(_) = self.order { 1 } else { -1 };
        items.sort_by_key(|item| sign * face(item));
    }
}
