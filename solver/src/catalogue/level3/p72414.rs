//! The earliest start at which an advertisement gets the most seconds of viewing.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 72414,
    title: "광고 삽입",
    level: 3,
    set: "2021 KAKAO BLIND RECRUITMENT",
    signature: "String solution(String play_time, String adv_time, String[] logs)",
    constraints: r#"
        play_time = { pattern = "[0-9]{2}:[0-5][0-9]:[0-5][0-9]" }
        adv_time = { pattern = "[0-9]{2}:[0-5][0-9]:[0-5][0-9]" }
        logs = { len = "1..300000", each = { pattern = "[0-9]{2}:[0-5][0-9]:[0-5][0-9]-[0-9]{2}:[0-5][0-9]:[0-5][0-9]" } }
    "#,
    samples: r#"
        "02:03:55", "00:14:15", ["01:20:15-01:45:14","00:40:31-01:00:00","00:25:50-00:48:29","01:30:59-01:53:29","01:37:44-02:02:30"] -> "01:30:59"
        "99:59:59", "25:00:00", ["69:59:59-89:59:59","01:00:00-21:00:00","79:59:59-99:59:59","11:00:00-31:00:00"] -> "01:00:00"
        "50:00:00", "50:00:00", ["15:36:51-38:21:49","10:14:18-15:36:51","38:21:49-42:51:45"] -> "00:00:00"
    "#,
    edges: r#"
        one-second: "00:00:01", "00:00:01", ["00:00:00-00:00:01"]
        best-at-the-very-end: "00:00:05", "00:00:02", ["00:00:03-00:00:05"]
        best-starts-before-any-log: "00:00:09", "00:00:04", ["00:00:05-00:00:07"]
        best-at-the-first-second: "00:00:05", "00:00:02", ["00:00:01-00:00:03"]
        end-second-is-not-watched: "00:00:05", "00:00:01", ["00:00:00-00:00:02","00:00:02-00:00:04"]
        last-second-of-the-longest-video: "99:59:59", "00:00:01", ["99:59:58-99:59:59"]
    "#,
    needs: "O(logs + seconds)",
    code: Some(|| {
        Code::new(solve)
            .valid("the-advertisement-fits", |play_time, adv_time, _| {
                (1..=clock_value(&play_time)).contains(&clock_value(&adv_time))
            })
            .valid("logs-run-forwards-within-the-video", |play_time, _, logs| {
                logs.iter().map(|log| read(log)).all(|[start, end]| start < end && end <= seconds(&play_time))
            })
            .generate(generate)
            .worst("viewing-overflows-32-bits", 300_000, |random, count| {
                (text(359_999), text(100_000), logs(random, count, 0, 359_999))
            })
            .done()
    }),
    ..Entry::USUAL
};

fn solve(play_time: String, adv_time: String, logs: Vec<String>) -> String {
    earliest_best(viewing(&play_time, &adv_time, &logs))
}

/// The seconds viewed for each start, by summing the changes in the audience twice.
fn viewing(play_time: &str, adv_time: &str, logs: &[String]) -> Vec<i64> {
    let mut changes = vec![0; seconds(play_time) + 1];
    for [start, end] in logs.iter().map(|log| read(log)) {
        changes[start] += 1;
        changes[end] -= 1;
    }
    let (mut audience, mut total, mut before) = (0, 0, Vec::new());
    for change in changes {
        before.push(total);
        audience += change;
        total += audience;
    }
    before.iter().zip(&before[seconds(adv_time)..]).map(|(start, end)| end - start).collect()
}

fn earliest_best(viewing: impl IntoIterator<Item = i64>) -> String {
    text(viewing.into_iter().map(Reverse).zip(0..).min().map_or(0, |(_, start)| start))
}

fn seconds(time: &str) -> usize {
    clock_value(time) as usize
}

fn read(log: &str) -> [usize; 2] {
    fields(log, '-').map(seconds)
}

fn text(seconds: usize) -> String {
    format!("{:02}:{}", seconds / 3600, clock_text(seconds as i64 % 3600))
}

/// The logs crowd into a short stretch, which at times crosses a minute or an hour.
fn generate(random: &mut Random, size: usize) -> (String, String, Vec<String>) {
    let (first, span) = (random.pick(&[0, 0, 0, 0, 0, 55, 595, 3595]), random.count(2..=4 * size));
    let span = if random.one_in(12) { random.count(60..=8000) } else { span };
    let (length, count) = (random.count(1..=span.div_ceil(2) + 1), random.count(1..=size));
    (text(first + span), text(length), logs(random, count, first, first + span))
}

fn logs(random: &mut Random, count: usize, first: usize, last: usize) -> Vec<String> {
    random.list(count, |random| {
        let start = random.count(first..=last - 1);
        format!("{}-{}", text(start), text(random.count(start + 1..=last)))
    })
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|play_time, adv_time, logs| {
            let (length, logs): (_, Vec<_>) = (seconds(&adv_time), logs.iter().map(|log| read(log)).collect());
            let viewed = |at: usize| {
                logs.iter().map(|&[start, end]| end.min(at + length).saturating_sub(start.max(at)) as i64).sum()
            };
            Some(earliest_best((0..=seconds(&play_time) - length).map(viewed)))
        })
        .wrong("skips-the-last-start", |play_time, adv_time, logs| {
            let viewing = viewing(&play_time, &adv_time, &logs);
            earliest_best(viewing[..viewing.len() - 1].to_vec())
        })
        .wrong("starts-only-with-a-log", |play_time, adv_time, logs| {
            let starts: HashSet<_> = logs.iter().map(|log| read(log)[0]).collect();
            let viewing = viewing(&play_time, &adv_time, &logs).into_iter().enumerate();
            earliest_best(viewing.map(|(at, viewed)| if starts.contains(&at) { viewed } else { 0 }))
        })
        .wrong("adds-in-32-bits", |play_time, adv_time, logs| {
            earliest_best(viewing(&play_time, &adv_time, &logs).into_iter().map(|viewed| i64::from(viewed as i32)))
        })
        .holds();
}
