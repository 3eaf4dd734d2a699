//! What follows a game's word.

use std::ops::RangeInclusive;

use super::fields::{Field, FieldKind};
use crate::dice::english_word;

/// Large enough that the limit on dice is what refuses a pool, and too small to overflow a rule.
const LARGEST: i32 = 1_000_000;

/// A rule takes what it knows. Whatever is left over, such as a number out of range, makes the
/// roll a mistake. What is taken makes up the canonical form, in the order of taking.
pub struct Arguments {
    left: Vec<Piece>,
    pub(crate) canonical: String,
    /// What the rule has asked for, where that is wanted.
    pub(super) asked: Option<Vec<Field>>,
    misfit: Option<Misfit>,
}

/// A number that stood where the rule wanted one, but outside its range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Misfit {
    pub number: i32,
    pub range: RangeInclusive<i32>,
}

#[derive(Clone, PartialEq)]
enum Piece {
    Number(i32),
    Word(String),
    Sign(char),
}

impl Arguments {
    /// The number that comes next.
    pub fn number(&mut self, range: RangeInclusive<i32>) -> Option<i32> {
        self.take("#", range)
    }

    /// The number that comes next, as a number of dice from `least` up.
    pub fn dice(&mut self, least: i32) -> Option<i32> {
        self.number(least..=LARGEST)
    }

    /// The number that stands for `#` in `pattern`, such as `h#`, `diff #` or `#again`, anywhere.
    pub fn take(&mut self, pattern: &str, range: RangeInclusive<i32>) -> Option<i32> {
        self.ask_for(pattern, FieldKind::Number);
        let (before, after) = pattern.split_once('#')?;
        let (before, after) = (pieces(before), pieces(after));
        let length = before.len() + 1 + after.len();
        let places = if length == 1 { 1 } else { usize::MAX };
        let windows = self.left.windows(length).take(places).enumerate();
        let mut numbers = windows.filter_map(|(at, window)| {
            let Piece::Number(number) = window[before.len()] else { return None };
            (window.starts_with(&before) && window.ends_with(&after)).then_some((at, number))
        });
        let Some((at, number)) = numbers.clone().find(|(_, number)| range.contains(number)) else {
            let misfit = numbers.next().map(|(_, number)| Misfit { number, range });
            self.misfit = self.misfit.take().or(misfit);
            return None;
        };
        self.left.drain(at..at + length);
        self.note(&pattern.replace('#', &number.to_string()), &number);
        Some(number)
    }

    /// Like [`Self::take`], for a word whose number is 1 if it is left out.
    pub fn amount(&mut self, pattern: &str, range: RangeInclusive<i32>) -> Option<i32> {
        self.take(pattern, range).or_else(|| {
            self.remove_word(pattern.trim_end_matches(['#', ' ']))?;
            self.note(&pattern.replace('#', "1"), &1);
            Some(1)
        })
    }

    /// The number after `dc`, which may have a sign.
    pub fn dc(&mut self) -> Option<i32> {
        self.ask_for("dc #", FieldKind::Number);
        let at = self.left.iter().position(|piece| piece.is_word("dc"))?;
        let (dc, length) = match self.left[at + 1..] {
            [Piece::Number(dc), ..] if dc <= LARGEST => (dc, 1),
            ref signed => (signed_number(signed)?, 2),
        };
        self.left.drain(at..=at + length);
        self.note(&format!("dc {dc}"), &dc);
        Some(dc)
    }

    /// The sum of every `+M` and `-M`. As a rule's first argument, it needs no sign.
    pub fn modifier(&mut self) -> i32 {
        self.ask_for("#", FieldKind::Modifier);
        if self.canonical.is_empty() && matches!(self.left.first(), Some(Piece::Number(_))) {
            self.left.insert(0, Piece::Sign('+'));
        }
        let (mut sum, mut at) = (0, 0);
        while at < self.left.len() {
            let is_the_dc = at > 0 && self.left[at - 1].is_word("dc");
            match signed_number(&self.left[at..])
                .filter(|number| !is_the_dc && (sum + number).abs() <= LARGEST)
            {
                Some(number) => {
                    sum += number;
                    self.left.drain(at..at + 2);
                }
                None => at += 1,
            }
        }
        if sum != 0 {
            self.note(&format!("{sum:+}"), &sum);
        }
        sum
    }

