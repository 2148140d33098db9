//! How often a clock's second hand meets another hand between two times of day.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 250135,
    title: "[PCCP 기출문제] 3번 / 아날로그 시계",
    level: 2,
    set: "PCCP 기출문제",
    signature: "int solution(int h1, int m1, int s1, int h2, int m2, int s2)",
    constraints: r#"
        h1 = "0..23"
        m1 = "0..59"
        s1 = "0..59"
        h2 = "h1..23"
        m2 = "0..59"
        s2 = "0..59"
        where = ["h1 * 3600 + m1 * 60 + s1 < h2 * 3600 + m2 * 60 + s2"]
    "#,
    samples: r#"
        0, 5, 30, 0, 7, 0 -> 2
        12, 0, 0, 12, 0, 30 -> 1
        0, 6, 1, 0, 6, 6 -> 0
        11, 59, 30, 12, 0, 0 -> 1
        11, 58, 59, 11, 59, 0 -> 1
        1, 5, 5, 1, 5, 6 -> 2
        0, 0, 0, 23, 59, 59 -> 2852
    "#,
    edges: r#"
        first-second-of-the-day: 0, 0, 0, 0, 0, 1
        starts-on-the-hour: 1, 0, 0, 1, 0, 1
        ends-on-the-hour: 0, 59, 59, 1, 0, 0
        across-the-hour: 14, 59, 0, 15, 1, 0
        across-noon: 11, 59, 59, 12, 0, 1
        just-after-noon: 12, 0, 1, 12, 1, 1
        midnight-to-noon: 0, 0, 0, 12, 0, 0
        last-second-of-the-day: 23, 59, 58, 23, 59, 59
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("nearly-all-day", LAST_SECOND as usize, |_, end| arguments(1, end as i64))
            .done()
    }),
    ..Entry::USUAL
};

const HALF_DAY: i64 = 12 * 3600;
const LAST_SECOND: i64 = 2 * HALF_DAY - 1;

/// Meetings are evenly spaced. Half a day has 719 with the hour hand, 708 with the minute hand, and one with both.
fn solve(h1: i64, m1: i64, s1: i64, h2: i64, m2: i64, s2: i64) -> i64 {
    let (start, end) = (seconds(h1, m1, s1), seconds(h2, m2, s2));
    let meetings = |rate: i64| end * rate / HALF_DAY - divided_up(start * rate, HALF_DAY) + 1;
    meetings(719) + meetings(708) - meetings(1)
}

fn seconds(hour: i64, minute: i64, second: i64) -> i64 {
    hour * 3600 + minute * 60 + second
}

fn arguments(start: i64, end: i64) -> (i64, i64, i64, i64, i64, i64) {
    (start / 3600, start / 60 % 60, start % 60, end / 3600, end / 60 % 60, end % 60)
}

/// A short span, with one end at or next to a meeting or a whole minute.
fn generate(random: &mut Random, size: usize) -> (i64, i64, i64, i64, i64, i64) {
    let rate = random.pick(&[1, 12, 12, 708, 719, 720]);
    let moment = random.int(0..=2 * rate) * HALF_DAY / rate + random.pick(&[-1, 0, 0, 1]);
    let longest = random.pick(&[1, 15, 15, 500]) * size.min(10) as i64;
    let other = moment + random.int(-longest..=longest);
    arguments(moment.min(other).max(0), moment.max(other).min(LAST_SECOND))
}

#[test]
fn is_proved() {
    /// The alarms after a whole second, up to and with the next. Angles are in 43,200ths of a turn.
    fn alarms_after(now: i64) -> i64 {
        let passes = |speed: i64| (1..=720 - speed).contains(&(now * speed - now * 720).rem_euclid(HALF_DAY));
        if now + 1 == HALF_DAY { 1 } else { i64::from(passes(1)) + i64::from(passes(12)) }
    }
    prove(&ENTRY, solve)
        .brute_force(|h1, m1, s1, h2, m2, s2| {
            let (start, end) = (seconds(h1, m1, s1), seconds(h2, m2, s2));
            (end - start <= 5000).then(|| (start..end).map(alarms_after).sum::<i64>() + i64::from(m1 == s1 && s1 == 0))
        })
        .wrong("checks-the-start-only-at-twelve", |h1, m1, s1, h2, m2, s2| {
            let (start, end) = (seconds(h1, m1, s1), seconds(h2, m2, s2));
            (start..end).map(alarms_after).sum::<i64>() + i64::from(start % HALF_DAY == 0)
        })
        .wrong("takes-noon-off-by-the-hours-alone", |h1, m1, s1, h2, m2, s2| {
            let (start, end) = (seconds(h1, m1, s1), seconds(h2, m2, s2));
            let meetings = |rate: i64| end * rate / HALF_DAY - divided_up(start * rate, HALF_DAY) + 1;
            meetings(719) + meetings(708) - i64::from(start == 0) - i64::from((h1..=h2).contains(&12))
        })
        .holds();
}
