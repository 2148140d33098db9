//! The most that boxes of `m` apples fetch, each priced by its worst apple.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 135808,
    title: "과일 장수",
    level: 1,
    set: "연습문제",
    signature: "int solution(int k, int m, int[] score)",
    constraints: r#"
        k = "3..9"
        m = "3..10"
        score = { len = "7..1000000", each = "1..k" }
    "#,
    samples: r#"
        3, 4, [1,2,3,1,2,3,1] -> 8
        4, 3, [4,1,2,2,4,4,4,4,1,2,4,2] -> 33
    "#,
    edges: r#"
        too-few-for-a-box: 3, 8, [3,3,3,3,3,3,3]
        exactly-one-box: 3, 7, [1,2,3,3,3,3,3]
        no-apple-has-the-top-score: 9, 3, [1,2,3,4,5,6,7]
    "#,
    needs: "O(n log n)",
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("many-small-boxes", 1_000_000, |random, count| (9, 3, random.values(count, 1..=9)))
            .done()
    }),
    ..Entry::USUAL
};

/// Fills the boxes from the best apple down.
fn solve(_: i64, m: usize, score: Vec<i64>) -> i64 {
    sorted(score).rchunks_exact(m).map(|apples| apples[0] * m as i64).sum()
}

fn generate(random: &mut Random, size: usize) -> (i64, usize, Vec<i64>) {
    let (k, count) = (random.int(3..=9), random.count(7..=6 + 2 * size));
    (k, random.value(3..=10) as usize, random.list(count, |random| random.int(1..=k)))
}

#[test]
fn is_proved() {
    /// Tries every next box among the apples whose bits are set in `left`.
    fn by_every_box(m: usize, score: &[i64], left: usize) -> i64 {
        let with_box = |taken: usize| {
            let worst = (0..score.len()).filter(|at| taken >> at & 1 == 1).map(|at| score[at]).min().unwrap();
            worst * m as i64 + by_every_box(m, score, left ^ taken)
        };
        (1..=left)
            .filter(|taken| taken & left == *taken && taken.count_ones() as usize == m)
            .map(with_box)
            .max()
            .unwrap_or(0)
    }
    prove(&ENTRY, solve)
        .brute_force(|_, m, score| (score.len() <= 8).then(|| by_every_box(m, &score, (1 << score.len()) - 1)))
        .wrong("expects-a-first-box", |k, m, score| {
            let score = sorted(score);
            let (rest, first) = score.split_at(score.len() - m);
            first[0] * m as i64 + solve(k, m, rest.into())
        })
        .holds();
}
