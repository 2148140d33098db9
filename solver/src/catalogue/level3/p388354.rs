//! How many trees of a forest can be rooted so that every node's number and count of children agree in parity, and
//! how many so that they all differ.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 388354,
    title: "홀짝트리",
    level: 3,
    set: "2025 프로그래머스 코드챌린지 1차 예선",
    signature: "int[] solution(int[] nodes, int[][] edges)",
    // An edge takes two nodes, and a forest has fewer edges than nodes.
    constraints: r#"
        nodes = { len = "2..400000", distinct = true, each = "1..1000000" }
        edges = { len = "1..len(nodes) - 1", each = { len = 2, each = "1..1000000" } }
    "#,
    samples: r#"
        [11,9,3,2,4,6], [[9,11],[2,3],[6,3],[3,4]] -> [1,0]
        [9,15,14,7,6,1,2,4,5,11,8,10], [[5,14],[1,4],[9,11],[2,15],[2,5],[9,7],[8,1],[6,4]] -> [2,1]
    "#,
    edges: r#"
        tree-of-both-kinds: [1,2], [[1,2]]
        tree-of-neither-kind: [1,3], [[1,3]]
        odd-node-alone: [1,3,5], [[1,3]]
        even-node-alone: [1,3,2], [[1,3]]
        largest-number: [1000000,1], [[1,1000000]]
        two-parts-meet-late: [1,2,3,5], [[1,2],[3,5],[2,5]]
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve)
            .valid("edges-join-listed-nodes", |nodes, edges| {
                let nodes: HashSet<_> = nodes.into_iter().collect();
                edges.iter().flatten().all(|end| nodes.contains(end))
            })
            .valid("edges-form-a-forest", |nodes, edges| {
                let mut groups = Groups::new(nodes.len());
                by_index(&nodes, &edges).into_iter().all(|[from, to]| groups.join(from, to))
            })
            .generate(|random, size| {
                let count = random.count(1..=size.min(5));
                let trees = random.list(count, |random| {
                    let last = random.count(0..=size.min(12));
                    random.tree(0..=last)
                });
                forest(random, trees)
            })
            .worst("one-deep-tree", 400_000, |random, count| {
                let tree = (1..count).map(|node| [if node % DEPTH == 0 { 0 } else { node - 1 }, node]).collect();
                forest(random, vec![tree])
            })
            .worst("many-small-trees", 400_000, |random, count| {
                let trees = random.list(count / 4, |random| random.tree(0..4));
                forest(random, trees)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Beyond Python's default recursion limit, but within the default stacks of other languages: the site's are unknown.
const DEPTH: usize = 3000;

/// Only the root has as many children as neighbours, so it must be the one node of its kind in the tree.
fn solve(nodes: Vec<usize>, edges: Vec<[usize; 2]>) -> [usize; 2] {
    let trees = kinds(&nodes, &edges);
    [0, 1].map(|kind| trees.iter().filter(|counts| counts[kind] == 1).count())
}

/// For each tree, how many nodes agree in parity with their count of neighbours, and how many differ.
fn kinds(nodes: &[usize], edges: &[[usize; 2]]) -> Vec<[usize; 2]> {
    let (mut groups, mut sums) = (Groups::new(nodes.len()), nodes.to_vec());
    for [from, to] in by_index(nodes, edges) {
        groups.join(from, to);
        sums[from] += 1;
        sums[to] += 1;
    }
    let mut counts = vec![[0, 0]; nodes.len()];
    sums.iter().enumerate().for_each(|(at, sum)| counts[groups.root(at)][sum % 2] += 1);
    counts.retain(|counts| *counts != [0, 0]);
    counts
}

fn by_index(nodes: &[usize], edges: &[[usize; 2]]) -> Vec<[usize; 2]> {
    let index: HashMap<_, _> = nodes.iter().zip(0..).collect();
    edges.iter().map(|edge| edge.map(|end| index[&end])).collect()
}

/// Numbers the nodes of trees that each count from 0, so that a tree has a fitting root or just misses one.
fn forest(random: &mut Random, trees: Vec<Vec<[usize; 2]>>) -> (Vec<usize>, Vec<[usize; 2]>) {
    let count: usize = trees.iter().map(|tree| tree.len() + 1).sum();
    let first = random.pick(&[0, 0, 0, 500_000 - count]);
    let halves = random.shuffled(first..first + count);
    let (mut nodes, mut edges) = (Vec::new(), Vec::new());
    for tree in trees {
        let mut parities = vec![random.below(2); tree.len() + 1];
        tree.iter().flatten().for_each(|end| parities[*end] ^= 1);
        (0..random.pick(&[0, 1, 1, 1, 2])).for_each(|_| parities[random.below(tree.len() + 1)] ^= 1);
        let start = nodes.len();
        nodes.extend(parities.iter().zip(&halves[start..]).map(|(parity, half)| 2 * half + 2 - parity));
        edges.extend(tree.iter().map(|edge| edge.map(|end| nodes[start + end])));
    }
    (random.shuffled(nodes), random.shuffled(edges))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|nodes, edges| {
            let adjacent = adjacency(nodes.len(), by_index(&nodes, &edges));
            let tree_that_fits = |root: usize, kind: usize| {
                let depths = steps_from([root], |node| adjacent[node].clone());
                let children = |node: usize| adjacent[node].iter().filter(|next| depths[next] > depths[&node]).count();
                let fits = depths.keys().all(|&node| (nodes[node] + children(node)) % 2 == kind);
                fits.then(|| sorted(depths.keys().copied()))
            };
            Some([0, 1].map(|kind| tally((0..nodes.len()).filter_map(|root| tree_that_fits(root, kind))).len()))
        })
        .wrong("counts-a-tree-only-once", |nodes, edges| {
            let both = kinds(&nodes, &edges).into_iter().filter(|counts| *counts == [1, 1]).count();
            let [agreeing, differing] = solve(nodes, edges);
            [agreeing, differing - both]
        })
        .wrong("takes-every-lone-node-for-even", |nodes, edges| {
            let odd = kinds(&nodes, &edges).into_iter().filter(|counts| *counts == [0, 1]).count();
            let [agreeing, differing] = solve(nodes, edges);
            [agreeing + odd, differing - odd]
        })
        .holds();
}
