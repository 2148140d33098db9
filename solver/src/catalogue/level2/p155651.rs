//! The fewest rooms that hold all bookings of a day, with ten minutes of cleaning after each.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 155651,
    title: "호텔 대실",
    level: 2,
    set: "연습문제",
    signature: "int solution(String[][] book_time)",
    constraints: r#"
        book_time = { len = "1..1000", each = { len = 2, each = { pattern = "([01][0-9]|2[0-3]):[0-5][0-9]" } } }
    "#,
    samples: r#"
        [["15:00","17:00"],["16:40","18:20"],["14:20","15:20"],["14:10","19:20"],["18:20","21:20"]] -> 3
        [["09:10","10:10"],["10:20","12:20"]] -> 1
        [["10:20","12:30"],["10:20","12:30"],["10:20","12:30"]] -> 3
    "#,
    edges: r#"
        the-whole-day: [["00:00","23:59"]]
        one-minute-of-cleaning-left: [["09:00","10:00"],["10:09","11:00"]]
        cleaning-passes-the-hour: [["09:00","09:55"],["10:04","11:00"]]
        cleaning-passes-midnight: [["23:00","23:55"],["23:58","23:59"]]
        two-rooms-come-free: [["01:00","02:00"],["01:00","02:00"],["05:00","06:00"]]
        earliest-end-is-not-earliest-start: [["01:00","02:00"],["01:00","04:00"],["05:00","06:00"],["03:00","07:00"]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("each-starts-before-it-ends", |book_time| book_time.iter().all(|[start, end]| start < end))
            .generate(generate)
            .worst("most-bookings", 1000, |random, count| {
                let booking = |random: &mut Random| [random.int(0..=719), random.int(720..=1439)].map(clock_text);
                (random.list(count, booking),)
            })
            .worst("short-stays", 1000, |random, count| (random.list(count, |random| stay(random, 0, 1438, 1)),))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(book_time: Vec<[String; 2]>) -> usize {
    rooms(book_time.iter().map(|[start, end]| (clock_value(start), clock_value(end) + 10)))
}

/// In order of arrival, each guest takes the room that is free soonest, or a new one.
fn rooms(stays: impl Iterator<Item = (i64, i64)>) -> usize {
    let mut free_at = BinaryHeap::new();
    for (start, free) in sorted(stays) {
        if free_at.peek().is_some_and(|Reverse(soonest)| *soonest <= start) {
            free_at.pop();
        }
        free_at.push(Reverse(free));
    }
    free_at.len()
}

/// It starts at most `span` minutes after `first`, and its times are multiples of `step` from there.
fn stay(random: &mut Random, first: i64, span: i64, step: i64) -> [String; 2] {
    let start = (first + step * random.int(0..=span / step)).min(1438);
    [start, (start + step * random.int(1..=(span / step / 2).clamp(1, 60))).min(1439)].map(clock_text)
}

fn generate(random: &mut Random, size: usize) -> (Vec<[String; 2]>,) {
    let (span, step) = random.pick(&[(25, 1), (60, 1), (60, 5), (120, 10), (1430, 10), (1438, 1)]);
    let first = random.value(0..=1439 - span);
    (random.list(size + 1, |random| stay(random, first, span, step)),)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|book_time| {
            let mut in_use = [0; 1450];
            for [start, end] in &book_time {
                (clock_value(start)..clock_value(end) + 10).for_each(|minute| in_use[minute as usize] += 1);
            }
            in_use.into_iter().max()
        })
        .wrong("cleaning-wraps-at-midnight", |book_time| {
            rooms(book_time.iter().map(|[start, end]| (clock_value(start), (clock_value(end) + 10) % 1440)))
        })
        .wrong("adds-ten-without-a-carry", |book_time| {
            let digits = |time: &String| number(&time.replace(':', ""));
            rooms(book_time.iter().map(|[start, end]| (digits(start), digits(end) + 10)))
        })
        .holds();
}
