//! The first `n` multiples of `x`.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12954,
    title: "x만큼 간격이 있는 n개의 숫자",
    level: 1,
    set: "연습문제",
    signature: "long[] solution(int x, int n)",
    constraints: r#"
        x = "-10000000..10000000"
        n = "1..1000"
    "#,
    samples: r#"
        2, 5 -> [2,4,6,8,10]
        4, 3 -> [4,8,12]
        -4, 2 -> [-4,-8]
    "#,
    edges: r#"
        x-is-zero: 0, 3
        one-number: -1, 1
        step-of-one: 1, 3
        too-large-for-an-int: 10000000, 215
        too-small-for-an-int: -10000000, 215
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| (random.value(-10_000_000..=10_000_000), random.int(1..=size as i64)))
            .worst("largest", 1000, |_, n| (9_999_999, n as i64))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(x: i64, n: i64) -> Vec<i64> {
    (1..=n).map(|times| x * times).collect()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("multiplies-in-an-int", |x, n| solve(x, n).into_iter().map(|term| i64::from(term as i32)).collect())
        .holds();
}
