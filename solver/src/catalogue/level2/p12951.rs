//! A sentence with each word's first character in upper case and the rest in lower case.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12951,
    title: "JadenCase 문자열 만들기",
    level: 2,
    set: "연습문제",
    signature: "String solution(String s)",
    constraints: r#"
        s = { len = "1..200", chars = "a-zA-Z0-9 " }
    "#,
    samples: r#"
        "3people unFollowed me" -> "3people Unfollowed Me"
        "for the last week" -> "For The Last Week"
    "#,
    edges: r#"
        one-letter: "a"
        two-spaces-in-a-row: "a  b"
        ends-with-a-space: "a "
        ends-with-two-spaces: "a  "
        starts-with-a-space: " a"
        capital-after-a-digit: "0A 9Zz"
        ends-of-the-alphabet: "aA zZ Aa Zz"
        only-spaces: "  "
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("a-digit-only-starts-a-word-of-letters", |s| {
                s.split_whitespace()
                    .all(|word| word.ends_with(char::is_alphabetic) && word.chars().skip(1).all(char::is_alphabetic))
            })
            .disputed(|s| s.trim().is_empty())
            .generate(|random, size| (sentence(random, size.div_ceil(2).min(20)),))
            .worst("longest-sentence", 200, |random, length| (sentence(random, length)[..length - 1].to_owned() + "z",))
            .done()
    }),
    ..Entry::USUAL
};

/// Splits at every single space, so that joining gives them all back.
fn solve(s: String) -> String {
    let capitalised = |word: &str| {
        let (first, rest) = word.split_at(word.len().min(1));
        first.to_uppercase() + &rest.to_lowercase()
    };
    s.split(' ').map(capitalised).collect::<Vec<_>>().join(" ")
}

fn sentence(random: &mut Random, words: usize) -> String {
    let word = |random: &mut Random| match random.below(5) {
        0 => String::new(),
        1 => random.word("0159", 1..=1) + &random.word("amzAMZ", 1..=3),
        _ => random.word("abmzABMZ", 1..=4),
    };
    random.list(words, word).join(" ")
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("merges-spaces", |s| solve(s.split_whitespace().collect::<Vec<_>>().join(" ")))
        .wrong("drops-trailing-spaces", |s| solve(s.trim_end().into()))
        .holds();
}
