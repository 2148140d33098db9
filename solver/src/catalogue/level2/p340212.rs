//! The lowest skill level at which a row of puzzles is solved within a time limit.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 340212,
    title: "[PCCP 기출문제] 2번 / 퍼즐 게임 챌린지",
    level: 2,
    set: "PCCP 기출문제",
    signature: "int solution(int[] diffs, int[] times, long limit)",
    constraints: r#"
        diffs = { len = "1..300000", each = "1..100000" }
        times = { len = "len(diffs)", each = "1..10000" }
        limit = "1..10^15"
        where = ["diffs[0] == 1", "sum(times) <= limit"]
    "#,
    samples: r#"
        [1,5,3], [2,4,7], 30 -> 3
        [1,4,4,2], [6,3,8,2], 59 -> 2
        [1,328,467,209,54], [2,7,1,4,3], 1723 -> 294
        [1,99999,100000,99995], [9999,9001,9999,9001], 3456789012 -> 39354
    "#,
    edges: r#"
        one-puzzle: [1], [1], 1
        the-level-is-never-zero: [1,2], [1,1], 100
        no-time-for-a-mistake: [1,100000], [1,1], 2
        exactly-in-time-at-level-one: [1,3], [2,3], 15
        total-overflows-32-bits: [1,100000,100000,100000,100000], [10000,10000,10000,10000,10000], 1000000000
        greatest-limit: [1,100000], [10000,10000], 1000000000000000
    "#,
    needs: "O(n log d)",
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("many-hard-puzzles", 300_000, |random, count| {
                let (diffs, times) = puzzles(random, count);
                let limit = total(&diffs, &times, 54_321);
                (diffs, times, limit)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Bisects on the level.
fn solve(diffs: Vec<i64>, times: Vec<i64>, limit: i64) -> i64 {
    least_that(1, 100_000, |level| total(&diffs, &times, level) <= limit)
}

fn total(diffs: &[i64], times: &[i64], level: i64) -> i64 {
    let retries = (1..diffs.len()).map(|at| (diffs[at] - level).max(0) * (times[at] + times[at - 1]));
    times.iter().sum::<i64>() + retries.sum::<i64>()
}

/// The limit is about the time taken at some level.
fn generate(random: &mut Random, size: usize) -> (Vec<i64>, Vec<i64>, i64) {
    let (diffs, times) = puzzles(random, size + 1);
    let level = random.int(0..=diffs.iter().copied().fold(1, i64::max));
    let limit = total(&diffs, &times, level) + random.int(-1..=1);
    (diffs, times, limit)
}

fn puzzles(random: &mut Random, count: usize) -> (Vec<i64>, Vec<i64>) {
    ([vec![1], random.values(count - 1, 1..=100_000)].concat(), random.values(count, 1..=10_000))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|diffs, times, limit| {
            let puzzle =
                |at: usize, level: i64| times[at] + (level..diffs[at]).map(|_| times[at] + times[at - 1]).sum::<i64>();
            let is_enough = |level: &i64| (0..diffs.len()).map(|at| puzzle(at, *level)).sum::<i64>() <= limit;
            diffs.iter().all(|diff| *diff <= 30).then(|| (1..=30).find(is_enough))?
        })
        .wrong("allows-level-zero", |diffs, times, limit| {
            least_that(0, 100_000, |level| total(&diffs, &times, level) <= limit)
        })
        .wrong("never-tries-the-hardest-level", |diffs, times, limit| {
            least_that(1, diffs.iter().max().unwrap() - 1, |level| total(&diffs, &times, level) <= limit)
        })
        .holds();
}
