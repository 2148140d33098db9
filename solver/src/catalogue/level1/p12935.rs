//! A list without its least number.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12935,
    title: "제일 작은 수 제거하기",
    level: 1,
    set: "연습문제",
    signature: "int[] solution(int[] arr)",
    // The page bounds neither the length nor the values, so these are modest choices.
    constraints: r#"arr = { len = "1..10000", distinct = true, each = "-100000..100000" }"#,
    samples: r#"
        [4,3,2,1] -> [4,3,2]
        [10] -> [-1]
    "#,
    edges: r#"
        one-number: [1]
        least-comes-first: [1,2]
        order-is-kept: [2,1,4,3]
        ten-is-left: [10,3]
        negative-numbers: [-1,-3,0]
    "#,
    code: Some(|| Code::new(solve).done()),
    ..Entry::USUAL
};

fn solve(arr: Vec<i64>) -> Vec<i64> {
    let least = arr.iter().copied().min();
    if arr.len() == 1 { vec![-1] } else { arr.into_iter().filter(|number| Some(*number) != least).collect() }
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve).wrong("sorts-the-list", |arr| solve(sorted(arr).into_iter().rev().collect())).holds();
}
