//! The mean of a list.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12944,
    title: "평균 구하기",
    level: 1,
    set: "연습문제",
    signature: "double solution(int[] arr)",
    constraints: r#"arr = { len = "1..100", each = "-10000..10000" }"#,
    samples: r#"
        [1,2,3,4] -> 2.5
        [5,5] -> 5
    "#,
    edges: r#"
        one-number: [7]
        sum-is-zero: [-1,1]
        negative-mean: [-1,-2]
        endless-fraction: [1,1,2]
    "#,
    code: Some(|| Code::new(solve).done()),
    ..Entry::USUAL
};

fn solve(arr: Vec<i64>) -> f64 {
    arr.iter().sum::<i64>() as f64 / arr.len() as f64
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve).wrong("rounds-to-one-place", |arr| (solve(arr) * 10.0).round() / 10.0).holds();
}
