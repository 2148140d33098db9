//! The fewest entries of a taxi's log to correct so that it follows the roads, with both ends fixed.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 1837,
    title: "GPS",
    level: 3,
    set: "2017 카카오코드 본선",
    signature: "int solution(int n, int m, int[][] edge_list, int k, int[] gps_log)",
    constraints: r#"
        n = "2..200"
        m = "len(edge_list)"
        edge_list = { len = "1..10000", each = { len = 2, each = "1..n" } }
        k = "len(gps_log)"
        gps_log = { len = "2..100", each = "1..n" }
    "#,
    samples: r#"
        7, 10, [[1,2],[1,3],[2,3],[2,4],[3,4],[3,5],[4,6],[5,6],[5,7],[6,7]], 6, [1,2,3,3,6,7] -> 1
        7, 10, [[1,2],[1,3],[2,3],[2,4],[3,4],[3,5],[4,6],[5,6],[5,7],[6,7]], 6, [1,2,4,6,5,7] -> 0
    "#,
    edges: r#"
        stays-in-place: 2, 1, [[1,2]], 3, [1,1,1]
        ends-are-not-connected: 3, 1, [[1,2]], 3, [1,2,3]
        too-few-steps: 3, 2, [[1,2],[2,3]], 2, [1,3]
        stays-where-no-road-leads: 3, 1, [[1,2]], 3, [3,1,3]
        one-early-fix-saves-the-rest: 4, 3, [[1,2],[1,3],[3,4]], 5, [1,2,4,4,4]
        same-road-twice: 2, 2, [[1,2],[2,1]], 2, [1,2]
    "#,
    needs: "O(k (n + m))",
    code: Some(|| {
        Code::new(solve)
            .disputed(|_, _, roads, _, _| {
                roads.iter().any(|[from, to]| from == to) || !all_differ(roads.into_iter().map(sorted))
            })
            .generate(generate)
            .worst("many-roads", 200, |random, n| {
                let roads = random.connected(1..=n, 49 * n);
                (n, roads.len(), roads, 100, random.list(100, |random| random.count(1..=n)))
            })
            .worst("long-way-round", 200, |_, n| {
                let log = [vec![1; 99], vec![n / 2]].concat();
                (n, n - 1, (1..n).map(|point| [point, point + 1]).collect(), 100, log)
            })
            .done()
    }),
    ..Entry::USUAL
};

fn solve(n: usize, _: usize, edge_list: Vec<[usize; 2]>, k: usize, gps_log: Vec<usize>) -> i64 {
    fewest_fixes(&moves(n, edge_list), &gps_log).get(&gps_log[k - 1]).copied().unwrap_or(-1)
}

/// Where the taxi can be a moment after each point, the point itself included.
fn moves(n: usize, roads: Vec<[usize; 2]>) -> Vec<Vec<usize>> {
    adjacency(n + 1, roads.into_iter().chain((1..=n).map(|point| [point, point])))
}

/// For each point where the taxi can end, the fewest corrections, worked out one moment at a time.
fn fewest_fixes(moves: &[Vec<usize>], log: &[usize]) -> BTreeMap<usize, i64> {
    log[1..].iter().fold(BTreeMap::from([(log[0], 0)]), |before, logged| {
        let arrive = |point: usize| {
            let fewest = moves[point].iter().filter_map(|from| before.get(from)).min()?;
            Some((point, fewest + i64::from(point != *logged)))
        };
        (1..moves.len()).filter_map(arrive).collect()
    })
}

/// A real drive, with some entries then spoilt.
fn generate(random: &mut Random, size: usize) -> (usize, usize, Vec<[usize; 2]>, usize, Vec<usize>) {
    let (n, extra) = (random.count(2..=size + 2), random.count(0..=size / 2));
    let mut roads = random.connected(1..=n, extra);
    if roads.len() > 1 && random.one_in(4) {
        roads.pop();
    }
    let (moves, mut point) = (moves(n, roads.clone()), random.count(1..=n));
    let (k, rarity) = (random.count(2..=(size + 3).min(100)), random.count(1..=3));
    let log = random.list(k, |random| {
        point = random.pick(&moves[point]);
        if random.one_in(rarity) { random.count(1..=n) } else { point }
    });
    (n, roads.len(), roads, k, log)
}

#[test]
fn is_proved() {
    /// Tries every drive from `point` along the rest of the log.
    fn by_every_drive(moves: &[Vec<usize>], point: usize, rest: &[usize]) -> Option<i64> {
        if let [last] = rest {
            return moves[point].contains(last).then_some(0);
        }
        let go = |next: &usize| Some(by_every_drive(moves, *next, &rest[1..])? + i64::from(*next != rest[0]));
        moves[point].iter().filter_map(go).min()
    }
    prove(&ENTRY, solve)
        .brute_force(|n, _, roads, k, log| {
            (k <= 6).then(|| by_every_drive(&moves(n, roads), log[0], &log[1..]).unwrap_or(-1))
        })
        .wrong("never-stays", |n, _, roads, k, log| {
            fewest_fixes(&adjacency(n + 1, roads), &log).get(&log[k - 1]).copied().unwrap_or(-1)
        })
        .wrong("corrects-the-last-entry", |n, _, roads, _, log| {
            fewest_fixes(&moves(n, roads), &log).into_values().min().unwrap_or(-1)
        })
        .holds();
}
