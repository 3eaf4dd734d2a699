//! What follows a game's word.

use std::ops::RangeInclusive;

use crate::basics::Place;

/// Large enough that the limit on dice is what refuses a pool, and too small to overflow a rule.
const LARGEST: i32 = 1_000_000;

/// A rule takes what it knows. Whatever is left over, such as a number out of range, makes the
/// roll a mistake. What is taken makes up the canonical form, in the order of taking.
pub struct Arguments {
    left: Vec<Piece>,
    /// Where each of them was typed.
    places: Vec<Place>,
    pub(crate) canonical: String,
    /// What the rule has asked for.
    pub(crate) asked: Vec<Field>,
    /// The `dc` that it took.
    pub(crate) dc: Option<i32>,
    /// A number that stood where the rule wanted one, and the range that it is outside of.
    misfit: Option<(i32, RangeInclusive<i32>)>,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Piece {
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
            let misfit = numbers.next().map(|(_, number)| (number, range));
            self.misfit = self.misfit.take().or(misfit);
            return None;
        };
        self.remove(at..at + length);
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
        self.remove(at..at + 1 + length);
        self.dc = Some(dc);
        self.note(&format!("dc {dc}"), &dc);
        Some(dc)
    }

    /// The sum of every `+M` and `-M`. As a rule's first argument, it needs no sign.
    pub fn modifier(&mut self) -> i32 {
        self.ask_for("#", FieldKind::Modifier);
        if self.canonical.is_empty() && matches!(self.left.first(), Some(Piece::Number(_))) {
            self.left.insert(0, Piece::Sign('+'));
            self.places.insert(0, self.places[0].before());
        }
        let (mut sum, mut at) = (0, 0);
        while at < self.left.len() {
            let is_the_dc = at > 0 && self.left[at - 1].is_word("dc");
            match signed_number(&self.left[at..])
                .filter(|number| !is_the_dc && (sum + number).abs() <= LARGEST)
            {
                Some(number) => {
                    sum += number;
                    self.remove(at..at + 2);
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
            let (meant, place) = (pieces(meaning), self.places[at]);
            self.places.splice(at..=at, vec![place; meant.len()]);
            self.left.splice(at..=at, meant);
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
            self.remove(0..1);
        }
        self.note(&letters, &letters);
        Some(letters).filter(|letters| !letters.is_empty())
    }

    /// A whole number with or without a sign: the next one, or else the one after `word`.
    pub(crate) fn signed(&mut self, word: Option<&str>) -> Option<i32> {
        let before = word.map(|word| format!("{word} ")).unwrap_or_default();
        self.ask_for(&format!("{before}#"), FieldKind::Number);
        let start =
            word.map_or(Some(0), |word| self.left.iter().position(|piece| piece.is_word(word)))?;
        let at = start + usize::from(word.is_some());
        let (number, length) = match self.left[at..] {
            [Piece::Number(number @ ..=LARGEST), ..] => (number, 1),
            ref signed => (signed_number(signed)?, 2),
        };
        self.remove(start..at + length);
        self.note(&format!("{before}{number}"), &number);
        Some(number)
    }

    pub(crate) fn new(typed: Vec<(Piece, Place)>) -> Self {
        let (left, places) = typed.into_iter().unzip();
        Self { left, places, canonical: String::new(), asked: Vec::new(), dc: None, misfit: None }
    }

    /// What the rule has not taken.
    pub(crate) fn left_over(&self) -> impl Iterator<Item = (&Piece, Place)> {
        self.left.iter().zip(self.places.iter().copied())
    }

    /// The number that made the roll a mistake, if its range is the game's own.
    pub(crate) fn misfit(&self) -> Option<(i32, RangeInclusive<i32>)> {
        self.misfit.clone().filter(|(number, range)| {
            number.max(range.end()) < &LARGEST && self.left.contains(&Piece::Number(*number))
        })
    }

    fn remove(&mut self, taken: std::ops::Range<usize>) {
        self.places.drain(taken.clone());
        self.left.drain(taken);
    }

    fn remove_word(&mut self, word: &str) -> Option<Piece> {
        let at = self.left.iter().position(|piece| piece.is_word(word))?;
        self.places.remove(at);
        Some(self.left.remove(at))
    }

    fn ask_for(&mut self, pattern: &str, kind: FieldKind) {
        self.asked.push(Field::new(pattern, kind));
    }

    fn note(&mut self, taken: &str, value: &dyn ToString) {
        if let Some(field) = self.asked.last_mut() {
            field.example = value.to_string();
        }
        let gap = if taken.starts_with('/') { "" } else { " " };
        self.canonical.extend([gap, taken]);
    }
}

fn signed_number(pieces: &[Piece]) -> Option<i32> {
    match *pieces {
        [Piece::Sign('+'), Piece::Number(number @ ..=LARGEST), ..] => Some(number),
        [Piece::Sign('-'), Piece::Number(number @ ..=LARGEST), ..] => Some(-number),
        _ => None,
    }
}

impl Piece {
    /// One number, word or sign of a game's own pattern.
    pub(crate) fn of(written: &str) -> Self {
        match (written.parse(), written.chars().next()) {
            (Ok(number), _) => Self::Number(number),
            (_, Some(sign)) if !sign.is_alphabetic() => Self::Sign(sign),
            _ => Self::Word(written.to_owned()),
        }
    }

    fn is_word(&self, wanted: &str) -> bool {
        matches!(self, Self::Word(word) if word == wanted)
    }
}

fn pieces(pattern: &str) -> Vec<Piece> {
    pattern.split_whitespace().map(Piece::of).collect()
}

/// One argument of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field {
    /// What the game's syntax calls it.
    pub name: String,
    /// How it is typed, with `#` for its value.
    pub pattern: String,
    /// What it takes.
    pub kind: FieldKind,
    /// Its value in one of the game's examples, or nothing.
    pub example: String,
    /// The number that it is if it is left out, where the syntax says so, as `[dc 1]` does.
    pub default: Option<i32>,
}

/// What a [`Field`] takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FieldKind {
    /// A whole number.
    Number,
    /// A whole number that is typed with its sign.
    Modifier,
    /// Letters.
    Letters,
    /// Nothing: its word is there or not.
    Flag,
}

impl Field {
    fn new(pattern: &str, kind: FieldKind) -> Self {
        let name = match kind {
            FieldKind::Modifier => "±M".to_owned(),
            _ => pattern.replace(['#', ' '], ""),
        };
        Self { name, pattern: pattern.to_owned(), kind, example: String::new(), default: None }
    }
}
