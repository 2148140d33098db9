//! The smallest rectangle around all the files on a desktop.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 161990,
    title: "바탕화면 정리",
    level: 1,
    set: "연습문제",
    signature: "int[] solution(String[] wallpaper)",
    constraints: r##"
        let = { W = "1..50" }
        wallpaper = { len = "1..50", contains = ["#"], each = { len = "W", chars = ".#" } }
    "##,
    samples: r##"
        [".#...","..#..","...#."] -> [0,1,3,4]
        ["..........",".....#....","......##..","...##.....","....#....."] -> [1,3,5,8]
        [".##...##.","#..#.#..#","#...#...#",".#.....#.","..#...#..","...#.#...","....#...."] -> [0,0,7,9]
        ["..","#."] -> [1,0,2,1]
    "##,
    edges: r##"
        one-cell: ["#"]
        wider-than-tall: ["....#"]
        taller-than-wide: [".",".",".","#"]
        two-files-in-a-row: ["#..#"]
        leftmost-file-is-lowest: ["..#","...","#.."]
    "##,
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("far-corner", 50, |_, side| (desktop(side, side, &[(side - 1, side - 1)]),))
            .worst("full", 50, |_, side| (vec!["#".repeat(side); side],))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(wallpaper: Vec<String>) -> [usize; 4] {
    let grid = letter_grid(&wallpaper);
    let files = cells(&grid).filter(|&(row, column)| grid[row][column] == '#');
    files.fold([usize::MAX, usize::MAX, 0, 0], |[top, left, bottom, right], (row, column)| {
        [top.min(row), left.min(column), bottom.max(row + 1), right.max(column + 1)]
    })
}

fn desktop(height: usize, width: usize, files: &[Cell]) -> Vec<String> {
    let mut grid = vec![vec!['.'; width]; height];
    files.iter().for_each(|&(row, column)| grid[row][column] = '#');
    text_rows(grid)
}

/// Few files, so that the rectangle is seldom the whole desktop.
fn generate(random: &mut Random, size: usize) -> (Vec<String>,) {
    let [height, width, count] = [size.min(50), size.min(50), 5].map(|most| random.count(1..=most));
    (desktop(height, width, &random.list(count, |random| (random.below(height), random.below(width)))),)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("the-left-side-starts-at-the-height", |wallpaper| {
            let [top, left, bottom, right] = solve(wallpaper.clone());
            [top, left.min(wallpaper.len()), bottom, right]
        })
        .holds();
}
