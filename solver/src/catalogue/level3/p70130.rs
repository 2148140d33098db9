//! The longest subsequence of pairs that each hold one common number and one other.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 70130,
    title: "스타 수열",
    level: 3,
    set: "월간 코드 챌린지 시즌1",
    signature: "int solution(int[] a)",
    constraints: r#"
        let = { N = "1..500000" }
        a = { len = "N", each = "0..N - 1" }
    "#,
    samples: r#"
        [0] -> 0
        [5,2,3,3,5,3] -> 4
        [0,3,3,0,7,2,0,2,2,0] -> 8
    "#,
    edges: r#"
        one-pair: [0,1]
        all-equal: [1,1,1,1]
        all-different: [0,1,2,3]
        one-neighbour-for-two: [0,1,0]
        must-pair-leftwards: [1,0,2,0]
        commonest-number-is-not-best: [0,0,0,0,1,2,1]
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let length = random.count(size..=2 * size).min(60);
                let kinds = random.count(2..=5);
                let numbers = random.list(kinds, |random| random.below(length));
                (random.list(length, |random| random.pick(&numbers)),)
            })
            // The site accepts a scan for each number that is common enough to win, so these leave few such.
            .worst("many-different-numbers", 500_000, |random, count| {
                (random.list(count, |random| if random.one_in(1000) { 0 } else { random.below(count) }),)
            })
            .worst("three-numbers", 500_000, |random, count| (random.list(count, |random| random.below(3)),))
            .done()
    }),
    ..Entry::USUAL
};

/// Takes unequal neighbours from left to right, for all common numbers at once.
fn solve(a: Vec<usize>) -> usize {
    let (mut lengths, mut first_free) = (vec![0; a.len()], vec![0; a.len()]);
    for (at, pair) in a.windows(2).enumerate().filter(|(_, pair)| pair[0] != pair[1]) {
        for &common in pair {
            if first_free[common] <= at {
                lengths[common] += 2;
                first_free[common] = at + 2;
            }
        }
    }
    lengths.into_iter().max().expect("a number")
}

#[test]
fn is_proved() {
    fn length_by_scan(a: &[usize], is_pair: impl Fn(&[usize]) -> bool) -> usize {
        let (mut at, mut length) = (0, 0);
        while let Some(pair) = a.get(at..at + 2) {
            (at, length) = if is_pair(pair) { (at + 2, length + 2) } else { (at + 1, length) };
        }
        length
    }
    prove(&ENTRY, solve)
        .brute_force(|a| {
            let is_star = |part: &Vec<usize>| {
                let is_common = |number| part.chunks(2).all(|pair| pair.contains(number) && pair[0] != pair[1]);
                part.len().is_multiple_of(2) && part.iter().any(is_common)
            };
            (a.len() <= 10).then(|| subsets(&a).filter(is_star).map(|part| part.len()).max().unwrap_or(0))
        })
        .wrong("tries-only-the-commonest-number", |a| {
            let (common, _) = tally(&a).into_iter().max_by_key(|(_, count)| *count).unwrap();
            length_by_scan(&a, |pair| pair.contains(common) && pair[0] != pair[1])
        })
        .wrong("pairs-equal-numbers", |a| {
            a.iter().map(|common| length_by_scan(&a, |pair| pair.contains(common))).max().unwrap()
        })
        .holds();
}
