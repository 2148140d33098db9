//! How many workers were at most ten minutes late on every weekday.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 388351,
    title: "유연근무제",
    level: 1,
    set: "2025 프로그래머스 코드챌린지 1차 예선",
    signature: "int solution(int[] schedules, int[][] timelogs, int startday)",
    constraints: r#"
        schedules = { len = "1..1000", each = { range = "700..1100", where = "it % 100 < 60" } }
        timelogs = { len = "len(schedules)", each = { len = 7, each = { range = "600..2359", where = "it % 100 < 60" } } }
        startday = "1..7"
    "#,
    samples: r#"
        [700,800,1100], [[710,2359,1050,700,650,631,659],[800,801,805,800,759,810,809],[1105,1001,1002,600,1059,1001,1100]], 5 -> 3
        [730,855,700,720], [[710,700,650,735,700,931,912],[908,901,805,815,800,831,835],[705,701,702,705,710,710,711],[707,731,859,913,934,931,905]], 1 -> 2
    "#,
    edges: r#"
        grace-runs-into-the-next-hour: [755], [[805,805,805,805,805,805,805]], 1
        grace-ends-on-the-hour: [750], [[800,800,800,800,800,800,800]], 1
        one-minute-late: [700], [[700,700,700,700,711,700,700]], 1
        starts-on-sunday: [700], [[900,700,700,700,700,700,900]], 7
        starts-on-saturday: [700], [[900,900,700,700,700,700,700]], 6
    "#,
    code: Some(|| Code::new(solve).generate(generate).worst("most-workers", 1000, generate).done()),
    ..Entry::USUAL
};

fn solve(schedules: Vec<i64>, timelogs: Vec<[i64; 7]>, startday: usize) -> usize {
    punctual(&schedules, &timelogs, startday, |time| time / 100 * 60 + time % 100)
}

fn punctual(schedules: &[i64], timelogs: &[[i64; 7]], startday: usize, minutes: fn(i64) -> i64) -> usize {
    let is_punctual = |(wanted, times): &(&i64, &[i64; 7])| {
        (0..7).all(|day| is_weekend(startday, day) || minutes(times[day]) <= minutes(**wanted) + 10)
    };
    schedules.iter().zip(timelogs).filter(is_punctual).count()
}

fn is_weekend(startday: usize, day: usize) -> bool {
    (startday - 1 + day) % 7 >= 5
}

/// Arrivals are near the end of the grace, and late mostly at the weekend.
fn generate(random: &mut Random, size: usize) -> (Vec<i64>, Vec<[i64; 7]>, usize) {
    let written = |minutes: i64| minutes / 60 * 100 + minutes % 60;
    let startday = random.count(1..=7);
    let worker = |random: &mut Random| {
        let minute = if random.one_in(2) { random.pick(&[0, 49, 50, 51, 59]) } else { random.int(0..=59) };
        let wanted = (60 * random.int(7..=11) + minute).min(11 * 60);
        let arrival = |day| {
            let is_late = random.one_in(if is_weekend(startday, day) { 2 } else { 8 });
            let delays: &[i64] = if is_late { &[11, 11, 12, 45, 779] } else { &[10, 10, 9, 0, -1, -60] };
            written(wanted + random.pick(delays))
        };
        (written(wanted), std::array::from_fn(arrival))
    };
    let (schedules, timelogs) = random.list(size, worker).into_iter().unzip();
    (schedules, timelogs, startday)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("adds-ten-without-carrying", |schedules, timelogs, startday| {
            punctual(&schedules, &timelogs, startday, |time| time)
        })
        .holds();
}
