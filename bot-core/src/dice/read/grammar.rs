//! The grammar of one roll, over tokens. [`Builder`] gives each rule its meaning.
//!
//! ```text
//! clause   = tested (("vs" | "dc" compare?) tested)*
//! tested   = sum ((compare | "t" | "tl") target suffix* ("f" compare? target)? suffix*)?
//! sum      = product (("+" | "-") product)*
//! product  = power (("*" | "x" | "/" | "%") power)*
//! power    = ("+" | "-")* term ("**" power)?
//! term     = atom suffix*
//! atom     = operand sides? | sides | "dd" digits | call | "{" (clauses | copies clause) "}"
//! call     = function "(" clauses ")"
//! sides    = "d" (operand | "%" | "F" | "[" signed ("," signed)* "]")
//! suffix   = modifier | tag
//! operand  = number | "(" clause ")" | "[[" clause "]]"
//! target   = signed | call
//! signed   = operand | ("+" | "-") number
//! ```
//!
//! It also reads forms that are always refused, such as `4d6d1` and arithmetic after a test, so
//! that the builder can say what is wrong with them.

use chumsky::extra::SimpleState;
use chumsky::input::MapExtra;
use chumsky::prelude::*;

use super::build::{Builder, Signs, Typed};
use super::check::{Clause, Tested, TypedCheck, TypedTest};
use super::suffix::{Argument, Suffix};
use super::token::{Bracket, Lexeme, Token, covering};
use crate::dice::Place;
use crate::dice::tree::{CheckKind, Comparison, Function, Node, Operand, Operator, Sides};
use crate::dice::work::cost;

/// Parses the builder's lexemes, or returns the index of the first one that does not fit.
pub(super) fn parse(builder: &mut SimpleState<Builder>) -> Result<Clause, usize> {
    thread_local! {
        static GRAMMAR: Boxed<'static, 'static, Input, Clause, Extra> = clause().boxed();
    }
    let input = SLOTS.get(..builder.lexemes.len()).ok_or(0_usize)?;
    let result = GRAMMAR.with(|grammar| grammar.parse_with_state(input, builder));
    result.into_output().ok_or(builder.reached)
}

/// A parser that borrows its input has to be built anew for each input, which costs more than
/// parsing it. So this one steps through empty slots, and finds each slot's lexeme in its state.
type Input = &'static [()];
static SLOTS: [(); 1 << 16] = [(); 1 << 16];

/// Errors carry nothing, which makes each failed alternative cheap. [`pick`] notes how far it got.
type Extra = extra::Full<EmptyErr, SimpleState<Builder>, ()>;
type Progress<'p> = MapExtra<'static, 'p, Input, Extra>;

trait Rule<O>: Parser<'static, Input, O, Extra> + Clone + 'static {}
impl<O, P: Parser<'static, Input, O, Extra> + Clone + 'static> Rule<O> for P {}

