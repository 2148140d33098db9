//! The least and the greatest of the integers in a line of text.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12939,
    title: "최댓값과 최솟값",
    level: 2,
    set: "연습문제",
    signature: "String solution(String s)",
    // The page bounds neither the numbers nor their count: four digits and 100 numbers are our choice.
    constraints: r#"s = { pattern = "(0|-?[1-9][0-9]{0,3})( (0|-?[1-9][0-9]{0,3})){1,99}" }"#,
    samples: r#"
        "1 2 3 4" -> "1 4"
        "-1 -2 -3 -4" -> "-4 -1"
        "-1 -1" -> "-1 -1"
    "#,
    edges: r#"
        other-lengths: "9 10"
        negatives-of-other-lengths: "-9 -10"
        both-signs: "-1 3 -2"
        zero-is-the-greatest: "0 -5"
        zero-is-the-least: "5 0"
        extremes-in-the-middle: "2 3 1 2"
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let range = random.pick(&[-9999..=9999, -9999..=9999, 1..=9999, -9999..=-1]);
                (random.list((size + 1).min(100), |random| random.value(range.clone()).to_string()).join(" "),)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Sorts them by value.
fn solve(s: String) -> String {
    let numbers = sorted(s.split(' ').map(number));
    format!("{} {}", numbers[0], numbers[numbers.len() - 1])
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("sorts-as-text-and-swaps-negatives", |s| {
            let words = sorted(s.split(' '));
            solve(format!("{} {}", words[0], words[words.len() - 1]))
        })
        .wrong("reads-one-digit", |s| {
            let words: Vec<_> = s.split(' ').map(|word| &word[..=usize::from(word.starts_with('-'))]).collect();
            solve(words.join(" "))
        })
        .holds();
}
