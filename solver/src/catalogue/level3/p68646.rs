//! How many balloons can be the last one left, when the smaller of two neighbours is popped at most once.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 68646,
    title: "풍선 터트리기",
    level: 3,
    set: "월간 코드 챌린지 시즌1",
    signature: "int solution(int[] a)",
    constraints: r#"
        a = { len = "1..1000000", distinct = true, each = "-1000000000..1000000000" }
    "#,
    samples: r#"
        [9,-1,-5] -> 3
        [-16,27,65,-2,58,-92,-71,-68,-61,-33] -> 6
    "#,
    edges: r#"
        one-balloon: [1]
        two-balloons: [1,2]
        largest-in-the-middle: [1,3,2]
        smaller-ones-further-away: [0,4,2,3,1]
        extreme-numbers: [1000000000,-1000000000,999999999]
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| (random.distinct(size, |random| random.value(-LARGEST..=LARGEST)),))
            .worst("shuffled", 1_000_000, |random, count| {
                (random.shuffled((0..count as i64).map(|at| LARGEST - 1999 * at)),)
            })
            .worst("one-valley", 1_000_000, |_, count| {
                let half = count as i64 / 2;
                ((-half..half).map(|at| (4 * at + 1).abs()).collect(),)
            })
            .done()
    }),
    ..Entry::USUAL
};

const LARGEST: i64 = 1_000_000_000;

/// A balloon can stay when none on one of its sides is smaller. Only the smallest counts from both sides.
fn solve(a: Vec<i64>) -> usize {
    new_lows(a.iter(), i64::MAX) + new_lows(a.iter().rev(), i64::MAX) - 1
}

fn new_lows<'a>(numbers: impl Iterator<Item = &'a i64>, mut least: i64) -> usize {
    let mut count = 0;
    for &number in numbers {
        count += usize::from(number < least);
        least = least.min(number);
    }
    count
}

#[test]
fn is_proved() {
    /// Pops in every order. A state is the row, and how often a smaller one was popped.
    fn by_every_order(a: Vec<i64>) -> usize {
        let states = steps_from([(a, 0)], |(row, used): (Vec<i64>, usize)| {
            let pairs = (1..row.len()).flat_map(|at| [(at, at - 1), (at - 1, at)]);
            let pop = |(popped, kept): (usize, usize)| {
                ([&row[..popped], &row[popped + 1..]].concat(), used + usize::from(row[popped] < row[kept]))
            };
            pairs.map(pop).filter(|(_, used)| *used <= 1).collect::<Vec<_>>()
        });
        tally(states.into_keys().map(|(row, _)| row).filter(|row| row.len() == 1)).len()
    }
    prove(&ENTRY, solve)
        .brute_force(|a| (a.len() <= 6).then(|| by_every_order(a)))
        .wrong("always-counts-two-ends", |a| solve(a).max(2))
        .wrong("a-billion-is-infinity", |a| new_lows(a.iter(), LARGEST) + new_lows(a.iter().rev(), LARGEST) - 1)
        .holds();
}