fn clause() -> impl Rule<Clause> {
    recursive(|clause| {
        let nested = clause.map_with(|clause, e: &mut Progress<'_>| e.state().nested(clause));
        let operand = operand(nested.clone());
        let call = call(nested.clone()).boxed();
        let target = target(operand.clone(), call.clone()).boxed();
        let suffix =
            next_is(may_start_suffix).ignore_then(suffix(operand.clone(), target.clone()).boxed());
        let term = paid()
            .ignore_then(atom(operand, call, nested))
            .foldl_with(suffix.clone().repeated(), |node, suffix, e| {
                Builder::suffixed(e.state(), node, suffix)
            });
        let tested = tested(sum(term).boxed(), target, suffix.repeated().collect());
        let checks = (check().then(tested.clone())).map(|((kind, place), target)| TypedCheck {
            kind,
            place,
            target,
        });
        let checks = next_is(Token::is_check).ignore_then(checks.repeated().collect().boxed());
        (tested.then(checks.or_not()))
            .map(|(body, checks)| Clause { body, checks: checks.unwrap_or_default() })
    })
}

fn check() -> impl Rule<(CheckKind, Place)> {
    let dc = token(Token::Dc).then(comparison().or_not()).map(|(place, comparison)| {
        (CheckKind::Dc(comparison.unwrap_or(Comparison::AtLeast)), place)
    });
    token(Token::Versus).map(|place| (CheckKind::Versus, place)).or(dc)
}

fn tested(
    sum: impl Rule<Node>,
    target: impl Rule<Typed<Operand>>,
    suffixes: impl Rule<Vec<Suffix>>,
) -> impl Rule<Tested> {
    let sign = pick(|lexeme| match lexeme.token {
        Token::Compare(comparison) | Token::Target(comparison) => Some((comparison, lexeme.place)),
        _ => None,
    });
    let failure = token(Token::F).ignore_then(comparison().or_not()).then(target.clone());
    let test = group((sign, target, suffixes.clone(), failure.or_not(), suffixes))
        .map_with(|(sign, target, mut suffixes, failure, more), e| {
            suffixes.extend(more);
            let (place, arithmetic) = (covering(matched(e)), None);
            Box::new(TypedTest { sign, target, failure, suffixes, place, arithmetic })
        })
        .boxed();
    let more = operator(|_| true).then(sum.clone()).then(test.clone().or_not());
    let arithmetic = more.repeated().at_least(1).map_with(|(), e| covering(matched(e)));
    let test = test.then(arithmetic.or_not()).map(|(mut test, arithmetic)| {
        test.arithmetic = arithmetic;
        test
    });
    let is_sign = |token| matches!(token, Token::Compare(_) | Token::Target(_));
    sum.then(next_is(is_sign).ignore_then(test).or_not()).map(|(sum, test)| Tested { sum, test })
}

fn sum(term: impl Rule<Node>) -> impl Rule<Node> {
    use Operator::{Add, Divide, Multiply, Power, Remainder, Subtract};
    let signs = sign().repeated().map_with(|(), e| Signs::of(matched(e)));
    let signed = signs.then(term).boxed();
    let exponents = operator(|op| op == Power).ignore_then(signed.clone()).repeated().collect();
    let exponents = next_is(|token| token == Token::Operator(Power)).ignore_then(exponents.boxed());
    let power = signed.then(exponents.or_not()).map(|(base, exponents)| match exponents {
        Some(exponents) => Builder::power(base, exponents),
        None => base.0.apply(base.1),
    });
    let factors = operator(|op| matches!(op, Multiply | Divide | Remainder)).then(power.clone());
    let product = power.foldl(factors.repeated(), Builder::binary);
    let terms = operator(|op| matches!(op, Add | Subtract)).then(product.clone());
    product.foldl(terms.repeated(), Builder::binary)
}

fn atom(
    operand: impl Rule<Typed<Operand>>,
    call: impl Rule<Node>,
    nested: impl Rule<Node>,
) -> impl Rule<Node> {
    let listed = signed(operand.clone()).separated_by(token(Token::Comma)).at_least(1).collect();
    let sides = token(Token::D).ignore_then(choice((
        operand.clone().map(|(sides, place)| (Sides::Numbered(sides), place)),
        token(Token::Operator(Operator::Remainder))
            .map(|place| (Sides::Numbered(Operand::whole(100)), place)),
        token(Token::F).map(|place| (Sides::Fate, place)),
        inside(Bracket::Square, listed)
            .map_with(|(faces, place), e| (Builder::listed(e.state(), faces), place)),
    )));
    // Were broken sides read again as a suffix, each level of them would double the work.
    let no_sides = token(Token::D).not().map(|()| None);
    let counted = operand.then(sides.clone().map(Some).or(no_sides)).map_with(
        |(count, sides), e| match sides {
            Some(sides) => Builder::dice(e.state(), count, sides),
            None => Builder::value(e.state(), count),
        },
    );
    let lone_die = sides.map_with(|sides, e| {
        let count = (Operand::whole(1), covering(matched(e)).before());
        Builder::dice(e.state(), count, sides)
    });
    let digits = pick(|lexeme| matches!(lexeme.token, Token::Whole(_)).then_some(lexeme.place));
    let digit_dice = (token(Token::D).then_ignore(token(Token::D)).then(digits))
        .map_with(|(start, digits), e| Builder::digits(e.state(), start, digits));
    let copies = pick(|lexeme| {
        if let Token::Copies(times) = lexeme.token { Some((times, lexeme.place)) } else { None }
    });
    let copied = copies
        .then(nested.clone())
        .map_with(|(times, member), e| Builder::copies(e.state(), times, member));
    let group = inside(Bracket::Curly, copied.or(members(nested))).map(Builder::group);
    choice((counted, lone_die, digit_dice, call, group))
}

fn call(nested: impl Rule<Node>) -> impl Rule<Node> {
    let name = pick(|lexeme| match lexeme.token {
        Token::Function(function) => Some((function, lexeme.place)),
        _ => None,
    });
    (name.then(inside(Bracket::Round, members(nested))))
        .map_with(|(name, arguments), e| Builder::call(e.state(), name, arguments))
}

fn members(nested: impl Rule<Node>) -> impl Rule<Vec<Node>> {
    nested.separated_by(token(Token::Comma)).at_least(1).collect()
}

fn suffix(
    operand: impl Rule<Typed<Operand>>,
    target: impl Rule<Typed<Operand>>,
) -> impl Rule<Suffix> {
    let keyword = |wanted: fn(Token) -> bool| pick(move |l| wanted(l.token).then_some(l.token));
    let bare = operand.clone().map(Argument::Bare);
    let test =
        (comparison().then(target)).map(|(comparison, target)| Argument::Test(comparison, target));
    let test_or_bare = test.or(bare.clone());
    let nothing = empty().map(|()| Argument::None);
    // As with sides, a broken test is not read again as the pool's count.
    let no_test = comparison().not().map(|()| Argument::None);
    choice((
        keyword(|t| matches!(t, Token::Select(_))).then(bare.clone().or(nothing)),
        keyword(|t| matches!(t, Token::Explode(_) | Token::ExplodeFrom | Token::Mark(_)))
            .then(test_or_bare.clone().or(no_test)),
        keyword(|t| {
            matches!(t, Token::Reroll | Token::RerollAlways | Token::RerollOnce | Token::RerollUpTo)
        })
        .then(test_or_bare),
        keyword(|t| matches!(t, Token::Clamp(_) | Token::Function(Function::Min | Function::Max)))
            .then(signed(operand).map(Argument::Bare)),
        keyword(|t| matches!(t, Token::Sort { .. } | Token::Tag)).then(nothing),
        keyword(|t| t == Token::D).then(bare),
    ))
    .map_with(|(keyword, argument), e| Suffix {
        keyword,
        argument,
        place: covering(matched(e)),
    })
}

fn operand(nested: impl Rule<Node>) -> impl Rule<Typed<Operand>> {
    let bracketed = inside(Bracket::Round, nested.clone()).or(inside(Bracket::Inline, nested));
    number().or(next_is(|token| matches!(token, Token::Open(_)))
        .ignore_then(bracketed.map(Builder::computed).boxed()))
}

fn target(operand: impl Rule<Typed<Operand>>, call: impl Rule<Node>) -> impl Rule<Typed<Operand>> {
    signed(operand).or(call.map(|call| {
        let place = call.place;
        Builder::computed((call, place))
    }))
}

/// Matches nothing. One look ahead is much cheaper than trying each alternative of a rule.
fn next_is(wanted: impl Fn(Token) -> bool + Copy + 'static) -> impl Rule<()> {
    empty().try_map_with(move |(), e: &mut Progress<'_>| {
        let index = e.span().end;
        let next = e.state().lexemes.get(index);
        next.filter(|next| wanted(next.token)).map(drop).ok_or(EmptyErr::default())
    })
}

