//! Turns other ways to write dice into the usual tokens, before the grammar sees them.

use super::characters::normalize;
use super::token::{Bracket, CLOSE, Lexeme, MINUS, OPEN, PLUS, Token};
use crate::dice::tree::{Comparison, End, Function, Selection};

pub(super) fn respell(text: &str, lexemes: &mut Vec<Lexeme>) {
    let (mut has_brackets, mut may_have_foreign_dice, mut has_reroll) = (false, false, false);
    for lexeme in lexemes.iter() {
        match lexeme.token {
            Token::Open(_) => has_brackets = true,
            Token::Target(_) | Token::Select(_) | Token::Whole(0) => may_have_foreign_dice = true,
            Token::Reroll => has_reroll = true,
            _ => {}
        }
    }
    if has_brackets {
        inline_brackets(lexemes);
    }
    if may_have_foreign_dice {
        foreign_dice(text, lexemes);
    }
    if has_brackets {
        stat_blocks(lexemes);
        copies_in_braces(lexemes);
    }
    if has_reroll {
        german_armour(text, lexemes);
    }
}

/// A lone repeat in braces, with a keep, a drop or a count after them, is that many subtotals.
/// Anywhere else in braces, an `x` multiplies.
fn copies_in_braces(lexemes: &mut Vec<Lexeme>) {
    for index in (0..lexemes.len()).rev() {
        let [open, Lexeme { token: Token::Whole(times), place }, x, ref rest @ ..] =
            lexemes[index..]
        else {
            continue;
        };
        if open.token != Token::Open(Bracket::Curly) || x.token != Token::X {
            continue;
        }
        let mut depth = 0;
        let is_inside = |lexeme: &&Lexeme| {
            depth += i32::from(matches!(lexeme.token, Token::Open(_)))
                - i32::from(matches!(lexeme.token, Token::Close(_)));
            depth > 0 || (depth == 0 && lexeme.token != Token::Comma)
        };
        let (member, after) = rest.split_at(rest.iter().take_while(is_inside).count());
        let is_judged = matches!(after, [close, next, ..] if close.token == Token::Close(Bracket::Curly)
            && matches!(next.token, Token::Select(_) | Token::Compare(_) | Token::Target(_)));
        if is_judged && member.iter().any(|lexeme| lexeme.token == Token::D) {
            lexemes.splice(
                index + 1..index + 3,
                [Lexeme { token: Token::Copies(times), place: place.to(x.place) }],
            );
        }
    }
}

/// `RK` spells a reroll with no number and a keep, which is never notation.
fn german_armour(text: &str, lexemes: &mut Vec<Lexeme>) {
    let is_the_word = |pair: &[Lexeme]| {
        pair[0].token == Token::Reroll
            && text[pair[0].place.to(pair[1].place).range()].eq_ignore_ascii_case("rk")
    };
    if let Some(index) = lexemes.windows(2).position(is_the_word) {
        let place = lexemes[index].place.to(lexemes[index + 1].place);
        lexemes.splice(index..index + 2, [Lexeme { token: Token::Word, place }]);
    }
}

/// `[[…]]` around the whole roll is dropped. Around a part, it groups like parentheses.
fn inline_brackets(lexemes: &mut Vec<Lexeme>) {
    let (open, close) = (Token::Open(Bracket::Inline), Token::Close(Bracket::Inline));
    if let [first, inside @ .., last] = &lexemes[..]
        && (first.token, last.token) == (open, close)
        && inside.iter().all(|lexeme| lexeme.token != close)
    {
        lexemes.pop();
        lexemes.remove(0);
    }
}

/// The Swedish `3T6` and the Polish `2k6`, and `d00` for a d100.
fn foreign_dice(text: &str, lexemes: &mut [Lexeme]) {
    let mut has_d = false;
    for index in 1..lexemes.len() {
        let (letter, sides) = (lexemes[index - 1], lexemes[index]);
        let is_die = match letter.token {
            Token::D => {
                has_d = true;
                true
            }
            // Beside dice with a `d`, it is Dice Maiden's target, as in `1d20+5t15`.
            Token::Target(Comparison::AtLeast) => !has_d && stands_for_d(text, lexemes, index - 1),
            Token::Select(Selection::Keep(End::High)) => stands_for_d(text, lexemes, index - 1),
            _ => false,
        };
        if !is_die {
            continue;
        }
        lexemes[index - 1].token = Token::D;
        if sides.token == Token::Whole(0) {
            let digits = text[sides.place.range()].chars().map(normalize);
            lexemes[index].token = Token::Whole(match digits.count() {
                2 => 100,
                3 => 1_000,
                _ => 0,
            });
        }
    }
}

