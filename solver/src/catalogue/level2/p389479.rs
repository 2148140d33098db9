//! The fewest servers to rent over a day, when each serves `m` players for `k` hours.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 389479,
    title: "서버 증설 횟수",
    level: 2,
    set: "2025 프로그래머스 코드챌린지 2차 예선",
    signature: "int solution(int[] players, int m, int k)",
    constraints: r#"
        players = { len = 24, each = "0..1000" }
        m = "1..1000"
        k = "1..24"
    "#,
    samples: r#"
        [0,2,3,3,1,2,0,0,0,0,4,2,0,6,0,4,2,13,3,5,10,0,1,5], 3, 5 -> 7
        [0,0,0,10,0,12,0,15,0,1,0,1,0,0,0,5,0,0,11,0,8,0,0,0], 5, 1 -> 11
        [0,0,0,0,0,2,0,0,0,1,0,5,0,2,0,1,0,0,0,0,0,0,0,1], 1, 1 -> 12
    "#,
    edges: r#"
        nobody-plays: [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0], 1, 1
        one-short-then-just-enough: [2,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0], 3, 1
        needed-as-it-expires: [1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0], 1, 2
        expire-at-other-hours: [1,3,3,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0], 1, 2
        lasts-the-whole-day: [1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1], 1, 24
        lasts-past-midnight: [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,2], 1, 24
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let m = random.value(1..=1000);
                let (most, rarity) = ((m * (size as i64 + 1)).min(1000), random.count(1..=4));
                let players = random.list(24, |random| if random.one_in(rarity) { random.int(0..=most) } else { 0 });
                (players, m, random.count(1..=(3 * size).min(24)))
            })
            .worst("most-servers", 1000, |_, count| (vec![count as i64; 24], 1, 1))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(players: Vec<i64>, m: i64, k: usize) -> i64 {
    rented(&players, m, |hour| (hour + k).min(24))
}

/// Rents each server as late as it can. `end` gives the hour at which one is gone.
fn rented(players: &[i64], m: i64, end: impl Fn(usize) -> usize) -> i64 {
    let (mut running, mut total) = ([0; 24], 0);
    for (hour, count) in players.iter().enumerate() {
        let missing = (count / m - running[hour]).max(0);
        running[hour..end(hour)].iter_mut().for_each(|servers| *servers += missing);
        total += missing;
    }
    total
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|players, m, k| {
            // Hours that are `k` or more apart share no server, and the heaviest such choice is the answer.
            let mut best = vec![0; 24 + k];
            (0..24).rev().for_each(|hour| best[hour] = best[hour + 1].max(players[hour] / m + best[hour + k]));
            Some(best[0])
        })
        .wrong("runs-an-hour-too-long", |players, m, k| solve(players, m, k + 1))
        .wrong("never-runs-in-the-last-hour", |players, m, k| rented(&players, m, |hour| (hour + k).min(23)))
        .holds();
}
