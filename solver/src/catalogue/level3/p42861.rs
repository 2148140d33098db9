//! The least cost of bridges that join all the islands.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 42861,
    title: "섬 연결하기",
    level: 3,
    set: "탐욕법(Greedy)",
    signature: "int solution(int n, int[][] costs)",
    // The page does not bound a cost.
    constraints: r#"
        n = "1..100"
        costs = { len = "n - 1..n * (n - 1) / 2", graph = "connected", nodes = "0..n - 1", each = { cols = ["0..n - 1", "0..n - 1", "1..10000"] } }
    "#,
    samples: r#"
        4, [[0,1,1],[0,2,2],[1,2,5],[1,3,1],[2,3,8]] -> 4
    "#,
    edges: r#"
        greater-island-first: 2, [[1,0,5]]
        two-groups-meet-last: 4, [[0,1,1],[2,3,1],[1,2,5]]
        cheapest-bridges-form-a-ring: 4, [[0,1,1],[1,2,1],[0,2,1],[2,3,5]]
        groups-meet-away-from-their-roots: 5, [[0,1,1],[2,3,2],[1,3,3],[0,2,4],[3,4,9]]
        one-island: 1, []
    "#,
    code: Some(|| {
        Code::new(solve)
            .disputed(|n, _| n == 1)
            .generate(|random, size| {
                let (n, extra) = (random.count(2..=(size + 2).min(100)), random.count(0..=2 * size));
                (n, bridges(random, n, extra))
            })
            .worst("nearly-every-bridge", 100, |random, n| (n, bridges(random, n, 3 * n * n)))
            .done()
    }),
    ..Entry::USUAL
};

/// Kruskal's method.
fn solve(n: usize, costs: Vec<[usize; 3]>) -> usize {
    let mut groups = Groups::new(n);
    cheapest_first(costs).filter(|&[from, to, _]| groups.join(from, to)).map(|[.., cost]| cost).sum()
}

fn cheapest_first(mut costs: Vec<[usize; 3]>) -> impl Iterator<Item = [usize; 3]> {
    costs.sort_by_key(|[.., cost]| *cost);
    costs.into_iter()
}

fn bridges(random: &mut Random, n: usize, extra: usize) -> Vec<[usize; 3]> {
    let pairs = random.connected(0..=n - 1, extra);
    pairs.into_iter().map(|[from, to]| [from, to, random.value(1..=10_000) as usize]).collect()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|n, costs| {
            let joins_all = |built: &Vec<[usize; 3]>| {
                let adjacent = adjacency(n, built.iter().map(|&[from, to, _]| [from, to]));
                steps_from([0], |island| adjacent[island].clone()).len() == n
            };
            let total = |built: Vec<[usize; 3]>| built.iter().map(|[.., cost]| cost).sum();
            (costs.len() <= 7).then(|| subsets(&costs).filter(joins_all).map(total).min())?
        })
        .wrong("skips-a-bridge-between-seen-islands", |_, costs| {
            let mut seen = HashSet::new();
            cheapest_first(costs)
                .filter(|&[from, to, _]| seen.insert(from) | seen.insert(to))
                .map(|[.., cost]| cost)
                .sum()
        })
        .wrong("relabels-one-island-of-a-group", |n, costs| {
            let mut label = Vec::from_iter(0..n);
            let joins = |&[from, to, _]: &[usize; 3]| {
                let kept = label[from];
                std::mem::replace(&mut label[to], kept) != kept
            };
            cheapest_first(costs).filter(joins).map(|[.., cost]| cost).sum()
        })
        .holds();
}
