//! The greatest sum of a run of numbers whose signs are flipped alternately.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 161988,
    title: "연속 펄스 부분 수열의 합",
    level: 3,
    set: "연습문제",
    signature: "long solution(int[] sequence)",
    constraints: r#"
        sequence = { len = "1..500000", each = "-100000..100000" }
    "#,
    samples: r#"
        [2,3,-6,1,3,-1,2,4] -> 10
    "#,
    edges: r#"
        one-positive-number: [5]
        one-negative-number: [-5]
        all-zeros: [0,0]
        the-whole-sequence: [1,-2,3]
        crosses-a-small-loss: [5,1,5]
        only-the-last-number: [1,1,9]
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| (random.values(size, -100_000..=100_000),))
            .worst("sum-overflows-32-bits", 500_000, |_, count| ([100_000, -100_000].repeat(count / 2),))
            .worst("random-numbers", 500_000, |random, count| (random.values(count, -100_000..=100_000),))
            .done()
    }),
    ..Entry::USUAL
};

/// With every other sign flipped, the best run lies between the least and the greatest prefix sum.
fn solve(sequence: Vec<i64>) -> i64 {
    let (mut sum, mut least, mut greatest) = (0, 0, 0);
    for (number, sign) in sequence.into_iter().zip([1, -1].into_iter().cycle()) {
        sum += number * sign;
        (least, greatest) = (least.min(sum), greatest.max(sum));
    }
    greatest - least
}

#[test]
fn is_proved() {
    fn pulsed(run: &[i64]) -> i64 {
        run.iter().rev().fold(0, |rest, number| number - rest)
    }
    fn runs(sequence: &[i64]) -> impl Iterator<Item = &[i64]> {
        (1..=sequence.len()).flat_map(|length| sequence.windows(length))
    }
    prove(&ENTRY, solve)
        .brute_force(|sequence| (sequence.len() <= 30).then(|| runs(&sequence).map(|run| pulsed(run).abs()).max())?)
        .wrong("the-pulse-always-starts-with-one", |sequence| runs(&sequence).map(pulsed).max().unwrap())
        .wrong("forgets-the-empty-prefix", |sequence| solve(sequence[1..].to_vec()))
        .wrong("sums-in-32-bits", |sequence| i64::from(solve(sequence) as i32))
        .holds();
}
