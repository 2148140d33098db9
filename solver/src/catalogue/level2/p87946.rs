//! The most dungeons that one can visit, when each needs some energy and spends some.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 87946,
    title: "피로도",
    level: 2,
    set: "완전탐색",
    signature: "int solution(int k, int[][] dungeons)",
    constraints: r#"
        k = "1..5000"
        dungeons = { len = "1..8", each = { cols = ["need: 1..1000", "cost: 1..need"] } }
    "#,
    samples: r#"
        80, [[80,20],[50,40],[30,10]] -> 3
    "#,
    edges: r#"
        just-enough: 1, [[1,1]]
        none-can-be-entered: 1, [[2,1]]
        equal-dungeons: 2, [[1,1],[1,1]]
        one-dear-or-two-cheap: 10, [[10,9],[2,2],[2,2]]
        first-is-out-of-reach: 5, [[6,1],[5,1]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let most = random.pick(&[4, 10, 30, 1000]);
                let dungeons = random.list(size.div_ceil(2).min(7), |random| {
                    let need = random.int(1..=most);
                    [need, random.int(1..=need)]
                });
                (random.int(most / 2..=2 * most), dungeons)
            })
            .worst("every-order-works", 8, |_, count| (5000, (1..=count as i64).map(|at| [1000, 100 * at]).collect()))
            .done()
    }),
    ..Entry::USUAL
};

/// Grows the sets of dungeons that can be visited, as bits. The energy left depends on the set alone.
fn solve(k: i64, dungeons: Vec<[i64; 2]>) -> i64 {
    let visits = steps_from([(0_u8, k)], |(visited, energy)| {
        let open = dungeons.iter().enumerate().filter(move |(at, [need, _])| visited >> at & 1 == 0 && energy >= *need);
        open.map(move |(at, [_, cost])| (visited | 1 << at, energy - cost))
    });
    visits.into_values().fold(0, i64::max)
}

#[test]
fn is_proved() {
    fn in_order(k: i64, dungeons: &[[i64; 2]]) -> i64 {
        let visit = |(energy, count), [need, cost]: &[i64; 2]| {
            if energy >= *need { (energy - cost, count + 1) } else { (energy, count) }
        };
        dungeons.iter().fold((k, 0), visit).1
    }
    prove(&ENTRY, solve)
        .brute_force(|k, dungeons| {
            (dungeons.len() <= 5).then(|| permutations(&dungeons).iter().map(|order| in_order(k, order)).max())?
        })
        .wrong("greedy-by-what-is-left", |k, mut dungeons| {
            dungeons.sort_by_key(|[need, cost]| cost - need);
            in_order(k, &dungeons)
        })
        .wrong("marks-dungeons-by-value", |k, dungeons| solve(k, tally(dungeons).into_keys().collect()))
        .holds();
}
