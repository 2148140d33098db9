//! How many times 1, 2, 3, 1 is taken off the top of a growing pile.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry =
    Entry {
        id: 133502,
        title: "햄버거 만들기",
        level: 1,
        set: "연습문제",
        signature: "int solution(int[] ingredient)",
        constraints: r#"
        ingredient = { len = "1..1000000", each = "1..3" }
    "#,
        samples: r#"
        [2,1,1,2,3,1,2,3,1] -> 2
        [1,3,2,1,2,1,3,1,2] -> 0
    "#,
        edges: r#"
        one-ingredient: [1]
        exactly-one-burger: [1,2,3,1]
        bread-is-not-shared: [1,2,3,1,2,3,1]
        burger-inside-a-burger: [1,2,1,2,3,1,3,1]
        earliest-burger-goes-first: [1,1,2,1,2,3,1,3,1,2,3,1]
    "#,
        needs: "O(n)",
        code: Some(|| {
            Code::new(solve)
                .generate(generate)
                .worst("a-million-at-random", 1_000_000, |random, count| (random.values(count, 1..=3),))
                // Kept short, since deleting from the middle of a list is fast enough for the site.
                .worst("deeply-nested", 100_000, |_, count| {
                    ([[1, 2].repeat(count / 4), [3, 1].repeat(count / 4)].concat(),)
                })
                .done()
        }),
        ..Entry::USUAL
    };

const BURGER: [i64; 4] = [1, 2, 3, 1];

/// Keeps the pile as a stack.
fn solve(ingredient: Vec<i64>) -> usize {
    let mut pile = Vec::new();
    for item in &ingredient {
        pile.push(*item);
        if pile.ends_with(&BURGER) {
            pile.truncate(pile.len() - 4);
        }
    }
    (ingredient.len() - pile.len()) / 4
}

/// Burgers and parts of burgers, put inside one another.
fn generate(random: &mut Random, size: usize) -> (Vec<i64>,) {
    let mut items = Vec::new();
    for _ in 0..size {
        let part = random.pick(&[0..4, 0..4, 0..4, 0..4, 0..3, 1..4, 0..1, 1..2, 2..3]);
        let at = random.count(0..=items.len());
        items.splice(at..at, BURGER[part].iter().copied());
    }
    (items,)
}

#[test]
fn is_proved() {
    /// Deletes from the text, at most `at_once` burgers in a pass.
    fn by_replacing(ingredient: &[i64], at_once: usize) -> usize {
        let mut text: String = ingredient.iter().map(i64::to_string).collect();
        while text.contains("1231") {
            text = text.replacen("1231", "", at_once);
        }
        (ingredient.len() - text.len()) / 4
    }
    prove(&ENTRY, solve)
        .brute_force(|ingredient| (ingredient.len() <= 1000).then(|| by_replacing(&ingredient, 1)))
        .wrong("replaces-all-at-once", |ingredient| by_replacing(&ingredient, usize::MAX))
        .holds();
}
