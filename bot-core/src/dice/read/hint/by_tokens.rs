//! The hints that depend on how a roll was typed.

use super::{Edits, Subject};
use crate::dice::compound::Compound;
use crate::dice::read::respell::stands_for_d;
use crate::dice::read::token::{Lexeme, MINUS, PLUS, Token, covering};
use crate::dice::tree::{Comparison, Operator};

const PERCENT: Token = Token::Operator(Operator::Remainder);
const SLASH: Token = Token::Operator(Operator::Divide);

/// Percentile games roll under, so their advantage is the lower die.
pub(super) fn leading_sign(roll: &Subject<'_>) -> Vec<Edits> {
    let [sign, d, sides, ..] = *roll.lexemes else { return Vec::new() };
    let dice = match (sign.token, d.token, sides.token) {
        (PLUS, Token::D, Token::Whole(20)) => "2d20kh1",
        (MINUS, Token::D, Token::Whole(20)) => "2d20kl1",
        (PLUS, Token::D, PERCENT | Token::Whole(100)) => "2d100kl1",
        (MINUS, Token::D, PERCENT | Token::Whole(100)) => "2d100kh1",
        _ => return Vec::new(),
    };
    vec![vec![(sign.place.to(sides.place), dice.to_owned())]]
}

pub(super) fn range(roll: &Subject<'_>) -> Vec<Edits> {
    let [first, dash, last] = *roll.lexemes else { return Vec::new() };
    let dice = match (first.token, dash.token, last.token) {
        (Token::Whole(1), MINUS, Token::Whole(high @ 2..)) => format!("1d{high}"),
        (Token::Whole(low), MINUS, Token::Whole(high)) if low < high => {
            format!("1d{}{:+}", high - low + 1, low - 1)
        }
        _ => return Vec::new(),
    };
    vec![vec![(first.place.to(last.place), dice)]]
}

/// With a count, as in `1d66`, the sender knows that it is one die.
pub(super) fn digits(roll: &Subject<'_>) -> Vec<Edits> {
    let mut edits = Edits::new();
    for (index, pair) in roll.lexemes.windows(2).enumerate() {
        let before = index.checked_sub(1).map(|before| roll.lexemes[before].token);
        let has_count = matches!(before, Some(Token::Whole(_) | Token::Close(_) | Token::D));
        if let (Token::D, Token::Whole(66 | 666), false) = (pair[0].token, pair[1].token, has_count)
        {
            edits.push((pair[0].place, "dd".to_owned()));
        }
    }
    vec![edits]
}

/// A loss of sanity, `1D3/1D10`, or a round of attacks, `+9/+4/-1`. What follows the last of them,
/// such as an AC, is for each.
pub(super) fn slash(roll: &Subject<'_>) -> Vec<Edits> {
    let (mut edits, mut depth, mut part_start) = (Edits::new(), 0, 0);
    let body_end = roll.expression.body.place.end();
    let shared = roll.text.get(body_end..covering(roll.lexemes).end()).unwrap_or_default();
    let in_body = roll.lexemes.iter().take_while(|lexeme| lexeme.place.start() < body_end);
    for (index, lexeme) in in_body.enumerate().skip(1) {
        match roll.lexemes[index - 1].token {
            Token::Open(_) => depth += 1,
            Token::Close(_) => depth -= 1,
            _ => {}
        }
        let (part, after) = (&roll.lexemes[part_start..index], &roll.lexemes[index + 1..]);
        let (SLASH, 0, Some(last), Some(next)) = (lexeme.token, depth, part.last(), after.first())
        else {
            continue;
        };
        if last.touches(*lexeme) && lexeme.touches(*next) && starts_a_roll(after) {
            // By itself, the 1 of `1/1d6` would be a die.
            if let [Lexeme { token: Token::Whole(number), place }] = part {
                edits.push((*place, format!("({number})")));
            }
            edits.push((lexeme.place, format!("{shared}; ")));
            part_start = index + 1;
        }
    }
    vec![edits]
}

fn starts_a_roll(lexemes: &[Lexeme]) -> bool {
    let mut tokens = lexemes.iter().map(|lexeme| lexeme.token);
    matches!(
        (tokens.next(), tokens.next()),
        (Some(Token::D), _)
            | (Some(Token::Whole(_)), Some(Token::D))
            | (Some(PLUS | MINUS), Some(Token::Whole(_)))
    )
}

/// Spaced evenly, as in `d20 + 2 d 4`, the number is meant as a count.
pub(super) fn missing_plus(roll: &Subject<'_>) -> Vec<Edits> {
    let edits = roll.lexemes.windows(4).filter_map(|window| {
        let [sign, number, d, sides] = *window else { return None };
        let is_bonus = matches!((sign.token, number.token), (PLUS | MINUS, Token::Whole(_)));
        (is_bonus && d.token == Token::D && !number.touches(d) && d.touches(sides))
            .then(|| (number.place.until(d.place), "+".to_owned()))
    });
    vec![edits.collect()]
}

pub(super) fn versus_without_d20(roll: &Subject<'_>) -> Vec<Edits> {
    let versus = roll.lexemes.iter().find(|lexeme| lexeme.token == Token::Versus);
    let body = &roll.expression.body;
    let has_other_dice = || body.has_dice() && !body.any_pool(|pool| pool.has_sides(20));
    let Some(versus) = versus.filter(|_| has_other_dice()) else { return Vec::new() };
    [" dc ", " dc<="].map(|check| vec![(versus.place, check.to_owned())]).into()
}

/// A Swedish die after one with a `d`. Dice Maiden's target is typed in lower case.
pub(super) fn target_or_die(roll: &Subject<'_>) -> Vec<Edits> {
    let letters = roll.lexemes.iter().enumerate().filter(|&(index, letter)| {
        letter.token == Token::Target(Comparison::AtLeast)
            && &roll.text[letter.place.range()] == "T"
            && stands_for_d(roll.text, roll.lexemes, index)
    });
    vec![letters.map(|(_, letter)| (letter.place, "d".to_owned())).collect()]
}

/// Spaced evenly, as in `ac 15+2`, the number is meant for the target.
pub(super) fn bonus_after_target(roll: &Subject<'_>) -> Vec<Edits> {
    let checked = match roll.expression.compound() {
        Some(Compound::Saves { save, .. }) => save,
        _ => roll.expression,
    };
    let Some(check) = &checked.check else { return Vec::new() };
    let in_target = |lexeme: &&Lexeme| check.target.place.range().contains(&lexeme.place.start());
    let target: Vec<Lexeme> = roll.lexemes.iter().filter(in_target).copied().collect();
    let [number, sign, bonus, ..] = target[..] else { return Vec::new() };
    let is_bonus = matches!((number.token, sign.token), (Token::Whole(_), PLUS | MINUS));
    if !is_bonus || number.touches(sign) || !sign.touches(bonus) {
        return Vec::new();
    }
    let place = number.place.after().to(check.target.place);
    let moved = roll.text[place.range()].to_owned();
    vec![vec![(checked.body.place.after(), moved), (place, String::new())]]
}
