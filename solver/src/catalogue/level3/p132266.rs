//! The fewest roads from each of some regions to one destination.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 132266,
    title: "부대복귀",
    level: 3,
    set: "연습문제",
    signature: "int[] solution(int n, int[][] roads, int[] sources, int destination)",
    constraints: r#"
        n = "3..100000"
        roads = { len = "2..500000", graph = "simple", nodes = "1..n" }
        sources = { len = "1..500", distinct = true, each = "1..n" }
        destination = "1..n"
    "#,
    samples: r#"
        3, [[1,2],[2,3]], [2,3], 1 -> [1,2]
        5, [[1,2],[1,4],[2,4],[2,5],[4,5]], [1,3,5], 5 -> [2,-1,0]
    "#,
    edges: r#"
        already-there: 3, [[1,2],[2,3]], [2], 2
        sources-out-of-order: 3, [[1,2],[2,3]], [3,1,2], 1
        no-road-to-the-destination: 4, [[1,2],[2,3]], [1,4], 4
        cut-off-but-with-roads: 4, [[1,2],[3,4]], [3], 1
        short-way-listed-last: 4, [[1,2],[2,3],[3,4],[4,1]], [4,3], 1
    "#,
    needs: "O(n + roads)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let (n, extra) = (size + 2, random.count(0..=size));
                let mut roads = random.connected(1..=n, extra);
                roads.truncate(random.count(2..=2 * roads.len()));
                let count = random.count(1..=n);
                (n, roads, random.shuffled(1..=n)[..count].to_vec(), random.count(1..=n))
            })
            .worst("many-roads", 100_000, |random, n| {
                (n, random.connected(1..=n, 4 * n), random.distinct(500, |random| random.count(1..=n)), 1)
            })
            .worst("one-long-road", 100_000, |_, n| {
                (n, (1..n).map(|region| [region, region + 1]).collect(), (1..=500).collect(), n)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// One breadth-first search, from the destination.
fn solve(n: usize, roads: Vec<[usize; 2]>, sources: Vec<usize>, destination: usize) -> Vec<i64> {
    let adjacent = adjacency(n + 1, roads);
    let steps = steps_from([destination], |region| adjacent[region].iter().copied());
    sources.iter().map(|source| steps.get(source).copied().unwrap_or(-1)).collect()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|n, roads, sources, destination| {
            let time = |&source: &usize| {
                let mut reached = BTreeSet::from([source]);
                for time in 0..=roads.len() as i64 {
                    if reached.contains(&destination) {
                        return time;
                    }
                    let touching = roads.iter().filter(|road| road.iter().any(|end| reached.contains(end)));
                    reached = touching.flatten().copied().collect();
                }
                -1
            };
            (n <= 15).then(|| sources.iter().map(time).collect())
        })
        .wrong("answers-in-order-of-region", |n, roads, sources, destination| {
            solve(n, roads, sorted(sources), destination)
        })
        .wrong("only-a-region-without-roads-is-cut-off", |n, roads, sources, destination| {
            let times = solve(n, roads.clone(), sources.clone(), destination).into_iter().zip(sources);
            times.map(|(time, source)| if roads.as_flattened().contains(&source) { time.max(0) } else { -1 }).collect()
        })
        .holds();
}
