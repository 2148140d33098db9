//! Whether the sum of a number's digits divides it.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12947,
    title: "하샤드 수",
    level: 1,
    set: "연습문제",
    signature: "boolean solution(int x)",
    constraints: r#"
        x = "1..10000"
    "#,
    samples: r#"
        10 -> true
        12 -> true
        11 -> false
        13 -> false
    "#,
    edges: r#"
        one-digit: 7
        three-digits: 111
        zero-in-the-middle: 101
        five-digits: 10000
    "#,
    code: Some(|| Code::new(solve).generate(generate).done()),
    ..Entry::USUAL
};

fn solve(x: i64) -> bool {
    x % x.to_string().bytes().map(|digit| i64::from(digit - b'0')).sum::<i64>() == 0
}

/// Half are moved up to the next number for which it is true.
fn generate(random: &mut Random, size: usize) -> (i64,) {
    let x = random.int(1..=10_i64.pow(size.min(4) as u32));
    (if random.one_in(2) { x } else { (x..=10_000).find(|x| solve(*x)).unwrap_or(x) },)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve).wrong("expects-two-digits", |x| x % (x / 10 + x % 10) == 0).holds();
}
