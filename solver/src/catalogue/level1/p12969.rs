//! A rectangle of stars, on stdin and stdout.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12969,
    title: "직사각형 별찍기",
    level: 1,
    set: "연습문제",
    signature: "void main(int n, int m)",
    constraints: r#"
        n = "1..1000"
        m = "1..1000"
    "#,
    samples: r#"5, 3 -> "*****\n*****\n*****""#,
    edges: r#"
        one-star: 1, 1
        taller-than-wide: 2, 3
        two-digits: 10, 11
    "#,
    code: Some(|| {
        Code::new(solve).generate(|random, size| (random.count(1..=size + 2), random.count(1..=size + 2))).done()
    }),
    ..Entry::USUAL
};

fn solve(n: usize, m: usize) -> String {
    vec!["*".repeat(n); m].join("\n")
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve).wrong("reads-one-digit", |n, m| solve(n % 10, m % 10)).holds();
}
