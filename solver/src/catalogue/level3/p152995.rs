//! The first person's rank by total, among those whom nobody beats in both scores.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 152995,
    title: "인사고과",
    level: 3,
    set: "연습문제",
    signature: "int solution(int[][] scores)",
    constraints: r#"
        scores = { len = "1..100000", each = { cols = ["0..100000", "0..100000"] } }
    "#,
    samples: r#"
        [[2,2],[1,4],[3,2],[3,2],[2,1]] -> 4
    "#,
    edges: r#"
        alone: [[0,0]]
        beaten-in-both: [[1,1],[2,2]]
        beaten-in-one-and-level-in-the-other: [[1,1],[1,2],[2,1]]
        higher-total-but-left-out: [[5,0],[3,3],[4,4]]
        equal-totals-share-a-rank: [[1,2],[2,1],[1,2],[0,3]]
        beaten-by-one-who-is-not-next: [[1,1],[2,0],[3,2]]
        highest-scores: [[0,100000],[100000,100000],[100000,0]]
    "#,
    needs: "O(n log n)",
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("nobody-is-left-out", 100_000, |random, count| {
                let top = count as i64;
                ([vec![[0, top]], random.shuffled((1..top).map(|score| [score, top + 1 - score]))].concat(),)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Goes down the first score, with ties going up the second, and keeps the highest second score so far.
fn solve(mut scores: Vec<[i64; 2]>) -> i64 {
    let own = scores[0];
    scores.sort_by_key(|&[first, second]| (-first, second));
    rank(own, &keeping_up(scores))
}

fn keeping_up(mut scores: Vec<[i64; 2]>) -> Vec<[i64; 2]> {
    let mut highest = 0;
    scores.retain(|&[_, second]| {
        highest = second.max(highest);
        second == highest
    });
    scores
}

fn rank(own: [i64; 2], ranked: &[[i64; 2]]) -> i64 {
    let above = ranked.iter().filter(|[first, second]| first + second > own[0] + own[1]).count();
    if ranked.contains(&own) { above as i64 + 1 } else { -1 }
}

/// Totals lie close together, and the first person is more often than not one who is ranked.
fn generate(random: &mut Random, size: usize) -> (Vec<[i64; 2]>,) {
    let (top, spread) = (random.int(1..=size as i64 + 2), random.int(1..=6));
    let base = random.pick(&[0, 0, 0, 100_000 - top - spread]);
    let mut scores = random.list(size + 1, |random| {
        let first = random.int(0..=top);
        [base + first, base + top - first + random.int(0..=spread)]
    });
    if random.one_in(2) {
        scores[0] = random.pick(&[[base, base + top + spread], [base + top, base]]);
    }
    (scores,)
}

#[test]
fn is_proved() {
    fn is_beaten(one: [i64; 2], scores: &[[i64; 2]]) -> bool {
        scores.iter().any(|other| other[0] > one[0] && other[1] > one[1])
    }
    prove(&ENTRY, solve)
        .brute_force(|scores| {
            Some(rank(scores[0], &scores.iter().copied().filter(|one| !is_beaten(*one, &scores)).collect::<Vec<_>>()))
        })
        .wrong(
            "ranks-those-left-out-too",
            |scores| if is_beaten(scores[0], &scores) { -1 } else { rank(scores[0], &scores) },
        )
        .wrong("sorts-both-scores-downwards", |scores| {
            rank(scores[0], &keeping_up(sorted(scores.clone()).into_iter().rev().collect()))
        })
        .holds();
}
