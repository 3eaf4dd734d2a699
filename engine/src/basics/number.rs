//! Exact arithmetic on bounded rationals, shared by rolls and odds.

use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, Sign, UBig};
use dashu_ratio::RBig;

use super::Problem;
use super::work::cost;

const MAX_MAGNITUDE: i64 = 1 << 53;
const MAX_DENOMINATOR_BITS: usize = 1_024;
const SHOWN_DECIMALS: usize = 4;

type Checked = Result<Number, Problem>;

/// A whole number or an exact fraction within ±2⁵³. It displays with at most four decimals.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Number(Repr);

/// A `Fraction` is never whole, so equal numbers have equal forms.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Repr {
    Whole(i64),
    Fraction(Arc<RBig>),
}

impl Number {
    /// The value, if it is whole.
    #[inline]
    pub fn as_whole(&self) -> Option<i64> {
        match self.0 {
            Repr::Whole(whole) => Some(whole),
            Repr::Fraction(_) => None,
        }
    }

    /// The nearest floating-point number.
    pub fn to_f64(&self) -> f64 {
        match &self.0 {
            Repr::Whole(whole) => *whole as f64,
            Repr::Fraction(fraction) => fraction.to_f64().value(),
        }
    }

    /// A whole number that the caller knows to be in range, or checks later.
    #[inline]
    pub(crate) const fn whole(value: i64) -> Self {
        Self(Repr::Whole(value))
    }

    #[inline]
    pub(crate) fn checked(value: i128) -> Checked {
        let fits = value.unsigned_abs() <= MAX_MAGNITUDE as u128;
        fits.then(|| Self::whole(value as i64)).ok_or(Problem::TooLarge)
    }

    /// Reads ASCII digits with one decimal point.
    pub(crate) fn from_decimal(text: &str) -> Checked {
        let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
        let digits = format!("{whole}{decimals}").parse().map_err(|_| Problem::Unexpected)?;
        Self::from_ratio(RBig::from_parts(digits, UBig::from(10u8).pow(decimals.len())))
    }

    /// The sum, unless it is out of bounds.
    pub fn add(&self, other: &Self) -> Checked {
        match self.wholes(other) {
            Some((a, b)) => Self::checked(a + b),
            None => Self::from_ratio(self.ratio() + other.ratio()),
        }
    }

    pub(crate) fn subtract(&self, other: &Self) -> Checked {
        self.add(&other.negate())
    }

    pub(crate) fn multiply(&self, other: &Self) -> Checked {
        match self.wholes(other) {
            Some((a, b)) => Self::checked(a * b),
            None => Self::from_ratio(self.ratio() * other.ratio()),
        }
    }

    pub(crate) fn divide(&self, other: &Self) -> Checked {
        match (self.as_whole(), other.as_whole()) {
            (_, Some(0)) => Err(Problem::DivisionByZero),
            (Some(a), Some(b)) if a % b == 0 => Ok(Self::whole(a / b)),
            _ => Self::from_ratio(self.ratio() / other.ratio()),
        }
    }

    /// The remainder, with the sign of `self`.
    pub(crate) fn remainder(&self, other: &Self) -> Checked {
        match (self.as_whole(), other.as_whole()) {
            (_, Some(0)) => Err(Problem::DivisionByZero),
            (Some(a), Some(b)) => Ok(Self::whole(a % b)),
            _ => Self::from_ratio((self.ratio() / other.ratio()).fract() * other.ratio()),
        }
    }

    /// Exact wherever the result is rational; otherwise rounded to 53 significant bits.
    pub(crate) fn power(&self, exponent: &Self) -> Checked {
        let Repr::Fraction(fraction) = &exponent.0 else {
            return self.whole_power(exponent.floor());
        };
        if self.is_negative() {
            return Err(Problem::NegativeRoot);
        }
        let exact = self.exact_root(fraction.denominator());
        if let (Some(root), Ok(times)) = (exact, i64::try_from(fraction.numerator())) {
            return root.whole_power(times);
        }
        let (base, exponent) = (self.to_f64(), exponent.to_f64());
        // libm gives the same bits on every machine, which sealed and seeded rolls rely on.
        let rounded = if exponent == 0.5 { base.sqrt() } else { libm::pow(base, exponent) };
        if rounded == 0.0 && base != 0.0 {
            return Err(Problem::TooPrecise);
        }
        Self::from_ratio(RBig::try_from(rounded).map_err(|_| Problem::TooLarge)?)
    }

