//! The least divisor that leaves a remainder of 1.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 87389,
    title: "나머지가 1이 되는 수 찾기",
    level: 1,
    set: "월간 코드 챌린지 시즌3",
    signature: "int solution(int n)",
    constraints: r#"n = "3..1000000""#,
    samples: r#"
        10 -> 3
        12 -> 11
    "#,
    edges: r#"
        smallest: 3
        odd-number: 7
        one-past-a-prime: 14
        one-past-the-square-of-a-prime: 26
    "#,
    code: Some(|| {
        Code::new(solve).generate(generate).worst("one-past-a-large-prime", 999_984, |_, n| (n as i64,)).done()
    }),
    ..Entry::USUAL
};

fn solve(n: i64) -> i64 {
    (2..n).find(|x| n % x == 1).expect("n - 1 leaves 1")
}

/// Mostly even, since every odd number has the answer 2.
fn generate(random: &mut Random, size: usize) -> (i64,) {
    (2 * random.count(2..=size * size + 2) as i64 - i64::from(random.one_in(5)),)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve).wrong("starts-from-three", |n| (3..n).find(|x| n % x == 1).unwrap_or(0)).holds();
}
