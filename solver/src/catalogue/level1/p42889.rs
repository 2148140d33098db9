//! A game's stages, ordered by the share of players who are stuck on each.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 42889,
    title: "실패율",
    level: 1,
    set: "2019 KAKAO BLIND RECRUITMENT",
    signature: "int[] solution(int N, int[] stages)",
    constraints: r#"
        N = "1..500"
        stages = { len = "1..200000", each = "1..N + 1" }
    "#,
    samples: r#"
        5, [2,1,2,6,2,4,3,3] -> [3,4,2,1,5]
        4, [4,4,4,4,4] -> [4,1,2,3]
    "#,
    edges: r#"
        one-stage: 1, [1]
        nobody-reaches-the-last-stages: 4, [1,2]
        everybody-has-finished: 3, [4,4]
        equal-rates-of-other-counts: 2, [1,1,2,3]
        equal-rates-past-stage-nine: 11, [12]
    "#,
    needs: "O(players + N log N)",
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("many-players", 200_000, |random, count| (500, random.list(count, |random| random.count(1..=501))))
            .done()
    }),
    ..Entry::USUAL
};

/// Counts the players on each stage, and compares the rates as exact fractions.
fn solve(n: usize, stages: Vec<usize>) -> Vec<usize> {
    let mut stuck = vec![0; n + 2];
    stages.into_iter().for_each(|stage| stuck[stage] += 1);
    let reached: Vec<i64> = (0..=n).map(|stage| stuck[stage..].iter().sum::<i64>().max(1)).collect();
    let mut order: Vec<_> = (1..=n).collect();
    order.sort_by(|&left, &right| (stuck[right] * reached[left]).cmp(&(stuck[left] * reached[right])));
    order
}

fn generate(random: &mut Random, size: usize) -> (usize, Vec<usize>) {
    let (n, players) = (random.count(1..=size + 1), random.count(1..=2 * size));
    (n, random.list(players, |random| random.count(1..=n + 1)))
}

#[test]
fn is_proved() {
    /// `divide` is given the players who are stuck on a stage and those who reached it.
    fn by_rate(n: usize, stages: &[usize], divide: fn(f64, f64) -> f64) -> Vec<usize> {
        let from = |first: usize| stages.iter().filter(|stage| **stage >= first).count() as f64;
        let mut rates: Vec<_> =
            (1..=n).map(|stage| (divide(from(stage) - from(stage + 1), from(stage)), stage)).collect();
        rates.sort_by(|left, right| right.0.total_cmp(&left.0));
        rates.into_iter().map(|(_, stage)| stage).collect()
    }
    prove(&ENTRY, solve)
        .brute_force(|n, stages| {
            (n * stages.len() <= 2000).then(|| by_rate(n, &stages, |stuck, reached| stuck / reached.max(1.0)))
        })
        .wrong("divides-by-zero", |n, stages| by_rate(n, &stages, |stuck, reached| (stuck / reached).abs()))
        .holds();
}