/// Whether the letter at `index` follows a bare count, or starts a term.
pub(super) fn stands_for_d(text: &str, lexemes: &[Lexeme], index: usize) -> bool {
    let [ref before @ .., letter, sides] = lexemes[..lexemes.len().min(index + 2)] else {
        return false;
    };
    if before.len() != index || text[letter.place.range()].chars().count() != 1 {
        return false;
    }
    match *before {
        // `5 t15` is spaced like a target.
        [ref earlier @ .., count @ Lexeme { token: Token::Whole(_), .. }] => {
            (count.touches(letter) || !letter.touches(sides)) && ends_before_term(earlier)
        }
        _ => letter.touches(sides) && ends_before_term(before),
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
        (Some(token), ..) => {
            token.is_check()
                || matches!(token, Token::X | Token::Open(_) | Token::Comma | Token::Advantage(_))
        }
    }
}

/// A stat block's `7 (2d6)`, where the number is the mean rounded down, is its dice.
fn stat_blocks(lexemes: &mut Vec<Lexeme>) {
    let mut index = 0;
    while index + 1 < lexemes.len() {
        if let Some(close) = stat_block_at(lexemes, index) {
            let is_added = lexemes.get(close + 1).is_none_or(|next| {
                matches!(next.token, PLUS | MINUS | Token::Word) || next.token.is_check()
            });
            if is_added {
                lexemes.remove(close);
                lexemes.remove(index + 1);
            }
            lexemes.remove(index);
        }
        index += 1;
    }
}

/// Where the stat block that starts at `index` closes.
fn stat_block_at(lexemes: &[Lexeme], index: usize) -> Option<usize> {
    let [mean, open, ref rest @ ..] = lexemes[index..] else { return None };
    let starts_term = matches!(
        lexemes[..index],
        [] | [.., Lexeme { token: PLUS, .. }]
            | [Lexeme { token: Token::Whole(_), .. }, Lexeme { token: Token::X, .. }]
    );
    // With no space, it could be a product.
    if open.token != OPEN || !starts_term || mean.touches(open) {
        return None;
    }
    let Token::Whole(stated) = mean.token else { return None };
    let is_in_sum =
        |lexeme: &&Lexeme| matches!(lexeme.token, Token::Whole(_) | Token::D | PLUS | MINUS);
    let sum = &rest[..rest.iter().take_while(is_in_sum).count()];
    let has_dice = sum.iter().any(|lexeme| lexeme.token == Token::D);
    let is_block = has_dice
        && rest.get(sum.len())?.token == CLOSE
        && doubled_mean(sum)?.div_euclid(2) == stated.into();
    is_block.then_some(index + 2 + sum.len())
}

/// Twice the mean of a sum of dice and numbers, which is whole.
fn doubled_mean(sum: &[Lexeme]) -> Option<i128> {
    use Token::{D, Whole};
    let tokens: Vec<Token> = sum.iter().map(|lexeme| lexeme.token).collect();
    let mut total: i128 = 0;
    for signed in tokens.chunk_by(|_, next| !matches!(*next, PLUS | MINUS)) {
        let (sign, term) = match signed {
            [MINUS, term @ ..] => (-1, term),
            [PLUS, term @ ..] | term => (1, term),
        };
        let doubled = match *term {
            [Whole(number)] => 2 * i128::from(number),
            [D, Whole(sides)] => i128::from(sides) + 1,
            [Whole(count), D, Whole(sides)] => i128::from(count) * (i128::from(sides) + 1),
            _ => return None,
        };
        total = total.checked_add(sign * doubled)?;
    }
    Some(total)
}
