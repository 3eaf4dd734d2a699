//! What several games share.

use rollwright_core::game::{Counters, Dice};

/// `start` plus the faces of `dice`.
pub(crate) fn sum(start: i32, dice: Dice) -> Counters<1> {
    Counters::new([start]).roll(dice, |[sum], face| *sum += face)
}

/// Counts the dice that show `least` or more.
pub(crate) fn count_from(least: i32) -> impl Fn(&mut [i32; 1], i32) {
    move |[count], face| *count += i32::from(face >= least)
}

/// `count` dice. With an `edge` above 0 they are the highest of one more, and below 0 the lowest.
pub(crate) fn with_edge(count: i32, sides: i32, edge: i32) -> Dice {
    match edge {
        0 => Dice::new(count, sides),
        1.. => Dice::new(count + 1, sides).keep_highest(count as usize),
        _ => Dice::new(count + 1, sides).keep_lowest(count as usize),
    }
}

/// Whether a d100 shows two equal digits. Its 100 reads 00.
pub(crate) fn is_double(roll: i32) -> bool {
    roll % 100 % 11 == 0
}
