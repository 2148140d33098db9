//! A word's letters in descending order, capitals last.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12917,
    title: "문자열 내림차순으로 배치하기",
    level: 1,
    set: "연습문제",
    signature: "String solution(String s)",
    // The page gives no longest length.
    constraints: r#"
        s = { len = "1..1000", chars = "a-zA-Z" }
    "#,
    samples: r#"
        "Zbcdefg" -> "gfedcbZ"
    "#,
    edges: r#"
        one-letter: "a"
        repeated-letters: "aba"
        several-capitals: "AaZzB"
    "#,
    code: Some(|| Code::new(solve).done()),
    ..Entry::USUAL
};

fn solve(s: String) -> String {
    sorted(s.chars()).into_iter().rev().collect()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve).wrong("only-reverses", |s| s.chars().rev().collect()).holds();
}
