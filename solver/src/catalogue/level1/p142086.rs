//! For each letter, how far back the same letter last was.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 142086,
    title: "가장 가까운 같은 글자",
    level: 1,
    set: "연습문제",
    signature: "int[] solution(String s)",
    constraints: r#"
        s = { len = "1..10000", chars = "a-z" }
    "#,
    samples: r#"
        "banana" -> [-1,-1,-1,2,2,2]
        "foobar" -> [-1,-1,1,-1,-1,-1]
    "#,
    edges: r#"
        one-letter: "a"
        first-letter-returns: "aba"
        nearest-of-several: "zzazz"
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let alphabet = random.pick(&["az", "abcz", LOWERCASE]);
                (random.word(alphabet, 1..=2 * size),)
            })
            .worst("letters-far-apart", 10_000, |_, length| {
                (format!("{LOWERCASE}{}{LOWERCASE}", "a".repeat(length - 52)),)
            })
            .worst("random-letters", 10_000, |random, length| (random.word(LOWERCASE, length..=length),))
            .done()
    }),
    ..Entry::USUAL
};

/// Remembers where each letter last was.
fn solve(s: String) -> Vec<i64> {
    let mut last = HashMap::new();
    s.chars().zip(0..).map(|(letter, at)| last.insert(letter, at).map_or(-1, |before| at - before)).collect()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|s| {
            Some(
                s.char_indices()
                    .map(|(at, letter)| s[..at].rfind(letter).map_or(-1, |before| (at - before) as i64))
                    .collect(),
            )
        })
        .wrong("takes-index-zero-for-unseen", |s| [vec![-1], solve(s[1..].into())].concat())
        .holds();
}
