//! The digits that fall to one player when a circle counts aloud in base `n`, a digit each.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 17687,
    title: "[3차] n진수 게임",
    level: 2,
    set: "2018 KAKAO BLIND RECRUITMENT",
    signature: "String solution(int n, int t, int m, int p)",
    constraints: r#"
        n = "2..16"
        t = "1..1000"
        m = "2..100"
        p = "1..m"
    "#,
    samples: r#"
        2, 4, 2, 1 -> "0111"
        16, 16, 2, 1 -> "02468ACE11111111"
        16, 16, 2, 2 -> "13579BDF01234567"
    "#,
    edges: r#"
        only-the-first-zero: 2, 1, 2, 1
        last-in-the-circle: 3, 4, 3, 3
        letter-in-base-eleven: 11, 6, 2, 1
        letter-in-a-longer-number: 12, 5, 35, 34
        more-players-than-turns: 10, 2, 100, 100
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let m = random.count(2..=(size + 2).min(100));
                (random.count(2..=16), random.count(1..=4 * size.min(25)), m, random.count(1..=m))
            })
            .worst("longest-game-in-binary", 1000, |_, t| (2, t, 100, 100))
            .worst("longest-game-in-base-sixteen", 1000, |_, t| (16, t, 100, 100))
            .done()
    }),
    ..Entry::USUAL
};

/// Says every digit in turn.
fn solve(n: usize, t: usize, m: usize, p: usize) -> String {
    (0..).flat_map(|count| digits(count, n)).skip(p - 1).step_by(m).take(t).map(symbol).collect()
}

fn digits(count: usize, base: usize) -> Vec<usize> {
    let mut digits = if count < base { Vec::new() } else { digits(count / base, base) };
    digits.push(count % base);
    digits
}

fn symbol(digit: usize) -> char {
    char::from(b"0123456789ABCDEF"[digit])
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("letters-only-in-base-sixteen", |n, t, m, p| {
            let text = |digit: usize| if n == 16 { symbol(digit).to_string() } else { digit.to_string() };
            let said: String = (0..t * m).flat_map(|count| digits(count, n)).map(text).collect();
            said.chars().skip(p - 1).step_by(m).take(t).collect()
        })
        .wrong("counts-only-to-a-thousand", |n, t, m, p| {
            (0..=1000).flat_map(|count| digits(count, n)).skip(p - 1).step_by(m).take(t).map(symbol).collect()
        })
        .holds();
}
