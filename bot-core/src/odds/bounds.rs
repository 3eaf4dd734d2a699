//! Bounds on a roll, by interval arithmetic.
//!
//! Truncated and sampled odds leave rare totals out. Bounds tell a rare total from one that
//! cannot happen.

use crate::dice::Faces;
use crate::dice::tree::{
    Comparison, End, Explosion, Function, Kind, Modifier, Node, Operand, Operator, Pool, Sides,
    Source,
};

/// Every possible value lies from `low` to `high`. Either may be infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bounds {
    pub low: f64,
    pub high: f64,
}

const ANYTHING: Bounds = Bounds { low: f64::NEG_INFINITY, high: f64::INFINITY };

impl Bounds {
    pub(super) fn of(node: &Node) -> Self {
        match &node.kind {
            Kind::Number(number) => Self::exactly(number.to_f64()),
            Kind::Parentheses(_) | Kind::Tagged(_) => Self::of(node.bare()),
            Kind::Negate(inner) => Self::exactly(0.0).apply(Operator::Subtract, Self::of(inner)),
            Kind::Binary(operator, sides) => {
                Self::of(&sides[0]).apply(*operator, Self::of(&sides[1]))
            }
            Kind::Call(function, arguments) => {
                let first = Self::of(&arguments[0]).start(*function);
                arguments[1..].iter().map(Self::of).fold(first, |so_far, next| match function {
                    Function::Min => so_far.corners(next, f64::min),
                    Function::Max => so_far.corners(next, f64::max),
                    _ => so_far.apply(Operator::Power, next),
                })
            }
            Kind::Pool(pool) => Self::of_pool(pool),
        }
    }

    pub(super) fn apply(self, operator: Operator, other: Self) -> Self {
        match operator {
            Operator::Add => Self { low: self.low + other.low, high: self.high + other.high },
            Operator::Subtract => Self { low: self.low - other.high, high: self.high - other.low },
            Operator::Multiply => self.corners(other, |a, b| a * b),
            Operator::Divide if other.low > 0.0 || other.high < 0.0 => {
                self.corners(other, |a, b| a / b)
            }
            Operator::Power if self.low >= 0.0 => self.corners(other, f64::powf),
            Operator::Remainder => {
                let most = other.start(Function::Abs).high;
                Self { low: self.low.clamp(-most, 0.0), high: self.high.clamp(0.0, most) }
            }
            _ => ANYTHING,
        }
    }

    /// Whether every value in the bounds passes the test, or none does.
    pub(super) fn decide(self, comparison: Comparison, target: f64) -> Option<bool> {
        let (below, above) = (self.high < target, self.low > target);
        let (at_most, at_least) = (self.high <= target, self.low >= target);
        let (all, none) = match comparison {
            Comparison::Less => (below, at_least),
            Comparison::AtMost => (at_most, above),
            Comparison::Equal => (at_most && at_least, below || above),
            Comparison::AtLeast => (at_least, below),
            Comparison::Greater => (above, at_most),
        };
        (all || none).then_some(all)
    }

    fn start(self, function: Function) -> Self {
        let rising = |f: fn(f64) -> f64| Self { low: f(self.low), high: f(self.high) };
        match function {
            Function::Floor => rising(f64::floor),
            Function::Ceil => rising(f64::ceil),
            Function::Round => rising(|value| (value + 0.5).floor()),
            Function::Sqrt => rising(|value| value.max(0.0).sqrt()),
            Function::Abs => {
                Self { low: self.low.max(-self.high).max(0.0), high: self.high.max(-self.low) }
            }
            Function::Pow | Function::Min | Function::Max => self,
        }
    }

