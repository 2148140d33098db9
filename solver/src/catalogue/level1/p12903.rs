//! The middle letter of a word, or the middle two.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12903,
    title: "가운데 글자 가져오기",
    level: 1,
    set: "연습문제",
    signature: "String solution(String s)",
    // The page gives no alphabet.
    constraints: r#"
        s = { len = "1..100", chars = "a-zA-Z" }
    "#,
    samples: r#"
        "abcde" -> "c"
        "qwer" -> "we"
    "#,
    edges: r#"
        one-letter: "a"
        two-letters: "ab"
        three-letters: "abc"
        six-letters: "abcdef"
    "#,
    code: Some(|| Code::new(solve).generate(|random, size| (random.word(LOWERCASE, 1..=size),)).done()),
    ..Entry::USUAL
};

fn solve(s: String) -> String {
    s[(s.len() - 1) / 2..=s.len() / 2].into()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("rounds-half-the-length", |s| {
            let middle = (s.len() as f64 / 2.0).round_ties_even() as usize;
            s[middle + s.len() % 2 - 1..=middle].into()
        })
        .holds();
}
