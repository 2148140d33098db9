//! How many words are made of four sounds, with none twice in a row.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 133499,
    title: "옹알이 (2)",
    level: 1,
    set: "연습문제",
    signature: "int solution(String[] babbling)",
    constraints: r#"babbling = { len = "1..100", each = { len = "1..30", chars = "a-z" } }"#,
    samples: r#"
        ["aya","yee","u","maa"] -> 1
        ["ayaye","uuu","yeye","yemawoo","ayaayaa"] -> 2
    "#,
    edges: r#"
        sound-comes-back-later: ["yemaye"]
        each-sound-twice: ["ayaaya","yeye","woowoo","mama"]
        repeat-in-the-middle: ["ayamamaye"]
        halves-meet-after-a-removal: ["yayae","mwooa","wyeoo"]
        sounds-overlap: ["maya"]
        unfinished-sound: ["woowo"]
        same-word-twice: ["ma","ma"]
    "#,
    code: Some(|| Code::new(solve).generate(|random, size| (random.list(size.div_ceil(2), word),)).done()),
    ..Entry::USUAL
};

const SOUNDS: [&str; 4] = ["aya", "ye", "woo", "ma"];

fn solve(babbling: Vec<String>) -> usize {
    babbling.iter().filter(|word| can_say(word, "")).count()
}

/// The sounds start with different letters, so at most one fits.
fn can_say(word: &str, previous: &str) -> bool {
    word.is_empty()
        || SOUNDS
            .iter()
            .any(|sound| *sound != previous && word.strip_prefix(sound).is_some_and(|rest| can_say(rest, sound)))
}

/// Sounds in a row, at times with a letter lost or something put in.
fn word(random: &mut Random) -> String {
    let count = random.pick(&[1, 2, 2, 3, 3, 4, 5, 9]);
    let mut word = random.list(count, |random| random.pick(&SOUNDS)).concat();
    match random.below(6) {
        0 => _ = word.remove(random.below(word.len())),
        1 => word.insert_str(random.count(0..=word.len()), random.pick(&SOUNDS)),
        2 => word.insert_str(random.count(0..=word.len()), &random.word("aeoywmz", 1..=1)),
        _ => {}
    }
    word
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("deletes-the-sounds", |babbling| {
            let is_used_up =
                |word: &String| SOUNDS.iter().fold(word.clone(), |rest, sound| rest.replace(sound, "")).is_empty();
            babbling
                .iter()
                .filter(|word| SOUNDS.iter().all(|sound| !word.contains(&sound.repeat(2))) && is_used_up(word))
                .count()
        })
        .holds();
}
