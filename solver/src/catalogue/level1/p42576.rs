//! The one runner who started and did not finish.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 42576,
    title: "완주하지 못한 선수",
    level: 1,
    set: "해시",
    signature: "String solution(String[] participant, String[] completion)",
    constraints: r#"
        participant = { len = "1..100000", each = { len = "1..20", chars = "a-z" } }
        completion = { len = "len(participant) - 1", part_of = "participant", each = { len = "1..20", chars = "a-z" } }
    "#,
    samples: r#"
        ["leo","kiki","eden"], ["eden","kiki"] -> "leo"
        ["marina","josipa","nikola","vinko","filipa"], ["josipa","filipa","marina","nikola"] -> "vinko"
        ["mislav","stanko","mislav","ana"], ["stanko","ana","mislav"] -> "mislav"
    "#,
    edges: r#"
        one-runner: ["a"], []
        last-in-alphabetical-order: ["a","b"], ["a"]
        namesakes-who-both-finish: ["a","a","b"], ["a","a"]
        three-namesakes: ["a","a","a"], ["a","a"]
    "#,
    efficiency: true,
    needs: "O(n log n)",
    speed: Speed::Within(2.0),
    code: Some(|| {
        Code::new(solve)
            .worst("finish-in-reverse", 100_000, |random, count| {
                let runners = random.list(count, |random| random.word(LOWERCASE, 20..=20));
                (runners.clone(), runners.into_iter().rev().take(count - 1).collect())
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Counts each name on both lists.
fn solve(participant: Vec<String>, completion: Vec<String>) -> String {
    let finished = tally(completion);
    let missing = tally(participant).into_iter().find(|(name, count)| finished.get(name) != Some(count));
    missing.expect("one did not finish").0
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("takes-any-namesake", |participant, completion| {
            let namesake = tally(&participant).into_iter().find(|(_, count)| *count > 1).map(|(name, _)| name);
            namesake.or(participant.iter().find(|name| !completion.contains(name))).unwrap().clone()
        })
        .holds();
}
