//! Walks a sum as the evaluator does, with a distribution in place of each value.

use super::budget::{Attempt, Budget, Stop};
use super::cost;
use super::distribution::Distribution;
use super::tally::{FollowD20, Point};
use super::weight::Weight;
use crate::basics::{Function, Operator};
use crate::tree::{Kind, Node};

pub(super) struct Engine<'b> {
    pub budget: &'b Budget,
    pub follow_d20: FollowD20,
}

impl Engine<'_> {
    pub(super) fn node<W: Weight>(&self, node: &Node) -> Attempt<Distribution<W>> {
        self.budget.spend(1, cost::NODE)?;
        let result = match &node.kind {
            Kind::Number(number) => Ok(Distribution::certain(Point::plain(number.clone()))),
            Kind::Pool(pool) => self.pool(pool),
            Kind::Parentheses(inner) => self.node(inner),
            // A rule fills these in before it asks.
            Kind::Given(_) => Err(Stop::OverBudget),
            Kind::Tagged(tagged) => self.node(&tagged.0),
            Kind::Negate(inner) => self.node(inner)?.map_values(|v| Ok(v.negate()), self.budget),
            Kind::Binary(operator, sides) => {
                self.binary(*operator, &self.node(&sides[0])?, &self.node(&sides[1])?)
            }
            Kind::Call(function, arguments) => self.call(*function, arguments),
        };
        result.map_err(|stop| match stop {
            Stop::Refused(error) => Stop::Refused(error.or_at(node.place)),
            Stop::OverBudget => stop,
        })
    }

    fn binary<W: Weight>(
        &self,
        operator: Operator,
        left: &Distribution<W>,
        right: &Distribution<W>,
    ) -> Attempt<Distribution<W>> {
        match operator {
            Operator::Add => return left.plus(right, self.budget),
            Operator::Subtract => return left.minus(right, self.budget),
            Operator::Power => {
                self.budget.spend(left.tally.len(), right.tally.len() * cost::POWER)?
            }
            _ => {}
        }
        left.combine(right, |a, b| operator.apply(a, b), self.budget)
    }

    fn call<W: Weight>(&self, function: Function, arguments: &[Node]) -> Attempt<Distribution<W>> {
        let first: Distribution<W> = self.node(&arguments[0])?;
        if function == Function::Sqrt {
            self.budget.spend(first.tally.len(), cost::POWER)?;
        }
        let first = first.map_values(|value| function.start(value), self.budget)?;
        arguments[1..].iter().try_fold(first, |so_far, next| match function {
            Function::Pow => self.binary(Operator::Power, &so_far, &self.node(next)?),
            _ => so_far.combine(&self.node(next)?, |a, b| function.fold(a, b), self.budget),
        })
    }
}
