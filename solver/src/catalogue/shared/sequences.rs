//! Counting, ordering and enumerating.

use std::collections::BTreeMap;

pub const LOWERCASE: &str = "abcdefghijklmnopqrstuvwxyz";
pub const UPPERCASE: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub const DIGITS: &str = "0123456789";

/// How often each item occurs.
pub fn tally<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.into_iter().for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.into_iter().collect();
    items.sort();
    items
}

pub fn all_differ<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    sorted(items).windows(2).all(|pair| pair[0] != pair[1])
}

/// Every order of `items`, the first being their own.
pub fn permutations<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let starting_with = |first: usize| {
        let rest = permutations(&[&items[..first], &items[first + 1..]].concat());
        rest.into_iter().map(move |rest| [&items[first..=first], &rest].concat())
    };
    if items.is_empty() { vec![Vec::new()] } else { (0..items.len()).flat_map(starting_with).collect() }
}

/// Every choice among `items`, each in their order, from the empty one on.
pub fn subsets<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    (0..1usize << items.len())
        .map(|chosen| (0..items.len()).filter(|at| chosen >> at & 1 == 1).map(|at| items[at].clone()).collect())
}

/// The least number in `low..=high` that passes a test which all greater ones pass too; `high` if none below does.
pub fn least_that(mut low: i64, mut high: i64, mut passes: impl FnMut(i64) -> bool) -> i64 {
    while low < high {
        let middle = low + (high - low) / 2;
        (low, high) = if passes(middle) { (low, middle) } else { (middle + 1, high) };
    }
    low
}

pub fn gcd(left: i64, right: i64) -> i64 {
    if right == 0 { left.abs() } else { gcd(right, left % right) }
}

pub fn is_prime(number: i64) -> bool {
    number >= 2 && (2..=number.isqrt()).all(|divisor| number % divisor != 0)
}

/// Division that rounds up, for a positive `divisor`.
pub fn divided_up(number: i64, divisor: i64) -> i64 {
    (number + divisor - 1).div_euclid(divisor)
}
