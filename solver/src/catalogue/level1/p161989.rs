//! The fewest strokes of a roller that cover the marked sections of a wall.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 161989,
    title: "덧칠하기",
    level: 1,
    set: "연습문제",
    signature: "int solution(int n, int m, int[] section)",
    constraints: r#"
        n = "1..100000"
        m = "1..n"
        section = { len = "1..n", distinct = true, sorted = true, each = "1..n" }
    "#,
    samples: r#"
        8, 4, [2,3,6] -> 2
        5, 4, [1,3] -> 1
        4, 1, [1,2,3,4] -> 4
    "#,
    edges: r#"
        one-section: 1, 1, [1]
        exactly-the-roller-apart: 3, 2, [1,3]
        long-gap: 10, 2, [1,10]
        last-stroke-meets-the-end: 5, 3, [1,5]
        strokes-start-anywhere: 4, 2, [2,3]
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("narrow-roller", 100_000, |_, n| (n, 1, (1..=n).collect()))
            .worst("wide-roller", 100_000, |_, n| (n, n / 2, (1..=n).collect()))
            .done()
    }),
    ..Entry::USUAL
};

/// Starts each stroke at the first section that is still bare.
fn solve(_: usize, m: usize, mut section: Vec<usize>) -> usize {
    section.dedup_by(|next, start| *next < *start + m);
    section.len()
}

fn generate(random: &mut Random, size: usize) -> (usize, usize, Vec<usize>) {
    let n = random.count(1..=3 * size);
    let (widest, count) = (random.pick(&[n, n.min(4)]), random.count(1..=n));
    (n, random.count(1..=widest), sorted(random.distinct(count, |random| random.count(1..=n))))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|n, m, section| {
            let covers = |starts: &Vec<usize>| {
                section.iter().all(|place| starts.iter().any(|start| (*start..start + m).contains(place)))
            };
            (n <= 8).then(|| subsets(&Vec::from_iter(1..=n - m + 1)).filter(covers).map(|starts| starts.len()).min())?
        })
        .wrong("paints-the-gaps-too", |_, m, section| (section[section.len() - 1] - section[0] + 1).div_ceil(m))
        .holds();
}
