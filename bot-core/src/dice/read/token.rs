//! The words and signs of the notation.

use crate::dice::Place;
use crate::dice::tree::{Comparison, End, Explosion, Function, Operator, Selection};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lexeme {
    pub token: Token,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token {
    /// Saturates at `i64::MAX`, which every limit refuses.
    Whole(i64),
    Decimal,
    D,
    /// Fate sides after `d`, and failures elsewhere.
    F,
    Operator(Operator),
    /// Multiplies or repeats.
    X,
    Compare(Comparison),
    /// `t` and `tl`, Dice Maiden's spellings of `>=` and `<=`.
    Target(Comparison),
    Select(Selection),
    Explode(Explosion),
    /// `ie`, which explodes on its number or more.
    ExplodeFrom,
    /// `r`, whose bare number means different things to different bots.
    Reroll,
    /// `rr`
    RerollAlways,
    /// `ir`, which rerolls its number or less.
    RerollUpTo,
    RerollOnce,
    /// `mi` and `ma`; `min` and `max` are functions too.
    Clamp(End),
    Sort {
        descending: bool,
    },
    Mark(End),
    Function(Function),
    Versus,
    Dc,
    Advantage(End),
    /// The `6x` of `{6x 4d6kh3}kh1`.
    Copies(i64),
    Open(Bracket),
    Close(Bracket),
    Comma,
    Tag,
    /// Letters that are not notation.
    Word,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Bracket {
    Round,
    Curly,
    Square,
    /// `[[` and `]]`, which mark a roll inside a sentence on Roll20 and Foundry.
    Inline,
}

pub(super) const PLUS: Token = Token::Operator(Operator::Add);
pub(super) const MINUS: Token = Token::Operator(Operator::Subtract);
pub(super) const OPEN: Token = Token::Open(Bracket::Round);
pub(super) const CLOSE: Token = Token::Close(Bracket::Round);

impl Lexeme {
    /// Whether `next` follows with no space between.
    pub(super) fn touches(self, next: Self) -> bool {
        self.place.until(next.place).is_empty()
    }
}

impl Token {
    pub(super) fn is_check(self) -> bool {
        matches!(self, Self::Versus | Self::Dc)
    }

    pub(super) fn rolls_dice(self) -> bool {
        matches!(self, Self::D | Self::Advantage(_))
    }
}

/// The text that `lexemes` were read from.
pub(super) fn covering(lexemes: &[Lexeme]) -> Place {
    match (lexemes.first(), lexemes.last()) {
        (Some(first), Some(last)) => first.place.to(last.place),
        _ => Place::default(),
    }
}

/// The longest keyword that `letters` start with, and its length.
pub(super) fn keyword(letters: &[u8]) -> Option<(Token, usize)> {
    let starts = |word: &[u8]| letters.starts_with(word);
    Some(match letters {
        [b'd', b'i', ..] if starts(b"disadvantage") => (Token::Advantage(End::Low), 12),
        [b'd', b'i', ..] if starts(b"disadv") => (Token::Advantage(End::Low), 6),
        [b'd', b'i', b's', ..] => (Token::Advantage(End::Low), 3),
        [b'a', b'd', ..] if starts(b"advantage") => (Token::Advantage(End::High), 9),
        [b'a', b'd', b'v', ..] => (Token::Advantage(End::High), 3),
        [b'f', b'l', b'o', b'o', b'r', ..] => (Token::Function(Function::Floor), 5),
        [b'r', b'o', b'u', b'n', b'd', ..] => (Token::Function(Function::Round), 5),
        [b'c', b'e', b'i', b'l', ..] => (Token::Function(Function::Ceil), 4),
        [b's', b'q', b'r', b't', ..] => (Token::Function(Function::Sqrt), 4),
        [b'a', b'b', b's', ..] => (Token::Function(Function::Abs), 3),
        [b'p', b'o', b'w', ..] => (Token::Function(Function::Pow), 3),
        [b'm', b'i', b'n', ..] => (Token::Function(Function::Min), 3),
        [b'm', b'a', b'x', ..] => (Token::Function(Function::Max), 3),
        [b'm', b'i', ..] => (Token::Clamp(End::Low), 2),
        [b'm', b'a', ..] => (Token::Clamp(End::High), 2),
        [b'k', b'h', ..] => (Token::Select(Selection::Keep(End::High)), 2),
        [b'k', b'l', ..] => (Token::Select(Selection::Keep(End::Low)), 2),
        [b'd' | b'p', b'h', ..] => (Token::Select(Selection::Drop(End::High)), 2),
        [b'd' | b'p', b'l', ..] => (Token::Select(Selection::Drop(End::Low)), 2),
        // `kmin2` and `kma5` keep one die and clamp it.
        [b'k', b'm', next, ..] if !b"ia".contains(next) => {
            (Token::Select(Selection::KeepMiddle), 2)
        }
        [b't', b'l', ..] => (Token::Target(Comparison::AtMost), 2),
        [b'i', b'r', ..] => (Token::RerollUpTo, 2),
        [b'i', b'e', ..] => (Token::ExplodeFrom, 2),
        [b'r', b'r', ..] => (Token::RerollAlways, 2),
        [b'r', b'o', ..] => (Token::RerollOnce, 2),
        [b's', b'a', ..] => (Token::Sort { descending: false }, 2),
        [b's', b'd', ..] => (Token::Sort { descending: true }, 2),
        [b'c', b's', ..] => (Token::Mark(End::High), 2),
        [b'c', b'f', ..] => (Token::Mark(End::Low), 2),
        [b'v', b's', ..] => (Token::Versus, 2),
        [b'd', b'c', ..] => (Token::Dc, 2),
        [b'd', ..] => (Token::D, 1),
        [b'f', ..] => (Token::F, 1),
        [b'k', ..] => (Token::Select(Selection::Keep(End::High)), 1),
        [b'e', ..] => (Token::Explode(Explosion::NewDice), 1),
        [b'r', ..] => (Token::Reroll, 1),
        [b's', ..] => (Token::Sort { descending: false }, 1),
        [b't', ..] => (Token::Target(Comparison::AtLeast), 1),
        [b'x', ..] => (Token::X, 1),
        _ => return None,
    })
}
