//! The weekday of a date in 2016.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12901,
    title: "2016년",
    level: 1,
    set: "연습문제",
    signature: "String solution(int a, int b)",
    constraints: r#"
        a = "1..12"
        b = "1..31"
    "#,
    samples: r#"
        5, 24 -> "TUE"
    "#,
    edges: r#"
        first-day: 1, 1
        leap-day: 2, 29
        after-the-leap-day: 3, 1
        whole-weeks: 1, 7
        after-two-long-months: 9, 1
        last-day: 12, 31
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("the-date-exists", |a, b| b <= DAYS[a - 1])
            .generate(|random, _| (random.count(1..=12), random.count(1..=31)))
            .worst("end-of-the-year", 12, |_, a| (a, 30))
            .done()
    }),
    ..Entry::USUAL
};

const DAYS: [usize; 12] = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/// Counts the days since the year's first, a Friday.
fn solve(a: usize, b: usize) -> String {
    ["FRI", "SAT", "SUN", "MON", "TUE", "WED", "THU"][(DAYS[..a - 1].iter().sum::<usize>() + b - 1) % 7].into()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("long-and-short-months-alternate", |a, b| {
            solve(1, (1..a).map(|month| if month == 2 { 29 } else { 30 + month % 2 }).sum::<usize>() + b)
        })
        .holds();
}
