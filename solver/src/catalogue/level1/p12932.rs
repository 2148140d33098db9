//! A number's digits, from the last to the first.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12932,
    title: "자연수 뒤집어 배열로 만들기",
    level: 1,
    set: "연습문제",
    signature: "int[] solution(long n)",
    constraints: r#"
        n = "1..10^10"
    "#,
    samples: r#"
        12345 -> [5,4,3,2,1]
    "#,
    edges: r#"
        one-digit: 1
        ends-in-zeros: 100
        digits-out-of-order: 132
        beyond-32-bits: 9876543219
        eleven-digits: 10000000000
    "#,
    code: Some(|| Code::new(solve).generate(|random, size| (number(&random.word(DIGITS, 1..=size.min(10))),)).done()),
    ..Entry::USUAL
};

fn solve(n: i64) -> Vec<i64> {
    n.to_string().bytes().rev().map(|digit| i64::from(digit - b'0')).collect()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("sorts-the-digits", |n| sorted(solve(n)).into_iter().rev().collect())
        .wrong("casts-to-32-bits", |n| solve(i64::from(n as i32).abs()))
        .holds();
}
