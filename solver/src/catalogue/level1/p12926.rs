//! A text under the Caesar cipher.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12926,
    title: "시저 암호",
    level: 1,
    set: "연습문제",
    signature: "String solution(String s, int n)",
    constraints: r#"
        s = { len = "0..8000", chars = "a-zA-Z " }
        n = "1..25"
    "#,
    samples: r#"
        "AB", 1 -> "BC"
        "z", 1 -> "a"
        "a B z", 4 -> "e F d"
    "#,
    edges: r#"
        lands-on-the-last-letter: "yY", 1
        capital-passes-into-small-letters: "Z", 7
        code-passes-127: "z", 25
        spaces-in-a-row-and-at-the-ends: " a  b ", 1
        empty-text: "", 1
    "#,
    code: Some(|| Code::new(solve).disputed(|s, _| s.is_empty()).generate(generate).done()),
    ..Entry::USUAL
};

fn solve(s: String, n: usize) -> String {
    s.bytes().map(|letter| shifted(letter, n as u8)).collect()
}

fn shifted(letter: u8, distance: u8) -> char {
    let first = if letter.is_ascii_uppercase() { b'A' } else { b'a' };
    if letter == b' ' { ' ' } else { char::from(first + (letter - first + distance) % 26) }
}

fn generate(random: &mut Random, size: usize) -> (String, usize) {
    let alphabet = format!("{LOWERCASE}{UPPERCASE}azAZazAZ{}", " ".repeat(12));
    (random.word(&alphabet, 1..=2 * size), random.value(1..=25) as usize)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("wraps-only-what-is-no-letter", |s, n| {
            let wrapped = |code: u8| char::from(if code.is_ascii_alphabetic() { code } else { code - 26 });
            s.bytes().map(|letter| if letter == b' ' { ' ' } else { wrapped(letter + n as u8) }).collect()
        })
        .holds();
}
