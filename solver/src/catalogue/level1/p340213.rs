//! Where a video player ends up after ten-second jumps, skipping the opening.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 340213,
    title: "[PCCP 기출문제] 1번 / 동영상 재생기",
    level: 1,
    set: "PCCP 기출문제",
    signature: "String solution(String video_len, String pos, String op_start, String op_end, String[] commands)",
    constraints: r#"
        video_len = { pattern = "[0-5][0-9]:[0-5][0-9]" }
        pos = { pattern = "[0-5][0-9]:[0-5][0-9]" }
        op_start = { pattern = "[0-5][0-9]:[0-5][0-9]" }
        op_end = { pattern = "[0-5][0-9]:[0-5][0-9]" }
        commands = { len = "1..100", each = { one_of = ["next", "prev"] } }
    "#,
    samples: r#"
        "34:33", "13:00", "00:55", "02:55", ["next","prev"] -> "13:00"
        "10:55", "00:05", "00:15", "06:55", ["prev","next","next"] -> "06:55"
        "07:22", "04:05", "00:15", "04:07", ["next"] -> "04:17"
    "#,
    edges: r#"
        stops-at-the-end: "00:30", "00:25", "00:01", "00:02", ["next"]
        lands-on-the-start-of-the-opening: "01:00", "00:10", "00:20", "00:40", ["next"]
        goes-back-into-the-opening: "01:00", "00:45", "00:20", "00:40", ["prev"]
        opening-starts-at-zero: "01:00", "00:07", "00:00", "00:05", ["prev"]
        opening-runs-to-the-end: "01:00", "00:30", "00:20", "01:00", ["next","prev"]
        crosses-a-minute: "59:59", "09:50", "00:01", "00:02", ["next"]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("the-times-are-within-the-video", |length, pos, _, end, _| pos <= length && end <= length)
            .valid("the-opening-starts-before-it-ends", |_, _, start, end, _| start < end)
            .generate(generate)
            .worst("most-commands", 100, |_, count| {
                let [length, pos, start, end] = [3599, 2000, 2500, 2600].map(clock_text);
                (length, pos, start, end, vec!["next".into(); count])
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Works in seconds, and skips the opening at the start and after each jump.
fn solve(video_len: String, pos: String, op_start: String, op_end: String, commands: Vec<String>) -> String {
    let [length, pos, start, end] = [video_len, pos, op_start, op_end].map(|time| clock_value(&time));
    let skip = |now: i64| if (start..=end).contains(&now) { end } else { now };
    let jump = |now: i64, command: &String| skip((now + if command == "next" { 10 } else { -10 }).clamp(0, length));
    clock_text(commands.iter().fold(skip(pos), jump))
}

/// The times lie close together, often on multiples of five, so that jumps land on the boundaries.
fn generate(random: &mut Random, size: usize) -> (String, String, String, String, Vec<String>) {
    let (unit, reach, far) = (random.pick(&[1, 5, 5]), random.pick(&[8, 25]), random.int(0..=3474));
    let base = random.pick(&[0, 0, 45, far]);
    let mut time = || base + unit * random.int(0..=reach);
    let (pos, times) = (time(), sorted([time(), time(), time()]));
    let [length, pos, start, end] = [times[2].max(pos), pos, times[0], times[1]].map(clock_text);
    let count = random.count(1..=size);
    (length, pos, start, end, random.list(count, |random| random.pick(&["next", "prev"]).into()))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("runs-past-the-end", |_, pos, start, end, commands| solve("99:59".into(), pos, start, end, commands))
        .wrong("the-opening-excludes-its-start", |length, pos, start, end, commands| {
            solve(length, pos, clock_text(clock_value(&start) + 1), end, commands)
        })
        .holds();
}
