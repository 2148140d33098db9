//! How many features each release holds, when none may go out before an earlier one.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 42586,
    title: "기능개발",
    level: 2,
    set: "스택/큐",
    signature: "int[] solution(int[] progresses, int[] speeds)",
    constraints: r#"
        progresses = { len = "0..100", each = "1..99" }
        speeds = { len = "len(progresses)", each = "1..100" }
    "#,
    samples: r#"
        [93,30,55], [1,30,5] -> [2,1]
        [95,90,99,99,80,99], [1,1,1,1,1,1] -> [1,3,2]
    "#,
    edges: r#"
        one-feature: [99], [100]
        part-of-a-day-counts-whole: [98,97], [2,2]
        ready-on-the-same-day: [97,96], [2,2]
        waits-for-the-slowest-not-the-neighbour: [95,99,97], [1,1,1]
        slowest-possible: [2,1], [1,1]
        no-features: [], []
    "#,
    code: Some(|| Code::new(solve).generate(generate).disputed(|progresses, _| progresses.is_empty()).done()),
    ..Entry::USUAL
};

fn solve(progresses: Vec<i64>, speeds: Vec<i64>) -> Vec<usize> {
    releases(days(&progresses, &speeds, divided_up))
}

fn days(progresses: &[i64], speeds: &[i64], divide: fn(i64, i64) -> i64) -> Vec<i64> {
    progresses.iter().zip(speeds).map(|(progress, speed)| divide(100 - progress, *speed)).collect()
}

/// A feature goes out on the latest day that it or an earlier one needs.
fn releases(days: Vec<i64>) -> Vec<usize> {
    let mut latest = 0;
    let release = |day: i64| {
        latest = latest.max(day);
        latest
    };
    tally(days.into_iter().map(release)).into_values().collect()
}

fn generate(random: &mut Random, size: usize) -> (Vec<i64>, Vec<i64>) {
    let (most_left, fastest) = random.pick(&[(6, 2), (12, 4), (99, 3), (99, 30), (99, 100)]);
    (random.list(size, |random| 100 - random.int(1..=most_left)), random.list(size, |random| random.int(1..=fastest)))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|progresses, speeds| {
            let done_by =
                |day: i64| (0..speeds.len()).take_while(|&at| progresses[at] + day * speeds[at] >= 100).count();
            Some((1..100).map(|day| done_by(day) - done_by(day - 1)).filter(|count| *count > 0).collect())
        })
        .wrong("rounds-the-days-down", |progresses, speeds| {
            releases(days(&progresses, &speeds, |left, speed| left / speed))
        })
        .wrong("compares-with-the-neighbour", |progresses, speeds| {
            days(&progresses, &speeds, divided_up).chunk_by(|before, next| next <= before).map(<[i64]>::len).collect()
        })
        .holds();
}
