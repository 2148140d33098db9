//! The LZW codes of a message.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 17684,
    title: "[3차] 압축",
    level: 2,
    set: "2018 KAKAO BLIND RECRUITMENT",
    signature: "int[] solution(String msg)",
    constraints: r#"msg = { len = "1..1000", chars = "A-Z" }"#,
    samples: r#"
        "KAKAO" -> [11,1,27,15]
        "TOBEORNOTTOBEORTOBEORNOT" -> [20,15,2,5,15,18,14,15,20,27,29,31,36,30,32,34]
        "ABABABABABABABAB" -> [1,2,27,29,28,31,30]
    "#,
    edges: r#"
        one-letter: "A"
        last-letter-of-the-alphabet: "ZZ"
        uses-the-newest-word: "AAA"
        ends-with-a-known-word: "ABAB"
        ever-longer-words: "AAAAAAAAAAAAAAAAAAAAAA"
        whole-alphabet: "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let alphabet = random.pick(&["AB", "AAAZ", "AYZ", UPPERCASE]);
                (random.word(alphabet, size..=3 * size),)
            })
            .done()
    }),
    ..Entry::USUAL
};

fn solve(msg: String) -> Vec<usize> {
    compress(&msg, UPPERCASE)
}

/// Every start of a known word is known too, so a word grows until it is not.
fn compress(mut rest: &str, alphabet: &str) -> Vec<usize> {
    let mut known: HashMap<&str, usize> = (0..alphabet.len()).map(|at| (&alphabet[at..=at], at + 1)).collect();
    let mut codes = Vec::new();
    while !rest.is_empty() {
        let length = (1..=rest.len()).take_while(|end| known.contains_key(&rest[..*end])).count();
        codes.push(known[&rest[..length]]);
        known.extend(rest.get(..=length).map(|word| (word, 26 + codes.len())));
        rest = &rest[length..];
    }
    codes
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("the-alphabet-stops-before-z", |msg| compress(&msg, &UPPERCASE[..25]))
        .wrong("writes-the-last-word-inside-the-loop", |msg| {
            let mut known: Vec<_> = (0..26).map(|at| &UPPERCASE[at..=at]).collect();
            let code = |known: &[&str], word: &str| 1 + known.iter().position(|other| *other == word).unwrap();
            let (mut start, mut codes) = (0, Vec::new());
            for at in 1..msg.len() {
                if !known.contains(&&msg[start..=at]) {
                    codes.push(code(&known, &msg[start..at]));
                    known.push(&msg[start..=at]);
                    start = at;
                }
                if at == msg.len() - 1 {
                    codes.push(code(&known, &msg[start..]));
                }
            }
            codes
        })
        .holds();
}
