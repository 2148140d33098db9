//! Whether removing equal neighbours, two at a time, empties a string.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12973,
    title: "짝지어 제거하기",
    level: 2,
    set: "2017 팁스타운",
    signature: "int solution(String s)",
    constraints: r#"s = { len = "1..1000000", chars = "a-z" }"#,
    samples: r#"
        "baabaa" -> 1
        "cdcd" -> 0
    "#,
    edges: r#"
        one-letter: "a"
        one-pair: "aa"
        three-in-a-row: "aaa"
        letters-after-emptying: "aabc"
        nested-pairs: "abccba"
        even-counts-but-stuck: "abbcac"
    "#,
    efficiency: true,
    needs: "O(n)",
    speed: Speed::Within(2.0),
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("one-deep-nest", 1_000_000, |_, length| {
                let half: String = LOWERCASE.chars().cycle().take(length / 2).collect();
                (half.chars().chain(half.chars().rev()).collect(),)
            })
            // Every letter occurs at the start, as the site accepts searching the stack for a letter.
            .worst("pairs-after-a-stuck-half", 1_000_000, |_, length| {
                ("abcd".repeat(length / 8) + &"ccdd".repeat(length / 8),)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// A stack of the letters that have no partner yet.
fn solve(s: String) -> usize {
    let mut open = Vec::new();
    for letter in s.bytes() {
        if open.pop_if(|last| *last == letter).is_none() {
            open.push(letter);
        }
    }
    usize::from(open.is_empty())
}

/// Inserts pairs, and half the time spoils the result a little.
fn generate(random: &mut Random, size: usize) -> (String,) {
    let (alphabet, mut letters) = (random.pick(&["ab", "abz", LOWERCASE]).as_bytes(), Vec::new());
    for _ in 0..size {
        let (at, letter) = (random.count(0..=letters.len()), random.pick(alphabet));
        letters.splice(at..at, [letter; 2]);
    }
    let (at, other) = (random.below(letters.len()), random.below(letters.len()));
    match random.below(6) {
        0 => letters.swap(at, other),
        1 => letters[at] = random.pick(alphabet),
        2 => letters.insert(at + random.below(2), random.pick(alphabet)),
        _ => {}
    }
    (letters.into_iter().map(char::from).collect(),)
}

#[test]
fn is_proved() {
    /// Removes up to `most` equal letters at the first pair, until there is none.
    fn by_removing(s: String, most: usize) -> usize {
        let mut letters = s.into_bytes();
        while let Some(at) = letters.windows(2).position(|pair| pair[0] == pair[1]) {
            let run = letters[at..].iter().take(most).take_while(|letter| **letter == letters[at]).count();
            letters.drain(at..at + run);
        }
        usize::from(letters.is_empty())
    }
    prove(&ENTRY, solve)
        .brute_force(|s| (s.len() <= 300).then(|| by_removing(s, 2)))
        .wrong("removes-whole-runs", |s| by_removing(s, usize::MAX))
        .wrong("stops-when-the-stack-empties", |s| usize::from((1..=s.len()).any(|end| solve(s[..end].into()) == 1)))
        .holds();
}
