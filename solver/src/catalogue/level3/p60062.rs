//! The fewest walkers, each with a reach of their own, who cover some points on a circle.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 60062,
    title: "외벽 점검",
    level: 3,
    set: "2020 KAKAO BLIND RECRUITMENT",
    signature: "int solution(int n, int[] weak, int[] dist)",
    constraints: r#"
        n = "1..200"
        weak = { len = "1..15", sorted = true, distinct = true, each = "0..n - 1" }
        dist = { len = "1..8", each = "1..100" }
    "#,
    samples: r#"
        12, [1,5,6,10], [1,2,3,4] -> 2
        12, [1,3,4,9,10], [3,5,7] -> 1
    "#,
    edges: r#"
        one-point: 1, [0], [1]
        reach-ends-exactly-on-a-point: 10, [2,5], [3]
        walks-past-north: 10, [0,9], [1]
        reach-longer-than-the-wall: 3, [0,1,2], [100]
        every-friend-is-needed: 20, [0,10], [1,1]
        not-enough-friends: 30, [0,10,20], [1,1]
        longest-first-fails: 30, [0,1,10,12,20,23], [1,2,3]
        friends-are-not-sorted: 20, [0,5], [1,5,2]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| if random.one_in(2) { scattered(random, size) } else { fitted(random, size) })
            .worst("every-order-fails", 15, |_, count| {
                (200, (0..count as i64).map(|point| 13 * point).collect(), vec![3, 14, 1, 15, 9, 2, 6, 5])
            })
            .worst("all-eight-are-needed", 15, |_, count| {
                (200, (0..count as i64).map(|point| 13 * point).collect(), vec![13, 19, 1, 15, 14, 18, 16, 17])
            })
            .done()
    }),
    ..Entry::USUAL
};

/// From each first point, the most points in a row that each set of friends covers.
fn solve(n: i64, weak: Vec<i64>, dist: Vec<i64>) -> i64 {
    let fewest = |points: Vec<i64>| {
        let mut covered = vec![0; 1 << dist.len()];
        for team in 1..covered.len() {
            let members = (0..dist.len()).filter(|friend| team >> friend & 1 == 1);
            covered[team] =
                members.map(|last| extended(&points, covered[team ^ 1 << last], dist[last])).fold(0, usize::max);
        }
        (0..covered.len()).filter(|team| covered[*team] == points.len()).map(usize::count_ones).min()
    };
    unrolled(n, &weak).filter_map(fewest).min().map_or(-1, i64::from)
}

/// The points on a line, with each as the first in turn.
fn unrolled(n: i64, weak: &[i64]) -> impl Iterator<Item = Vec<i64>> {
    weak.iter().map(move |first| sorted(weak.iter().map(|point| (point - first).rem_euclid(n))))
}

/// How many points are covered after one more friend sets out from the first that is not.
fn extended(points: &[i64], covered: usize, reach: i64) -> usize {
    points.get(covered).map_or(covered, |start| points.partition_point(|point| *point <= start + reach))
}

fn scattered(random: &mut Random, size: usize) -> (i64, Vec<i64>, Vec<i64>) {
    let (n, friends) = (random.int(1..=(6 * size as i64).min(200)), random.count(1..=size.min(5)));
    let weak = sorted(random.distinct((size + 1).min(15), |random| random.int(0..=n - 1)));
    (n, weak, random.list(friends, |random| random.int(1..=1 + n / (friends as i64 + 1))))
}

/// Each friend has a stretch that just fits, so that the order matters.
fn fitted(random: &mut Random, size: usize) -> (i64, Vec<i64>, Vec<i64>) {
    let friends = random.count(1..=size.min(5));
    let (dist, mut weak, mut n) = (random.list(friends, |random| random.int(1..=9)), Vec::new(), 0);
    for reach in random.shuffled(dist.clone()) {
        weak.extend([n, n + random.int(0..=reach), n + reach + i64::from(random.one_in(10))]);
        n += reach + random.int(2..=12);
    }
    let turn = random.int(0..=n - 1);
    (n, tally(weak.iter().map(|point| (point + turn) % n)).into_keys().collect(), dist)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|n, weak, dist| {
            // Each friend stays in, or sets out from any point.
            let mut left = BTreeSet::from([(weak.clone(), 0)]);
            for reach in (dist.len() <= 4).then_some(dist)? {
                for (points, sent) in left.clone() {
                    let missed =
                        |start: &i64| points.iter().copied().filter(|point| (point - start + n) % n > reach).collect();
                    left.extend(weak.iter().map(|start| (missed(start), sent + 1)));
                }
            }
            Some(left.first().filter(|(points, _)| points.is_empty()).map_or(-1, |(_, sent)| *sent))
        })
        .wrong("sends-the-longest-first", |n, weak, dist| {
            let fewest = |points: Vec<i64>| {
                let mut covered = 0;
                sorted(&dist).into_iter().rev().position(|reach| {
                    covered = extended(&points, covered, *reach);
                    covered == points.len()
                })
            };
            unrolled(n, &weak).filter_map(fewest).min().map_or(-1, |last| last as i64 + 1)
        })
        .wrong("takes-all-friends-for-failure", |n, weak, dist| {
            let friends = dist.len() as i64;
            Some(solve(n, weak, dist)).filter(|sent| *sent < friends).unwrap_or(-1)
        })
        .holds();
}
