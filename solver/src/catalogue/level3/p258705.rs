//! The ways to tile a strip of triangles, some with a peak on top, with triangles and rhombuses.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 258705,
    title: "산 모양 타일링",
    level: 3,
    set: "2024 KAKAO WINTER INTERNSHIP",
    signature: "int solution(int n, int[] tops)",
    constraints: r#"
        n = "1..100000"
        tops = { len = "n", each = "0..1" }
    "#,
    samples: r#"
        4, [1,1,0,1] -> 149
        2, [0,1] -> 11
        10, [0,0,0,0,0,0,0,0,0,0] -> 7704
    "#,
    edges: r#"
        one-without-a-peak: 1, [0]
        one-with-a-peak: 1, [1]
        peak-only-at-the-start: 2, [1,0]
        last-sum-needs-the-remainder: 7, [1,1,1,1,1,1,1]
        beyond-64-bits: 34, [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let n = random.count(size..=2 * size);
                (n, random.list(n, |random| random.int(0..=1)))
            })
            .worst("longest-strip", 100_000, |random, n| (n, random.values(n, 0..=1)))
            .done()
    }),
    ..Entry::USUAL
};

const MODULUS: i64 = 10_007;

fn solve(_: usize, tops: Vec<i64>) -> i64 {
    let (rightwards, others) = endings(&tops);
    (rightwards + others) % MODULUS
}

/// The tilings in which the last downward triangle is joined to its right neighbour, and the others.
fn endings(tops: &[i64]) -> (i64, i64) {
    tops.iter().fold((0, 1), |(rightwards, others), top| {
        ((rightwards + others) % MODULUS, (rightwards * (1 + top) + others * (2 + top)) % MODULUS)
    })
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|n, tops| {
            // Every rhombus as its two triangles: the strip's from 0 to 2n, and then the peaks.
            let mut rhombuses: Vec<_> = (0..2 * n).map(|at| [at, at + 1]).collect();
            rhombuses.extend((0..n).filter(|at| tops[*at] == 1).map(|at| [2 * at + 1, 2 * n + 1 + at]));
            (n <= 4).then(|| subsets(&rhombuses).filter(|laid| all_differ(laid.concat())).count() as i64)
        })
        .wrong("forgets-the-last-remainder", |_, tops| endings(&tops).0 + endings(&tops).1)
        .wrong("takes-the-remainder-only-at-the-end", |_, tops| {
            let step = |(before, ways): (i64, i64), top: &i64| (ways, ways.wrapping_mul(3 + top).wrapping_sub(before));
            tops.iter().fold((0, 1), step).1 % MODULUS
        })
        .holds();
}
