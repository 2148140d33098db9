//! Whether a list of words can be dealt from the tops of two decks.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 159994,
    title: "카드 뭉치",
    level: 1,
    set: "연습문제",
    signature: "String solution(String[] cards1, String[] cards2, String[] goal)",
    constraints: r#"
        cards1 = { len = "1..10", distinct = true, each = { len = "1..10", chars = "a-z" } }
        cards2 = { len = "1..10", distinct = true, each = { len = "1..10", chars = "a-z" } }
        goal = { len = "2..len(cards1) + len(cards2)", each = { from = "cards1 + cards2" } }
        where = ["distinct(cards1 + cards2)"]
    "#,
    samples: r#"
        ["i","drink","water"], ["want","to"], ["i","want","to","drink","water"] -> "Yes"
        ["i","water","drink"], ["want","to"], ["i","want","to","drink","water"] -> "No"
    "#,
    edges: r#"
        first-deck-runs-out: ["a"], ["b"], ["a","b"]
        second-deck-runs-out: ["a"], ["b"], ["b","a"]
        cards-are-left-over: ["a","b"], ["c","d"], ["a","c"]
        a-card-cannot-be-skipped: ["a","b","c"], ["d"], ["a","c"]
        same-word-twice: ["a"], ["b"], ["a","a"]
    "#,
    // The page does not say whether the goal may repeat a word.
    code: Some(|| {
        Code::new(solve)
            .disputed(|_, _, goal| !all_differ(goal))
            .generate(generate)
            .worst("full-decks", 10, |random, count| {
                let words = random.distinct(2 * count, |random| random.word(LOWERCASE, 10..=10));
                let deck = |first: usize| words[first..].iter().step_by(2).cloned().collect();
                (deck(0), deck(1), words.clone())
            })
            .done()
    }),
    ..Entry::USUAL
};

/// No word is in both decks, so there is never a choice.
fn solve(cards1: Vec<String>, cards2: Vec<String>, goal: Vec<String>) -> String {
    let mut decks = [cards1, cards2].map(|deck| deck.into_iter().peekable());
    let is_dealt = goal.iter().all(|word| decks.iter_mut().any(|deck| deck.next_if_eq(word).is_some()));
    if is_dealt { "Yes" } else { "No" }.into()
}

/// A goal that can be dealt, often with a word dropped or two swapped.
fn generate(random: &mut Random, size: usize) -> (Vec<String>, Vec<String>, Vec<String>) {
    let mut goal = random.distinct((size + 2).min(18), |random| random.word("abc", 1..=3));
    let (cards1, cards2) = goal.iter().cloned().partition(|_| random.one_in(2));
    if random.one_in(2) {
        goal.truncate(random.count(2..=goal.len()));
    }
    let (first, second) = (random.below(goal.len()), random.below(goal.len()));
    match random.below(3) {
        0 => goal.swap(first, second),
        1 => _ = goal.remove(first),
        _ => {}
    }
    (cards1, cards2, goal)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("skips-cards", |mut cards1, mut cards2, goal| {
            cards1.retain(|word| goal.contains(word));
            cards2.retain(|word| goal.contains(word));
            solve(cards1, cards2, goal)
        })
        .holds();
}
