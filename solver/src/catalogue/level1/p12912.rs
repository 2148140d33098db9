//! The sum of the integers from one number to another.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12912,
    title: "두 정수 사이의 합",
    level: 1,
    set: "연습문제",
    signature: "long solution(int a, int b)",
    constraints: r#"
        a = "-10000000..10000000"
        b = "-10000000..10000000"
    "#,
    samples: r#"
        3, 5 -> 12
        3, 3 -> 3
        5, 3 -> 12
    "#,
    edges: r#"
        both-negative: -2, -5
        across-zero: -3, 4
        equal-and-negative: -1, -1
        odd-sum-of-the-ends: 1, 2
        too-large-for-an-int: 9999700, 10000000
        too-small-for-an-int: -9999700, -10000000
    "#,
    code: Some(|| Code::new(solve).generate(generate).worst("long-range", 10_000_000, |_, b| (1, b as i64)).done()),
    ..Entry::USUAL
};

/// An arithmetic series.
fn solve(a: i64, b: i64) -> i64 {
    (a + b) * ((a - b).abs() + 1) / 2
}

/// The ends are near each other, because most solutions loop between them.
fn generate(random: &mut Random, size: usize) -> (i64, i64) {
    let (a, reach) = (random.value(-10_000_000..=10_000_000), (size * size) as i64);
    (a, a + random.int(-reach..=reach))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|a, b| (a.abs_diff(b) <= 10_000).then(|| (a.min(b)..=a.max(b)).sum()))
        .wrong("sums-in-an-int", |a, b| i64::from(solve(a, b) as i32))
        .wrong("halves-before-multiplying", |a, b| (a + b) / 2 * ((a - b).abs() + 1))
        .holds();
}
