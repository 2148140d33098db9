//! The sum of the digits on each island of a map, in ascending order.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 154540,
    title: "무인도 여행",
    level: 2,
    set: "연습문제",
    signature: "int[] solution(String[] maps)",
    constraints: r#"
        let = { W = "3..100" }
        maps = { len = "3..100", each = { len = "W", chars = "X1-9" } }
    "#,
    samples: r#"
        ["X591X","X1X5X","X231X","1XXX1"] -> [1,1,27]
        ["XXX","XXX","XXX"] -> [-1]
    "#,
    edges: r#"
        no-sea: ["111","111","111"]
        corners-do-not-join: ["1X1","X1X","1X1"]
        island-bends-left-and-up: ["XX1","1X1","111"]
        sums-of-other-lengths: ["99X","XXX","2X9"]
        taller-than-wide: ["XXX","XXX","XXX","XXX","XX5"]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let most = (size + 2).min(20);
                let (height, width) = (random.count(3..=most), random.count(3..=most));
                let marks = random.pick(&["X1", "XX129", "XXXXXXX123456789", "XXXX19"]);
                (random.list(height, |random| random.word(marks, width..=width)),)
            })
            .worst("one-island-too-deep-for-recursion", 100, |_, side| (vec!["9".repeat(side); side],))
            .worst("many-islands", 100, |random, side| {
                (random.list(side, |random| random.word("XXXXXXXXXXXX123456789", side..=side)),)
            })
            .done()
    }),
    ..Entry::USUAL
};

fn solve(maps: Vec<String>) -> Vec<i64> {
    sums(&maps, &DIRECTIONS)
}

/// Floods each island by `moves`, turning it to sea.
fn sums(maps: &[String], moves: &[(isize, isize)]) -> Vec<i64> {
    let mut grid = letter_grid(maps);
    let flood = |start: Cell| {
        let (mut open, mut sum) = (vec![start], 0);
        while let Some((row, column)) = open.pop() {
            if let Some(food) = std::mem::replace(&mut grid[row][column], 'X').to_digit(10) {
                sum += i64::from(food);
                open.extend(moves.iter().filter_map(|step| moved(&grid, (row, column), *step)));
            }
        }
        sum
    };
    let sums = sorted(cells(&letter_grid(maps)).map(flood).filter(|sum| *sum > 0));
    if sums.is_empty() { vec![-1] } else { sums }
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("floods-only-right-and-down", |maps| sums(&maps, &DIRECTIONS[1..3]))
        .wrong("sorts-the-sums-as-text", |maps| {
            let mut sums = solve(maps);
            sums.sort_by_key(i64::to_string);
            sums
        })
        .holds();
}
