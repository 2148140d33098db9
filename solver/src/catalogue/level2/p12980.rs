//! The fewest paid steps that reach a distance, when doubling the distance so far is free.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12980,
    title: "점프와 순간 이동",
    level: 2,
    set: "Summer/Winter Coding(~2018)",
    signature: "int solution(int n)",
    constraints: r#"n = "1..10^9""#,
    samples: r#"
        5 -> 2
        6 -> 2
        5000 -> 5
    "#,
    edges: r#"
        one-step: 1
        one-step-and-a-doubling: 2
        just-below-a-power-of-two: 15
        power-of-two: 1024
        too-precise-for-a-float: 16777217
    "#,
    efficiency: true,
    needs: "O(log n)",
    speed: Speed::Within(1.0),
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| (random.count(1..=(4 << size.min(28)).min(1_000_000_000)),))
            .worst("farthest", 1_000_000_000, |_, n| (n,))
            .worst("every-bit-set", 1 << 29, |_, n| (n - 1,))
            .done()
    }),
    ..Entry::USUAL
};

/// Each one in binary takes a step.
fn solve(n: usize) -> usize {
    n.count_ones() as usize
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|n| {
            let moves = |at: usize| [(at + 1, 1), (2 * at, 0)].into_iter().filter(move |(next, _)| *next <= n);
            (n <= 300).then(|| costs_from([0], moves)[&n] as usize)
        })
        .wrong("halves-in-a-float", |n| solve(n as f32 as usize))
        .wrong("doubles-only-while-below-the-goal", |n| if n > 1 { 1 + solve(n - (1 << (n - 1).ilog2())) } else { 1 })
        .holds();
}
