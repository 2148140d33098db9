//! The latest time to join a queue and still get a seat on one of the day's shuttles.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 17678,
    title: "[1차] 셔틀버스",
    level: 3,
    set: "2018 KAKAO BLIND RECRUITMENT",
    signature: "String solution(int n, int t, int m, String[] timetable)",
    constraints: r#"
        n = "1..10"
        t = "1..60"
        m = "1..45"
        timetable = { len = "1..2000", each = { pattern = "00:(0[1-9]|[1-5][0-9])|(0[1-9]|1[0-9]|2[0-3]):[0-5][0-9]" } }
    "#,
    samples: r#"
        1, 1, 5, ["08:00","08:01","08:02","08:03"] -> "09:00"
        2, 10, 2, ["09:10","09:09","08:00"] -> "09:09"
        2, 1, 2, ["09:00","09:00","09:00","09:00"] -> "08:59"
        1, 1, 5, ["00:01","00:01","00:01","00:01","00:01"] -> "00:00"
        1, 1, 1, ["23:59"] -> "09:00"
        10, 60, 45, ["23:59","23:59","23:59","23:59","23:59","23:59","23:59","23:59","23:59","23:59","23:59","23:59","23:59","23:59","23:59","23:59"] -> "18:00"
    "#,
    edges: r#"
        arrives-with-the-last-bus: 2, 60, 1, ["10:00"]
        a-minute-late-for-the-last-bus: 1, 1, 1, ["09:01"]
        only-an-earlier-bus-is-full: 2, 10, 1, ["08:00"]
        more-waiting-than-seats: 1, 1, 2, ["08:30","08:00","08:10"]
        empty-seats-do-not-carry-over: 3, 10, 1, ["09:15","09:16"]
        left-behind-for-the-next-bus: 2, 10, 1, ["08:00","08:30","23:59"]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("every-bus-is-full", 2000, |random, count| {
                (10, 60, 45, random.list(count, |random| clock_text(random.int(1..=LAST_MINUTE))))
            })
            .done()
    }),
    ..Entry::USUAL
};

const FIRST_BUS: i64 = 9 * 60;
const LAST_MINUTE: i64 = 23 * 60 + 59;

/// Come with the last bus, or a minute before whoever would take its last seat.
fn solve(n: i64, t: i64, m: usize, timetable: Vec<String>) -> String {
    let last_seat = passengers(n, t, m, &timetable)[n as usize - 1].get(m - 1).copied();
    clock_text(last_seat.map_or(FIRST_BUS + (n - 1) * t, |time| time - 1))
}

/// For each bus, when those who board it joined the queue.
fn passengers(n: i64, t: i64, m: usize, timetable: &[String]) -> Vec<Vec<i64>> {
    let mut queue = sorted(timetable.iter().map(|time| clock_value(time))).into_iter().peekable();
    let board = |bus: i64| std::iter::from_fn(|| queue.next_if(|time| *time <= FIRST_BUS + bus * t)).take(m).collect();
    (0..n).map(board).collect()
}

/// About as many people as seats, most of them within a minute or two of a bus.
fn generate(random: &mut Random, size: usize) -> (i64, i64, usize, Vec<String>) {
    let n = random.int(1..=(1 + size as i64 / 2).min(10));
    let (t, m) = (random.value(1..=60), random.count(1..=(1 + size / 3).min(45)));
    let count = random.count(1..=2 * n as usize * m + 1);
    let time = |random: &mut Random| match random.below(6) {
        0 => random.value(1..=LAST_MINUTE),
        1 => random.int(FIRST_BUS - 61..=FIRST_BUS + n * t),
        _ => FIRST_BUS + random.int(0..=n - 1) * t + random.int(-2..=1),
    };
    (n, t, m, random.list(count, time).into_iter().map(clock_text).collect())
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|n, t, m, timetable| {
            let times: Vec<_> = timetable.iter().map(|time| clock_value(time)).collect();
            let gets_a_seat = |mine: &i64| {
                let mut gone = 0;
                (0..n).map(|bus| FIRST_BUS + bus * t).any(|bus| {
                    let ahead = times.iter().filter(|time| **time <= bus.min(*mine)).count() - gone;
                    gone += ahead.min(m);
                    *mine <= bus && ahead < m
                })
            };
            (times.len() <= 30).then(|| (0..=LAST_MINUTE).rev().find(gets_a_seat).map(clock_text))?
        })
        .wrong("overtakes-on-any-full-bus", |n, t, m, timetable| {
            let last_seat = passengers(n, t, m, &timetable).iter().rev().find_map(|bus| bus.get(m - 1).copied());
            clock_text(last_seat.map_or(FIRST_BUS + (n - 1) * t, |time| time - 1))
        })
        .wrong("overtakes-the-last-in-the-queue", |n, t, m, timetable| {
            let is_full = passengers(n, t, m, &timetable)[n as usize - 1].len() == m;
            let latest = clock_value(timetable.iter().max().unwrap());
            clock_text(if is_full { latest - 1 } else { FIRST_BUS + (n - 1) * t })
        })
        .holds();
}
