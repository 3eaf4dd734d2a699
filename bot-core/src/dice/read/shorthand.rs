//! What people type around the notation: repeats, `adv` and `dis`, and bare numbers.

use super::edit::edit;
use super::token::{Bracket, Lexeme, MINUS, OPEN, PLUS, Token, covering};
use crate::dice::tree::{End, Expression, Modifier, Operand, Selection, Source};
use crate::dice::{Error, Place, Problem};

/// How the notation of a roll was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spelling {
    Nothing,
    BareNumbers,
    Notation,
}

/// Removes a leading `6x` or `6 `, and returns the number with its place.
pub(super) fn take_repeat(
    text: &str,
    lexemes: &mut Vec<Lexeme>,
) -> Result<Option<(i64, Place)>, Error> {
    refuse_trailing_repeat(text, lexemes)?;
    let [Lexeme { token: Token::Whole(times), place }, second, ref rest @ ..] = lexemes[..] else {
        return Ok(None);
    };
    let has_dice = || rest.iter().any(|lexeme| lexeme.token.rolls_dice());
    let spaced = !place.until(second.place).is_empty();
    let length = match (second.token, rest.first().map(|lexeme| lexeme.token)) {
        (Token::X, Some(OPEN)) if has_dice() => {
            return Err(repeat_or_multiply(text, place, rest));
        }
        (OPEN, _) if spaced && has_dice() => {
            let error = repeat_or_multiply(text, place, &lexemes[1..]);
            // A stat block whose mean is a little off.
            let dice_alone = edit(text, &[(place.to(second.place.before()), "")]);
            let readings = [error.suggestions(), &[dice_alone]].concat();
            return Err(error.suggesting(readings));
        }
        (Token::X, Some(PLUS)) if !has_dice() => {
            let gap = place.until(rest[0].place);
            let readings = ["x d20", "*"].map(|reading| edit(text, &[(gap, reading)]));
            return Err(Problem::RepeatOrMultiply.at(second.place).suggesting(readings));
        }
        (Token::X, _) if has_dice() => 2,
        // Without the dice after it, `1 20 +5` is a d20.
        (Token::Whole(4 | 6 | 8 | 10 | 12 | 20 | 100), Some(PLUS | MINUS))
            if rest.iter().any(|lexeme| lexeme.token == Token::D) =>
        {
            let readings = ["d", "x "].map(|join| edit(text, &[(place.until(second.place), join)]));
            return Err(Problem::RepeatOrDice.at(place.to(second.place)).suggesting(readings));
        }
        (
            Token::Whole(_) | Token::Decimal | Token::Function(_) | Token::Open(Bracket::Curly),
            _,
        ) if spaced && rest.iter().any(|lexeme| lexeme.token == Token::D) => 1,
        _ => return Ok(None),
    };
    lexemes.drain(..length);
    Ok(Some((times, place)))
}

/// Dice Maiden's `dndstats` is `6x 4d6kh3`. Returns the repeat.
pub(super) fn expand_ability_scores(text: &str, lexemes: &mut Vec<Lexeme>) -> Option<(i64, Place)> {
    let [Lexeme { token: Token::Word, place }] = lexemes[..] else { return None };
    text[place.range()].eq_ignore_ascii_case("dndstats").then(|| {
        let tokens = [
            Token::Whole(4),
            Token::D,
            Token::Whole(6),
            Token::Select(Selection::Keep(End::High)),
            Token::Whole(3),
        ];
        *lexemes = tokens.map(|token| Lexeme { token, place }).into();
        (6, place)
    })
}

/// `2x(1d6+3)`, where `rest` starts at the bracket.
fn repeat_or_multiply(text: &str, times: Place, rest: &[Lexeme]) -> Error {
    let gap = times.until(covering(rest));
    let mut depth = 0;
    let closer = rest.iter().position(|lexeme| {
        depth += i32::from(lexeme.token == OPEN);
        depth -= i32::from(lexeme.token == Token::Close(Bracket::Round));
        depth == 0
    });
    let repeated = match rest {
        [open, inner, .., close] if closer == Some(rest.len() - 1) && inner.token != OPEN => {
            edit(text, &[(gap.to(open.place), "x "), (close.place, "")])
        }
        _ => edit(text, &[(gap, "#")]),
    };
    Problem::RepeatOrMultiply.at(times.to(gap)).suggesting([repeated, edit(text, &[(gap, "*")])])
}

/// `4d6kh3 x6` repeats on some bots. Spaced evenly, as in `1d10x10`, an `x` multiplies.
fn refuse_trailing_repeat(text: &str, lexemes: &[Lexeme]) -> Result<(), Error> {
    for (index, window) in lexemes.windows(3).enumerate() {
        let [before, x @ Lexeme { token: Token::X, .. }, times] = window else { continue };
        let ends =
            |next: &Lexeme| next.token.is_check() || matches!(next.token, Token::Advantage(_));
        if matches!(times.token, Token::Whole(_))
            && !before.place.until(x.place).is_empty()
            && x.place.until(times.place).is_empty()
            && lexemes.get(index + 3).is_none_or(ends)
            && lexemes.iter().any(|lexeme| lexeme.token.rolls_dice())
        {
            let prefix = format!("{}x ", &text[times.place.range()]);
            let whole = before.place.after().to(times.place);
            let repeated = edit(text, &[(covering(lexemes).before(), &prefix), (whole, "")]);
            let multiplied = edit(text, &[(before.place.until(times.place), "*")]);
            let error = Problem::RepeatOrMultiply.at(x.place.to(times.place));
            return Err(error.suggesting([repeated, multiplied]));
        }
    }
    Ok(())
}

