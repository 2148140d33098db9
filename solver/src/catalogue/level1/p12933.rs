//! A number with its digits in descending order.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12933,
    title: "정수 내림차순으로 배치하기",
    level: 1,
    set: "연습문제",
    signature: "long solution(long n)",
    constraints: r#"n = "1..8000000000""#,
    samples: r#"
        118372 -> 873211
    "#,
    edges: r#"
        one-digit: 1
        zeros-go-last: 1002
        answer-too-large-for-an-int: 1000000009
        input-too-large-for-an-int: 8000000000
    "#,
    code: Some(|| Code::new(solve).done()),
    ..Entry::USUAL
};

fn solve(n: i64) -> i64 {
    number(&String::from_iter(sorted(n.to_string().chars()).into_iter().rev()))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve).wrong("gathers-the-digits-in-an-int", |n| i64::from(solve(n) as i32)).holds();
}
