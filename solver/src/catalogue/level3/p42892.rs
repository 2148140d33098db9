//! The preorder and postorder of the binary tree that points in the plane describe.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 42892,
    title: "길 찾기 게임",
    level: 3,
    set: "2019 KAKAO BLIND RECRUITMENT",
    signature: "int[][] solution(int[][] nodeinfo)",
    constraints: r#"
        nodeinfo = { len = "1..10000", each = { cols = ["x: 0..100000", "y: 0..100000"] }, distinct = "x" }
    "#,
    samples: r#"
        [[5,3],[11,5],[13,3],[3,5],[6,1],[1,3],[8,6],[7,2],[2,2]] -> [[7,4,6,9,1,8,5,2,3],[9,6,5,8,1,4,3,2,7]]
    "#,
    edges: r#"
        one-node-at-the-origin: [[0,0]]
        only-right-children: [[1,2],[2,1],[3,0]]
        only-left-children: [[1,0],[2,1],[3,2]]
        nearest-above-is-not-the-parent: [[6,2],[1,1],[7,1],[5,0]]
        extreme-coordinates: [[0,0],[100000,0],[50000,100000]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("each-level-has-its-own-y", |nodeinfo| {
                let nodes = sorted(nodeinfo.iter().map(|&[x, y]| (Reverse(y), x)));
                let levels = levels(nodes.iter().map(|(_, x)| *x));
                let rows = Vec::from_iter(BTreeSet::from_iter(levels.into_iter().zip(nodes.iter().map(|(y, _)| y))));
                rows.windows(2).all(|pair| pair[0].0 < pair[1].0 && pair[0].1 < pair[1].1)
            })
            .valid("a-thousand-levels-at-most", |nodeinfo| tally(nodeinfo.iter().map(|[_, y]| y)).len() <= 1000)
            .generate(|random, size| {
                let columns = random.distinct(size, |random| random.value(0..=100_000));
                tree(random, columns)
            })
            .worst("a-thousand-levels-deep", 1000, |random, count| tree(random, (0..count as i64).collect()))
            .worst("many-nodes", 10_000, |random, count| {
                let columns = random.distinct(count, |random| random.int(0..=100_000));
                tree(random, columns)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Postorder is the preorder of the mirrored tree, backwards.
fn solve(nodeinfo: Vec<[i64; 2]>) -> [Vec<usize>; 2] {
    let mirrored: Vec<_> = nodeinfo.iter().map(|&[x, y]| [-x, y]).collect();
    [preorder(&nodeinfo), preorder(&mirrored).into_iter().rev().collect()]
}

/// The highest node of a subtree is its root, and splits the rest in two.
fn preorder(nodeinfo: &[[i64; 2]]) -> Vec<usize> {
    let nodes = sorted(nodeinfo.iter().zip(1..).map(|(&[x, y], number)| (x, y, number)));
    let (mut subtrees, mut order) = (vec![&nodes[..]], Vec::new());
    while let Some(subtree) = subtrees.pop() {
        if let Some(root) = (0..subtree.len()).max_by_key(|at| subtree[*at].1) {
            order.push(subtree[root].2);
            subtrees.extend([&subtree[root + 1..], &subtree[..root]]);
        }
    }
    order
}

/// The level at which each x lands when they are put into a search tree in turn.
fn levels(columns: impl IntoIterator<Item = i64>) -> Vec<usize> {
    let mut placed: BTreeMap<i64, usize> = BTreeMap::new();
    let place = |x| {
        let beside = [placed.range(..x).next_back(), placed.range(x..).next()];
        let level = beside.into_iter().flatten().map(|(_, level)| level + 1).max().unwrap_or(0);
        placed.insert(x, level);
        level
    };
    columns.into_iter().map(place).collect()
}

fn tree(random: &mut Random, columns: Vec<i64>) -> (Vec<[i64; 2]>,) {
    let levels = levels(columns.clone());
    let count = tally(&levels).len();
    let top = random.pick(&[count as i64 - 1, 2 * count as i64, 100_000]);
    let heights = sorted(random.distinct(count, |random| random.int(0..=top)));
    (random.shuffled(columns.into_iter().zip(levels).map(|(x, level)| [x, heights[count - 1 - level]])),)
}

#[test]
fn is_proved() {
    type Parent = fn([i64; 2], Vec<[i64; 2]>) -> Option<[i64; 2]>;
    /// Sorts the nodes by their turns from the root. `parent` gives a node's, among those higher up.
    fn by_turns(nodeinfo: &[[i64; 2]], parent: Parent) -> [Vec<usize>; 2] {
        fn turns(node: [i64; 2], parent: &impl Fn([i64; 2]) -> Option<[i64; 2]>) -> String {
            parent(node).map_or(String::new(), |above| turns(above, parent) + if node < above { "l" } else { "r" })
        }
        let parent = |node: [i64; 2]| parent(node, nodeinfo.iter().copied().filter(|one| one[1] > node[1]).collect());
        ["", "z"].map(|end| {
            let keyed = nodeinfo.iter().zip(1..).map(|(node, number)| (turns(*node, &parent) + end, number));
            sorted(keyed).into_iter().map(|(_, number)| number).collect()
        })
    }
    fn by_descent(node: [i64; 2], mut above: Vec<[i64; 2]>) -> Option<[i64; 2]> {
        let root = *above.iter().max_by_key(|[_, y]| y)?;
        above.retain(|one| one.cmp(&root) == node.cmp(&root));
        by_descent(node, above).or(Some(root))
    }
    prove(&ENTRY, solve)
        .brute_force(|nodeinfo| (nodeinfo.len() <= 12).then(|| by_turns(&nodeinfo, by_descent)))
        .wrong("the-nearest-above-is-the-parent", |nodeinfo| {
            by_turns(&nodeinfo, |node, above| above.into_iter().min_by_key(|[x, y]| (*y, x.abs_diff(node[0]))))
        })
        .wrong("x-lies-strictly-within-its-bounds", |nodeinfo| {
            let is_within = |number: &usize| (1..100_000).contains(&nodeinfo[number - 1][0]);
            solve(nodeinfo.clone()).map(|order| order.into_iter().filter(is_within).collect())
        })
        .holds();
}
