//! Each word in alternating case, starting with a capital.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12930,
    title: "이상한 문자 만들기",
    level: 1,
    set: "연습문제",
    signature: "String solution(String s)",
    // The page gives no length and no alphabet.
    constraints: r#"
        s = { len = "1..1000", chars = "a-zA-Z " }
    "#,
    samples: r#"
        "try hello world" -> "TrY HeLlO WoRlD"
    "#,
    edges: r#"
        one-letter: "a"
        capitals-in-the-input: "ABC"
        word-of-even-length: "ab cd"
        spaces-in-a-row: "a  bc"
        space-at-the-end: "ab "
        space-at-the-start: " ab"
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("there-is-a-word", |s| !s.trim().is_empty())
            .generate(|random, size| (random.word("abmzABMZ   ", 1..=3 * size),))
            .worst("many-words", 1000, |random, length| (random.word("abmzABMZ ", length..=length),))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(s: String) -> String {
    s.split(' ').map(alternating).collect::<Vec<_>>().join(" ")
}

fn alternating(word: &str) -> String {
    word.char_indices()
        .map(|(at, letter)| if at % 2 == 0 { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() })
        .collect()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("merges-spaces", |s| s.split_whitespace().map(alternating).collect::<Vec<_>>().join(" "))
        .wrong("drops-spaces-at-the-end", |s| solve(s.trim_end().into()))
        .holds();
}
