//! The Jaccard similarity of two strings' multisets of letter pairs, scaled to 65,536.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 17677,
    title: "[1차] 뉴스 클러스터링",
    level: 2,
    set: "2018 KAKAO BLIND RECRUITMENT",
    signature: "int solution(String str1, String str2)",
    // The page does not list its special characters; these are ASCII's, without quotes and the backslash.
    constraints: r#"
        str1 = { len = "2..1000", chars = "a-zA-Z0-9 +=*^_!@#$%&().,:;?/<>[]{}|~`-" }
        str2 = { len = "2..1000", chars = "a-zA-Z0-9 +=*^_!@#$%&().,:;?/<>[]{}|~`-" }
    "#,
    samples: r#"
        "FRANCE", "french" -> 16384
        "handshake", "shake hands" -> 65536
        "aa1+aa2", "AAAA12" -> 43690
        "E=M*C^2", "e=m*c^2" -> 65536
    "#,
    edges: r#"
        nothing-in-common: "ab", "cd"
        only-one-has-no-pairs: "a1", "ab"
        neither-has-pairs: "12", "+ "
        signs-between-the-two-cases: "ab_a^", "ab"
        signs-next-to-the-letters: "az@a[z`a{", "AZ"
        repeats-on-both-sides: "aaab", "aabab"
        order-within-a-pair: "ab", "ba"
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let alphabet = random.pick(&["ab", "aAzZ", "aaaAbbB 1", "aaazzZZ_^", "aaaaZZZZ@[`{+"]);
                (random.word(alphabet, 2..=size + 2), random.word(alphabet, 2..=size + 2))
            })
            .worst("long-strings", 1000, |random, length| {
                (random.word("abcdeABC _", length..=length), random.word("abcdeABC _", length..=length))
            })
            .done()
    }),
    ..Entry::USUAL
};

fn solve(str1: String, str2: String) -> usize {
    similarity([str1, str2].map(|text| pairs(&text, u8::is_ascii_alphabetic)))
}

fn pairs(text: &str, is_letter: fn(&u8) -> bool) -> Vec<Vec<u8>> {
    text.as_bytes().windows(2).filter(|pair| pair.iter().all(is_letter)).map(<[u8]>::to_ascii_lowercase).collect()
}

/// The intersection has the lesser count of each pair, and the union has all the rest.
fn similarity([left, right]: [Vec<Vec<u8>>; 2]) -> usize {
    let counts = tally(&right);
    let common: usize = tally(&left).into_iter().map(|(pair, count)| count.min(*counts.get(pair).unwrap_or(&0))).sum();
    (65_536 * common).checked_div(left.len() + right.len() - common).unwrap_or(65_536)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("letters-run-from-capital-a-to-small-z", |str1, str2| {
            similarity([str1, str2].map(|text| pairs(&text, |sign| (b'A'..=b'z').contains(sign))))
        })
        .wrong("an-empty-intersection-is-a-full-match", |str1, str2| match solve(str1, str2) {
            0 => 65_536,
            scaled => scaled,
        })
        .holds();
}
