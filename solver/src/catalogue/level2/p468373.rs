//! The most nodes of a tree that a virus reaches when all pipes of one type are opened, `k` times.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 468373,
    title: "바이러스 파이프",
    level: 2,
    set: "2025 카카오 하반기 1차",
    signature: "int solution(int n, int infection, int[][] edges, int k)",
    constraints: r#"
        n = "2..100"
        infection = "1..n"
        edges = { graph = "tree", nodes = "1..n", each = { cols = ["x: 1..n", "y: 1..n", "1..3"], where = "x < y" } }
        k = "1..10"
    "#,
    samples: r#"
        10, 1, [[1,2,1],[1,3,1],[1,4,3],[1,5,2],[5,6,1],[5,7,1],[2,8,3],[2,9,2],[9,10,1]], 2 -> 6
        7, 6, [[1,2,3],[1,4,3],[4,5,1],[5,6,1],[3,6,2],[3,7,2]], 3 -> 7
    "#,
    edges: r#"
        spreads-to-a-lower-number: 2, 2, [[1,2,3]], 1
        done-before-the-last-turn: 3, 1, [[1,2,1],[2,3,1]], 3
        same-type-is-opened-again: 4, 1, [[1,2,1],[2,3,2],[3,4,1]], 3
        smaller-gain-first-is-better: 7, 1, [[1,2,1],[1,3,1],[1,4,2],[4,5,3],[4,6,3],[4,7,3]], 2
        open-pipe-far-from-the-virus: 4, 1, [[1,2,1],[2,3,2],[3,4,1]], 1
    "#,
    needs: "O(2^k n)",
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("largest-tree", 100, |random, n| (n, 1, pipes(random, n, 3), 10))
            .worst("every-turn-is-needed", 100, |_, n| {
                (n, n / 2, (1..n).map(|node| [node, node + 1, 1 + node % 3]).collect(), 10)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Keeps every set of infected nodes that the turns so far can give, as masks.
fn solve(n: usize, infection: usize, edges: Vec<[usize; 3]>, k: usize) -> usize {
    let pools = [1, 2, 3].map(|kind| pools(n, &edges, kind));
    let mut states = BTreeSet::from([1 << infection]);
    for _ in 0..k {
        states = states.iter().flat_map(|infected| pools.iter().map(|pools| spread(*infected, pools))).collect();
    }
    states.into_iter().map(|infected| infected.count_ones() as usize).max().expect("a state")
}

/// The sets of nodes that pipes of one type join.
fn pools(n: usize, edges: &[[usize; 3]], kind: usize) -> Vec<u128> {
    let (mut groups, mut pools) = (Groups::new(n + 1), vec![0; n + 1]);
    for [x, y, _] in edges.iter().filter(|edge| edge[2] == kind) {
        groups.join(*x, *y);
    }
    (1..=n).for_each(|node| pools[groups.root(node)] |= 1 << node);
    pools
}

fn spread(infected: u128, pools: &[u128]) -> u128 {
    pools.iter().filter(|pool| *pool & infected != 0).sum()
}

fn pipes(random: &mut Random, n: usize, kinds: usize) -> Vec<[usize; 3]> {
    random.tree(1..=n).into_iter().map(|[x, y]| [x.min(y), x.max(y), random.count(1..=kinds)]).collect()
}

/// Few turns, since solutions try all 3^k orders.
fn generate(random: &mut Random, size: usize) -> (usize, usize, Vec<[usize; 3]>, usize) {
    let (n, kinds) = (random.count(size.min(30) + 1..=2 * size.min(30)), random.pick(&[2, 3, 3, 3]));
    (n, random.count(1..=n), pipes(random, n, kinds), random.count(1..=(2 + size / 3).min(6)))
}

#[test]
fn is_proved() {
    /// Tries every order of `k` types that `allows` each next one, given those before and what it infects.
    fn by_orders(
        infected: &[usize],
        edges: &[[usize; 3]],
        opened: &[usize],
        k: usize,
        allows: fn(&[usize], usize, usize) -> bool,
    ) -> usize {
        let after = |kind: usize| {
            let mut now = infected.to_vec();
            while let Some(&[x, y, _]) =
                edges.iter().find(|[x, y, pipe]| *pipe == kind && now.contains(x) != now.contains(y))
            {
                now.push(if now.contains(&x) { y } else { x });
            }
            allows(opened, kind, now.len() - infected.len())
                .then(|| by_orders(&now, edges, &[opened, &[kind]].concat(), k, allows))
        };
        if opened.len() == k { infected.len() } else { (1..=3).filter_map(after).max().unwrap_or(0) }
    }
    prove(&ENTRY, solve)
        .brute_force(|n, infection, edges, k| {
            (n <= 15 && k <= 4).then(|| by_orders(&[infection], &edges, &[], k, |_, _, _| true))
        })
        .wrong("opens-each-type-once", |_, infection, edges, k| {
            by_orders(&[infection], &edges, &[], k.min(3), |opened, kind, _| !opened.contains(&kind))
        })
        .wrong("needs-a-gain-on-every-turn", |_, infection, edges, k| {
            by_orders(&[infection], &edges, &[], k, |_, _, gain| gain > 0)
        })
        .holds();
}
