//! The next square after a square, and -1 for any other number.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12934,
    title: "정수 제곱근 판별",
    level: 1,
    set: "연습문제",
    signature: "long solution(long n)",
    constraints: r#"
        n = "1..5 * 10^13"
    "#,
    samples: r#"
        121 -> 144
        3 -> -1
    "#,
    edges: r#"
        one-is-its-own-root: 1
        least-non-square: 2
        root-is-half-of-n: 4
        answer-beyond-32-bits: 2147395600
        square-beyond-32-bits: 10000000000
    "#,
    needs: "O(√n)",
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("largest-square", LARGEST_ROOT, |_, root| (root.pow(2) as i64,))
            .worst("just-below-the-largest-square", LARGEST_ROOT, |_, root| (root.pow(2) as i64 - 1,))
            .done()
    }),
    ..Entry::USUAL
};

const LARGEST_ROOT: usize = 7_071_067;

fn solve(n: i64) -> i64 {
    let root = n.isqrt();
    if root * root == n { (root + 1).pow(2) } else { -1 }
}

/// Squares, and numbers near them.
fn generate(random: &mut Random, size: usize) -> (i64,) {
    let root = random.int(1..=5 * size as i64);
    (root * root + random.pick(&[0, 0, 0, -1, 1, root]),)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("tries-roots-below-n", |n| {
            (1..n)
                .take_while(|root| root * root <= n)
                .find(|root| root * root == n)
                .map_or(-1, |root| (root + 1).pow(2))
        })
        .wrong("squares-in-32-bits", |n| i64::from(solve(n) as i32))
        .holds();
}
