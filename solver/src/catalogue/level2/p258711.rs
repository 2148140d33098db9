//! The added node of a graph, and how many rings, bars and figures of eight it points into.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 258711,
    title: "도넛과 막대 그래프",
    level: 2,
    set: "2024 KAKAO WINTER INTERNSHIP",
    signature: "int[] solution(int[][] edges)",
    constraints: r#"
        edges = { len = "1..1000000", each = { len = 2, each = "1..1000000" } }
    "#,
    samples: r#"
        [[2,3],[4,3],[1,1],[2,1]] -> [2,1,1,0]
        [[4,11],[1,12],[8,3],[12,7],[4,2],[7,11],[4,8],[9,6],[10,11],[6,10],[3,5],[11,1],[5,3],[11,9],[3,8]] -> [4,0,1,2]
    "#,
    edges: r#"
        two-bars-of-one-node: [[1,2],[1,3]]
        two-rings-of-one-node: [[3,1],[3,2],[1,1],[2,2]]
        some-numbers-are-unused: [[2,4],[2,6]]
        start-of-a-bar-has-no-way-in: [[1,2],[3,2],[3,4]]
        points-at-the-middle-of-an-eight: [[1,2],[2,1],[1,3],[3,1],[4,1],[4,5]]
        largest-number: [[1000000,1],[1000000,2]]
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve)
            .valid("is-made-of-the-three-shapes", |edges| is_made_of_shapes(&edges))
            .generate(|random, size| {
                let count = random.count(2..=2 + size / 2);
                let shapes = random.list(count, |random| (random.pick(&SHAPES), random.count(1..=size.min(4))));
                let unused = random.pick(&[0, 0, 3]);
                (graph(random, &shapes, unused),)
            })
            .worst("long-shapes", 240_000, |random, size| (graph(random, &SHAPES.map(|shape| (shape, size)), 0),))
            .worst("many-shapes", 90_000, |random, count| {
                let shapes = random.list(count, |random| (random.pick(&SHAPES), 1));
                (graph(random, &shapes, 0),)
            })
            .done()
    }),
    ..Entry::USUAL
};

#[derive(Clone, Copy)]
enum Shape {
    Ring,
    Bar,
    Eight,
}

const SHAPES: [Shape; 3] = [Shape::Ring, Shape::Bar, Shape::Eight];

/// A bar has one node with no way out, an eight has one with two, and the other shapes are rings.
fn solve(edges: Vec<[usize; 2]>) -> [usize; 4] {
    let (ways_in, ways_out) = degrees(&edges);
    let added = added_node(&edges).expect("there is an added node");
    let with_ways_out = |count| (0..ways_in.len()).filter(|&node| ways_in[node] > 0 && ways_out[node] == count).count();
    let (bars, eights) = (with_ways_out(0), with_ways_out(2));
    [added, ways_out[added] - bars - eights, bars, eights]
}

fn degrees(edges: &[[usize; 2]]) -> (Vec<usize>, Vec<usize>) {
    let nodes = edges.as_flattened().iter().max().map_or(0, |last| last + 1);
    let (mut ways_in, mut ways_out) = (vec![0; nodes], vec![0; nodes]);
    for &[from, to] in edges {
        ways_out[from] += 1;
        ways_in[to] += 1;
    }
    (ways_in, ways_out)
}

fn added_node(edges: &[[usize; 2]]) -> Option<usize> {
    let (ways_in, ways_out) = degrees(edges);
    edges.iter().map(|[from, _]| *from).find(|&node| ways_in[node] == 0 && ways_out[node] >= 2)
}

fn is_made_of_shapes(edges: &[[usize; 2]]) -> bool {
    let Some(added) = added_node(edges) else { return false };
    let (links, inner): (Vec<[usize; 2]>, Vec<_>) = edges.iter().partition(|[from, _]| *from == added);
    let (ways_in, ways_out) = degrees(&inner);
    if !ways_in.iter().zip(&ways_out).all(|ways| matches!(ways, (0 | 1, 0 | 1) | (2, 2))) {
        return false;
    }
    // With the links, the edges join everything, and no link leads to a shape that has one already.
    let (mut groups, mut next) = (Groups::new(degrees(edges).0.len()), vec![0; ways_out.len()]);
    for &[from, to] in &inner {
        groups.join(from, to);
        next[from] = to;
    }
    let is_linked_once = links.iter().all(|[_, to]| groups.join(added, *to))
        && inner.iter().all(|[from, _]| groups.root(*from) == added);
    // Both ways out of the middle of an eight come back to it, after the same number of other nodes.
    let walk = |&[middle, mut node]: &[usize; 2]| {
        let mut passed = 0;
        while ways_out[node] == 1 {
            (node, passed) = (next[node], passed + 1);
        }
        (node == middle && passed > 0).then_some((middle, passed))
    };
    let loops = sorted(inner.iter().filter(|[from, _]| ways_out[*from] == 2).map(walk));
    is_linked_once && loops.chunks(2).all(|pair| pair[0].is_some() && pair[0] == pair[1])
}

/// Shapes of the given sizes. Their nodes are numbered at random, with `unused` numbers to spare.
fn graph(random: &mut Random, shapes: &[(Shape, usize)], unused: usize) -> Vec<[usize; 2]> {
    let (mut edges, mut first) = (Vec::new(), 1);
    for &(shape, size) in shapes {
        let (nodes, walk): (_, Vec<_>) = match shape {
            Shape::Ring => (size, (0..size).chain([0]).collect()),
            Shape::Bar => (size, (0..size).collect()),
            Shape::Eight => (2 * size + 1, (0..=size).chain([0]).chain(size + 1..=2 * size).chain([0]).collect()),
        };
        edges.extend(walk.windows(2).map(|step| [first + step[0], first + step[1]]));
        edges.push([0, first + random.below(nodes)]);
        first += nodes;
    }
    let numbers = random.shuffled(1..=first + unused);
    random.shuffled(edges.into_iter().map(|edge| edge.map(|node| numbers[node])))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|edges| {
            // Tells each shape by how many more edges than nodes it has.
            let added = added_node(&edges).filter(|_| edges.len() <= 40)?;
            let (links, inner): (Vec<[usize; 2]>, Vec<_>) = edges.iter().partition(|[from, _]| *from == added);
            let mut answer = [added, 0, 0, 0];
            for [_, start] in links {
                let nodes = steps_from([start], |node| {
                    inner.iter().filter(move |edge| edge.contains(&node)).flatten().copied()
                });
                let count = inner.iter().filter(|[from, _]| nodes.contains_key(from)).count();
                answer[[2, 1, 3][count + 1 - nodes.len()]] += 1;
            }
            Some(answer)
        })
        .wrong("takes-an-unused-number-for-a-bar", |edges| {
            let [added, rings, bars, eights] = solve(edges.clone());
            let ends = degrees(&edges).1[1..].iter().filter(|ways| **ways == 0).count();
            [added, (rings + bars).saturating_sub(ends), ends, eights]
        })
        .wrong("takes-any-node-with-no-way-in", |edges| {
            let (ways_in, ways_out) = degrees(&edges);
            let [_, rings, bars, eights] = solve(edges);
            [(1..).find(|&node| ways_in[node] == 0 && ways_out[node] > 0).unwrap(), rings, bars, eights]
        })
        .holds();
}
