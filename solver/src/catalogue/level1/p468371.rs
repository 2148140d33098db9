//! The first second at which all traffic lights are yellow.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 468371,
    title: "노란불 신호등",
    level: 1,
    set: "2025 카카오 하반기 1차",
    signature: "int solution(int[][] signals)",
    constraints: r#"
        signals = { len = "2..5", each = { cols = ["green: 1..18", "yellow: 1..19 - green", "1..20 - green - yellow"] } }
    "#,
    samples: r#"
        [[2,1,2],[5,1,1]] -> 13
        [[2,3,2],[3,1,3],[2,1,1]] -> 11
        [[3,3,3],[5,4,2],[2,1,2]] -> 193
        [[1,1,4],[2,1,3],[3,1,2],[4,1,1]] -> -1
    "#,
    edges: r#"
        earliest-possible: [[1,1,1],[1,1,1]]
        same-period-never-together: [[1,1,2],[2,1,1]]
        last-second-of-yellow: [[1,3,1],[3,1,1]]
        long-wait: [[17,1,1],[15,1,1],[11,1,1]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("longest-wait", 5, |_, count| {
                ([17, 15, 14, 13, 11].iter().take(count).map(|&green| [green, 1, 1]).collect(),)
            })
            .worst("never-in-a-long-cycle", 5, |_, count| {
                ([[18, 1, 1], [15, 1, 2], [17, 1, 1], [15, 1, 1], [11, 1, 1]][..count].to_vec(),)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Tries each second until all the lights are back at their start together.
fn solve(signals: Vec<[i64; 3]>) -> i64 {
    let periods = signals.iter().map(|signal| signal.iter().sum::<i64>());
    first_within(&signals, periods.fold(1, |cycle, period| cycle / gcd(cycle, period) * period))
}

fn first_within(signals: &[[i64; 3]], seconds: i64) -> i64 {
    let is_yellow = |now: i64, &[green, yellow, red]: &[i64; 3]| {
        (green..green + yellow).contains(&((now - 1) % (green + yellow + red)))
    };
    (1..=seconds).find(|now| signals.iter().all(|signal| is_yellow(*now, signal))).unwrap_or(-1)
}

/// More lights have shorter periods, so that their common cycle stays short.
fn generate(random: &mut Random, size: usize) -> (Vec<[i64; 3]>,) {
    let count = random.count(2..=(size + 1).min(5));
    let longest = (4 + 2 * size).min([20, 16, 10, 8][count - 2]) as i64;
    let signal = |random: &mut Random| {
        let period = random.int(3..=longest);
        let yellow = random.int(1..=period - 2);
        let green = random.int(1..=period - yellow - 1);
        [green, yellow, period - yellow - green]
    };
    (random.list(count, signal),)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve).wrong("gives-up-after-a-thousand-seconds", |signals| first_within(&signals, 1000)).holds();
}
