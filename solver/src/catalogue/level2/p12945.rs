//! A Fibonacci number, modulo 1234567.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12945,
    title: "피보나치 수",
    level: 2,
    set: "연습문제",
    signature: "int solution(int n)",
    constraints: r#"n = "2..100000""#,
    samples: r#"
        3 -> 2
        5 -> 5
    "#,
    edges: r#"
        smallest: 2
        first-above-the-modulus: 31
        overflows-32-bits: 47
        too-long-for-a-double: 79
        overflows-64-bits: 94
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| (random.count(2..=2 * size * size),))
            .worst("largest", 100_000, |_, n| (n,))
            .done()
    }),
    ..Entry::USUAL
};

const MODULUS: i64 = 1_234_567;

/// Follows the recurrence, keeping only remainders.
fn solve(n: usize) -> i64 {
    (0..n).fold((0, 1), |(current, next), _| (next, (current + next) % MODULUS)).0
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("takes-the-remainder-only-at-the-end", |n| {
            (0..n).fold((0, 1i64), |(current, next), _| (next, next.wrapping_add(current))).0 % MODULUS
        })
        .wrong("takes-no-remainder-of-the-last-sum", |n| solve(n - 1) + solve(n - 2))
        .holds();
}
