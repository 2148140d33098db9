//! The fewest transmitters to add so that a whole row of buildings is in range.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12979,
    title: "기지국 설치",
    level: 3,
    set: "Summer/Winter Coding(~2018)",
    signature: "int solution(int n, int[] stations, int w)",
    constraints: r#"
        n = "1..200000000"
        stations = { len = "1..10000", sorted = true, distinct = true, each = "1..n" }
        w = "1..10000"
    "#,
    samples: r#"
        11, [4,11], 1 -> 3
        16, [9], 2 -> 3
    "#,
    edges: r#"
        one-building: 1, [1], 1
        only-the-last-is-out-of-range: 3, [1], 1
        only-the-first-is-out-of-range: 3, [3], 1
        ranges-overlap: 5, [2,3,4], 2
        ranges-just-touch: 6, [2,5], 1
        gap-of-exactly-one-range: 9, [2,8], 1
        millions-of-new-stations: 6000000, [1], 1
    "#,
    efficiency: true,
    needs: "O(stations)",
    speed: Speed::Within(1.0),
    code: Some(|| {
        Code::new(solve)
            // The site accepts placing the new stations one by one, so its tests never need very many.
            .disputed(|n, _, w| n / (2 * w + 1) > 200_000)
            .generate(|random, size| {
                let (n, count) = (random.int(1..=5 * size as i64), random.count(1..=size.div_ceil(2)));
                (n, stations(random, count, n), random.int(1..=1 + size as i64 / 3))
            })
            .worst("longest-row", 10_000, |random, count| {
                let n = 20_000 * count as i64;
                (n, stations(random, count, n), 5000)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Each gap takes its length over a station's span, rounded up.
fn solve(n: i64, stations: Vec<i64>, w: i64) -> i64 {
    gaps(n, &stations, w).iter().map(|gap| divided_up(*gap.max(&0), 2 * w + 1)).sum()
}

/// The buildings out of range before, between and after the stations; negative where ranges overlap.
fn gaps(n: i64, stations: &[i64], w: i64) -> Vec<i64> {
    [&[-w], stations, &[n + w + 1]].concat().windows(2).map(|pair| pair[1] - pair[0] - 2 * w - 1).collect()
}

fn stations(random: &mut Random, count: usize, n: i64) -> Vec<i64> {
    sorted(random.distinct(count, |random| random.int(1..=n)))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|n, stations, w| {
            (n <= 500).then(|| {
                let mut all = stations.clone();
                for building in 1..=n {
                    if all.iter().all(|station| (station - building).abs() > w) {
                        all.push(building + w);
                    }
                }
                (all.len() - stations.len()) as i64
            })
        })
        .wrong("misses-a-lone-last-building", |n, stations, w| {
            let is_lone = gaps(n, &stations, w).last() == Some(&1);
            solve(n, stations, w) - i64::from(is_lone)
        })
        .wrong("rounds-an-overlap-up", |n, stations, w| {
            let overlaps = gaps(n, &stations, w)[1..stations.len()].iter().filter(|gap| **gap < 0).count();
            solve(n, stations, w) + overlaps as i64
        })
        .holds();
}
