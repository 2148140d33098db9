//! The ways to cover a distance in jumps of one or two, as a remainder.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12914,
    title: "멀리 뛰기",
    level: 2,
    set: "연습문제",
    signature: "long solution(int n)",
    constraints: r#"n = "1..2000""#,
    samples: r#"
        4 -> 5
        3 -> 3
    "#,
    edges: r#"
        one-step: 1
        two-steps: 2
        first-above-the-modulus: 30
        overflows-32-bits: 46
        overflows-64-bits: 92
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| (random.count(1..=5 * size),))
            .worst("longest", 2000, |_, n| (n,))
            .done()
    }),
    ..Entry::USUAL
};

const MODULUS: i64 = 1_234_567;

/// Fibonacci numbers, by the length of the last jump.
fn solve(n: usize) -> i64 {
    (0..n).fold((0, 1), |(before, ways), _| (ways, (before + ways) % MODULUS)).1
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|n| {
            let choose = |all: usize, some: usize| (0..some).fold(1, |ways, at| ways * (all - at) / (at + 1));
            (n <= 60).then(|| (0..=n / 2).map(|twos| choose(n - twos, twos)).sum::<usize>() as i64 % MODULUS)
        })
        .wrong("takes-the-remainder-last", |n| {
            (0..n).fold((0_i64, 1), |(before, ways), _| (ways, before.wrapping_add(ways))).1 % MODULUS
        })
        .wrong("always-sets-the-second-step", |n| {
            let mut ways = vec![0; n + 1];
            (ways[1], ways[2]) = (1, 2);
            (3..=n).for_each(|at| ways[at] = (ways[at - 1] + ways[at - 2]) % MODULUS);
            ways[n]
        })
        .holds();
}
