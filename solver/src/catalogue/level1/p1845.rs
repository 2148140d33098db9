//! The most kinds among half of the creatures.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 1845,
    title: "폰켓몬",
    level: 1,
    set: "해시",
    signature: "int solution(int[] nums)",
    constraints: r#"
        nums = { len = "2..10000", each = "1..200000", where = "len(it) % 2 == 0" }
    "#,
    samples: r#"
        [3,1,2,3] -> 2
        [3,3,3,2,2,4] -> 3
        [3,3,3,2,2,2] -> 2
    "#,
    edges: r#"
        one-pair: [1,2]
        all-of-one-kind: [1,1,1,1]
        same-kind-far-apart: [1,2,1,2,1,2]
        equal-large-numbers: [200000,200000,200000,200000]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("all-kinds-differ", 10_000, |random, count| (random.shuffled(1..=count as i64),))
            .done()
    }),
    ..Entry::USUAL
};

/// One of each kind, until half are taken.
fn solve(nums: Vec<i64>) -> usize {
    tally(&nums).len().min(nums.len() / 2)
}

/// About as many kinds as may be taken.
fn generate(random: &mut Random, size: usize) -> (Vec<i64>,) {
    let count = random.count(1..=2 * size);
    let kinds = random.values(count, 1..=200_000);
    (random.list(2 * size, |random| random.pick(&kinds)),)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|nums| {
            (nums.len() <= 8).then(|| {
                subsets(&nums).filter(|taken| taken.len() == nums.len() / 2).map(|taken| tally(taken).len()).max()
            })?
        })
        .wrong("compares-neighbours-without-sorting", |nums| nums.chunk_by(i64::eq).count().min(nums.len() / 2))
        .holds();
}