    pub(crate) fn square_root(&self) -> Checked {
        self.power(&Self::half())
    }

    pub(crate) fn negate(&self) -> Self {
        match &self.0 {
            Repr::Whole(whole) => Self::whole(-whole),
            Repr::Fraction(fraction) => Self(Repr::Fraction(Arc::new(-&**fraction))),
        }
    }

    pub(crate) fn floor(&self) -> i64 {
        match &self.0 {
            Repr::Whole(whole) => *whole,
            Repr::Fraction(fraction) => i64::try_from(fraction.floor()).unwrap_or(MAX_MAGNITUDE),
        }
    }

    pub(crate) fn ceil(&self) -> i64 {
        self.as_whole().unwrap_or_else(|| self.floor() + 1)
    }

    /// Halves go up, so −2.5 is −2.
    pub(crate) fn round(&self) -> Checked {
        match self.0 {
            Repr::Whole(_) => Ok(self.clone()),
            Repr::Fraction(_) => Ok(Self::whole(self.add(&Self::half())?.floor())),
        }
    }

    /// In a rule, any number but 0 holds as a test.
    pub(crate) fn is_true(&self) -> bool {
        self.as_whole() != Some(0)
    }

    pub(crate) fn is_negative(&self) -> bool {
        match &self.0 {
            Repr::Whole(whole) => *whole < 0,
            Repr::Fraction(fraction) => fraction.numerator().sign() == Sign::Negative,
        }
    }

    /// The size of a fraction's denominator; 0 for a whole number.
    pub(crate) fn fraction_bits(&self) -> usize {
        match &self.0 {
            Repr::Whole(_) => 0,
            Repr::Fraction(fraction) => fraction.denominator().bit_len(),
        }
    }

    /// The steps that arithmetic on this number adds to those of a whole one.
    #[inline]
    pub(crate) fn steps(&self) -> usize {
        match self.fraction_bits() {
            0 => 0,
            bits => cost::FRACTION + cost::FRACTION_BIT * bits,
        }
    }

    /// Every digit of a number that was typed as a decimal.
    pub(crate) fn to_literal(&self) -> String {
        // A denominator of 2^a × 5^b needs max(a, b) decimals, which its bit length covers.
        self.to_decimal(self.fraction_bits())
    }

    fn to_decimal(&self, decimals: usize) -> String {
        let Repr::Fraction(fraction) = &self.0 else {
            return self.floor().to_string();
        };
        let scaled = (&**fraction * RBig::from(UBig::from(10u8).pow(decimals))).round();
        let sign = if scaled.sign() == Sign::Negative { "-" } else { "" };
        let digits =
            format!("{:0>width$}", scaled.unsigned_abs().to_string(), width = decimals + 1);
        let (whole, decimals) = digits.split_at(digits.len() - decimals);
        match decimals.trim_end_matches('0') {
            "" => format!("{sign}{whole}"),
            decimals => format!("{sign}{whole}.{decimals}"),
        }
    }

    fn whole_power(&self, exponent: i64) -> Checked {
        match (self.as_whole(), exponent) {
            (Some(0), ..0) => return Err(Problem::DivisionByZero),
            (Some(-1), _) => return Ok(Self::whole(if exponent % 2 == 0 { 1 } else { -1 })),
            (_, 0) => return Ok(Self::whole(1)),
            (Some(0 | 1), _) => return Ok(self.clone()),
            (Some(base), 1..64) => {
                let power = i128::from(base).checked_pow(exponent as u32);
                return Self::checked(power.ok_or(Problem::TooLarge)?);
            }
            _ => {}
        }
        let base = if exponent < 0 { RBig::ONE / self.ratio() } else { self.ratio() };
        let times = exponent.unsigned_abs();
        // Refuse by size before building a number with millions of digits.
        if base.to_f64_fast().abs().log2() * times as f64 > 54.0 {
            return Err(Problem::TooLarge);
        }
        let denominator_bits = (base.denominator().bit_len() as u64 - 1).saturating_mul(times);
        if denominator_bits > MAX_DENOMINATOR_BITS as u64 {
            return Err(Problem::TooPrecise);
        }
        Self::from_ratio(base.pow(times as usize))
    }

