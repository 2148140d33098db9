//! How many pieces a word falls into, each cut where its first letter makes up half of it.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 140108,
    title: "문자열 나누기",
    level: 1,
    set: "연습문제",
    signature: "int solution(String s)",
    constraints: r#"s = { len = "1..10000", chars = "a-z" }"#,
    samples: r#"
        "banana" -> 3
        "abracadabra" -> 6
        "aaabbaccccabba" -> 3
    "#,
    edges: r#"
        one-letter: "a"
        never-balances: "aaaa"
        ends-on-a-cut: "aabc"
        two-letters-are-left: "abcc"
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("shortest-pieces", 10_000, |_, length| ("ab".repeat(length / 2),))
            .worst("one-piece", 10_000, |_, length| ("a".repeat(length),))
            .done()
    }),
    ..Entry::USUAL
};

/// Follows the first letter's lead over the others. A piece starts wherever that is zero.
fn solve(s: String) -> usize {
    let (mut pieces, mut first, mut lead) = (0, ' ', 0);
    for letter in s.chars() {
        if lead == 0 {
            (pieces, first) = (pieces + 1, letter);
        }
        lead += if letter == first { 1 } else { -1 };
    }
    pieces
}

fn generate(random: &mut Random, size: usize) -> (String,) {
    let alphabet = random.pick(&["ab", "aab", "abz"]);
    (random.word(alphabet, 1..=2 * size),)
}

#[test]
fn is_proved() {
    /// The number of whole pieces, and what is left after them.
    fn cut(s: &str) -> (usize, &str) {
        let Some(end) = (1..=s.len()).find(|&end| 2 * s[..end].matches(&s[..1]).count() == end) else { return (0, s) };
        let (pieces, rest) = cut(&s[end..]);
        (pieces + 1, rest)
    }
    prove(&ENTRY, solve)
        .brute_force(|s| (s.len() <= 100).then(|| cut(&s)).map(|(pieces, rest)| pieces + rest.len().min(1)))
        .wrong("expects-a-rest-only-at-odd-lengths", |s| cut(&s).0 + s.len() % 2)
        .holds();
}
