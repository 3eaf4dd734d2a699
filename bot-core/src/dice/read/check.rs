//! Decides what a test means: a count of successes, a check on the total, or neither for sure.

use super::build::{Builder, Typed};
use super::edit::edit;
use super::pools::{is_off_faces, joined_pools, known, open_pool, sole_member, unwrap_pool};
use super::suffix::Suffix;
use super::token::Token;
use crate::dice::tree::{
    Check, CheckKind, Comparison, Counting, Expression, Kind, Node, Operand, Operator, Pool,
    Source, Test,
};
use crate::dice::{Error, Place, Problem};

/// A whole roll as typed, or what stands in a bracket.
pub(super) struct Clause {
    pub body: Tested,
    pub checks: Vec<TypedCheck>,
}

pub(super) struct TypedCheck {
    pub kind: CheckKind,
    pub place: Place,
    pub target: Tested,
}

pub(super) struct Tested {
    pub sum: Node,
    pub test: Option<Box<TypedTest>>,
}

pub(super) struct TypedTest {
    pub sign: Typed<Comparison>,
    pub target: Typed<Operand>,
    pub failure: Option<(Option<Comparison>, Typed<Operand>)>,
    pub suffixes: Vec<Suffix>,
    pub place: Place,
    /// Whatever follows the test, starting with an operator.
    pub arithmetic: Option<Place>,
}

#[derive(PartialEq)]
enum Reading {
    Count,
    Total,
}

impl Builder {
    /// A whole roll, which may end in one check.
    pub(super) fn outermost(&mut self, Clause { body, checks }: Clause) -> Expression {
        let (body, mut check) = self.tested(body, true);
        for TypedCheck { kind, place, target } in checks {
            let target = self.unchecked(target);
            if check.is_some() {
                self.refuse(Problem::MisplacedCheck.at(place.to(target.place)));
            } else if kind == CheckKind::Versus && is_percentile(&body) {
                let keyword = Place::new(place.start(), target.place.start());
                let readings = ["dc<=", "dc "].map(|dc| edit(&self.text, &[(keyword, dc)]));
                self.refuse(Problem::PercentileVersus.at(place).suggesting(readings));
            }
            check = Some(Box::new(Check { kind, target }));
        }
        Expression { body, check, compound: None }
    }

    /// What stands in a bracket, where no check may.
    pub(super) fn nested(&mut self, Clause { body, checks }: Clause) -> Node {
        if let Some(check) = checks.first() {
            self.refuse(Problem::MisplacedCheck.at(check.place));
        }
        self.unchecked(body)
    }

    fn unchecked(&mut self, tested: Tested) -> Node {
        let (node, check) = self.tested(tested, false);
        if let Some(check) = check {
            self.refuse(Problem::MisplacedCheck.at(node.place.to(check.target.place)));
        }
        node
    }

    #[inline]
    fn tested(&mut self, tested: Tested, outermost: bool) -> (Node, Option<Box<Check>>) {
        let Tested { sum, test: Some(test) } = tested else { return (tested.sum, None) };
        match self.reading(&sum, &test, outermost) {
            Ok(Reading::Count) => (self.count(sum, *test), None),
            Ok(Reading::Total) => {
                let target = self.value(test.target);
                let target = self.term(target, test.suffixes);
                (sum, Some(Box::new(Check { kind: CheckKind::Dc(test.sign.0), target })))
            }
            Err(error) => {
                self.refuse(error);
                (sum, None)
            }
        }
    }

    fn reading(&self, sum: &Node, test: &TypedTest, outermost: bool) -> Result<Reading, Error> {
        let last = sum.last_term();
        if let Some(modifier) = test.suffixes.iter().find(|suffix| suffix.keyword != Token::Tag) {
            return Err(self.modifier_after_count(last, test, modifier.place));
        }
        self.ensure_clear_failure(test)?;
        if let Some(arithmetic) = test.arithmetic {
            return Err(self.arithmetic_after_test(last, test, arithmetic));
        }
        let is_whole_sum = std::ptr::eq(last, sum);
        let must_count = test.failure.is_some() || (is_whole_sum && !outermost);
        let is_count = |node: &Node| node.as_pool().is_some_and(|pool| pool.counting.is_some());
        let pool = open_pool(last)
            .filter(|pool| must_count || !pool.is_lone_die())
            .filter(|pool| !sole_member(pool).is_some_and(is_count));
        let Some(pool) = pool else {
            return match test.failure {
                Some(_) => Err(Problem::NotAPool.at(last.place.to(test.place))),
                None => Ok(Reading::Total),
            };
        };
        let mut joined = None;
        if let Some(member) = sole_member(pool) {
            let members = joined_pools(member).filter(|members| members.len() > 1);
            let members = members.ok_or_else(|| self.dice_or_subtotal(last, member, test))?;
            joined = Some(Pool::new(Source::Joined(members)));
        }
        let counted = joined.as_ref().unwrap_or(pool);
        match (is_whole_sum, is_off_faces(counted, &test.target.0, &self.work)) {
            (true, false) => Ok(Reading::Count),
            (false, true) if !must_count => Ok(Reading::Total),
            (_, true) => {
                Err(Problem::TargetOffFaces.at(test.place).suggesting([self.as_dc(sum, test)]))
            }
            (false, false) => {
                let readings = [self.braced(last, test), self.as_dc(sum, test)];
                Err(Problem::CountOrTotal.at(last.place.to(test.place)).suggesting(readings))
            }
        }
    }

