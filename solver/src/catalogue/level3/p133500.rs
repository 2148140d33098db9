//! The fewest nodes of a tree that touch every edge.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 133500,
    title: "등대",
    level: 3,
    set: "연습문제",
    signature: "int solution(int n, int[][] lighthouse)",
    constraints: r#"
        n = "2..100000"
        lighthouse = { graph = "tree", nodes = "1..n" }
    "#,
    samples: r#"
        8, [[1,2],[1,3],[1,4],[1,5],[5,6],[5,7],[5,8]] -> 2
        10, [[4,1],[5,1],[5,6],[7,6],[1,2],[1,3],[6,8],[2,9],[9,10]] -> 3
    "#,
    edges: r#"
        two-lighthouses: 2, [[2,1]]
        first-is-a-leaf: 3, [[1,2],[2,3]]
        route-far-from-every-leaf: 6, [[1,2],[2,3],[3,4],[4,5],[5,6]]
        busiest-stays-dark: 7, [[1,2],[1,3],[1,4],[2,5],[3,6],[4,7]]
        neighbours-both-lit: 6, [[1,2],[1,3],[1,4],[2,5],[2,6]]
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let n = random.count(size + 1..=size + 6);
                (n, random.tree(1..=n))
            })
            .worst("deep-tree", 100_000, |random, n| {
                (n, random.shuffled((2..=n).map(|node| [if node % DEPTH == 0 { 1 } else { node - 1 }, node])))
            })
            .worst("bushy-tree", 100_000, |random, n| {
                (n, (2..=n).map(|node| [node, random.count(1..=node - 1)]).collect())
            })
            .worst("star", 100_000, |_, n| (n, (1..n).map(|node| [node, n]).collect()))
            .done()
    }),
    ..Entry::USUAL
};

/// Beyond Python's default recursion limit, but within the default stacks of other languages: the site's are unknown.
const DEPTH: usize = 3000;

/// Goes from the leaves inwards, and lights the parent of each node that is still dark.
fn solve(n: usize, lighthouse: Vec<[usize; 2]>) -> usize {
    let adjacent = adjacency(n + 1, lighthouse);
    let mut order = vec![(1, 0)];
    for at in 0..n {
        let (node, parent) = order[at];
        order.extend(adjacent[node].iter().filter(|next| **next != parent).map(|child| (*child, node)));
    }
    let mut is_lit = vec![false; n + 1];
    order[1..].iter().rev().for_each(|&(node, parent)| is_lit[parent] |= !is_lit[node]);
    is_lit.into_iter().filter(|is_lit| *is_lit).count()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|n, routes| {
            let is_safe = |lit: &Vec<usize>| routes.iter().all(|route| route.iter().any(|end| lit.contains(end)));
            (n <= 10).then(|| subsets(&Vec::from_iter(1..=n)).filter(is_safe).map(|lit| lit.len()).min())?
        })
        .wrong("lights-only-next-to-leaves", |n, routes| {
            tally(adjacency(n + 1, routes).into_iter().filter(|next| next.len() == 1)).len()
        })
        .wrong("lights-the-busiest-first", |_, mut routes| {
            let mut count = 0;
            while let Some((busiest, _)) = tally(routes.concat()).into_iter().max_by_key(|(_, degree)| *degree) {
                routes.retain(|route| !route.contains(&busiest));
                count += 1;
            }
            count
        })
        .holds();
}
