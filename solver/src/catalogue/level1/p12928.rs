//! The sum of a number's divisors.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12928,
    title: "약수의 합",
    level: 1,
    set: "연습문제",
    signature: "int solution(int n)",
    constraints: r#"n = "0..3000""#,
    samples: r#"
        12 -> 28
        5 -> 6
    "#,
    edges: r#"
        zero: 0
        one: 1
        perfect-square: 9
        largest: 3000
    "#,
    code: Some(|| Code::new(solve).done()),
    ..Entry::USUAL
};

fn solve(n: i64) -> i64 {
    (1..=n).filter(|divisor| n % divisor == 0).sum()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("adds-the-square-root-twice", |n| {
            (1..=n.isqrt()).filter(|divisor| n % divisor == 0).map(|divisor| divisor + n / divisor).sum()
        })
        .holds();
}
