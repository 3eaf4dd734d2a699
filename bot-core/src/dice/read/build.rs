//! Builds the syntax tree as the grammar recognizes its parts.

use super::characters::normalize;
use super::edit::edit;
use super::token::{Lexeme, Token, covering};
use crate::dice::tree::{Function, Kind, Node, Operand, Operator, Pool, Sides, Source};
use crate::dice::work::{Work, cost};
use crate::dice::{Error, Faces, Number, Place, Problem};

const MOST_COPIES: i64 = 100;
const DIGIT_DICE: std::ops::RangeInclusive<usize> = 2..=6;

/// Something, and where it was typed.
pub(super) type Typed<T> = (T, Place);

/// Notes the first part that is readable but wrong, and lets parsing go on, so that a syntax error
/// further right is still reported first.
pub(super) struct Builder {
    /// The whole message, which corrections are edits of.
    pub text: String,
    pub lexemes: Vec<Lexeme>,
    /// How many of them some rule has matched.
    pub reached: usize,
    pub first_error: Option<Error>,
    pub work: Work,
}

/// The signs before a term. An even number of minus signs cancels out.
#[derive(Clone, Copy)]
pub(super) struct Signs {
    negative: bool,
    place: Place,
}

impl Signs {
    pub(super) fn of(signs: &[Lexeme]) -> Self {
        let minuses = signs.iter().filter(|sign| sign.token == Token::Operator(Operator::Subtract));
        Self { negative: minuses.count() % 2 == 1, place: covering(signs) }
    }

    #[inline]
    pub(super) fn apply(self, node: Node) -> Node {
        if !self.negative {
            return node;
        }
        let place = self.place.to(node.place);
        Node::new(Kind::Negate(Box::new(node)), place)
    }
}

impl Builder {
    pub(super) fn number(&mut self, lexeme: Lexeme) -> Typed<Operand> {
        let Token::Whole(value) = lexeme.token else {
            let digits: String = self.text[lexeme.place.range()].chars().map(normalize).collect();
            let number = self.require(Number::from_decimal(&digits), lexeme.place);
            return (Operand::Fixed(number.unwrap_or(Number::whole(1))), lexeme.place);
        };
        // Its size is checked where it is used, since too many dice is not a math error.
        (Operand::whole(value), lexeme.place)
    }

    pub(super) fn signed((signs, (operand, place)): (Signs, Typed<Operand>)) -> Typed<Operand> {
        let operand = match operand {
            Operand::Fixed(number) if signs.negative => Operand::Fixed(number.negate()),
            other => other,
        };
        (operand, signs.place.to(place))
    }

    pub(super) fn computed((inner, place): Typed<Node>) -> Typed<Operand> {
        (Operand::Computed(Box::new(Node::new(Kind::Parentheses(Box::new(inner)), place))), place)
    }

    /// An operand that stands on its own, outside a dice term.
    pub(super) fn value(&mut self, (operand, place): Typed<Operand>) -> Node {
        self.require_in_range(&operand, place);
        match operand {
            Operand::Computed(node) => *node,
            Operand::Fixed(number) if number.is_negative() => Signs { negative: true, place }
                .apply(Node::new(Kind::Number(number.negate()), place)),
            Operand::Fixed(number) => Node::new(Kind::Number(number), place),
        }
    }

    pub(super) fn dice(&mut self, count: Typed<Operand>, sides: Typed<Sides>) -> Node {
        self.require_constant(&count, Number::to_dice_count);
        if let Sides::Numbered(operand) = &sides.0
            && let Some(number) = self.constant(operand)
        {
            self.require(Faces::numbered(&number), sides.1);
        }
        let place = count.1.to(sides.1);
        let pool = Pool::new(Source::Dice { count: count.0, sides: sides.0 });
        Node::new(Kind::Pool(Box::new(pool)), place)
    }

    /// `dd66`: a die for each digit, which has that digit's place in the text.
    pub(super) fn digits(&mut self, start: Place, digits: Place) -> Node {
        let whole = start.to(digits);
        let dice = self.typed(digits).char_indices().map(|(at, digit)| {
            let sides = normalize(digit).to_digit(10).filter(|&sides| sides >= 2)?;
            let sides = Sides::Numbered(Operand::whole(sides.into()));
            let pool = Pool::new(Source::Dice { count: Operand::whole(1), sides });
            let first = digits.start() + at;
            Some(Node::new(Kind::Pool(Box::new(pool)), Place::new(first, first + digit.len_utf8())))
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
        let faces = faces.into_iter().map(|(face, place)| {
            let face = match face {
                Operand::Fixed(number) => number.to_face(),
                Operand::Computed(_) => Err(Problem::BadAmount),
            };
            self.require(face, place).unwrap_or_default()
        });
        Sides::Listed(faces.collect())
    }

    pub(super) fn call(&mut self, name: Typed<Function>, arguments: Typed<Vec<Node>>) -> Node {
        let place = name.1.to(arguments.1);
        if !name.0.accepts(arguments.0.len()) {
            self.refuse(Problem::WrongArguments.at(place));
            return Node::new(Kind::Number(Number::whole(1)), place);
        }
        Node::new(Kind::Call(name.0, arguments.0.into()), place)
    }

    pub(super) fn group((members, place): Typed<Vec<Node>>) -> Node {
        Node::new(Kind::Pool(Box::new(Pool::new(Source::Subtotals(members)))), place)
    }

    pub(super) fn copies(&mut self, (times, place): Typed<i64>, member: Node) -> Vec<Node> {
        let mut nodes = 0;
        member.visit(&mut |_| nodes += 1);
        let times = match times {
            ..2 => Err(Problem::BadRepeat),
            _ if times > MOST_COPIES => Err(Problem::TooManyRolls(MOST_COPIES as u64)),
            _ => self.work.spend(times as usize * nodes * cost::TERM).map(|()| times as usize),
        };
        vec![member; self.require(times, place).unwrap_or(1)]
    }

    pub(super) fn binary(left: Node, (operator, right): (Operator, Node)) -> Node {
        let place = left.place.to(right.place);
        Node::new(Kind::Binary(operator, Box::new([left, right])), place)
    }

    /// Power binds to the right, and before the signs on its left.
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

    pub(super) fn require<T>(&mut self, result: Result<T, Problem>, place: Place) -> Option<T> {
        result.map_err(|problem| self.refuse(problem.at(place))).ok()
    }

    pub(super) fn require_in_range(&mut self, operand: &Operand, place: Place) {
        if let Operand::Fixed(number) = operand
            && let Some(whole) = number.as_whole()
        {
            self.require(Number::checked(whole.into()), place);
        }
    }

    /// Applies `rule` now if the operand needs no dice. The evaluator applies it otherwise.
    pub(super) fn require_constant<T>(
        &mut self,
        (operand, place): &Typed<Operand>,
        rule: impl Fn(&Number) -> Result<T, Problem>,
    ) {
        if let Some(number) = self.constant(operand) {
            self.require(rule(&number), *place);
        }
    }

    #[inline]
    pub(super) fn constant(&mut self, operand: &Operand) -> Option<Number> {
        operand.constant(&self.work).map_err(|error| self.refuse(error)).ok().flatten()
    }

    pub(super) fn typed(&self, place: Place) -> &str {
        self.text.get(place.range()).unwrap_or_default()
    }
}