/// An `adv` or `dis`, taken out of the notation.
pub(super) struct Advantage {
    end: End,
    place: Place,
    before_check: bool,
}

/// Removes an `adv` or `dis` that stands first, last, or before the check.
pub(super) fn take_advantage(lexemes: &mut Vec<Lexeme>) -> Result<Option<Advantage>, Error> {
    let mut words = lexemes.iter().enumerate().filter_map(|(index, lexeme)| match lexeme.token {
        Token::Advantage(end) => Some((index, end, lexeme.place)),
        _ => None,
    });
    let Some((index, end, place)) = words.next() else { return Ok(None) };
    if let Some((_, _, second)) = words.next() {
        return Err(Problem::AdvantageNeedsD20.at(second));
    }
    let next = lexemes.get(index + 1);
    let before_check = next.is_some_and(|next| next.token.is_check());
    // Words before it are an error, whose corrections have to move it.
    let follows_words = lexemes[..index].iter().any(|lexeme| lexeme.token == Token::Word);
    if follows_words || (index > 0 && next.is_some() && !before_check) {
        return Ok(None);
    }
    lexemes.remove(index);
    Ok(Some(Advantage { end, place, before_check }))
}

impl Advantage {
    pub(super) fn apply(self, expression: &mut Expression) -> Result<(), Error> {
        let mut d20s = Vec::new();
        expression.body.d20_pools(&mut d20s);
        if let Some(check) = expression.check.as_mut().filter(|_| !self.before_check) {
            check.target.d20_pools(&mut d20s);
        }
        // A plain d20 goes before one with a reroll.
        let has_plain = d20s.iter().any(|pool| pool.is_lone_die());
        d20s.retain(|pool| if has_plain { pool.is_lone_die() } else { pool.is_one_die() });
        let [pool] = &mut d20s[..] else { return Err(Problem::AdvantageNeedsD20.at(self.place)) };
        if let Source::Dice { count, .. } = &mut pool.source {
            *count = Operand::whole(2);
        }
        // After a clamp the dice could tie, and the wrong one would be the natural die.
        let last_reroll = pool.modifiers.iter().rposition(|m| matches!(m, Modifier::Reroll { .. }));
        let keep = Modifier::Select(Selection::Keep(self.end), Operand::whole(1));
        pool.modifiers.insert(last_reroll.map_or(0, |index| index + 1), keep);
        Ok(())
    }
}

/// Alone, `20` is a d20. In `2 > 1` the number is more likely just a number.
pub(super) fn refuse_tested_number(text: &str, lexemes: &[Lexeme]) -> Result<(), Error> {
    let (number, test, rest) = match *lexemes {
        [number, test, ref rest @ ..] if matches!(number.token, Token::Whole(_)) => {
            (number, test, rest)
        }
        _ => return Ok(()),
    };
    let as_die = || edit(text, &[(number.place.before(), "d")]);
    let readings = match test.token {
        Token::Compare(_) => vec![as_die()],
        Token::Target(_) => {
            vec![edit(text, &[(number.place.after().to(test.place), "d")]), as_die()]
        }
        _ => return Ok(()),
    };
    let whole = number.place.to(rest.last().unwrap_or(&test).place);
    Err(Problem::NumberOrDie.at(whole).suggesting(readings))
}

/// Spells out the dice in ``, `20`, `4 6`, `1 20 -3` and `+5`, also before a check.
pub(super) fn expand_bare_numbers(lexemes: &mut Vec<Lexeme>, start: usize) -> Spelling {
    use Token::{D, Whole};
    let is_bare = |token| matches!(token, Whole(_) | PLUS | MINUS);
    let length = lexemes.iter().take_while(|lexeme| is_bare(lexeme.token)).count();
    let ends_here = |next: &Lexeme| {
        next.token.is_check() || matches!(next.token, Token::Compare(_) | Token::Target(_))
    };
    if !lexemes
        .get(length)
        .is_none_or(|next| ends_here(next) && (length > 0 || next.token.is_check()))
    {
        return Spelling::Notation;
    }
    let tokens: Vec<Token> = lexemes[..length].iter().map(|lexeme| lexeme.token).collect();
    let (insertions, spelling): (&[(usize, Token)], _) = match tokens[..] {
        [] => (&[(0, Whole(20)), (0, D)], Spelling::Nothing),
        [PLUS | MINUS, Whole(_)] => (&[(0, Whole(20)), (0, D)], Spelling::Notation),
        [Whole(_)] => (&[(0, D)], Spelling::BareNumbers),
        [Whole(_), Whole(_)] => (&[(1, D)], Spelling::BareNumbers),
        [Whole(_), Whole(_), PLUS | MINUS, Whole(_)] => (&[(1, D)], Spelling::BareNumbers),
        [Whole(_), Whole(_), Whole(_)] => (&[(2, PLUS), (1, D)], Spelling::BareNumbers),
        _ => return Spelling::Notation,
    };
    let has_check = length < lexemes.len();
    for &(index, token) in insertions {
        let place = lexemes.get(index).map_or(Place::new(start, start), |next| next.place.before());
        lexemes.insert(index, Lexeme { token, place });
    }
    if has_check { Spelling::Notation } else { spelling }
}
