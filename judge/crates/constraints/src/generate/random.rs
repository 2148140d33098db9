//! The random numbers behind every generated input.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// A seeded generator. It uses only 64-bit integer arithmetic, so that a seed means the same on every platform.
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64, stream: u64) -> Self {
        let scrambled = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(scrambled ^ stream))
    }

    pub fn fork(&mut self) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(self.0.next_u64()))
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        let count = u128::from(high.abs_diff(low)) + 1;
        low.wrapping_add_unsigned(((u128::from(self.0.next_u64()) * count) >> 64) as u64)
    }

    /// An index into `count` items; zero when there are none.
    pub fn below(&mut self, count: usize) -> usize {
        self.between(0, count.saturating_sub(1) as i64) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    pub fn weighted<T: Copy, const N: usize>(&mut self, options: [(usize, T); N]) -> T {
        let mut ticket = self.below(options.iter().map(|(weight, _)| weight).sum());
        for (weight, option) in options {
            match ticket.checked_sub(weight) {
                Some(rest) => ticket = rest,
                None => return option,
            }
        }
        options[0].1
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 1..items.len() {
            items.swap(index, self.below(index + 1));
        }
    }

    /// Within `reach` of the allowed value that is nearest zero.
    pub fn near_zero(&mut self, low: i64, high: i64, reach: i64) -> i64 {
        let origin = 0.clamp(low, high);
        self.between(origin.saturating_sub(reach).max(low), origin.saturating_add(reach).min(high))
    }
}
