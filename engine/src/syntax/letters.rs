//! What the letters of the notation stand for.

use super::{Lexeme, MINUS, PLUS, Token};
use crate::basics::{End, Explosion, Function, Relation, Selection};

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
        [b't', b'l', ..] => (Token::Target(Relation::AtMost), 2),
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
        [b't', ..] => (Token::Target(Relation::AtLeast), 1),
        [b'x', ..] => (Token::X, 1),
        _ => return None,
    })
}

/// False among a pool's modifiers, where a Cyrillic `к` was probably meant as `k`.
pub(super) fn is_place_for_die(before: &[Lexeme]) -> bool {
    let mut before = before.iter().rev().map(|lexeme| lexeme.token);
    let last = before.next();
    let is_count = matches!(last, Some(Token::Whole(_) | Token::Decimal));
    let leader = if is_count { before.next() } else { last };
    !matches!(leader, Some(Token::D | Token::F | Token::Select(_) | Token::Explode(_)))
}

/// Whether a `k` or a `t` is the Polish or the Swedish `d`: it follows a bare count, or starts a
/// term. `before` is the roll so far.
pub(crate) fn stands_for_d(before: &[Lexeme], letter: Lexeme, touches_sides: bool) -> bool {
    match before {
        // `5 t15` is spaced like a target.
        [earlier @ .., count] if count.token.is_whole() => {
            (count.touches(letter) || !touches_sides) && ends_before_term(earlier)
        }
        _ => touches_sides && ends_before_term(before),
    }
}

/// Whether a new term comes after `lexemes`, and not the number of a die or of a modifier.
fn ends_before_term(lexemes: &[Lexeme]) -> bool {
    let mut tokens = lexemes.iter().rev().map(|lexeme| lexeme.token);
    match (tokens.next(), tokens.next(), tokens.next()) {
        (None, ..) | (Some(Token::Whole(_)), None, _) => true,
        (Some(PLUS | MINUS), Some(Token::F), before) => before == Some(Token::D),
        (Some(PLUS | MINUS), Some(modifier), _) => !matches!(
            modifier,
            Token::Compare(_)
                | Token::Target(_)
                | Token::Clamp(_)
                | Token::Function(Function::Min | Function::Max)
        ),
        (Some(Token::Operator(_)), before, _) => before != Some(Token::D),
        (Some(Token::X | Token::Hash | Token::Open(_) | Token::Comma), ..) => true,
        (Some(token), ..) => {
            token.is_check() || matches!(token, Token::Advantage(_) | Token::Marker(_))
        }
    }
}

/// Whether a game's word can come after `before`: after a repeat, and a number or a sign that
/// is stuck to it, as in `2x 6yz`.
pub(super) fn is_place_for_game(before: &[Lexeme], start: usize) -> bool {
    let repeat = match before {
        [repeat @ .., front]
            if front.place.end() == start
                && (front.token.is_whole() || matches!(front.token, PLUS | MINUS)) =>
        {
            repeat
        }
        _ => before,
    };
    match repeat {
        [] => true,
        [times] => times.token.is_whole(),
        [times, x] => times.token.is_whole() && matches!(x.token, Token::X | Token::Hash),
        _ => false,
    }
}