    fn of_pool(pool: &Pool) -> Self {
        let (count, each) = Self::of_dice(pool);
        match &pool.counting {
            Some(counting) if counting.failure.is_some() => {
                Self { low: -count.high, high: count.high }
            }
            Some(_) => Self { low: 0.0, high: count.high },
            None if pool.modifiers.is_empty() && !pool.members().is_empty() => {
                let members = pool.members().iter().map(Self::of);
                members.fold(Self::exactly(0.0), |sum, member| sum.apply(Operator::Add, member))
            }
            None => count.apply(Operator::Multiply, each),
        }
    }

    /// Bounds on the number of kept dice, and on the value of each.
    fn of_dice(pool: &Pool) -> (Self, Self) {
        let (mut count, mut each) = Self::of_source(pool);
        let faces = Self::of_faces(pool);
        for modifier in &pool.modifiers {
            match modifier {
                Modifier::Select(selection, amount) if selection.keep => {
                    count = count.corners(Self::of_operand(amount), f64::min);
                }
                Modifier::Select(_, amount) => {
                    count =
                        count.corners(Self::of_operand(amount), |all, less| (all - less).max(0.0));
                }
                Modifier::Explode(Explosion::Compound, _) => {
                    each = Self {
                        low: if faces.low < 0.0 { ANYTHING.low } else { each.low },
                        ..ANYTHING
                    };
                }
                Modifier::Explode(explosion, _) => {
                    let penalty = f64::from(*explosion == Explosion::Penetrate);
                    each = each.with(Self { low: faces.low - penalty, ..faces });
                    count.high = f64::INFINITY;
                }
                Modifier::Reroll { .. } => each = each.with(faces),
                Modifier::Clamp(End::Low, bound) => {
                    each = each.corners(Self::of_operand(bound), f64::max)
                }
                Modifier::Clamp(End::High, bound) => {
                    each = each.corners(Self::of_operand(bound), f64::min)
                }
                Modifier::Sort { .. } | Modifier::Mark(..) => {}
            }
        }
        (count, each)
    }

    fn of_source(pool: &Pool) -> (Self, Self) {
        let members = pool.members().iter().map(|member| match (&pool.source, member.as_pool()) {
            (Source::Joined(_), Some(member)) => Self::of_dice(member),
            _ => (Self::exactly(1.0), Self::of(member)),
        });
        match &pool.source {
            Source::Dice { count, .. } => (Self::of_operand(count), Self::of_faces(pool)),
            _ => members
                .reduce(|all, one| (all.0.apply(Operator::Add, one.0), all.1.with(one.1)))
                .unwrap_or((ANYTHING, ANYTHING)),
        }
    }

    fn of_faces(pool: &Pool) -> Self {
        let (low, high) = match &pool.source {
            Source::Dice { sides: Sides::Numbered(sides), .. } => {
                return Self { low: 1.0, high: Self::of_operand(sides).high };
            }
            Source::Dice { sides: Sides::Fate, .. } => Faces::Fate.range(),
            Source::Dice { sides: Sides::Listed(faces), .. } => Faces::Listed(faces).range(),
            _ => {
                let members = pool.members().iter().filter_map(Node::as_pool);
                return members.map(Self::of_faces).reduce(Self::with).unwrap_or(ANYTHING);
            }
        };
        Self { low: low as f64, high: high as f64 }
    }

    fn of_operand(operand: &Operand) -> Self {
        match operand {
            Operand::Fixed(number) => Self::exactly(number.to_f64()),
            Operand::Computed(node) => Self::of(node),
        }
    }

    fn exactly(value: f64) -> Self {
        Self { low: value, high: value }
    }

    fn with(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// The bounds of a function that has its extremes at the corners. Zero times infinity is zero.
    fn corners(self, other: Self, f: impl Fn(f64, f64) -> f64) -> Self {
        let at = |a, b| {
            Self::exactly(Some(f(a, b)).filter(|value: &f64| !value.is_nan()).unwrap_or(0.0))
        };
        let lows = at(self.low, other.low).with(at(self.low, other.high));
        lows.with(at(self.high, other.low)).with(at(self.high, other.high))
    }
}
