//! Areas under the line through a Collatz sequence, over ranges measured from its two ends.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 134239,
    title: "우박수열 정적분",
    level: 2,
    set: "연습문제",
    signature: "double[] solution(int k, int[][] ranges)",
    constraints: r#"
        k = "2..10000"
        ranges = { len = "1..10000", each = { cols = ["a: 0..199", "b: -199..0"] } }
    "#,
    samples: r#"
        5, [[0,0],[0,-1],[2,-3],[3,-3]] -> [33.0,31.5,0.0,-1.0]
        3, [[0,0],[1,-2],[3,-3]] -> [47.0,36.0,12.0]
    "#,
    edges: r#"
        shortest-sequence: 2, [[0,0]]
        empty-range-at-either-end: 2, [[1,0],[0,-1]]
        starts-beyond-the-end: 2, [[2,0],[199,0]]
        ends-before-the-start: 4, [[0,-3],[0,-4],[0,-199]]
        more-than-200-steps: 6171, [[0,0],[199,-1]]
        too-fine-for-a-float: 4255, [[0,0],[199,0]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("no-area-exceeds-2-to-the-27", |k, ranges| {
                solve(k, ranges).iter().all(|area| *area <= f64::from(1 << 27))
            })
            .generate(|random, size| {
                let k = if random.one_in(4) { random.int(2..=10_000) } else { random.int(2..=4 * size as i64) };
                (k, ranges(random, k, size.div_ceil(2)))
            })
            .worst("many-ranges-of-the-longest-sequence", 10_000, |random, count| (6171, ranges(random, 6171, count)))
            .done()
    }),
    ..Entry::USUAL
};

/// Prefix sums of the doubled trapezoids, which are whole numbers.
fn solve(k: i64, ranges: Vec<[i64; 2]>) -> Vec<f64> {
    let mut sums = vec![0];
    sequence(k).windows(2).for_each(|pair| sums.push(sums[sums.len() - 1] + pair[0] + pair[1]));
    let area = |[a, b]: [i64; 2]| {
        let end = sums.len() as i64 - 1 + b;
        if a > end { -1.0 } else { (sums[end as usize] - sums[a as usize]) as f64 / 2.0 }
    };
    ranges.into_iter().map(area).collect()
}

fn sequence(k: i64) -> Vec<i64> {
    std::iter::successors(Some(k), |&k| (k > 1).then(|| if k % 2 == 0 { k / 2 } else { 3 * k + 1 })).collect()
}

/// The two ends often meet, or just cross.
fn ranges(random: &mut Random, k: i64, count: usize) -> Vec<[i64; 2]> {
    let n = sequence(k).len() as i64 - 1;
    random.list(count, |random| {
        let a = random.value(0..=n + 2).min(199);
        let back = if random.one_in(3) { n - a + random.int(-1..=1) } else { random.value(0..=n + 2) };
        [a, -back.clamp(0, 199)]
    })
}

#[test]
fn is_proved() {
    /// Adds up each range on its own. `end` gives its end, from the number of steps and `b`.
    fn by_adding(points: &[i64], ranges: &[[i64; 2]], end: fn(i64, i64) -> i64) -> Vec<f64> {
        let area = |&[a, b]: &[i64; 2]| {
            let end = end(points.len() as i64 - 1, b);
            let trapezoid = |x: i64| (points[x as usize] + points[x as usize + 1]) as f64 / 2.0;
            if a > end { -1.0 } else { (a..end).map(trapezoid).fold(0.0, |total, area| total + area) }
        };
        ranges.iter().map(area).collect()
    }
    prove(&ENTRY, solve)
        .brute_force(|k, ranges| Some(by_adding(&sequence(k), &ranges, |n, b| n + b)))
        .wrong("a-negative-end-wraps-around", |k, ranges| {
            by_adding(&sequence(k), &ranges, |n, b| (n + b).rem_euclid(n + 1))
        })
        .wrong("has-room-for-200-points", |k, ranges| {
            by_adding(&sequence(k).into_iter().take(200).collect::<Vec<_>>(), &ranges, |n, b| n + b)
        })
        .holds();
}
