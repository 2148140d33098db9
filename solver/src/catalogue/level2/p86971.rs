//! The least difference in size between the two parts of a tree with one edge cut.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 86971,
    title: "전력망을 둘로 나누기",
    level: 2,
    set: "완전탐색",
    signature: "int solution(int n, int[][] wires)",
    constraints: r#"
        n = "2..100"
        wires = { graph = "tree", nodes = "1..n", each = { cols = ["v1: 1..n", "v2: 1..n"], where = "v1 < v2" } }
    "#,
    samples: r#"
        9, [[1,3],[2,3],[3,4],[4,5],[4,6],[4,7],[7,8],[7,9]] -> 3
        4, [[1,2],[2,3],[3,4]] -> 0
        7, [[1,2],[2,7],[3,7],[3,4],[4,5],[6,7]] -> 1
    "#,
    edges: r#"
        two-towers: 2, [[1,2]]
        a-star: 5, [[1,5],[2,5],[3,5],[4,5]]
        best-wire-is-last: 4, [[1,2],[3,4],[2,3]]
        best-wire-is-first: 4, [[2,3],[1,2],[3,4]]
        wires-out-of-order: 6, [[1,2],[4,5],[3,4],[5,6],[2,3]]
        best-cut-is-far-from-the-hub: 8, [[1,2],[1,3],[1,4],[4,5],[5,6],[6,7],[7,8]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| network(random, (size + 1).min(40)))
            .worst("most-towers", 100, network)
            .worst("one-long-line", 100, |_, n| (n, (1..n).map(|tower| [tower, tower + 1]).collect()))
            .worst("one-hub", 100, |_, n| (n, (1..n).map(|tower| [tower, n]).collect()))
            .done()
    }),
    ..Entry::USUAL
};

/// Tries every wire.
fn solve(n: usize, wires: Vec<[usize; 2]>) -> usize {
    (0..n - 1).map(|cut| difference(n, &wires, cut)).min().expect("there is a wire")
}

fn difference(n: usize, wires: &[[usize; 2]], cut: usize) -> usize {
    let mut groups = Groups::new(n + 1);
    wires[..cut].iter().chain(&wires[cut + 1..]).for_each(|&[v1, v2]| _ = groups.join(v1, v2));
    n.abs_diff(2 * (1..=n).filter(|tower| groups.root(*tower) == groups.root(1)).count())
}

fn network(random: &mut Random, n: usize) -> (usize, Vec<[usize; 2]>) {
    (n, random.tree(1..=n).into_iter().map(|[from, to]| [from.min(to), from.max(to)]).collect())
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("grows-a-part-in-one-pass", |n, wires| {
            let after = |cut: usize| {
                let rest = [&wires[..cut], &wires[cut + 1..]].concat();
                let mut part: HashSet<usize> = rest.first().map_or([1, 1], |wire| *wire).into();
                for wire in rest {
                    if wire.iter().any(|tower| part.contains(tower)) {
                        part.extend(wire);
                    }
                }
                n.abs_diff(2 * part.len())
            };
            (0..n - 1).map(after).min().unwrap()
        })
        .wrong("cuts-only-at-the-busiest-tower", |n, wires| {
            let (hub, _) = tally(wires.concat()).into_iter().max_by_key(|(_, count)| *count).unwrap();
            (0..n - 1).filter(|cut| wires[*cut].contains(&hub)).map(|cut| difference(n, &wires, cut)).min().unwrap()
        })
        .holds();
}
