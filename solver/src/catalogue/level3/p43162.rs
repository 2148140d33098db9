//! How many connected groups an adjacency matrix has.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 43162,
    title: "네트워크",
    level: 3,
    set: "깊이/너비 우선 탐색(DFS/BFS)",
    signature: "int solution(int n, int[][] computers)",
    constraints: r#"
        n = "1..200"
        computers = { len = "n", each = { len = "n", each = "0..1" } }
    "#,
    samples: r#"
        3, [[1,1,0],[1,1,0],[0,0,1]] -> 2
        3, [[1,1,0],[1,1,1],[0,1,1]] -> 1
    "#,
    edges: r#"
        one-computer: 1, [[1]]
        no-connections: 3, [[1,0,0],[0,1,0],[0,0,1]]
        joined-through-a-later-computer: 3, [[1,0,1],[0,1,1],[1,1,1]]
        cycle: 3, [[1,1,1],[1,1,1],[1,1,1]]
        two-groups-meet-late: 4, [[1,0,0,1],[0,1,1,0],[0,1,1,1],[1,0,1,1]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("each-is-connected-to-itself", |n, computers| (0..n).all(|at| computers[at][at] == 1))
            .valid("connections-go-both-ways", |_, computers| {
                cells(&computers).all(|(from, to)| computers[from][to] == computers[to][from])
            })
            .generate(|random, size| {
                let n = size.min(30);
                let count = random.count(0..=n + n / 2);
                matrix(n, random.list(count, |random| [random.below(n), random.below(n)]))
            })
            .worst("one-long-chain", 200, |random, n| {
                matrix(n, random.shuffled(0..n).windows(2).map(|pair| [pair[0], pair[1]]).collect())
            })
            .worst("all-connected", 200, |_, n| (n, vec![vec![1; n]; n]))
            .worst("none-connected", 200, |_, n| matrix(n, Vec::new()))
            .done()
    }),
    ..Entry::USUAL
};

/// Union-find: each connection that joins two groups leaves one fewer.
fn solve(n: usize, computers: Vec<Vec<usize>>) -> usize {
    let mut groups = Groups::new(n);
    n - cells(&computers).filter(|&(from, to)| computers[from][to] == 1 && groups.join(from, to)).count()
}

fn matrix(n: usize, connections: Vec<[usize; 2]>) -> (usize, Vec<Vec<usize>>) {
    let mut computers = vec![vec![0; n]; n];
    for [from, to] in connections.into_iter().chain((0..n).map(|at| [at, at])) {
        (computers[from][to], computers[to][from]) = (1, 1);
    }
    (n, computers)
}

#[test]
fn is_proved() {
    /// Counts the searches that it takes to visit all, along the connections that `follows` allows.
    fn by_search(computers: &[Vec<usize>], follows: fn(usize, usize) -> bool) -> usize {
        let (mut seen, mut count) = (HashMap::new(), 0);
        let next = |from: usize| (0..computers.len()).filter(move |to| computers[from][*to] == 1 && follows(from, *to));
        for start in 0..computers.len() {
            count += usize::from(!seen.contains_key(&start));
            seen.extend(steps_from([start], next));
        }
        count
    }
    prove(&ENTRY, solve)
        .brute_force(|_, computers| Some(by_search(&computers, |_, _| true)))
        .wrong("follows-only-higher-numbers", |_, computers| by_search(&computers, |from, to| from < to))
        .wrong("takes-one-off-for-each-connection", |n, computers| {
            let connections = cells(&computers).filter(|&(from, to)| from < to && computers[from][to] == 1).count();
            n.saturating_sub(connections).max(1)
        })
        .holds();
}