    fn exact_root(&self, degree: &UBig) -> Option<Self> {
        if matches!(self.as_whole(), Some(0 | 1)) {
            return Some(self.clone());
        }
        let degree = usize::try_from(degree).ok()?;
        let root = |value: UBig| whole_root(&value, degree);
        let (numerator, denominator) = self.ratio().into_parts();
        let numerator = IBig::from(root(numerator.unsigned_abs())?);
        Self::from_ratio(RBig::from_parts(numerator, root(denominator)?)).ok()
    }

    fn from_ratio(ratio: RBig) -> Checked {
        if ratio.is_int() {
            return Self::checked(
                i128::try_from(ratio.numerator()).map_err(|_| Problem::TooLarge)?,
            );
        }
        if ratio.numerator().unsigned_abs() > ratio.denominator() * MAX_MAGNITUDE as u64 {
            return Err(Problem::TooLarge);
        }
        if ratio.denominator().bit_len() > MAX_DENOMINATOR_BITS {
            return Err(Problem::TooPrecise);
        }
        Ok(Self(Repr::Fraction(Arc::new(ratio))))
    }

    fn half() -> Self {
        Self(Repr::Fraction(Arc::new(RBig::from_parts_const(Sign::Positive, 1, 2))))
    }

    fn ratio(&self) -> RBig {
        match &self.0 {
            Repr::Whole(whole) => RBig::from(*whole),
            Repr::Fraction(fraction) => RBig::clone(fraction),
        }
    }

    #[inline]
    fn wholes(&self, other: &Self) -> Option<(i128, i128)> {
        Some((self.as_whole()?.into(), other.as_whole()?.into()))
    }
}

/// The whole number whose power of `degree` is `value`, if there is one.
///
/// Newton's method needs only a few rounds from a float's estimate. dashu's `nth_root` starts far
/// off, and can take half a minute.
fn whole_root(value: &UBig, degree: usize) -> Option<UBig> {
    if value.is_one() {
        return Some(UBig::ONE);
    } else if degree >= value.bit_len() {
        return None;
    }
    let shift = value.bit_len().saturating_sub(64);
    let logarithm = libm::log2((value >> shift).to_f64().value()) + shift as f64;
    // The method falls towards the root, so it has to start above it.
    let estimate = libm::exp2(logarithm / degree as f64) * (1.0 + 1e-9);
    let mut root = RBig::try_from(estimate).ok()?.ceil().unsigned_abs();
    loop {
        let lower_power = root.pow(degree - 1);
        let next = (&root * (degree - 1) + value / &lower_power) / degree;
        if next >= root {
            return (lower_power * &root == *value).then_some(root);
        }
        root = next;
    }
}

impl From<i32> for Number {
    fn from(value: i32) -> Self {
        Self::whole(value.into())
    }
}

impl TryFrom<i64> for Number {
    type Error = Problem;

    fn try_from(value: i64) -> Checked {
        Self::checked(value.into())
    }
}

impl Ord for Number {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (Repr::Whole(a), Repr::Whole(b)) => a.cmp(b),
            (Repr::Fraction(a), Repr::Fraction(b)) => a.cmp(b),
            _ => self.ratio().cmp(&other.ratio()),
        }
    }
}

impl PartialOrd for Number {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_decimal(SHOWN_DECIMALS))
    }
}

impl serde::Serialize for Number {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.as_whole() {
            Some(whole) => serializer.serialize_i64(whole),
            None => serializer.serialize_f64(self.to_f64()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_root_is_found_for_every_power_and_for_no_neighbour() {
        for base in [2_u64, 3, 10, 255, 1 << 32, u64::MAX].map(UBig::from) {
            for degree in 2..=1_077 / base.bit_len() {
                let power = base.pow(degree);
                assert_eq!(whole_root(&power, degree).as_ref(), Some(&base), "{base}^{degree}");
                assert_eq!(whole_root(&(&power + 1_u8), degree), None, "{base}^{degree} + 1");
                assert_eq!(whole_root(&(&power - 1_u8), degree), None, "{base}^{degree} - 1");
            }
        }
    }
}
