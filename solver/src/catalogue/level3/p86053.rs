//! The soonest that the cities' trucks can deliver enough gold and silver.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 86053,
    title: "금과 은 운반하기",
    level: 3,
    set: "월간 코드 챌린지 시즌3",
    signature: "long solution(int a, int b, int[] g, int[] s, int[] w, int[] t)",
    constraints: r#"
        a = "0..10^9"
        b = "0..10^9"
        g = { len = "1..100000", each = "0..10^9" }
        s = { len = "len(g)", each = "0..10^9" }
        w = { len = "len(g)", each = "1..100" }
        t = { len = "len(g)", each = "1..100000" }
        where = ["a <= sum(g)", "b <= sum(s)"]
    "#,
    samples: r#"
        10, 10, [100], [100], [7], [10] -> 50
        90, 500, [70,70,0], [0,0,500], [100,100,2], [4,8,1] -> 499
    "#,
    edges: r#"
        nothing-is-needed: 0, 0, [0], [0], [1], [1]
        last-trip-is-one-way: 1, 0, [1], [0], [1], [3]
        both-metals-share-a-truck: 1, 1, [1], [1], [1], [1]
        empty-city-does-not-help: 1, 1, [1,0], [1,0], [1,9], [1,1]
        only-the-far-city-has-gold: 1, 1, [0,1], [9,0], [9,1], [1,5]
        longest-possible-time: 1000000000, 1000000000, [1000000000], [1000000000], [1], [100000]
        totals-beyond-32-bits: 1000000000, 1000000000, [1000000000,1000000000,1000000000], [1000000000,1000000000,1000000000], [100,100,100], [1,1,1]
    "#,
    needs: "O(n log time)",
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            // Fewer cities than allowed, so that bisecting in Python stays well within the limit.
            .worst("many-rich-cities", 40_000, |random, count| {
                let [g, s, w, t] =
                    [0..=BILLION, 0..=BILLION, 1..=100, 1..=100_000].map(|range| random.values(count, range));
                (BILLION, BILLION, g, s, w, t)
            })
            .done()
    }),
    ..Entry::USUAL
};

const BILLION: i64 = 1_000_000_000;

/// Bisects for a time that suffices for the gold alone, for the silver alone, and for their sum.
fn solve(a: i64, b: i64, g: Vec<i64>, s: Vec<i64>, w: Vec<i64>, t: Vec<i64>) -> i64 {
    let both: Vec<_> = g.iter().zip(&s).map(|(gold, silver)| gold + silver).collect();
    soonest(a, &g, &w, &t).max(soonest(b, &s, &w, &t)).max(soonest(a + b, &both, &w, &t))
}

fn soonest(needed: i64, stock: &[i64], w: &[i64], t: &[i64]) -> i64 {
    least_that(0, needed * 200_000, |time| {
        let delivered = |city: usize| stock[city].min((time + t[city]) / (2 * t[city]) * w[city]);
        (0..stock.len()).map(delivered).sum::<i64>() >= needed
    })
}

fn generate(random: &mut Random, size: usize) -> (i64, i64, Vec<i64>, Vec<i64>, Vec<i64>, Vec<i64>) {
    let count = random.count(1..=size.min(20));
    let (stock, load, time) = random.pick(&[(4, 2, 3), (12, 4, 6), (300, 100, 20), (BILLION, 100, 100_000)]);
    let [g, s, w, t] = [0..=stock, 0..=stock, 1..=load, 1..=time].map(|range| random.values(count, range));
    let [a, b] = [&g, &s].map(|metal| {
        let most = metal.iter().sum::<i64>().min(BILLION);
        if random.one_in(4) { most } else { random.int(0..=most) }
    });
    (a, b, g, s, w, t)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|a, b, g, s, w, t| {
            // Tries every split of every truck's loads, keeping what is still needed.
            let suffices = |time: &i64| {
                let mut needs = BTreeSet::from([(a, b)]);
                for city in 0..g.len() {
                    let room = (t[city]..=*time).step_by(2 * t[city] as usize).count() as i64 * w[city];
                    let loads = (0..=room.min(g[city]).min(a)).map(|gold| (gold, s[city].min(room - gold)));
                    let after = |(gold, silver): (i64, i64)| {
                        needs.iter().map(move |need| ((need.0 - gold).max(0), (need.1 - silver).max(0)))
                    };
                    needs = loads.flat_map(after).collect();
                }
                needs.contains(&(0, 0))
            };
            (a + b <= 20 && t.iter().all(|time| *time <= 10)).then(|| (0..).find(suffices))?
        })
        .wrong("lets-an-emptied-city-go-on-delivering", |a, b, g, s, w, t| {
            let together = soonest(a + b, &vec![a + b; g.len()], &w, &t);
            soonest(a, &g, &w, &t).max(soonest(b, &s, &w, &t)).max(together)
        })
        .wrong("bisects-below-too-low-a-bound", |a, b, g, s, w, t| solve(a, b, g, s, w, t).min(BILLION * 200_000))
        .wrong("bisects-from-one", |a, b, g, s, w, t| solve(a, b, g, s, w, t).max(1))
        .holds();
}
