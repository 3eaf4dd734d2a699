//! Builds the syntax tree as the grammar recognizes its parts.

use super::characters::normalize;
use super::edit::edit;
use super::token::{Lexeme, Token, covering};
use crate::dice::tree::{Function, Kind, Node, Operand, Operator, Pool, Sides, Source};
use crate::dice::work::Work;
use crate::dice::{Error, Faces, Number, Problem, Span};

const DIGIT_DICE: std::ops::RangeInclusive<usize> = 2..=6;

/// Something, and where it was typed.
pub(super) type Typed<T> = (T, Span);

/// Notes the first part that is readable but wrong, and lets parsing go on, so that a syntax error
/// further right is still reported first.
pub(super) struct Builder {
    /// The whole message, which corrections are edits of.
    pub text: String,
    pub lexemes: Vec<Lexeme>,
    pub first_error: Option<Error>,
    pub work: Work,
}

/// The signs before a term. An even number of minus signs cancels out.
#[derive(Clone, Copy)]
pub(super) struct Signs {
    negative: bool,
    span: Span,
}

impl Signs {
    pub(super) fn of(signs: &[Lexeme]) -> Self {
        let minuses = signs.iter().filter(|sign| sign.token == Token::Operator(Operator::Subtract));
        Self { negative: minuses.count() % 2 == 1, span: covering(signs) }
    }

    #[inline]
    fn apply(self, node: Node) -> Node {
        if !self.negative {
            return node;
        }
        let span = self.span.to(node.span);
        Node::new(Kind::Negate(Box::new(node)), span)
    }
}

impl Builder {
    pub(super) fn number(&mut self, lexeme: Lexeme) -> Typed<Operand> {
        let Token::Whole(value) = lexeme.token else {
            let digits: String = self.text[lexeme.span.range()].chars().map(normalize).collect();
            let number = self.require(Number::from_decimal(&digits), lexeme.span);
            return (Operand::Fixed(number.unwrap_or(Number::whole(1))), lexeme.span);
        };
        // Its size is checked where it is used, since too many dice is not a math error.
        (Operand::whole(value), lexeme.span)
    }

    pub(super) fn signed((signs, (operand, span)): (Signs, Typed<Operand>)) -> Typed<Operand> {
        let operand = match operand {
            Operand::Fixed(number) if signs.negative => Operand::Fixed(number.negate()),
            other => other,
        };
        (operand, signs.span.to(span))
    }

    pub(super) fn computed((inner, span): Typed<Node>) -> Typed<Operand> {
        (Operand::Computed(Box::new(Node::new(Kind::Parentheses(Box::new(inner)), span))), span)
    }

    /// An operand that stands on its own, outside a dice term.
    pub(super) fn value(&mut self, (operand, span): Typed<Operand>) -> Node {
        self.require_in_range(&operand, span);
        match operand {
            Operand::Computed(node) => *node,
            Operand::Fixed(number) if number.is_negative() => {
                Signs { negative: true, span }.apply(Node::new(Kind::Number(number.negate()), span))
            }
            Operand::Fixed(number) => Node::new(Kind::Number(number), span),
        }
    }

    pub(super) fn dice(&mut self, count: Typed<Operand>, sides: Typed<Sides>) -> Node {
        self.require_constant(&count, Number::to_dice_count);
        if let Sides::Numbered(operand) = &sides.0
            && let Some(number) = self.constant(operand)
        {
            self.require(Faces::numbered(&number), sides.1);
        }
        let span = count.1.to(sides.1);
        let pool = Pool::new(Source::Dice { count: count.0, sides: sides.0 });
        Node::new(Kind::Pool(Box::new(pool)), span)
    }

