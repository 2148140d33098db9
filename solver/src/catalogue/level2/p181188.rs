//! The fewest points that pierce every one of some open intervals.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 181188,
    title: "요격 시스템",
    level: 2,
    set: "연습문제",
    signature: "int solution(int[][] targets)",
    constraints: r#"
        targets = { len = "1..500000", each = { cols = ["s: 0..99999999", "e: s + 1..100000000"] } }
    "#,
    samples: r#"
        [[4,5],[4,8],[10,14],[11,13],[5,12],[3,7],[1,4]] -> 3
    "#,
    edges: r#"
        one-target-from-zero: [[0,1]]
        ends-touch: [[0,1],[1,2]]
        shot-between-integers: [[0,2],[1,3]]
        two-inside-a-long-one: [[0,9],[1,2],[3,4]]
        same-target-twice: [[1,2],[1,2]]
        far-end: [[99999998,99999999],[99999999,100000000]]
    "#,
    needs: "O(n log n)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let (span, longest) = (2 * size as i64, random.pick(&[2, 4, 2 * size as i64]));
                let first = random.pick(&[0, 0, 0, 95, 100_000_000 - span - longest]);
                targets(random, size, first..=first + span, longest)
            })
            .worst("short-targets", 500_000, |random, count| targets(random, count, 0..=99_999_000, 1000))
            .worst("long-targets", 500_000, |random, count| targets(random, count, 0..=50_000_000, 50_000_000))
            .done()
    }),
    ..Entry::USUAL
};

/// Takes the targets by their ends, and shoots just before the end of each that is not hit yet.
fn solve(mut targets: Vec<[i64; 2]>) -> usize {
    targets.sort_unstable_by_key(|[_, end]| *end);
    shots(targets)
}

fn shots(targets: Vec<[i64; 2]>) -> usize {
    let (mut count, mut last) = (0, 0);
    for [start, end] in targets {
        if start >= last {
            (count, last) = (count + 1, end);
        }
    }
    count
}

fn targets(random: &mut Random, count: usize, starts: std::ops::RangeInclusive<i64>, longest: i64) -> (Vec<[i64; 2]>,) {
    let target = |random: &mut Random| {
        let start = random.int(starts.clone());
        [start, start + random.int(1..=longest)]
    };
    (random.list(count, target),)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|targets| {
            // A shot is half a unit after a start.
            let hits_all = |shots: &Vec<[i64; 2]>| {
                targets.iter().all(|[start, end]| shots.iter().any(|[shot, _]| (start..end).contains(&shot)))
            };
            (targets.len() <= 7).then(|| subsets(&targets).filter(hits_all).map(|shots| shots.len()).min())?
        })
        .wrong("sorts-by-the-start", |targets| shots(sorted(targets)))
        .wrong("keeps-the-shot-in-a-float", |mut targets| {
            targets.sort_by_key(|[_, end]| *end);
            let shoot = |(count, last): (usize, f32), [start, end]: [i64; 2]| {
                if start as f32 > last { (count + 1, end as f32 - 0.5) } else { (count, last) }
            };
            targets.into_iter().fold((0, -1.0), shoot).0
        })
        .holds();
}
