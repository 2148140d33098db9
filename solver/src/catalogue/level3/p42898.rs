//! How many routes lead right and down across a grid without stepping in a puddle.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 42898,
    title: "등굣길",
    level: 3,
    set: "동적계획법(Dynamic Programming)",
    signature: "int solution(int m, int n, int[][] puddles)",
    constraints: r#"
        m = "1..100"
        n = "1..100"
        puddles = { len = "0..10", distinct = true, each = { cols = ["x: 1..m", "y: 1..n"] } }
        where = ["m * n > 1"]
    "#,
    samples: r#"
        4, 3, [[2,2]] -> 4
    "#,
    edges: r#"
        one-row: 2, 1, []
        one-column: 1, 2, []
        puddle-is-column-then-row: 4, 3, [[3,2]]
        puddle-in-the-first-row: 4, 2, [[2,1]]
        puddle-in-the-first-column: 2, 4, [[1,2]]
        no-route: 2, 2, [[1,2],[2,1]]
        count-passes-the-modulus: 18, 18, []
        count-overflows-64-bits: 40, 40, []
    "#,
    efficiency: true,
    needs: "O(mn)",
    speed: Speed::Within(1.0),
    code: Some(|| {
        Code::new(solve)
            .valid("home-and-school-are-dry", |m, n, puddles| !puddles.contains(&[1, 1]) && !puddles.contains(&[m, n]))
            .generate(|random, size| {
                let sides = if size > 12 { 18..=40 } else { 1..=size + 1 };
                let (m, n) = (random.count(sides.clone()), random.count(sides));
                let count = random.count(0..=(m * n / 3).min(10));
                town(random, m, n, count)
            })
            .worst("largest-grid", 100, |random, side| town(random, side, side, 10))
            .done()
    }),
    ..Entry::USUAL
};

const MODULUS: i64 = 1_000_000_007;

fn solve(m: usize, n: usize, puddles: Vec<[usize; 2]>) -> i64 {
    routes(m, n, &puddles, MODULUS)
}

/// Row by row, a dry cell adds the counts above it and to its left.
fn routes(m: usize, n: usize, puddles: &[[usize; 2]], modulus: i64) -> i64 {
    let mut counts = vec![0; m + 1];
    counts[1] = 1;
    for y in 1..=n {
        for x in 1..=m {
            counts[x] = if puddles.contains(&[x, y]) { 0 } else { (counts[x] + counts[x - 1]) % modulus };
        }
    }
    counts[m]
}

fn town(random: &mut Random, m: usize, n: usize, count: usize) -> (usize, usize, Vec<[usize; 2]>) {
    let mut puddles = random.distinct(count, |random| [random.count(1..=m), random.count(1..=n)]);
    puddles.retain(|puddle| ![[1, 1], [m, n]].contains(puddle));
    (m, n, puddles)
}

#[test]
fn is_proved() {
    fn by_every_route([x, y]: [usize; 2], puddles: &[[usize; 2]]) -> i64 {
        match [x, y] {
            [1, 1] => 1,
            cell if x * y == 0 || puddles.contains(&cell) => 0,
            _ => by_every_route([x - 1, y], puddles) + by_every_route([x, y - 1], puddles),
        }
    }
    prove(&ENTRY, solve)
        .brute_force(|m, n, puddles| (m + n <= 16).then(|| by_every_route([m, n], &puddles)))
        .wrong("reads-row-then-column", |m, n, puddles| solve(m, n, puddles.iter().map(|&[x, y]| [y, x]).collect()))
        .wrong("remainder-only-after-overflow", |m, n, puddles| {
            i64::from(routes(m, n, &puddles, 1 << 32) as i32) % MODULUS
        })
        .holds();
}