fn may_start_suffix(token: Token) -> bool {
    !matches!(token, Token::Operator(_) | Token::Close(_) | Token::Compare(_) | Token::Comma)
}

/// Matches nothing, and fails once the work for reading is used up.
fn paid() -> impl Rule<()> {
    empty().try_map_with(|(), e: &mut Progress<'_>| {
        e.state().work.spend(cost::TERM).map_err(|_| EmptyErr::default())
    })
}

fn signed(operand: impl Rule<Typed<Operand>>) -> impl Rule<Typed<Operand>> {
    let signs = sign().map_with(|_, e| Signs::of(matched(e)));
    operand.or(signs.then(number()).map(Builder::signed))
}

fn number() -> impl Rule<Typed<Operand>> {
    pick(|lexeme| matches!(lexeme.token, Token::Whole(_) | Token::Decimal).then_some(lexeme))
        .map_with(|lexeme, e| Builder::number(e.state(), lexeme))
}

fn inside<O: 'static>(bracket: Bracket, content: impl Rule<O>) -> impl Rule<Typed<O>> {
    group((token(Token::Open(bracket)), content, token(Token::Close(bracket))))
        .map(|(open, content, close)| (content, open.to(close)))
}

fn sign() -> impl Rule<Operator> {
    operator(|operator| matches!(operator, Operator::Add | Operator::Subtract))
}

fn operator(wanted: impl Fn(Operator) -> bool + Copy + 'static) -> impl Rule<Operator> {
    pick(move |lexeme| match lexeme.token {
        Token::Operator(operator) => Some(operator).filter(|&operator| wanted(operator)),
        Token::X => wanted(Operator::Multiply).then_some(Operator::Multiply),
        _ => None,
    })
}

fn comparison() -> impl Rule<Comparison> {
    pick(|lexeme| match lexeme.token {
        Token::Compare(comparison) => Some(comparison),
        _ => None,
    })
}

fn token(wanted: Token) -> impl Rule<Place> {
    pick(move |lexeme| (lexeme.token == wanted).then_some(lexeme.place))
}

fn pick<O: 'static>(choose: impl Fn(Lexeme) -> Option<O> + Copy + 'static) -> impl Rule<O> {
    chumsky::primitive::select(move |(), e: &mut Progress<'_>| {
        let index = e.span().start;
        let builder = e.state();
        let chosen = choose(*builder.lexemes.get(index)?)?;
        builder.reached = builder.reached.max(index + 1);
        Some(chosen)
    })
}

/// The lexemes that the current rule has matched.
#[inline]
fn matched<'p>(progress: &'p mut Progress<'_>) -> &'p [Lexeme] {
    let slots = progress.span().into_range();
    progress.state().lexemes.get(slots).unwrap_or_default()
}
