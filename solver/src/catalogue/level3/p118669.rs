//! The summit whose route from a gate has the shortest longest leg, and that leg's time.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 118669,
    title: "등산코스 정하기",
    level: 3,
    set: "2022 KAKAO TECH INTERNSHIP",
    signature: "int[] solution(int n, int[][] paths, int[] gates, int[] summits)",
    constraints: r#"
        n = "2..50000"
        paths = { len = "n - 1..200000", graph = "connected", nodes = "1..n", each = { cols = ["i: 1..n", "j: 1..n", "w: 1..10000000"], where = "i < j" } }
        gates = { len = "1..n", distinct = true, each = "1..n" }
        summits = { len = "1..n", distinct = true, each = "1..n" }
    "#,
    samples: r#"
        6, [[1,2,3],[2,3,5],[2,4,2],[2,5,4],[3,4,4],[4,5,3],[4,6,1],[5,6,1]], [1,3], [5] -> [5,3]
        7, [[1,4,4],[1,6,1],[1,7,3],[2,5,2],[3,7,4],[5,6,6]], [1], [2,3,4] -> [3,4]
        7, [[1,2,5],[1,4,1],[2,3,1],[2,6,7],[4,5,1],[5,6,1],[6,7,1]], [3,7], [1,5] -> [5,1]
        5, [[1,3,10],[1,4,20],[2,3,4],[2,4,6],[3,5,20],[4,5,6]], [1,2], [5] -> [5,6]
    "#,
    edges: r#"
        longest-possible-leg: 2, [[1,2,10000000]], [2], [1]
        summits-out-of-order: 3, [[1,2,1],[1,3,1]], [1], [3,2]
        summit-behind-a-summit: 3, [[1,2,1],[2,3,1]], [3], [1,2]
        lower-summit-is-found-later: 4, [[1,3,1],[1,4,1],[2,4,1]], [1], [2,3]
        longer-route-is-gentler: 4, [[1,4,3],[1,2,2],[2,3,2],[3,4,2]], [1], [4]
        gate-behind-a-gate: 3, [[1,2,5],[2,3,1]], [1,2], [3]
    "#,
    needs: "O(paths log n)",
    code: Some(|| {
        Code::new(solve)
            .valid("no-gate-is-a-summit", |_, _, gates, summits| all_differ([gates, summits].concat()))
            .generate(|random, size| {
                let (extra, ends) = (random.count(0..=size), random.count(1..=size.div_ceil(2)));
                mountain(random, size + 1, extra, ends)
            })
            .worst("many-gates-and-summits", 50_000, |random, n| mountain(random, n, 3 * n, n / 2))
            .worst("one-long-trail", 50_000, |random, n| {
                (n, (1..n).map(|at| [at, at + 1, random.count(1..=LONGEST)]).collect(), vec![1], vec![n])
            })
            .done()
    }),
    ..Entry::USUAL
};

const LONGEST: usize = 10_000_000;

fn solve(n: usize, paths: Vec<[usize; 3]>, gates: Vec<usize>, summits: Vec<usize>) -> [usize; 2] {
    let best = climbs(n, &paths, &gates, &summits).into_iter().min_by_key(|&[summit, intensity]| (intensity, summit));
    best.expect("a summit can be reached")
}

/// Each summit with its intensity, as Dijkstra's method finds them from all gates at once. No route leaves a summit.
fn climbs(n: usize, paths: &[[usize; 3]], gates: &[usize], summits: &[usize]) -> Vec<[usize; 2]> {
    let mut adjacent = vec![Vec::new(); n + 1];
    for &[from, to, time] in paths {
        adjacent[from].push((to, time));
        adjacent[to].push((from, time));
    }
    let summits: HashSet<_> = summits.iter().collect();
    let mut queue: BinaryHeap<_> = gates.iter().map(|gate| Reverse((0, *gate))).collect();
    let (mut is_done, mut found) = (vec![false; n + 1], Vec::new());
    while let Some(Reverse((intensity, place))) = queue.pop() {
        if std::mem::replace(&mut is_done[place], true) {
            continue;
        }
        if summits.contains(&place) {
            found.push([place, intensity]);
        } else {
            let onward = adjacent[place].iter().filter(|(next, _)| !is_done[*next]);
            queue.extend(onward.map(|&(next, time)| Reverse((time.max(intensity), next))));
        }
    }
    found
}

/// It has `ends + 1` gates and summits in all.
fn mountain(
    random: &mut Random,
    n: usize,
    extra: usize,
    ends: usize,
) -> (usize, Vec<[usize; 3]>, Vec<usize>, Vec<usize>) {
    let joined = random.connected(1..=n, extra).into_iter();
    let paths = joined.map(|[i, j]| [i.min(j), i.max(j), random.value(1..=LONGEST as i64) as usize]).collect();
    let (places, gates) = (random.shuffled(1..=n), ends.div_ceil(random.count(2..=4)));
    (n, paths, places[..gates].to_vec(), places[gates..=ends].to_vec())
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|n, paths, gates, summits| {
            let can_climb = |&[summit, limit]: &[usize; 2]| {
                let adjacent = adjacency(n + 1, paths.iter().filter(|path| path[2] <= limit).map(|&[i, j, _]| [i, j]));
                let is_end = |place| place != summit && (gates.contains(&place) || summits.contains(&place));
                let reached =
                    steps_from([summit], |place| if is_end(place) { vec![] } else { adjacent[place].clone() });
                gates.iter().any(|gate| reached.contains_key(gate))
            };
            let limits = sorted(paths.iter().map(|path| path[2])).into_iter();
            let mut tries = limits.flat_map(|limit| sorted(&summits).into_iter().map(move |summit| [*summit, limit]));
            (n <= 30).then(|| tries.find(can_climb))?
        })
        .wrong("stops-at-the-first-summit", |n, paths, gates, summits| climbs(n, &paths, &gates, &summits)[0])
        .wrong("a-tie-goes-to-the-first-listed", |n, paths, gates, summits| {
            let rank = |&[summit, intensity]: &[usize; 2]| (intensity, summits.iter().position(|one| *one == summit));
            climbs(n, &paths, &gates, &summits).into_iter().min_by_key(rank).unwrap()
        })
        .wrong("the-longest-leg-is-infinity", |n, paths, gates, summits| {
            Some(solve(n, paths, gates, summits)).filter(|best| best[1] < LONGEST).unwrap_or([0, LONGEST])
        })
        .holds();
}
