//! The sum of the digits that a list lacks.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 86051,
    title: "없는 숫자 더하기",
    level: 1,
    set: "월간 코드 챌린지 시즌3",
    signature: "int solution(int[] numbers)",
    constraints: r#"numbers = { len = "1..9", distinct = true, each = "0..9" }"#,
    samples: r#"
        [1,2,3,4,6,7,8,0] -> 14
        [5,8,4,0,6,7,9] -> 6
    "#,
    edges: r#"
        only-zero: [0]
        only-nine: [9]
        only-zero-is-missing: [1,2,3,4,5,6,7,8,9]
    "#,
    code: Some(|| Code::new(solve).done()),
    ..Entry::USUAL
};

fn solve(numbers: Vec<i64>) -> i64 {
    (0..10).filter(|digit| !numbers.contains(digit)).sum()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("starts-from-the-least-number", |numbers| {
            (sorted(numbers.clone())[0]..10).filter(|digit| !numbers.contains(digit)).sum()
        })
        .holds();
}
