//! How many boxes come off a zigzag stack to get one out.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 389478,
    title: "택배 상자 꺼내기",
    level: 1,
    set: "2025 프로그래머스 코드챌린지 2차 예선",
    signature: "int solution(int n, int w, int num)",
    constraints: r#"
        n = "2..100"
        w = "1..10"
        num = "1..n"
    "#,
    samples: r#"
        22, 6, 8 -> 3
        13, 3, 6 -> 4
    "#,
    edges: r#"
        one-column: 5, 1, 2
        one-unfinished-row: 2, 10, 1
        top-row-is-full: 6, 3, 1
        box-ends-its-row: 4, 3, 3
        top-row-stops-short: 4, 3, 2
        last-box: 7, 3, 7
    "#,
    code: Some(|| Code::new(solve).generate(generate).done()),
    ..Entry::USUAL
};

/// Counts the boxes from `num` on that share its column.
fn solve(n: usize, w: usize, num: usize) -> usize {
    (num..=n).filter(|label| column(w, *label) == column(w, num)).count()
}

fn column(w: usize, label: usize) -> usize {
    let along = (label - 1) % (2 * w);
    along.min(2 * w - 1 - along)
}

fn generate(random: &mut Random, size: usize) -> (usize, usize, usize) {
    let n = random.count(2..=(5 * size).min(100));
    (n, random.count(1..=(size + 1).min(10)), random.count(1..=n))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|n, w, num| {
            let mut stacks = vec![Vec::new(); w];
            (1..=n).zip((0..w).chain((0..w).rev()).cycle()).for_each(|(label, at)| stacks[at].push(label));
            stacks.iter().find_map(|stack| Some(stack.len() - stack.iter().position(|label| *label == num)?))
        })
        .wrong("takes-a-full-top-row-for-empty", |n, w, num| solve((n - 1) / w * w + n % w, w, num))
        .holds();
}
