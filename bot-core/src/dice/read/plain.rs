//! A shortcut for what most rolls are: a sum of dice and whole numbers, such as `2d20kh1 + 1d4 + 5`.
//!
//! It reads bytes, with no lexer and no errors. Whatever it does not accept goes to the full
//! grammar, which gives the same tree for all that it does accept.

use chumsky::prelude::*;

use crate::dice::tree::{
    End, Expression, Kind, Modifier, Node, Operand, Operator, Pool, Selection, Sides, Source,
};
use crate::dice::{Number, Place};

use super::build::Builder;

/// No number this short passes a limit on sides or on size.
const MOST_DIGITS: usize = 9;

pub(super) fn read(text: &str) -> Option<Expression> {
    // Giving up at once is cheaper than giving up halfway.
    if !text
        .bytes()
        .all(|byte| matches!(byte, b'0'..=b'9' | b'd' | b'k' | b'h' | b'l' | b'+' | b'-' | b' '))
    {
        return None;
    }
    let operator = select! { b'+' => Operator::Add, b'-' => Operator::Subtract };
    let spaces = just(b' ').repeated();
    let terms = operator.padded_by(spaces).then(dice().or(number())).repeated();
    let body = dice().foldl(terms, Builder::binary).parse(text.as_bytes()).into_output()?;
    Some(Expression::plain(body))
}

fn dice<'t>() -> impl Parser<'t, &'t [u8], Node> {
    let end = select! { b'h' => End::High, b'l' => End::Low };
    let keep = just(b'k').ignore_then(end).map(Selection::Keep);
    let selection = keep.or(just(b'd').ignore_then(end).map(Selection::Drop)).then(whole());
    let sides = just(b'd').ignore_then(whole().filter(|&sides| sides > 0));
    group((whole().or_not(), sides, selection.or_not())).map_with(|(count, sides, selection), e| {
        let (count, sides) = (Operand::whole(count.unwrap_or(1)), Operand::whole(sides));
        let mut pool = Box::new(Pool::new(Source::Dice { count, sides: Sides::Numbered(sides) }));
        if let Some((selection, amount)) = selection {
            pool.modifiers = vec![Modifier::Select(selection, Operand::whole(amount))];
        }
        node(Kind::Pool(pool), e.span())
    })
}

fn number<'t>() -> impl Parser<'t, &'t [u8], Node> {
    whole().map_with(|value, e| node(Kind::Number(Number::whole(value)), e.span()))
}

fn whole<'t>() -> impl Parser<'t, &'t [u8], i64> {
    let digit = select! { digit @ b'0'..=b'9' => i64::from(digit - b'0') };
    digit.foldl(digit.repeated().at_most(MOST_DIGITS - 1), |value, digit| 10 * value + digit)
}

fn node(kind: Kind, place: SimpleSpan) -> Node {
    Node::new(kind, Place::new(place.start, place.end))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Limits;
    use crate::dice::read::message;
    use crate::dice::work::{READING_STEPS, Work};

    #[test]
    fn it_reads_nothing_differently_from_the_full_grammar() {
        let pieces = ["d", "2d6", "d20", "0", "101", "999999999", "kh", "dl1", "+", " - ", " "];
        let (mut texts, mut accepted) = (vec![String::new()], 0);
        for _ in 0..5 {
            texts = texts
                .iter()
                .flat_map(|text| pieces.map(|piece| format!("{text}{piece}")))
                .collect();
            for text in texts.iter().filter(|text| read(text).is_some()) {
                // The debug form has the places, which equality leaves out.
                let work = || Work::new(READING_STEPS);
                let [short, full] = [message::read, message::read_in_full]
                    .map(|read| format!("{:?}", read(text, &Limits::default(), &work())));
                assert_eq!(short, full, "{text}");
                accepted += 1;
            }
        }
        assert!(accepted > 1_000);
    }
}
