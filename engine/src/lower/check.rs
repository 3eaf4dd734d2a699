//! Decides what a test means: a count of successes, a check on the total, or neither for sure.

use super::edit::edit;
use super::pools::{is_off_faces, joined_pools, known, open_pool, sole_member, unwrap_pool};
use super::scope::Scope;
use super::term::{require_in_range, value};
use crate::basics::{Error, Operator, Place, Problem, Relation};
use crate::syntax::{Term, Token, TypedTest};
use crate::tree::{CheckKind, Counting, Kind, Node, Operand, Pool, Source, Test};

/// What a roll is held against.
pub(super) type Target = (CheckKind, Node);

#[derive(PartialEq)]
enum Sense {
    Count,
    Total,
}

impl Scope<'_> {
    /// A test inside brackets, where it can only count.
    pub(super) fn counted(&self, test: &TypedTest) -> Result<Node, Error> {
        match self.tested(self.node(&test.sum)?, test, false)? {
            (count, None) => Ok(count),
            (sum, Some((_, target))) => Err(Problem::MisplacedCheck.at(sum.place.to(target.place))),
        }
    }

    /// `sum` as a count, or else `sum` and the target of its total.
    pub(super) fn tested(
        &self,
        sum: Node,
        test: &TypedTest,
        outermost: bool,
    ) -> Result<(Node, Option<Target>), Error> {
        let target = self.operand(&test.target)?;
        if self.sense(&sum, test, &target.0, outermost)? == Sense::Count {
            return Ok((self.count(sum, test, target.0)?, None));
        }
        let target = self.suffixed(value(target)?, &test.suffixes)?;
        Ok((sum, Some((CheckKind::Dc(test.sign.0), target))))
    }

    fn sense(
        &self,
        sum: &Node,
        test: &TypedTest,
        target: &Operand,
        outermost: bool,
    ) -> Result<Sense, Error> {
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
                None => Ok(Sense::Total),
            };
        };
        let mut joined = None;
        if let Some(member) = sole_member(pool) {
            let members = joined_pools(member).filter(|members| members.len() > 1);
            let members =
                members.ok_or_else(|| self.dice_or_subtotal(last, member, test, target))?;
            joined = Some(Pool::new(Source::Joined(members)));
        }
        let counted = joined.as_ref().unwrap_or(pool);
        match (is_whole_sum, is_off_faces(counted, target, self.work)) {
            (true, false) => Ok(Sense::Count),
            (false, true) if !must_count => Ok(Sense::Total),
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
        let Some((None, face)) = &test.failure else { return Ok(()) };
        let (face, place) = &self.operand(face)?;
        let follows_t = self.typed(test.sign.1).starts_with(char::is_alphabetic);
        if !follows_t || known(face, self.work).is_some_and(|face| face <= 1.into()) {
            return Ok(());
        }
        let readings = ["<=", "="].map(|sign| edit(self.text, &[(place.before(), sign)]));
        Err(Problem::UnclearFailure.at(*place).suggesting(readings))
    }

    fn count(&self, mut node: Node, test: &TypedTest, target: Operand) -> Result<Node, Error> {
        require_in_range(&target, test.target.place)?;
        let success = Test { relation: test.sign.0, target };
        let failure = test.failure.as_ref().map(|(relation, face)| self.failure(*relation, face));
        let failure = failure.transpose()?;
        if let Some(pool) = unwrap_pool(&mut node) {
            if let Some(members) = sole_member(pool).and_then(joined_pools) {
                pool.source = Source::Joined(members);
            }
            pool.counting = Some(Box::new(Counting { success, failure }));
        }
        node.place = node.place.to(test.place);
        self.suffixed(node, &test.suffixes)
    }

    fn failure(&self, relation: Option<Relation>, face: &Term) -> Result<Test, Error> {
        let (target, place) = self.operand(face)?;
        require_in_range(&target, place)?;
        Ok(Test { relation: relation.unwrap_or(Relation::Equal), target })
    }

    fn as_dc(&self, sum: &Node, test: &TypedTest) -> String {
        edit(self.text, &[(sum.place.until(test.target.place), &test.sign.0.as_dc())])
    }

    fn braced(&self, pool: &Node, test: &TypedTest) -> String {
        edit(self.text, &[(pool.place.before(), "{"), (test.place.after(), "}")])
    }

    fn arithmetic_after_test(&self, last: &Node, test: &TypedTest, arithmetic: Place) -> Error {
        let target = test.failure.as_ref().map_or(test.target.place, |failure| failure.1.place);
        let computed = edit(self.text, &[(target.before(), "("), (arithmetic.after(), ")")]);
        Problem::ArithmeticAfterTest.at(arithmetic).suggesting([self.braced(last, test), computed])
    }

    fn modifier_after_count(&self, last: &Node, test: &TypedTest, modifier: Place) -> Error {
        if test.suffixes.iter().any(|suffix| suffix.keyword == Token::D) {
            // An opposed roll, such as `1d20>1d20+3`.
            let target = test.target.place.to(test.arithmetic.unwrap_or(test.place));
            let is_a_lead = matches!(test.sign.0, Relation::Greater | Relation::AtLeast);
            let contest = is_a_lead.then(|| self.replaced(last.place.until(target), " against "));
            let opposed = edit(self.text, &[(target.before(), "("), (target.after(), ")")]);
            return Problem::Unexpected.at(target).suggesting(contest.into_iter().chain([opposed]));
        }
        let moved = format!("{})", self.typed(modifier));
        let edits = [(last.place.before(), "("), (last.place.after(), &*moved), (modifier, "")];
        Problem::ModifierAfterCount.at(modifier).suggesting([edit(self.text, &edits)])
    }

    /// On Roll20, `{3d20+5}>=15` adds 5 to each die and counts them. Elsewhere it tests the sum.
    fn dice_or_subtotal(
        &self,
        group: &Node,
        member: &Node,
        test: &TypedTest,
        operand: &Operand,
    ) -> Error {
        let (relation, target) = (test.sign.0, self.typed(test.target.place));
        let each_die = match &member.kind {
            Kind::Binary(operator @ (Operator::Add | Operator::Subtract), sides) => {
                let undo =
                    if *operator == Operator::Add { Operator::Subtract } else { Operator::Add };
                let numbers =
                    known(operand, self.work).zip(sides[1].constant(self.work).ok().flatten());
                let target = numbers.and_then(|(target, bonus)| undo.apply(&target, &bonus).ok());
                target.map(|target| (&sides[0], target.to_string()))
            }
            _ => Some((member, target.to_owned())),
        };
        let each_die = each_die.and_then(|(pool, target)| {
            Some(format!("{}{}{target}", self.as_one_pool(pool)?, relation.symbol()))
        });
        let total = format!("{}{}{target}", self.typed(member.place), relation.as_dc());
        let whole = group.place.to(test.target.place);
        let readings =
            each_die.into_iter().chain([total]).map(|new| edit(self.text, &[(whole, &new)]));
        Problem::DiceOrSubtotal.at(whole).suggesting(readings)
    }
}