    /// Whether `word` is there.
    pub fn flag(&mut self, word: &str) -> bool {
        self.ask_for(word, FieldKind::Flag);
        let is_there = self.remove_word(word).is_some();
        if is_there {
            self.note(word, &word);
        }
        is_there
    }

    /// Reads `word` as `meaning`, which can be nothing. Call it before taking `meaning`.
    pub fn synonym(&mut self, word: &str, meaning: &str) {
        if let Some(at) = self.left.iter().position(|piece| piece.is_word(word)) {
            self.left.splice(at..=at, pieces(meaning));
        }
    }

    /// 1 if the word `better` is there, -1 if `worse` is, and otherwise 0.
    pub fn edge(&mut self, better: &str, worse: &str) -> i32 {
        if self.flag(better) { 1 } else { -i32::from(self.flag(worse)) }
    }

    /// The words that come next and have only letters of `alphabet`, run together.
    pub fn letters(&mut self, alphabet: &str) -> Option<String> {
        self.ask_for("#", FieldKind::Letters);
        let mut letters = String::new();
        while let Some(Piece::Word(word)) = self.left.first()
            && word.chars().all(|c| alphabet.contains(c))
        {
            letters.push_str(word);
            self.left.remove(0);
        }
        self.note(&letters, &letters);
        Some(letters).filter(|letters| !letters.is_empty())
    }

    /// `text` is normalized, so it is in lower case and has ASCII digits.
    pub(crate) fn new(text: &str) -> Self {
        Self { left: pieces(text), canonical: String::new(), asked: None, misfit: None }
    }

    pub(crate) fn is_used_up(&self) -> bool {
        self.left.is_empty()
    }

    /// The number that made the roll a mistake, if its range is the game's own.
    pub(crate) fn misfit(self) -> Option<Misfit> {
        self.misfit.filter(|Misfit { number, range }| {
            number.max(range.end()) < &LARGEST && self.left.contains(&Piece::Number(*number))
        })
    }

    fn remove_word(&mut self, word: &str) -> Option<Piece> {
        let at = self.left.iter().position(|piece| piece.is_word(word))?;
        Some(self.left.remove(at))
    }

    fn ask_for(&mut self, pattern: &str, kind: FieldKind) {
        if let Some(asked) = &mut self.asked {
            asked.push(Field::new(pattern, kind));
        }
    }

    fn note(&mut self, taken: &str, value: &dyn ToString) {
        if let Some(field) = self.asked.as_mut().and_then(|asked| asked.last_mut()) {
            field.example = value.to_string();
        }
        let gap = if taken.starts_with('/') { "" } else { " " };
        self.canonical.extend([gap, taken]);
    }
}

impl Piece {
    fn is_word(&self, wanted: &str) -> bool {
        matches!(self, Self::Word(word) if word == wanted)
    }
}

fn signed_number(pieces: &[Piece]) -> Option<i32> {
    match *pieces {
        [Piece::Sign('+'), Piece::Number(number @ ..=LARGEST), ..] => Some(number),
        [Piece::Sign('-'), Piece::Number(number @ ..=LARGEST), ..] => Some(-number),
        _ => None,
    }
}

fn pieces(text: &str) -> Vec<Piece> {
    let characters: Vec<char> = text.chars().collect();
    let belong_together = |a: &char, b: &char| {
        (a.is_ascii_digit() && b.is_ascii_digit()) || (a.is_alphabetic() && b.is_alphabetic())
    };
    let runs = characters.chunk_by(belong_together).filter(|run| !crate::reading::is_blank(run[0]));
    let piece = |run: &[char]| match (run[0], String::from_iter(run)) {
        ('0'..='9', digits) => Piece::Number(digits.parse().unwrap_or(i32::MAX)),
        (first, word) if first.is_alphabetic() => {
            Piece::Word(english_word(&word).map_or(word, str::to_owned))
        }
        (sign, _) => Piece::Sign(sign),
    };
    runs.map(piece).collect()
}
