//! The health left after a series of attacks, with healing between them.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 250137,
    title: "[PCCP 기출문제] 1번 / 붕대 감기",
    level: 1,
    set: "PCCP 기출문제",
    signature: "int solution(int[] bandage, int health, int[][] attacks)",
    constraints: r#"
        bandage = { cols = ["1..50", "1..100", "1..100"] }
        health = "1..1000"
        attacks = { len = "1..100", each = { cols = ["1..1000", "1..100"] } }
    "#,
    samples: r#"
        [5,1,5], 30, [[2,10],[9,15],[10,5],[11,5]] -> 5
        [3,2,7], 20, [[1,15],[5,16],[8,6]] -> -1
        [4,2,7], 20, [[1,15],[5,16],[8,6]] -> -1
        [1,1,1], 5, [[1,2],[3,2]] -> 3
    "#,
    edges: r#"
        exactly-zero-health: [1,1,1], 5, [[1,5]]
        dies-before-a-long-rest: [1,9,9], 5, [[1,5],[9,1]]
        two-bonuses-in-one-rest: [2,1,5], 50, [[1,40],[6,1]]
        attack-breaks-the-streak: [3,1,9], 50, [[1,30],[4,1],[6,1]]
        bonus-stops-at-full-health: [1,1,100], 10, [[1,5],[3,1]]
        attack-in-the-last-second: [50,1,1], 1000, [[1,100],[1000,100]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("attack-times-ascend", |_, _, attacks| attacks.is_sorted_by(|left, right| left[0] < right[0]))
            .generate(generate)
            .worst("most-attacks", 100, |_, count| {
                ([4, 9, 7], 1000, (1..=count as i64).map(|nth| [10 * nth, 100]).collect())
            })
            .done()
    }),
    ..Entry::USUAL
};

fn solve([t, x, y]: [i64; 3], health: i64, attacks: Vec<[i64; 2]>) -> i64 {
    survive(health, &attacks, |rest| rest * x + rest / t * y)
}

/// Goes from attack to attack. `healing` is what a rest of so many seconds gives.
fn survive(health: i64, attacks: &[[i64; 2]], healing: impl Fn(i64) -> i64) -> i64 {
    let (mut left, mut previous) = (health, 0);
    for &[time, damage] in attacks {
        (left, previous) = ((left + healing(time - previous - 1)).min(health) - damage, time);
        if left <= 0 {
            return -1;
        }
    }
    left
}

/// Damage is on the scale of the healing and the health, so that both of them matter.
fn generate(random: &mut Random, size: usize) -> ([i64; 3], i64, Vec<[i64; 2]>) {
    let (t, scale, mut time) = (random.int(1..=size.min(50) as i64), random.pick(&[1, 1, 2, 10]), 0);
    let count = random.count(1..=size.min(9));
    let attacks = random.list(count, |random| {
        let longest = random.pick(&[2, t + 1, 2 * t + 2]);
        time += random.int(1..=longest);
        [time, random.int(1..=10 * scale)]
    });
    ([t, random.int(1..=scale), random.int(1..=3 * scale)], random.int(1..=40 * scale), attacks)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|[t, x, y], health, attacks| {
            let (mut left, mut streak) = (health, 0);
            for now in 1..=attacks.last()?[0] {
                if let Some([_, damage]) = attacks.iter().find(|[time, _]| *time == now) {
                    (left, streak) = (left - damage, 0);
                } else if left > 0 {
                    streak = (streak + 1) % t;
                    left = health.min(left + x + if streak == 0 { y } else { 0 });
                }
            }
            Some(if left > 0 { left } else { -1 })
        })
        .wrong("one-bonus-for-each-rest", |[t, x, y], health, attacks| {
            survive(health, &attacks, |rest| rest * x + (rest / t).min(1) * y)
        })
        .holds();
}
