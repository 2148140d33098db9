//! The n-th lowercase word, by length and then alphabetically, once some words are struck out.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 389481,
    title: "봉인된 주문",
    level: 3,
    set: "2025 프로그래머스 코드챌린지 2차 예선",
    signature: "String solution(long n, String[] bans)",
    constraints: r#"
        n = "1..10^15"
        bans = { len = "1..300000", distinct = true, each = { len = "1..11", chars = "a-z" } }
    "#,
    samples: r#"
        30, ["d","e","bb","aa","ae"] -> "ah"
        7388, ["gqk","kdn","jxj","jxi","fug","jxg","ewq","len","bhc"] -> "jxk"
    "#,
    edges: r#"
        first-word-is-banned: 1, ["a"]
        ends-in-z: 26, ["aa"]
        last-word-of-its-length: 701, ["a"]
        one-ban-leads-to-the-next: 1, ["c","b","a"]
        shorter-words-come-first: 26, ["aa","z"]
        ban-past-32-bits: 1000000000000000, ["aaaaaaaaaaa","zzzzzzzzzzz"]
    "#,
    needs: "O(bans log bans)",
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("a-long-run-of-bans", 300_000, |random, count| {
                (LARGEST, random.shuffled((LARGEST..).take(count).map(word)))
            })
            .worst("bans-of-every-length", 300_000, |random, count| {
                (LARGEST, random.distinct(count, |random| random.word(LOWERCASE, 1..=11)))
            })
            .done()
    }),
    ..Entry::USUAL
};

const LARGEST: i64 = 10i64.pow(15);

fn solve(n: i64, bans: Vec<String>) -> String {
    word(skipping(n, sorted(bans.iter().map(|ban| place(ban)))))
}

/// Each ban at or before the place moves it on by one.
fn skipping(n: i64, bans: Vec<i64>) -> i64 {
    bans.into_iter().fold(n, |place, ban| place + i64::from(ban <= place))
}

/// A word is its place in base 26, with the digits 1 to 26.
fn place(word: &str) -> i64 {
    word.bytes().fold(0, |place, letter| place * 26 + i64::from(letter - b'a' + 1))
}

fn word(place: i64) -> String {
    if place == 0 {
        String::new()
    } else {
        format!("{}{}", word((place - 1) / 26), char::from(b'a' + ((place - 1) % 26) as u8))
    }
}

/// Bans crowd around `n`, which is often near a word that is about to carry.
fn generate(random: &mut Random, size: usize) -> (i64, Vec<String>) {
    let (alphabet, reach) = (random.pick(&["z", "az", LOWERCASE]), size as i64 + 1);
    let longest = if random.one_in(4) { 11 } else { size.min(3) };
    let n = (place(&random.word(alphabet, 1..=longest)) - random.int(0..=reach / 2)).clamp(1, LARGEST);
    let ban = |random: &mut Random| match random.one_in(5) {
        true => random.word(LOWERCASE, 1..=(longest + 1).min(11)),
        false => word((n + random.int(-reach / 2..=reach)).max(1)),
    };
    (n, random.distinct(size, ban))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|n, bans| {
            static SHORT_WORDS: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(|| {
                let mut words = vec![String::new()];
                for at in 0..=26 + 26 * 26 {
                    let stem = words[at].clone();
                    words.extend(LOWERCASE.chars().map(|letter| format!("{stem}{letter}")));
                }
                words
            });
            (n < 19_000).then(|| SHORT_WORDS.iter().filter(|word| !bans.contains(word)).nth(n as usize).cloned())?
        })
        .wrong("sorts-bans-alphabetically", |n, bans| {
            word(skipping(n, sorted(bans).iter().map(|ban| place(ban)).collect()))
        })
        .wrong("places-are-32-bits", |n, bans| {
            word(skipping(n, sorted(bans.iter().map(|ban| i64::from(place(ban) as i32)))))
        })
        .holds();
}
