//! How many routes lead right and down across a grid with closed cells and cells that forbid a turn.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 1832,
    title: "보행자 천국",
    level: 3,
    set: "2017 카카오코드 예선",
    signature: "int solution(int m, int n, int[][] cityMap)",
    constraints: r#"
        m = "1..500"
        n = "1..500"
        cityMap = { len = "m", each = { len = "n", each = "0..2" } }
        where = ["cityMap[0][0] == 0", "cityMap[-1][-1] == 0"]
    "#,
    samples: r#"
        3, 3, [[0,0,0],[0,0,0],[0,0,0]] -> 6
        3, 6, [[0,2,0,0,0,2],[0,0,2,0,1,0],[1,0,0,2,2,0]] -> 2
    "#,
    edges: r#"
        straight-along-one-row: 1, 4, [[0,2,2,0]]
        straight-down-one-column: 4, 1, [[0],[2],[2],[0]]
        closed-cell-in-the-first-row: 2, 4, [[0,1,0,0],[0,0,0,0]]
        no-turn-in-either-corner: 2, 2, [[0,2],[2,0]]
        both-ways-cross-a-no-turn-cell: 3, 3, [[0,0,0],[0,2,0],[0,0,0]]
        starts-at-the-end: 1, 1, [[0]]
    "#,
    needs: "O(mn)",
    code: Some(|| {
        Code::new(solve)
            .disputed(|m, n, _| m * n == 1)
            .generate(generate)
            .worst("all-open", 500, |_, side| (side, side, vec![vec![0; side]; side]))
            .worst("few-restrictions", 500, |random, side| city(random, side, side, 20))
            .done()
    }),
    ..Entry::USUAL
};

const MODULUS: i64 = 20_170_805;

fn solve(_: usize, _: usize, city_map: Vec<Vec<usize>>) -> i64 {
    arrivals(&city_map, MODULUS).iter().sum::<i64>() % MODULUS
}

/// The routes that enter the last cell from above and from the left, counted row by row.
fn arrivals(city_map: &[Vec<usize>], modulus: i64) -> [i64; 2] {
    let (mut downwards, mut entering) = (vec![0; city_map[0].len()], [0, 0]);
    downwards[0] = 1;
    for row in city_map {
        let mut rightwards = 0;
        for (cell, down) in row.iter().zip(&mut downwards) {
            entering = [*down, rightwards];
            [*down, rightwards] = match cell {
                0 => [(*down + rightwards) % modulus; 2],
                1 => [0, 0],
                _ => entering,
            };
        }
    }
    entering
}

/// Now and then a map that is large and open enough for the count to pass the modulus.
fn generate(random: &mut Random, size: usize) -> (usize, usize, Vec<Vec<usize>>) {
    let (sides, rarity) = if size > 12 { (16..=30, 20) } else { (1..=size + 1, random.count(2..=6)) };
    let (m, n) = (random.count(sides.clone()), random.count(sides));
    city(random, m, n, rarity)
}

fn city(random: &mut Random, m: usize, n: usize, rarity: usize) -> (usize, usize, Vec<Vec<usize>>) {
    let mut city_map = random.grid(m, n, |random| if random.one_in(rarity) { random.pick(&[1, 2, 2]) } else { 0 });
    (city_map[0][0], city_map[m - 1][n - 1]) = (0, 0);
    (m, n, city_map)
}

#[test]
fn is_proved() {
    fn by_every_route(city_map: &[Vec<usize>], cell: Cell, facing: (isize, isize)) -> i64 {
        if cell == (city_map.len() - 1, city_map[0].len() - 1) {
            return 1;
        }
        let kind = city_map[cell.0][cell.1];
        let allowed = [(0, 1), (1, 0)].into_iter().filter(|step| kind == 0 || kind == 2 && *step == facing);
        allowed.filter_map(|step| Some(by_every_route(city_map, moved(city_map, cell, step)?, step))).sum()
    }
    prove(&ENTRY, solve)
        .brute_force(|m, n, city_map| (m + n <= 16).then(|| by_every_route(&city_map, (0, 0), (0, 1))))
        .wrong("no-remainder-of-the-last-sum", |_, _, city_map| arrivals(&city_map, MODULUS).iter().sum())
        .wrong("remainder-only-after-overflow", |_, _, city_map| {
            i64::from(arrivals(&city_map, 1 << 32).iter().sum::<i64>() as i32) % MODULUS
        })
        .holds();
}