    /// After Dice Maiden's `t`, its `f2` is "2 or less". To Roll20, `f2` is "exactly 2".
    fn ensure_clear_failure(&self, test: &TypedTest) -> Result<(), Error> {
        let Some((None, (face, place))) = &test.failure else { return Ok(()) };
        let follows_t = self.typed(test.sign.1).starts_with(char::is_alphabetic);
        if !follows_t || known(face, &self.work).is_some_and(|face| face <= 1.into()) {
            return Ok(());
        }
        let readings = ["<=", "="].map(|sign| edit(&self.text, &[(place.before(), sign)]));
        Err(Problem::UnclearFailure.at(*place).suggesting(readings))
    }

    fn count(&mut self, mut node: Node, test: TypedTest) -> Node {
        let mut checked = |comparison, (target, place): Typed<Operand>| {
            self.require_in_range(&target, place);
            Test { comparison, target }
        };
        let success = checked(test.sign.0, test.target);
        let failure = (test.failure)
            .map(|(comparison, target)| checked(comparison.unwrap_or(Comparison::Equal), target));
        if let Some(pool) = unwrap_pool(&mut node) {
            if let Some(members) = sole_member(pool).and_then(joined_pools) {
                pool.source = Source::Joined(members);
            }
            pool.counting = Some(Box::new(Counting { success, failure }));
        }
        node.place = node.place.to(test.place);
        self.term(node, test.suffixes)
    }

    fn as_dc(&self, sum: &Node, test: &TypedTest) -> String {
        edit(&self.text, &[(sum.place.until(test.target.1), &test.sign.0.as_dc())])
    }

    fn braced(&self, pool: &Node, test: &TypedTest) -> String {
        edit(&self.text, &[(pool.place.before(), "{"), (test.place.after(), "}")])
    }

    fn arithmetic_after_test(&self, last: &Node, test: &TypedTest, arithmetic: Place) -> Error {
        let target = test.failure.as_ref().map_or(test.target.1, |failure| failure.1.1);
        let computed = edit(&self.text, &[(target.before(), "("), (arithmetic.after(), ")")]);
        Problem::ArithmeticAfterTest.at(arithmetic).suggesting([self.braced(last, test), computed])
    }

    fn modifier_after_count(&self, last: &Node, test: &TypedTest, modifier: Place) -> Error {
        let dice_follow = test.suffixes.iter().any(|suffix| suffix.keyword == Token::D);
        if dice_follow && open_pool(last).is_none_or(Pool::is_lone_die) {
            // An opposed roll, such as `1d20>1d20+3`.
            let target = test.target.1.to(test.arithmetic.unwrap_or(test.place));
            let opposed = edit(&self.text, &[(target.before(), "("), (target.after(), ")")]);
            return Problem::Unexpected.at(target).suggesting([opposed]);
        }
        let moved = format!("{})", self.typed(modifier));
        let edits = [(last.place.before(), "("), (last.place.after(), &*moved), (modifier, "")];
        let reading = test.suffixes.iter().any(|suffix| suffix.keyword != Token::D);
        Problem::ModifierAfterCount
            .at(modifier)
            .suggesting(reading.then(|| edit(&self.text, &edits)))
    }

    /// On Roll20, `{3d20+5}>=15` adds 5 to each die and counts them. Elsewhere it tests the sum.
    fn dice_or_subtotal(&self, group: &Node, member: &Node, test: &TypedTest) -> Error {
        let (comparison, target) = (test.sign.0, self.typed(test.target.1));
        let each_die = match &member.kind {
            Kind::Binary(operator @ (Operator::Add | Operator::Subtract), sides) => {
                let undo =
                    if *operator == Operator::Add { Operator::Subtract } else { Operator::Add };
                let numbers = known(&test.target.0, &self.work)
                    .zip(sides[1].constant(&self.work).ok().flatten());
                let target = numbers.and_then(|(target, bonus)| undo.apply(&target, &bonus).ok());
                target.map(|target| (&sides[0], target.to_string()))
            }
            _ => Some((member, target.to_owned())),
        };
        let each_die = each_die.and_then(|(pool, target)| {
            Some(format!("{}{}{target}", self.as_one_pool(pool)?, comparison.symbol()))
        });
        let total = format!("{}{}{target}", self.typed(member.place), comparison.as_dc());
        let whole = group.place.to(test.target.1);
        let readings =
            each_die.into_iter().chain([total]).map(|new| edit(&self.text, &[(whole, &new)]));
        Problem::DiceOrSubtotal.at(whole).suggesting(readings)
    }
}

/// Percentile systems roll under their target, which `vs` does not.
fn is_percentile(body: &Node) -> bool {
    body.any_pool(|pool| pool.has_sides(100)) && !body.any_pool(|pool| pool.has_sides(20))
}
