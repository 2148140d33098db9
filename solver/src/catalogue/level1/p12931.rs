//! The sum of a number's digits.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12931,
    title: "자릿수 더하기",
    level: 1,
    set: "연습문제",
    signature: "int solution(int n)",
    constraints: r#"n = "1..100000000""#,
    samples: r#"
        123 -> 6
        987 -> 24
    "#,
    edges: r#"
        one-digit: 1
        ten: 10
        zeros-inside: 1009
        all-nines: 99999999
        nine-digits: 100000000
    "#,
    code: Some(|| Code::new(solve).done()),
    ..Entry::USUAL
};

fn solve(n: i64) -> i64 {
    n.to_string().bytes().map(|digit| i64::from(digit - b'0')).sum()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("stops-at-ten", |mut n| {
            let mut sum = 0;
            while n > 10 {
                (sum, n) = (sum + n % 10, n / 10);
            }
            sum + n
        })
        .holds();
}
