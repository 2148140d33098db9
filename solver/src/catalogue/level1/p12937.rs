//! Whether an integer is even or odd.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12937,
    title: "짝수와 홀수",
    level: 1,
    set: "연습문제",
    signature: "String solution(int num)",
    constraints: r#"
        num = "-2147483648..2147483647"
    "#,
    samples: r#"
        3 -> "Odd"
        4 -> "Even"
    "#,
    edges: r#"
        zero: 0
        negative-odd: -1
        negative-even: -2
        least-int: -2147483648
        greatest-int: 2147483647
    "#,
    code: Some(|| Code::new(solve).done()),
    ..Entry::USUAL
};

fn solve(num: i64) -> String {
    if num % 2 == 0 { "Even" } else { "Odd" }.into()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("odd-means-a-remainder-of-one", |num| if num % 2 == 1 { "Odd" } else { "Even" }.into())
        .holds();
}
