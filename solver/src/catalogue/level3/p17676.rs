//! The most requests in a log that are in progress within any one second.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 17676,
    title: "[1차] 추석 트래픽",
    level: 3,
    set: "2018 KAKAO BLIND RECRUITMENT",
    signature: "int solution(String[] lines)",
    constraints: r#"
        lines = { len = "1..2000", each = { pattern = '2016-09-15 ([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]\.[0-9]{3} ([0-2](\.[0-9]{1,3})?|3(\.0{1,3})?)s' } }
    "#,
    samples: r#"
        ["2016-09-15 01:00:04.001 2.0s","2016-09-15 01:00:07.000 2s"] -> 1
        ["2016-09-15 01:00:04.002 2.0s","2016-09-15 01:00:07.000 2s"] -> 2
        ["2016-09-15 20:59:57.421 0.351s","2016-09-15 20:59:58.233 1.181s","2016-09-15 20:59:58.299 0.8s","2016-09-15 20:59:58.688 1.041s","2016-09-15 20:59:59.591 1.412s","2016-09-15 21:00:00.464 1.466s","2016-09-15 21:00:00.741 1.581s","2016-09-15 21:00:00.748 2.31s","2016-09-15 21:00:00.966 0.381s","2016-09-15 21:00:02.066 2.62s"] -> 7
    "#,
    edges: r#"
        starts-the-day-before: ["2016-09-15 00:00:00.000 3s"]
        last-millisecond-of-the-day: ["2016-09-15 23:59:59.999 0.001s"]
        same-line-twice: ["2016-09-15 01:00:00.000 1s","2016-09-15 01:00:00.000 1s"]
        spans-the-whole-second: ["2016-09-15 01:00:01.000 0.1s","2016-09-15 01:00:02.500 3s"]
        later-line-starts-earlier: ["2016-09-15 01:00:01.000 1s","2016-09-15 01:00:03.000 0.1s","2016-09-15 01:00:04.000 3s","2016-09-15 01:00:04.001 3s","2016-09-15 01:00:04.002 3s"]
        across-the-hour: ["2016-09-15 00:59:59.999 0.001s","2016-09-15 01:00:00.998 0.001s"]
        duration-inexact-as-a-float: ["2016-09-15 01:00:01.000 1s","2016-09-15 01:00:02.999 1.001s"]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("a-request-takes-time", |lines| spans(&lines).iter().all(|(start, end)| start <= end))
            .valid("lines-are-in-order-of-completion", |lines| spans(&lines).is_sorted_by_key(|(_, end)| *end))
            // The site accepts cutting a float down to milliseconds, which makes 1.001s one too short.
            .disputed(|lines| busiest(&truncated_spans(&lines)) != solve(lines))
            .generate(generate)
            .worst("all-at-once", 2000, |_, count| log((0..count as i64).map(|at| (3_600_000 + at, 3000))))
            .worst("all-day-long", 2000, |random, count| {
                log(random.list(count, |random| (random.int(0..=DAY - 1), random.int(1..=3000))))
            })
            .done()
    }),
    ..Entry::USUAL
};

const DAY: i64 = 86_400_000;

fn solve(lines: Vec<String>) -> usize {
    busiest(&spans(&lines))
}

/// Some busiest second begins just as a request ends.
fn busiest(spans: &[(i64, i64)]) -> usize {
    let load = |from: i64| spans.iter().filter(|(start, end)| *end >= from && *start < from + 1000).count();
    spans.iter().map(|(_, end)| load(*end)).max().expect("a line")
}

/// The first and the last millisecond of each request.
fn spans(lines: &[String]) -> Vec<(i64, i64)> {
    let milliseconds = |text: &str| {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        clock_value(whole) * 1000 + number(&format!("{fraction:0<3}"))
    };
    let span = |[_, end, taken]: [&str; 3]| {
        (milliseconds(end) - milliseconds(taken.trim_end_matches('s')) + 1, milliseconds(end))
    };
    lines.iter().map(|line| span(fields(line, ' '))).collect()
}

/// The spans when each duration is read as a float, multiplied by 1,000 and truncated.
fn truncated_spans(lines: &[String]) -> Vec<(i64, i64)> {
    let span = |(start, end): (i64, i64)| (end + 1 - ((end + 1 - start) as f64 / 1e3 * 1e3) as i64, end);
    spans(lines).into_iter().map(span).collect()
}

/// Times lie near half seconds, so that requests often miss or meet by a millisecond.
fn generate(random: &mut Random, size: usize) -> (Vec<String>,) {
    let anywhere = random.int(0..=DAY / 1000 - 1) * 1000;
    let base = random.pick(&[0, 58_000, 3_598_000, 35_998_000, DAY - 4000, anywhere, anywhere]);
    let near = |random: &mut Random, halves: i64| match random.one_in(6) {
        true => random.int(0..=halves * 500),
        false => random.int(0..=halves) * 500 + random.pick(&[-1, 0, 0, 1, 2]),
    };
    let halves = random.int(2..=size as i64 + 8);
    log(random.list(size, |random| ((base + near(random, halves)).clamp(0, DAY - 1), near(random, 6).clamp(1, 3000))))
}

/// From the end and the duration of each request.
fn log(requests: impl IntoIterator<Item = (i64, i64)>) -> (Vec<String>,) {
    let line = |(end, taken): (i64, i64)| {
        let (minute, second, taken) = (clock_text(end / 60_000), end / 1000 % 60, taken as f64 / 1000.0);
        format!("2016-09-15 {minute}:{second:02}.{:03} {taken}s", end % 1000)
    };
    (sorted(requests).into_iter().map(line).collect(),)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|lines| {
            let seconds = spans(&lines).into_iter().flat_map(|(start, end)| start - 999..=end);
            (lines.len() <= 3).then(|| sorted(seconds).chunk_by(i64::eq).map(<[i64]>::len).max())?
        })
        .wrong("stops-at-the-first-later-start", |lines| {
            let spans = spans(&lines);
            let load = |at: usize| spans[at..].iter().take_while(|(start, _)| *start < spans[at].1 + 1000).count();
            (0..spans.len()).map(load).max().unwrap()
        })
        .wrong("misses-a-request-that-spans-the-second", |lines| {
            let spans: Vec<_> = spans(&lines).into_iter().map(<[i64; 2]>::from).collect();
            let load = |from: &i64| {
                spans.iter().filter(|ends| ends.iter().any(|end| (*from..from + 1000).contains(end))).count()
            };
            spans.iter().flatten().map(load).max().unwrap()
        })
        .holds();
}
