//! The sum of a range, where a number with an odd count of divisors is negative.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 77884,
    title: "약수의 개수와 덧셈",
    level: 1,
    set: "월간 코드 챌린지 시즌2",
    signature: "int solution(int left, int right)",
    constraints: r#"
        left = "1..1000"
        right = "left..1000"
    "#,
    samples: r#"
        13, 17 -> 43
        24, 27 -> 52
    "#,
    edges: r#"
        one-has-one-divisor: 1, 1
        squares-at-both-ends: 4, 9
        largest-number-alone: 1000, 1000
    "#,
    code: Some(|| Code::new(solve).generate(generate).worst("whole-range", 1000, |_, right| (1, right as i64)).done()),
    ..Entry::USUAL
};

/// Only squares have an odd count of divisors.
fn solve(left: i64, right: i64) -> i64 {
    (left..=right).map(|number| if number.isqrt().pow(2) == number { -number } else { number }).sum()
}

/// Short ranges that start near a square.
fn generate(random: &mut Random, size: usize) -> (i64, i64) {
    let left = (random.value(1..=31).pow(2) + random.int(-3..=2)).max(1);
    (left, (left + random.int(0..=2 * size as i64)).min(1000))
}

#[test]
fn is_proved() {
    fn signed(number: i64, divisors: usize) -> i64 {
        if divisors.is_multiple_of(2) { number } else { -number }
    }
    fn divisors_between(number: i64) -> usize {
        (2..number).filter(|divisor| number % divisor == 0).count()
    }
    prove(&ENTRY, solve)
        .brute_force(|left, right| {
            (right - left < 50).then(|| {
                (left..=right)
                    .map(|number| signed(number, (1..=number).filter(|divisor| number % divisor == 0).count()))
                    .sum()
            })
        })
        .wrong("one-and-itself-are-two-divisors", |left, right| {
            (left..=right).map(|number| signed(number, 2 + divisors_between(number))).sum()
        })
        .holds();
}
