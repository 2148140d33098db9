//! The fewest different sizes among k tangerines.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 138476,
    title: "귤 고르기",
    level: 2,
    set: "연습문제",
    signature: "int solution(int k, int[] tangerine)",
    constraints: r#"
        k = "1..len(tangerine)"
        tangerine = { len = "1..100000", each = "1..10^7" }
    "#,
    samples: r#"
        6, [1,3,2,5,4,5,2,3] -> 3
        4, [1,3,2,5,4,5,2,3] -> 2
        2, [1,1,1,1,2,2,2,3] -> 1
    "#,
    edges: r#"
        one-tangerine: 1, [1]
        takes-them-all: 3, [1,2,3]
        commonest-comes-last: 2, [1,2,3,3]
        largest-size: 2, [10000000,1,10000000]
        count-of-two-digits: 10, [1,1,1,1,1,1,1,1,1,1,2,2]
    "#,
    needs: "O(n log n)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let (kinds, count) = (random.count(1..=size + 1), random.count(size..=3 * size));
                let sizes = random.distinct(kinds, |random| random.value(1..=1000));
                (random.count(1..=count), random.list(count, |random| random.pick(&sizes)))
            })
            .worst("nearly-all-differ", 100_000, |random, count| (count - 1, random.values(count, 1..=10_000_000)))
            .worst("many-of-each", 100_000, |random, count| (count / 2, random.values(count, 1..=500)))
            .done()
    }),
    ..Entry::USUAL
};

/// Takes the commonest sizes first.
fn solve(k: usize, tangerine: Vec<i64>) -> usize {
    kinds_taken(k, sorted(tally(tangerine).into_values()))
}

/// Takes from the end of `counts`.
fn kinds_taken(k: usize, counts: Vec<usize>) -> usize {
    let mut taken = 0;
    let is_short = |count: &&usize| {
        taken += **count;
        taken < k
    };
    counts.iter().rev().take_while(is_short).count() + 1
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|k, tangerine| {
            let kinds = |chosen: Vec<i64>| (chosen.len() == k).then(|| tally(chosen).len());
            (tangerine.len() <= 8).then(|| subsets(&tangerine).filter_map(kinds).min())?
        })
        .wrong("sorts-the-counts-as-text", |k, tangerine| {
            let mut counts: Vec<_> = tally(tangerine).into_values().collect();
            counts.sort_by_key(usize::to_string);
            kinds_taken(k, counts)
        })
        .wrong("checks-only-before-taking", |k, tangerine| {
            let counts = sorted(tally(tangerine).into_values());
            (0..counts.len()).find(|kinds| counts.iter().rev().take(*kinds).sum::<usize>() >= k).unwrap_or(0)
        })
        .holds();
}
