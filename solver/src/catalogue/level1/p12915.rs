//! Words ordered by the letter at one index, then alphabetically.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12915,
    title: "문자열 내 마음대로 정렬하기",
    level: 1,
    set: "연습문제",
    signature: "String[] solution(String[] strings, int n)",
    constraints: r#"
        strings = { len = "1..50", each = { len = "n + 1..100", chars = "a-z" } }
        n = "0..99"
    "#,
    samples: r#"
        ["sun","bed","car"], 1 -> ["car","bed","sun"]
        ["abce","abcd","cdx"], 2 -> ["abcd","abce","cdx"]
    "#,
    edges: r#"
        one-word: ["a"], 0
        tie-settled-before-the-index: ["baa","aab"], 1
        one-word-begins-another: ["abc","ab"], 1
        same-word-twice: ["b","a","b"], 0
    "#,
    code: Some(|| Code::new(solve).generate(generate).done()),
    ..Entry::USUAL
};

fn solve(mut strings: Vec<String>, n: usize) -> Vec<String> {
    strings.sort_by_key(|word| (word.as_bytes()[n], word.clone()));
    strings
}

fn generate(random: &mut Random, size: usize) -> (Vec<String>, usize) {
    let (n, alphabet) = (random.count(0..=size / 2), random.pick(&["ab", "abz", LOWERCASE]));
    (random.list(size.min(50), |random| random.word(alphabet, n + 1..=n + 3)), n)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("compares-from-the-index-on", |mut strings, n| {
            strings.sort_by_key(|word| word[n..].to_owned());
            strings
        })
        .holds();
}