    /// `dd66`: a die for each digit, which has that digit's place in the text.
    pub(super) fn digits(&mut self, start: Span, digits: Span) -> Node {
        let whole = start.to(digits);
        let dice = self.typed(digits).char_indices().map(|(at, digit)| {
            let sides = normalize(digit).to_digit(10).filter(|&sides| sides >= 2)?;
            let sides = Sides::Numbered(Operand::whole(sides.into()));
            let pool = Pool::new(Source::Dice { count: Operand::whole(1), sides });
            let place = digits.start() + at;
            Some(Node::new(Kind::Pool(Box::new(pool)), Span::new(place, place + digit.len_utf8())))
        });
        match dice.collect::<Option<Vec<_>>>() {
            Some(dice) if DIGIT_DICE.contains(&dice.len()) => {
                Node::new(Kind::Call(Function::Digits, dice.into()), whole)
            }
            _ => {
                let one_die = edit(&self.text, &[(start, "")]);
                self.refuse(Problem::BadDigits.at(whole).suggesting([one_die]));
                Node::new(Kind::Number(Number::whole(1)), whole)
            }
        }
    }

    pub(super) fn listed(&mut self, faces: Vec<Typed<Operand>>) -> Sides {
        let faces = faces.into_iter().map(|(face, span)| {
            let face = match face {
                Operand::Fixed(number) => number.to_face(),
                Operand::Computed(_) => Err(Problem::BadAmount),
            };
            self.require(face, span).unwrap_or_default()
        });
        Sides::Listed(faces.collect())
    }

    pub(super) fn call(&mut self, name: Typed<Function>, arguments: Typed<Vec<Node>>) -> Node {
        let span = name.1.to(arguments.1);
        if !name.0.accepts(arguments.0.len()) {
            self.refuse(Problem::WrongArguments.at(span));
            return Node::new(Kind::Number(Number::whole(1)), span);
        }
        Node::new(Kind::Call(name.0, arguments.0.into()), span)
    }

    pub(super) fn group((members, span): Typed<Vec<Node>>) -> Node {
        Node::new(Kind::Pool(Box::new(Pool::new(Source::Subtotals(members)))), span)
    }

    pub(super) fn binary(left: Node, (operator, right): (Operator, Node)) -> Node {
        let span = left.span.to(right.span);
        Node::new(Kind::Binary(operator, Box::new([left, right])), span)
    }

    /// Power binds to the right, and before the signs on its left.
    #[inline]
    pub(super) fn power(base: (Signs, Node), exponents: Vec<(Signs, Node)>) -> Node {
        let raise = |exponent: Option<Node>, (signs, base): (Signs, Node)| match exponent {
            Some(exponent) => signs.apply(Self::binary(base, (Operator::Power, exponent))),
            None => signs.apply(base),
        };
        raise(exponents.into_iter().rfold(None, |so_far, next| Some(raise(so_far, next))), base)
    }

    pub(super) fn refuse(&mut self, error: Error) {
        self.first_error.get_or_insert(error);
    }

    pub(super) fn require<T>(&mut self, result: Result<T, Problem>, span: Span) -> Option<T> {
        result.map_err(|problem| self.refuse(problem.at(span))).ok()
    }

    pub(super) fn require_in_range(&mut self, operand: &Operand, span: Span) {
        if let Operand::Fixed(number) = operand
            && let Some(whole) = number.as_whole()
        {
            self.require(Number::checked(whole.into()), span);
        }
    }

    /// Applies `rule` now if the operand needs no dice. The evaluator applies it otherwise.
    pub(super) fn require_constant<T>(
        &mut self,
        (operand, span): &Typed<Operand>,
        rule: impl Fn(&Number) -> Result<T, Problem>,
    ) {
        if let Some(number) = self.constant(operand) {
            self.require(rule(&number), *span);
        }
    }

    #[inline]
    pub(super) fn constant(&mut self, operand: &Operand) -> Option<Number> {
        operand.constant(&self.work).map_err(|error| self.refuse(error)).ok().flatten()
    }

    pub(super) fn typed(&self, span: Span) -> &str {
        self.text.get(span.range()).unwrap_or_default()
    }
}
