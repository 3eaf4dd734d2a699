//! Counts distinct users in sets that can be stored and merged: exactly up to 10,000, and above
//! that with a HyperLogLog estimate.
//!
//! The bytes of a set are a stored format, so no crate's next version may decide them.

const MOST_EXACT: usize = 10_000;
/// 32,768 registers give a standard error of 0.57%.
const INDEX_BITS: u32 = 15;
const REGISTERS: usize = 1 << INDEX_BITS;
/// The first byte of a stored set.
const LIST: u8 = 0;
const SKETCH: u8 = 1;

/// A user is the first eight bytes of their hash.
#[derive(Clone)]
pub(crate) enum Users {
    /// It may have repeats: sorting them out now and then is much quicker than a hash set.
    Listed(Vec<u64>),
    /// Each register holds the longest run of leading zeros, plus one, among the users that fall to it.
    Sketched(Vec<u8>),
}

impl Default for Users {
    fn default() -> Self {
        Self::Listed(Vec::new())
    }
}

impl Users {
    pub(crate) fn add(&mut self, hash: &[u8]) {
        let user = hash.first_chunk().copied().map_or(0, u64::from_be_bytes);
        match self {
            Self::Sketched(registers) => note(registers, user),
            Self::Listed(users) => {
                users.push(user);
                if users.len() >= 2 * MOST_EXACT {
                    self.settle();
                }
            }
        }
    }

    /// Adds a set that [`Self::to_bytes`] wrote.
    pub(crate) fn merge(&mut self, stored: &[u8]) {
        match stored.split_first() {
            Some((&SKETCH, other)) => {
                for (own, other) in self.registers().iter_mut().zip(other) {
                    *own = (*own).max(*other);
                }
            }
            Some((_, list)) => list.chunks_exact(8).for_each(|user| self.add(user)),
            None => {}
        }
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        match self.settled() {
            Self::Listed(users) => {
                [LIST].into_iter().chain(users.iter().flat_map(|user| user.to_be_bytes())).collect()
            }
            Self::Sketched(registers) => [&[SKETCH], &registers[..]].concat(),
        }
    }

    /// How many they are, and whether that is an estimate.
    pub(crate) fn count(&self) -> (i64, bool) {
        match self.settled() {
            Self::Listed(users) => (users.len() as i64, false),
            Self::Sketched(registers) => {
                (estimate(&registers).max(MOST_EXACT as f64 + 1.0) as i64, true)
            }
        }
    }

    fn settled(&self) -> Self {
        let mut copy = self.clone();
        copy.settle();
        copy
    }

    /// Drops a list's repeats, and makes it a sketch if it is still too long.
    fn settle(&mut self) {
        if let Self::Listed(users) = self {
            users.sort_unstable();
            users.dedup();
            if users.len() > MOST_EXACT {
                self.registers();
            }
        }
    }

    /// Turns a list into a sketch.
    fn registers(&mut self) -> &mut [u8] {
        if let Self::Listed(users) = self {
            let mut registers = vec![0; REGISTERS];
            users.iter().for_each(|user| note(&mut registers, *user));
            *self = Self::Sketched(registers);
        }
        match self {
            Self::Sketched(registers) => registers,
            Self::Listed(_) => &mut [],
        }
    }
}

fn note(registers: &mut [u8], user: u64) {
    let register = &mut registers[(user >> (64 - INDEX_BITS)) as usize];
    *register = (*register).max((user << INDEX_BITS).leading_zeros() as u8 + 1);
}

/// Otmar Ertl's improved estimator (2017), which needs no table of corrections.
fn estimate(registers: &[u8]) -> f64 {
    let size = REGISTERS as f64;
    let filled = registers.iter().filter(|register| **register > 0);
    let weight: f64 = filled.clone().map(|register| 0.5_f64.powi((*register).into())).sum();
    let empty_share = 1.0 - filled.count() as f64 / size;
    let series = (1..32).map(|k| empty_share.powf(2_f64.powi(k)) * 2_f64.powi(k - 1));
    let empty_weight = size * (empty_share + series.sum::<f64>());
    size * size / (2.0 * std::f64::consts::LN_2) / (weight + empty_weight)
}

#[cfg(test)]
mod tests {
    use rollwright_core::Secret;

    use super::*;

    #[test]
    fn merged_sets_are_exact_to_ten_thousand_and_within_two_percent_above() {
        let secret = Secret::new(&"a".repeat(32)).unwrap();
        let hashes: Vec<_> =
            (0..160_000).map(|id: u32| secret.hash_user("", &id.to_string())).collect();
        for size in [0, 1, 10_000, 10_001, 30_000, 80_000, 160_000] {
            let mut all = Users::default();
            // Two days that share a third of their users.
            for day in [&hashes[..size * 2 / 3], &hashes[size / 3..size]] {
                let mut users = Users::default();
                day.iter().for_each(|hash| users.add(hash));
                all.merge(&users.to_bytes());
            }
            let allowed = if size > MOST_EXACT { size / 50 } else { 0 };
            let (count, is_estimate) = all.count();
            assert!((count as usize).abs_diff(size) <= allowed, "{size}: {count}");
            assert_eq!(is_estimate, size > MOST_EXACT);
        }
    }
}
