//! The greatest common divisor and the least common multiple of two numbers.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12940,
    title: "최대공약수와 최소공배수",
    level: 1,
    set: "연습문제",
    signature: "int[] solution(int n, int m)",
    constraints: r#"
        n = "1..1000000"
        m = "1..1000000"
    "#,
    samples: r#"
        3, 12 -> [3,12]
        2, 5 -> [1,10]
    "#,
    edges: r#"
        both-one: 1, 1
        equal: 6, 6
        larger-first: 12, 3
        neither-divides-the-other: 4, 6
        repeated-common-factor: 24, 36
        product-too-large-for-an-int: 1000000, 500000
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("the-answer-fits-an-int", |n, m| solve(n, m)[1] <= i32::MAX.into())
            // The site accepts multiplying the two in an `int`.
            .disputed(|n, m| n * m > i32::MAX.into())
            .generate(generate)
            .worst("large-multiple", 1_000_000, |_, n| (n as i64, 2000))
            .done()
    }),
    ..Entry::USUAL
};

/// Euclid's method.
fn solve(n: i64, m: i64) -> [i64; 2] {
    [gcd(n, m), n * m / gcd(n, m)]
}

/// Small, because many solutions count up to the common multiple.
fn generate(random: &mut Random, size: usize) -> (i64, i64) {
    let most = size.min(30) as i64 + 2;
    let common = random.int(1..=most);
    (common * random.int(1..=most), common * random.int(1..=most))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|n, m| {
            let divisor = (1..=n.min(m)).rev().take(2000).find(|divisor| n % divisor == 0 && m % divisor == 0)?;
            Some([divisor, (1..=m.min(2000)).map(|times| n * times).find(|multiple| multiple % m == 0)?])
        })
        .wrong("one-divides-the-other-or-they-are-coprime", |n, m| {
            if n.max(m) % n.min(m) == 0 { [n.min(m), n.max(m)] } else { [1, n * m] }
        })
        .holds();
}
