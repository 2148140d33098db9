//! The score of three darts, with powers, doublings and penalties.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 17682,
    title: "[1차] 다트 게임",
    level: 1,
    set: "2018 KAKAO BLIND RECRUITMENT",
    signature: "int solution(String dartResult)",
    constraints: r#"dartResult = { pattern = "((10|[0-9])[SDT][*#]?){3}" }"#,
    samples: r#"
        "1S2D*3T" -> 37
        "1D2S#10S" -> 9
        "1D2S0T" -> 3
        "1S*2T*3S" -> 23
        "1D#2S*3S" -> 5
        "1T2D3D#" -> -4
        "1D2S3T*" -> 59
    "#,
    edges: r#"
        all-zeros: "0S0D*0T#"
        three-tens: "10S10D10T"
        zero-after-one: "1S0S1S"
        three-stars: "1S*2S*3S*"
        star-after-a-penalty: "1S2D#3T*"
        star-after-a-zero: "5S0S3S*"
    "#,
    code: Some(|| Code::new(solve).generate(|random, _| (random.list(3, throw).concat(),)).done()),
    ..Entry::USUAL
};

/// Reads letter by letter, and keeps each throw's score.
fn solve(dart_result: String) -> i64 {
    let (mut scores, mut points): (Vec<i64>, i64) = (Vec::new(), 0);
    for letter in dart_result.bytes() {
        match letter {
            b'0'..=b'9' => points = points * 10 + i64::from(letter - b'0'),
            b'*' => scores.iter_mut().rev().take(2).for_each(|score| *score *= 2),
            b'#' => *scores.last_mut().expect("a throw") *= -1,
            b'S' => scores.push(std::mem::take(&mut points)),
            b'D' => scores.push(std::mem::take(&mut points).pow(2)),
            _ => scores.push(std::mem::take(&mut points).pow(3)),
        }
    }
    scores.iter().sum()
}

fn throw(random: &mut Random) -> String {
    format!("{}{}{}", random.int(0..=11).min(10), random.pick(&["S", "D", "T"]), random.pick(&["", "*", "#"]))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("handles-only-the-first-ten", |darts| {
            solve(darts.replacen("10", "X", 1).replace("10", "0").replace('X', "10"))
        })
        .holds();
}
