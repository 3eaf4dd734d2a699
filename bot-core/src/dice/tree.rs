//! The syntax tree that feeds rolling, odds, printing and usage shapes.

use super::compound::Compound;
use super::{Number, Place, Problem};

/// One checked roll, such as `2d20kh1 + 5 dc 15`.
///
/// It displays in canonical form, which parses back to an equal expression.
#[derive(Clone, Debug, PartialEq)]
pub struct Expression {
    pub(crate) body: Node,
    pub(crate) check: Option<Box<Check>>,
    pub(crate) compound: Option<Box<Compound>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Check {
    pub kind: CheckKind,
    pub target: Node,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CheckKind {
    Versus,
    Dc(Comparison),
    /// `ac`. A natural die from this face up is a critical hit.
    Armour {
        critical_from: i64,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub kind: Kind,
    pub place: Place,
}

/// Where a node was typed is no part of its meaning.
impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    Number(Number),
    Pool(Box<Pool>),
    Parentheses(Box<Node>),
    Negate(Box<Node>),
    Tagged(Box<(Node, String)>),
    Binary(Operator, Box<[Node; 2]>),
    Call(Function, Box<[Node]>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pool {
    pub source: Source,
    pub modifiers: Vec<Modifier>,
    pub counting: Option<Box<Counting>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    Dice {
        count: Operand,
        sides: Sides,
    },
    /// `{4d6 + 2d8}kh3`: every member is a pool of dice.
    Joined(Vec<Node>),
    /// `{1d8!, 1d6!}kh1`: its modifiers only keep and drop.
    Subtotals(Vec<Node>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Sides {
    Numbered(Operand),
    Fate,
    Listed(Box<[i64]>),
}

/// A number inside a dice term: typed, or computed in parentheses.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Operand {
    Fixed(Number),
    Computed(Box<Node>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Modifier {
    Select(Selection, Operand),
    /// With no test, a die explodes on its top face.
    Explode(Explosion, Option<Test>),
    Reroll {
        once: bool,
        tests: Vec<Test>,
    },
    Clamp(End, Operand),
    Sort {
        descending: bool,
    },
    Mark(End, Test),
}

/// Which dice of a pool a modifier keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Selection {
    Keep(End),
    Drop(End),
    KeepMiddle,
}

impl Selection {
    /// How many of `size` dice it throws out at the low end and at the high end.
    pub(crate) fn dropped(self, amount: usize, size: usize) -> (usize, usize) {
        let amount = amount.min(size);
        let rest = size - amount;
        match self {
            Self::Keep(End::High) => (rest, 0),
            Self::Keep(End::Low) => (0, rest),
            Self::Drop(End::High) => (0, amount),
            Self::Drop(End::Low) => (amount, 0),
            Self::KeepMiddle => (rest.div_ceil(2), rest / 2),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Low,
    High,
}

impl End {
    /// Applies `min` (the low end) or `max` (the high end) to a die.
    pub(crate) fn clamp(self, value: i64, bound: i64) -> i64 {
        match self {
            Self::Low => value.max(bound),
            Self::High => value.min(bound),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Explosion {
    NewDice,
    Compound,
    Penetrate,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Counting {
    pub success: Test,
    pub failure: Option<Test>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Test {
    pub comparison: Comparison,
    pub target: Operand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    Less,
    AtMost,
    Equal,
    AtLeast,
    Greater,
}

impl Comparison {
    pub(crate) fn holds(self, value: &Number, target: &Number) -> bool {
        match self {
            Self::Less => value < target,
            Self::AtMost => value <= target,
            Self::Equal => value == target,
            Self::AtLeast => value >= target,
            Self::Greater => value > target,
        }
    }

    pub(crate) fn symbol(self) -> &'static str {
        match self {
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Equal => "=",
            Self::AtLeast => ">=",
            Self::Greater => ">",
        }
    }

    /// The start of a `dc` check with this comparison.
    pub(crate) fn as_dc(self) -> String {
        let symbol = if self == Self::AtLeast { " " } else { self.symbol() };
        format!(" dc{symbol}")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
}

impl Operator {
    pub(crate) fn apply(self, left: &Number, right: &Number) -> Result<Number, Problem> {
        match self {
            Self::Add => left.add(right),
            Self::Subtract => left.subtract(right),
            Self::Multiply => left.multiply(right),
            Self::Divide => left.divide(right),
            Self::Remainder => left.remainder(right),
            Self::Power => left.power(right),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Function {
    Floor,
    Ceil,
    Round,
    Abs,
    Sqrt,
    Pow,
    Min,
    Max,
    /// `dd66`: its arguments are single dice, read as the digits of one number.
    Digits,
}

impl Function {
    pub(crate) fn accepts(self, arguments: usize) -> bool {
        match self {
            Self::Pow => arguments == 2,
            Self::Min | Self::Max => arguments >= 2,
            _ => arguments == 1,
        }
    }

    /// What the function makes of its first argument. [`Self::fold`] takes in the others.
    pub(crate) fn start(self, first: &Number) -> Result<Number, Problem> {
        match self {
            Self::Floor => Ok(Number::whole(first.floor())),
            Self::Ceil => Ok(Number::whole(first.ceil())),
            Self::Round => first.round(),
            Self::Abs if first.is_negative() => Ok(first.negate()),
            Self::Sqrt => first.square_root(),
            Self::Abs | Self::Pow | Self::Min | Self::Max | Self::Digits => Ok(first.clone()),
        }
    }

    pub(crate) fn fold(self, so_far: &Number, next: &Number) -> Result<Number, Problem> {
        match self {
            Self::Min => Ok(so_far.min(next).clone()),
            Self::Max => Ok(so_far.max(next).clone()),
            Self::Digits => so_far.multiply(&10.into())?.add(next),
            _ => so_far.power(next),
        }
    }
}

impl Operand {
    pub(crate) const fn whole(value: i64) -> Self {
        Self::Fixed(Number::whole(value))
    }

    fn computed(&self) -> Option<&Node> {
        match self {
            Self::Fixed(_) => None,
            Self::Computed(node) => Some(node),
        }
    }
}

impl Modifier {
    pub(crate) fn operands(&self) -> impl Iterator<Item = &Operand> {
        let (amount, tests) = match self {
            Self::Select(_, amount) | Self::Clamp(_, amount) => (Some(amount), &[][..]),
            Self::Explode(_, test) => (None, test.as_slice()),
            Self::Reroll { tests, .. } => (None, &tests[..]),
            Self::Mark(_, test) => (None, std::slice::from_ref(test)),
            Self::Sort { .. } => (None, &[][..]),
        };
        amount.into_iter().chain(tests.iter().map(|test| &test.target))
    }
}

impl Counting {
    pub(crate) fn operands(&self) -> impl Iterator<Item = &Operand> {
        std::iter::once(&self.success).chain(&self.failure).map(|test| &test.target)
    }
}

impl Pool {
    pub(crate) fn new(source: Source) -> Self {
        Self { source, modifiers: Vec::new(), counting: None }
    }

    /// One die with nothing done to it.
    pub(crate) fn is_lone_die(&self) -> bool {
        self.modifiers.is_empty() && self.is_one_die()
    }

    /// One die that stays one die, whatever its modifiers do.
    pub(crate) fn is_one_die(&self) -> bool {
        let keeps_one = |modifier: &Modifier| {
            matches!(modifier, Modifier::Reroll { .. } | Modifier::Clamp(..) | Modifier::Mark(..))
        };
        matches!(&self.source, Source::Dice { count, .. } if *count == Operand::whole(1))
            && self.modifiers.iter().all(keeps_one)
            && self.counting.is_none()
    }

    pub(crate) fn has_sides(&self, wanted: i64) -> bool {
        matches!(&self.source, Source::Dice { sides: Sides::Numbered(sides), .. }
            if *sides == Operand::whole(wanted))
    }

    pub(crate) fn members(&self) -> &[Node] {
        match &self.source {
            Source::Dice { .. } => &[],
            Source::Joined(members) | Source::Subtotals(members) => members,
        }
    }
}

impl Node {
    pub(crate) fn new(kind: Kind, place: Place) -> Self {
        Self { kind, place }
    }

    /// The node inside any parentheses and tags.
    pub(crate) fn bare(&self) -> &Self {
        match &self.kind {
            Kind::Parentheses(inner) => inner.bare(),
            Kind::Tagged(tagged) => tagged.0.bare(),
            _ => self,
        }
    }

    pub(crate) fn as_pool(&self) -> Option<&Pool> {
        match &self.bare().kind {
            Kind::Pool(pool) => Some(pool),
            _ => None,
        }
    }

    /// The term that a test or a modifier after this node touches.
    pub(crate) fn last_term(&self) -> &Self {
        let mut node = self;
        loop {
            node = match &node.kind {
                Kind::Binary(_, sides) => &sides[1],
                Kind::Negate(inner) => inner,
                _ => return node,
            };
        }
    }

    /// The nodes whose values make up this one's, without computed operands.
    pub(crate) fn children(&self) -> &[Self] {
        match &self.kind {
            Kind::Number(_) => &[],
            Kind::Pool(pool) => pool.members(),
            Kind::Parentheses(inner) | Kind::Negate(inner) => std::slice::from_ref(inner),
            Kind::Tagged(tagged) => std::slice::from_ref(&tagged.0),
            Kind::Binary(_, sides) => &sides[..],
            Kind::Call(_, arguments) => arguments,
        }
    }

    /// Visits this node and all below it, computed operands included.
    pub(crate) fn visit<'t>(&'t self, visitor: &mut impl FnMut(&'t Self)) {
        visitor(self);
        self.children().iter().for_each(|child| child.visit(visitor));
        let Kind::Pool(pool) = &self.kind else { return };
        let mut descend = |operand: &'t Operand| {
            if let Some(node) = operand.computed() {
                node.visit(visitor);
            }
        };
        if let Source::Dice { count, sides } = &pool.source {
            descend(count);
            if let Sides::Numbered(sides) = sides {
                descend(sides);
            }
        }
        pool.modifiers.iter().flat_map(Modifier::operands).for_each(&mut descend);
        pool.counting.iter().flat_map(|counting| counting.operands()).for_each(descend);
    }

    pub(crate) fn any_pool(&self, wanted: impl Fn(&Pool) -> bool) -> bool {
        let mut found = false;
        self.visit(&mut |node| found |= matches!(&node.kind, Kind::Pool(pool) if wanted(pool)));
        found
    }

    pub(crate) fn has_dice(&self) -> bool {
        self.any_pool(|pool| matches!(pool.source, Source::Dice { .. }))
    }

    pub(crate) fn children_mut(&mut self) -> &mut [Self] {
        match &mut self.kind {
            Kind::Number(_) => &mut [],
            Kind::Pool(pool) => match &mut pool.source {
                Source::Dice { .. } => &mut [],
                Source::Joined(members) | Source::Subtotals(members) => members,
            },
            Kind::Parentheses(inner) | Kind::Negate(inner) => std::slice::from_mut(inner),
            Kind::Tagged(tagged) => std::slice::from_mut(&mut tagged.0),
            Kind::Binary(_, sides) => &mut sides[..],
            Kind::Call(_, arguments) => arguments,
        }
    }

    /// Collects the pools of d20s whose faces are part of this node's value.
    pub(crate) fn d20_pools<'t>(&'t mut self, found: &mut Vec<&'t mut Pool>) {
        if !matches!(&self.kind, Kind::Pool(pool) if pool.has_sides(20)) {
            self.children_mut().iter_mut().for_each(|child| child.d20_pools(found));
        } else if let Kind::Pool(pool) = &mut self.kind {
            found.push(pool);
        }
    }
}
