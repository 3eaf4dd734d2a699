//! What can be done to numbers and to dice.

use super::{Number, Problem};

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

/// One end of a die's faces, or of a pool's dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The bottom, which disadvantage keeps.
    Low,
    /// The top, which advantage keeps.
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
    /// The new die does not explode in turn.
    Once,
    Compound,
    Penetrate,
}

/// How a value has to stand to a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// `<`
    Less,
    /// `<=`
    AtMost,
    /// `=`
    Equal,
    /// `>=`
    AtLeast,
    /// `>`
    Greater,
}

impl Relation {
    pub(crate) fn holds(self, value: &Number, target: &Number) -> bool {
        match self {
            Self::Less => value < target,
            Self::AtMost => value <= target,
            Self::Equal => value == target,
            Self::AtLeast => value >= target,
            Self::Greater => value > target,
        }
    }

    /// Its sign in notation.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Equal => "=",
            Self::AtLeast => ">=",
            Self::Greater => ">",
        }
    }

    /// The start of a `dc` check with this relation.
    pub fn as_dc(self) -> String {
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

impl Explosion {
    pub(crate) fn symbol(self) -> &'static str {
        match self {
            Self::NewDice => "!",
            Self::Once => "!o",
            Self::Compound => "!!",
            Self::Penetrate => "!p",
        }
    }
}

/// The values that a selection throws out, with their positions. On a tie the earlier value is
/// the one selected.
pub(crate) fn rejected<V: Ord>(
    values: &mut [(V, usize)],
    selection: Selection,
    amount: usize,
) -> &[(V, usize)] {
    let sort_from = |end: End, values: &mut [(V, usize)]| match end {
        End::Low => values.sort_by(|a, b| a.0.cmp(&b.0)),
        End::High => values.sort_by(|a, b| b.0.cmp(&a.0)),
    };
    let (low, high) = selection.dropped(amount, values.len());
    let kept = values.len() - low - high;
    match selection {
        Selection::Keep(end) => {
            sort_from(end, values);
            &values[kept..]
        }
        Selection::Drop(end) => {
            sort_from(end, values);
            &values[..low + high]
        }
        // The same as dropping the lowest, and then the highest.
        Selection::KeepMiddle => {
            sort_from(End::Low, values);
            sort_from(End::High, &mut values[low..]);
            &values[..low + high]
        }
    }
}
