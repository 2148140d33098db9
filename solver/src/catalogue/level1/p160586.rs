//! The fewest presses that type each word on keys which cycle through letters.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 160586,
    title: "대충 만든 자판",
    level: 1,
    set: "연습문제",
    signature: "int[] solution(String[] keymap, String[] targets)",
    constraints: r#"
        keymap = { len = "1..100", each = { len = "1..100", chars = "A-Z" } }
        targets = { len = "1..100", each = { len = "1..100", chars = "A-Z" } }
    "#,
    samples: r#"
        ["ABACD","BCEFD"], ["ABCD","AABB"] -> [9,4]
        ["AA"], ["B"] -> [-1]
        ["AGZ","BSSS"], ["ASA","BGZ"] -> [4,6]
    "#,
    edges: r#"
        missing-letter-last: ["A"], ["AAB"]
        missing-letter-first: ["A"], ["BAA"]
        possible-after-impossible: ["A"], ["B","A"]
        later-key-is-quicker: ["BBZ","Z"], ["Z"]
        letter-twice-on-a-key: ["ABA"], ["A"]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("hundredth-press", 100, |_, count| (vec!["A".repeat(99) + "Z"; count], vec!["Z".repeat(100); count]))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(keymap: Vec<String>, targets: Vec<String>) -> Vec<i64> {
    targets.iter().map(|target| presses(&keymap, target).sum::<Option<i64>>().unwrap_or(-1)).collect()
}

/// For each letter, its earliest place on any key.
fn presses(keymap: &[String], target: &str) -> impl Iterator<Item = Option<i64>> {
    target.chars().map(|letter| keymap.iter().filter_map(|key| Some(key.find(letter)? as i64 + 1)).min())
}

fn generate(random: &mut Random, size: usize) -> (Vec<String>, Vec<String>) {
    let letters = random.pick(&["ABZ", "ABCDYZ", "AAAABBCMZ"]);
    let [keys, words] = [(); 2].map(|()| random.count(1..=size.div_ceil(2)));
    let word = |random: &mut Random| random.word(letters, 1..=size);
    (random.list(keys, word), random.list(words, word))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("adds-minus-one-and-goes-on", |keymap, targets| {
            targets.iter().map(|target| presses(&keymap, target).map(|count| count.unwrap_or(-1)).sum()).collect()
        })
        .holds();
}
