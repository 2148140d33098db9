//! How many bottles come back when every `a` empty ones are traded for `b` full ones.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 132267,
    title: "콜라 문제",
    level: 1,
    set: "연습문제",
    signature: "int solution(int a, int b, int n)",
    constraints: r#"
        a = "2..n"
        b = "1..a - 1"
        n = "2..1000000"
    "#,
    samples: r#"
        2, 1, 20 -> 19
        3, 1, 20 -> 9
    "#,
    edges: r#"
        exactly-one-trade: 2, 1, 2
        several-bottles-a-trade: 3, 2, 10
        leftovers-make-a-trade: 5, 3, 7
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("the-answer-fits-an-int", |a, b, n| solve(a, b, n) <= i32::MAX.into())
            .generate(generate)
            .worst("most-bottles", 1_000_000, |_, n| (2, 1, n as i64))
            .worst("thousands-of-rounds", 1_000_000, |_, n| (2000, 1999, n as i64))
            .done()
    }),
    ..Entry::USUAL
};

/// Each trade costs `a - b` bottles, and the last `b` can never be spent.
fn solve(a: i64, b: i64, n: i64) -> i64 {
    (n - b) / (a - b) * b
}

fn generate(random: &mut Random, size: usize) -> (i64, i64, i64) {
    let a = random.int(2..=2 + size as i64);
    (a, random.int(1..=a - 1), a + random.int(0..=(size * size) as i64))
}

#[test]
fn is_proved() {
    fn by_rounds(a: i64, b: i64, mut n: i64, received: fn(i64, i64, i64) -> i64) -> i64 {
        let mut total = 0;
        while n >= a {
            total += received(a, b, n);
            n = n % a + n / a * b;
        }
        total
    }
    prove(&ENTRY, solve)
        .brute_force(|a, b, n| Some(by_rounds(a, b, n, |a, b, n| n / a * b)))
        .wrong("one-bottle-a-trade", |a, _, n| solve(a, 1, n))
        .wrong("multiplies-before-dividing", |a, b, n| by_rounds(a, b, n, |a, b, n| n * b / a))
        .holds();
}
