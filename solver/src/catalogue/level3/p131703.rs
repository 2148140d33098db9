//! The fewest flips of whole rows and columns that turn one grid of coins into another.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 131703,
    title: "2차원 동전 뒤집기",
    level: 3,
    set: "연습문제",
    signature: "int solution(int[][] beginning, int[][] target)",
    constraints: r#"
        let = { N = "1..10", M = "1..10" }
        beginning = { len = "N", each = { len = "M", each = "0..1" } }
        target = { len = "N", each = { len = "M", each = "0..1" } }
    "#,
    samples: r#"
        [[0,1,0,0,0],[1,0,1,0,1],[0,1,1,1,0],[1,0,1,1,0],[0,1,0,1,0]], [[0,0,0,1,1],[0,0,0,0,1],[0,0,1,0,1],[0,0,0,1,0],[0,0,0,0,1]] -> 5
        [[0,0,0],[0,0,0],[0,0,0]], [[1,0,1],[0,0,0],[0,0,0]] -> -1
    "#,
    edges: r#"
        one-coin: [[0]], [[1]]
        already-equal: [[0,1],[1,1]], [[0,1],[1,1]]
        one-row-beats-three-columns: [[0,0,0]], [[1,1,1]]
        one-column-beats-three-rows: [[0],[0],[0]], [[1],[1],[1]]
        first-row-and-first-column: [[0,0,0],[0,0,0],[0,0,0]], [[0,1,1],[1,0,0],[1,0,0]]
        only-the-last-coin-differs: [[0,0,0],[0,0,0]], [[0,0,0],[0,0,1]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let [height, width] = [(); 2].map(|()| random.count(1..=if size > 30 { 7 } else { (size + 1).min(5) }));
                let (beginning, mut target) = solvable(random, height, width);
                target[random.below(height)][random.below(width)] ^= usize::from(random.one_in(5));
                (beginning, target)
            })
            .worst("largest-solvable", 10, |random, side| solvable(random, side, side))
            .worst("largest-unsolvable", 10, |random, side| {
                let (beginning, mut target) = solvable(random, side, side);
                target[side - 1][side - 1] ^= 1;
                (beginning, target)
            })
            .done()
    }),
    ..Entry::USUAL
};

type Coins = Vec<Vec<usize>>;

/// Whether the first row is flipped settles every column, and so every other row.
fn solve(beginning: Coins, target: Coins) -> i64 {
    [0, 1].into_iter().filter_map(|first_row| flips(&beginning, &target, first_row)).min().unwrap_or(-1)
}

fn flips(beginning: &Coins, target: &Coins, first_row: usize) -> Option<i64> {
    let differs = |row: usize, column: usize| beginning[row][column] ^ target[row][column];
    let columns: Vec<_> = (0..target[0].len()).map(|column| differs(0, column) ^ first_row).collect();
    let rows: Vec<_> = (0..target.len()).map(|row| differs(row, 0) ^ columns[0]).collect();
    (flipped(beginning, &rows, &columns) == *target).then(|| rows.iter().chain(&columns).sum::<usize>() as i64)
}

fn flipped(coins: &Coins, rows: &[usize], columns: &[usize]) -> Coins {
    let row = |(coins, flip): (&Vec<usize>, &usize)| {
        coins.iter().zip(columns).map(|(coin, other)| coin ^ flip ^ other).collect()
    };
    coins.iter().zip(rows).map(row).collect()
}

fn solvable(random: &mut Random, height: usize, width: usize) -> (Coins, Coins) {
    let beginning = random.grid(height, width, |random| random.below(2));
    let [rows, columns] = [height, width].map(|count| random.list(count, |random| random.below(2)));
    let target = flipped(&beginning, &rows, &columns);
    (beginning, target)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|beginning, target| {
            let (height, lines) = (target.len(), target.len() + target[0].len());
            let works = |chosen: &usize| {
                let flips: Vec<_> = (0..lines).map(|line| chosen >> line & 1).collect();
                flipped(&beginning, &flips[..height], &flips[height..]) == target
            };
            (lines <= 9).then(|| (0..1 << lines).filter(works).map(usize::count_ones).min().map_or(-1, i64::from))
        })
        .wrong("never-flips-the-first-row", |beginning, target| flips(&beginning, &target, 0).unwrap_or(-1))
        .wrong("takes-the-grid-for-a-square", |beginning, target| {
            let square = |coins: Coins| coins.iter().map(|row| row[..coins.len()].to_vec()).collect();
            solve(square(beginning), square(target))
        })
        .holds();
}
