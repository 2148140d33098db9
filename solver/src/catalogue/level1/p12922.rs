//! Two syllables in turn, to a given length.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12922,
    title: "수박수박수박수박수박수?",
    level: 1,
    set: "연습문제",
    signature: "String solution(int n)",
    constraints: r#"
        n = "1..10000"
    "#,
    samples: r#"
        3 -> "수박수"
        4 -> "수박수박"
    "#,
    edges: r#"
        one-syllable: 1
        one-pair: 2
        two-pairs-and-a-half: 5
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| (random.count(1..=10 * size),))
            .worst("longest", 10_000, |_, n| (n,))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(n: usize) -> String {
    "수박".chars().cycle().take(n).collect()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("rounds-the-count-of-pairs", |n| {
            "수박".repeat((n as f64 / 2.0).round_ties_even() as usize).chars().take(n).collect()
        })
        .holds();
}
