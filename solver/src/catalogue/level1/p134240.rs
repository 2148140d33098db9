//! A row of dishes that reads the same from both ends, with water in the middle.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 134240,
    title: "푸드 파이트 대회",
    level: 1,
    set: "연습문제",
    signature: "String solution(int[] food)",
    constraints: r#"
        food = { len = "2..9", each = "1..1000" }
        where = ["food[0] == 1", "max(food) >= 2"]
    "#,
    samples: r#"
        [1,3,4,6] -> "1223330333221"
        [1,7,1,2] -> "111303111"
    "#,
    edges: r#"
        smallest: [1,2]
        first-food-is-unused: [1,1,2]
        last-food-is-unused: [1,3,1]
        equal-amounts: [1,4,4]
        too-long-for-a-long: [1,6,6,6,6,6,6,6,6]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("most-food", 1000, |_, amount| ([vec![1], vec![amount; 8]].concat(),))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(food: Vec<usize>) -> String {
    mirrored(food.iter().enumerate().map(|(kind, amount)| kind.to_string().repeat(amount / 2)).collect())
}

fn mirrored(half: String) -> String {
    half.chars().chain(['0']).chain(half.chars().rev()).collect()
}

fn generate(random: &mut Random, size: usize) -> (Vec<usize>,) {
    let kinds = random.count(1..=size.min(8));
    ([vec![1], random.list(kinds, |random| random.count(1..=size + 2))].concat(),)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("finds-the-kind-by-its-amount", |food| {
            let kind = |amount: &usize| food.iter().position(|other| other == amount).unwrap();
            mirrored(food.iter().map(|amount| kind(amount).to_string().repeat(amount / 2)).collect())
        })
        .holds();
}
