//! Refuses what reads as a rule, but not as the one that was meant.

use super::value::Draft;
use crate::basics::characters::is_blank;
use crate::basics::{Error, Operator, Place, PoolFunction, Problem, Relation};
use crate::syntax::{Keyword, Term, TermKind, Token};
use crate::tree::{Operation, Sort, Value};

impl Draft<'_> {
    /// `x = 7-9` would subtract, and `x = 5 or 6` would always hold.
    pub(super) fn doubt_test(&self, sign: Token, [left, right]: &[Term; 2]) -> Result<(), Error> {
        let (scope, whole) = (self.scope, left.place.to(right.place));
        let is_number = |term: &Term| matches!(term.kind, TermKind::Number(_));
        match (sign, &left.kind, &right.kind) {
            (Token::Test(Relation::Equal), _, TermKind::Chain(low, rest)) => {
                let [(Operator::Subtract, high)] = &rest[..] else { return Ok(()) };
                if is_number(low) && is_number(high) && !scope.typed(right.place).contains(is_blank)
                {
                    let [tested, low, high] = [left, low, high].map(|term| scope.typed(term.place));
                    let band = format!("{tested} >= {low} and {tested} <= {high}");
                    return Err(Problem::SubtractOrRange
                        .at(right.place)
                        .suggesting([scope.replaced(whole, &band)]));
                }
            }
            (Token::Keyword(Keyword::And | Keyword::Or), before, TermKind::Number(_)) => {
                let mut error = Problem::HalfATest.at(right.place);
                if let TermKind::Joined(Token::Test(_), sides) = before {
                    let start = scope.typed(Place::new(left.place.start(), sides[1].place.start()));
                    let test = format!("{start}{}", scope.typed(right.place));
                    error = error.suggesting([scope.replaced(right.place, &test)]);
                }
                return Err(error);
            }
            _ => {}
        }
        Ok(())
    }

    /// `highest(a, b)` is more likely the higher of two values than `b` dice of `a`.
    pub(super) fn keep_or_compare(
        &self,
        function: PoolFunction,
        word: Place,
        arguments: &[Term],
        has_pools: bool,
    ) -> Error {
        let all = arguments[0].place.to(arguments[arguments.len() - 1].place);
        let math = if function == PoolFunction::Highest { "max" } else { "min" };
        let mut readings = vec![self.scope.replaced(word, math)];
        if has_pools {
            readings.push(self.scope.replaced(all, &format!("join({})", self.scope.typed(all))));
        }
        Problem::KeepOrCompare.at(arguments[1].place).suggesting(readings)
    }

    /// A test on several dice could count them or add them up.
    pub(super) fn pool_for_number(&self, pool: &Value, test: Place) -> Error {
        let wrapped = |function: &str, place| {
            self.scope.replaced(place, &format!("{function}({})", self.scope.typed(place)))
        };
        let readings = match pool.operation {
            Operation::Call(PoolFunction::Matched | PoolFunction::Unique | PoolFunction::Only) => {
                [wrapped("count", pool.place), wrapped("sum", pool.place)]
            }
            Operation::Call(PoolFunction::Sets) => {
                [wrapped("highest", pool.place), wrapped("count", test)]
            }
            _ => [wrapped("count", test), wrapped("sum", pool.place)],
        };
        Problem::PoolForNumber.at(test).suggesting(readings)
    }

    /// In `Hit, otherwise: Miss`, the second outcome would be words of the first.
    pub(super) fn doubt_words(&self, words: Place) -> Result<(), Error> {
        let typed = self.scope.typed(words);
        let before_colon = &typed[..typed.find(':').unwrap_or(0)];
        let mut at = 0;
        for word in before_colon.split_inclusive(|c: char| !c.is_alphabetic()) {
            let bare = word.trim_end_matches(|c: char| !c.is_alphabetic());
            if Keyword::of(bare).is_some_and(starts_outcome) || as_keyword(bare).is_some() {
                let own = typed[..at].trim_end_matches(|c| is_blank(c) || ",.·/".contains(c));
                let gap = Place::new(words.start() + own.len(), words.start() + at);
                let next = Place::new(gap.end(), gap.end() + bare.len());
                return Err(Problem::OutcomeLine
                    .at(next)
                    .suggesting([self.scope.replaced(gap, "; ")]));
            }
            at += word.len();
        }
        Ok(())
    }

    /// `skull x3` would be one face with two symbols, and a list without commas one face in all.
    pub(super) fn doubt_face(&self, words: &[Place], is_only_face: bool) -> Result<(), Error> {
        for pair in words.windows(2) {
            let times = self.scope.typed(pair[1]).strip_prefix(['x', 'X', 'х']);
            if let Some(times) = times.filter(|times| times.parse::<u32>().is_ok()) {
                let fixed = self.scope.replaced(pair[0].after().to(pair[1]), &format!("*{times}"));
                return Err(Problem::SymbolFaces.at(pair[1]).suggesting([fixed]));
            }
        }
        if let [first, .., last] = words
            && is_only_face
        {
            let faces: Vec<_> = words.iter().map(|&word| self.scope.typed(word)).collect();
            let all = first.to(*last);
            return Err(Problem::SymbolFaces
                .at(all)
                .suggesting([self.scope.replaced(all, &faces.join(", "))]));
        }
        Ok(())
    }
}

/// Whether `amount` can only be how many dice of `pool` to keep. Brackets make it so.
pub(super) fn is_amount_of(amount: &Value, pool: &Value) -> bool {
    amount.operation == Operation::Bracket
        || amount.operation == Operation::Number(1.into())
        || (pool.sort == Sort::Pool && !amount.is_pool())
}

/// Our word for one that starts an outcome in programming languages.
pub(super) fn as_keyword(word: &str) -> Option<&'static str> {
    match &*word.to_lowercase() {
        "if" | "elif" => Some("when"),
        "else" => Some("otherwise"),
        _ => None,
    }
}

fn starts_outcome(keyword: Keyword) -> bool {
    matches!(keyword, Keyword::When | Keyword::Fail | Keyword::Flag | Keyword::Otherwise)
}
