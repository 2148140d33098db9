//! After each day, the least of the best `k` scores so far.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 138477,
    title: "명예의 전당 (1)",
    level: 1,
    set: "연습문제",
    signature: "int[] solution(int k, int[] score)",
    constraints: r#"
        k = "3..100"
        score = { len = "7..1000", each = "0..2000" }
    "#,
    samples: r#"
        3, [10,100,20,150,1,100,200] -> [10,10,10,20,20,100,100]
        4, [0,300,40,300,20,70,150,50,500,1000] -> [0,0,0,0,20,40,70,70,150,300]
    "#,
    edges: r#"
        more-places-than-days: 8, [7,6,5,4,3,2,1]
        as-many-places-as-days: 7, [7,6,5,4,3,2,1]
        equal-scores: 3, [5,5,0,5,9,9,9]
        highest-scores: 3, [2000,2000,2000,2000,2000,2000,2000]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("most-days", 1000, |random, count| (100, random.values(count, 0..=2000)))
            .done()
    }),
    ..Entry::USUAL
};

/// Keeps the best scores in a heap, with the least on top.
fn solve(k: usize, score: Vec<i64>) -> Vec<i64> {
    let (mut best, mut announced) = (BinaryHeap::new(), Vec::new());
    for today in score {
        best.push(Reverse(today));
        if best.len() > k {
            best.pop();
        }
        announced.extend(best.peek().map(|least| least.0));
    }
    announced
}

fn generate(random: &mut Random, size: usize) -> (usize, Vec<i64>) {
    let days = random.count(7..=6 + size);
    (random.count(3..=(days + 2).min(100)), random.values(days, 0..=2000))
}

#[test]
fn is_proved() {
    fn on_day(k: usize, score: &[i64], day: usize) -> i64 {
        *sorted(&score[..day])[day.saturating_sub(k)]
    }
    prove(&ENTRY, solve)
        .brute_force(|k, score| {
            (score.len() <= 50).then(|| (1..=score.len()).map(|day| on_day(k, &score, day)).collect())
        })
        .wrong("expects-k-days", |k, score| {
            (1..=k).chain(k + 1..=score.len()).map(|day| on_day(k, &score, day)).collect()
        })
        .holds();
}
