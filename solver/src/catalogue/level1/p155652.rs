//! A shift cipher over an alphabet that lacks some letters.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 155652,
    title: "둘만의 암호",
    level: 1,
    set: "연습문제",
    signature: "String solution(String s, String skip, int index)",
    constraints: r#"
        s = { len = "5..50", chars = "a-z" }
        skip = { len = "1..10", chars = "a-z" }
        index = "1..20"
    "#,
    samples: r#"
        "aukks", "wbqd", 5 -> "happy"
    "#,
    edges: r#"
        wraps-onto-a-skipped-letter: "zzzzz", "a", 1
        z-is-skipped: "yyyyy", "z", 1
        lands-on-z: "yyyyy", "a", 1
        skipped-letters-in-a-row: "aaaaa", "dcb", 1
        wraps-twice: "zzzzz", "abcdefghij", 20
        letter-skipped-twice: "aaaaa", "bb", 1
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("no-letter-of-s-is-skipped", |s, skip, _| !s.contains(|letter| skip.contains(letter)))
            .disputed(|_, skip, _| !all_differ(skip.chars()))
            .generate(generate)
            .worst("longest", 50, |random, length| {
                (random.word(&LOWERCASE[10..], length..=length), LOWERCASE[..10].into(), 20)
            })
            .done()
    }),
    ..Entry::USUAL
};

fn solve(s: String, skip: String, index: usize) -> String {
    let alphabet = alphabet(&skip);
    s.chars()
        .map(|letter| alphabet[(alphabet.partition_point(|other| *other < letter) + index) % alphabet.len()])
        .collect()
}

fn alphabet(skip: &str) -> Vec<char> {
    ('a'..='z').filter(|letter| !skip.contains(*letter)).collect()
}

fn generate(random: &mut Random, size: usize) -> (String, String, usize) {
    let letters = String::from_iter(random.shuffled('a'..='z'));
    let (skip, rest) = letters.split_at(random.count(1..=10));
    (random.word(rest, 5..=(size + 4).min(50)), skip.into(), random.count(1..=20))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|s, skip, index| {
            let after = |letter: char| ('a'..='z').cycle().skip_while(move |other| *other != letter);
            s.chars().map(|letter| after(letter).filter(|other| !skip.contains(*other)).nth(index)).collect()
        })
        .wrong("wraps-only-once", |s, skip, index| {
            let twice = alphabet(&skip).repeat(2);
            s.chars().map(|letter| twice[twice.iter().position(|other| *other == letter).unwrap() + index]).collect()
        })
        .holds();
}
