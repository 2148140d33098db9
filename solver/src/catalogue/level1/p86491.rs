//! The least area of a wallet that holds every card, turned or not.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 86491,
    title: "최소직사각형",
    level: 1,
    set: "완전탐색",
    signature: "int solution(int[][] sizes)",
    constraints: r#"
        sizes = { len = "1..10000", each = { cols = ["w: 1..1000", "h: 1..1000"] } }
    "#,
    samples: r#"
        [[60,50],[30,70],[60,30],[80,40]] -> 4000
        [[10,7],[12,3],[8,15],[14,7],[5,15]] -> 120
        [[14,4],[19,6],[6,16],[18,7],[7,11]] -> 133
    "#,
    edges: r#"
        one-card: [[1,2]]
        square-card: [[3,3],[1,4]]
        same-card-turned: [[2,10],[10,2]]
    "#,
    code: Some(|| Code::new(solve).done()),
    ..Entry::USUAL
};

/// Turns every card so that its longer side comes first.
fn solve(sizes: Vec<[i64; 2]>) -> i64 {
    area(sizes.into_iter().map(|[w, h]| [w.max(h), w.min(h)]))
}

fn area(cards: impl Iterator<Item = [i64; 2]>) -> i64 {
    cards.fold([0, 0], |[width, height], [w, h]| [width.max(w), height.max(h)]).iter().product()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|sizes| {
            let with_turned = |turned: usize| {
                area(sizes.iter().enumerate().map(|(at, &[w, h])| if turned >> at & 1 == 1 { [h, w] } else { [w, h] }))
            };
            (sizes.len() <= 7).then(|| (0..1 << sizes.len()).map(with_turned).min())?
        })
        .wrong("skips-square-cards", |sizes| solve(sizes.into_iter().filter(|[w, h]| w != h).collect()))
        .holds();
}
