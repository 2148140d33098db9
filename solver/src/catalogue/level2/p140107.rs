//! How many points of a grid with spacing `k` lie in a quarter circle of radius `d`.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 140107,
    title: "점 찍기",
    level: 2,
    set: "연습문제",
    signature: "long solution(int k, int d)",
    constraints: r#"
        k = "1..1000000"
        d = "1..1000000"
    "#,
    samples: r#"
        2, 4 -> 6
        1, 5 -> 26
    "#,
    edges: r#"
        smallest: 1, 1
        only-the-origin: 2, 1
        radius-is-no-multiple: 2, 3
        points-on-the-circle: 2, 10
        square-overflows-32-bits: 50000, 50000
        count-overflows-32-bits: 1, 60000
    "#,
    needs: "O(d / k)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let most = random.pick(&[3, 10, 10, 1_000_000 / (3 * size as i64 + 1)]);
                let k = random.int(1..=most);
                let beyond = if random.one_in(2) { 0 } else { random.int(0..=k - 1) };
                (k, (k * random.int(0..=3 * size as i64) + beyond).max(1))
            })
            .worst("most-points", 1_000_000, |_, d| (1, d as i64))
            .done()
    }),
    ..Entry::USUAL
};

/// Counts each column by the height of the circle there.
fn solve(k: i64, d: i64) -> i64 {
    (0..=d).step_by(k as usize).map(|x| (d * d - x * x).isqrt() / k + 1).sum()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|k, d| {
            let lines = || (0..=d).step_by(k as usize);
            (d / k <= 50).then(|| lines().map(|x| lines().filter(|y| x * x + y * y <= d * d).count() as i64).sum())
        })
        .wrong("counts-in-an-int", |k, d| i64::from(solve(k, d) as i32))
        .wrong("squares-in-an-int", |k, d| {
            (0..=d).step_by(k as usize).map(|x| f64::from((d * d - x * x) as i32).sqrt() as i64 / k + 1).sum()
        })
        .wrong("rounds-the-radius-to-the-grid", |k, d| solve(1, d / k))
        .holds();
}
