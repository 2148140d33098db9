//! The alphabetically first order in which pairs of tiles can be cleared by paths with at most one bend.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 1836,
    title: "리틀 프렌즈 사천성",
    level: 3,
    set: "2017 카카오코드 본선",
    signature: "String solution(int m, int n, String[] board)",
    constraints: r#"
        m = "1..100"
        n = "1..100"
        board = { len = "m", each = { len = "n", chars = ".*A-Z" } }
    "#,
    samples: r#"
        3, 3, ["DBA","C*A","CDB"] -> "ABCD"
        2, 4, ["NRYN","ARYA"] -> "RYAN"
        4, 4, [".ZI.","M.**","MZU.",".IU."] -> "MUZI"
        2, 2, ["AB","BA"] -> "IMPOSSIBLE"
    "#,
    edges: r#"
        one-pair: 1, 2, ["AA"]
        one-column: 4, 1, ["A","Z","Z","A"]
        wall-in-between: 1, 3, ["A*A"]
        walls-on-both-corners: 2, 2, ["*A","A*"]
        needs-two-bends: 2, 3, ["A*A","..."]
        stuck-after-one-pair: 1, 5, ["AAB*B"]
        freed-letter-comes-next: 1, 6, ["ABBACC"]
        second-tile-lies-to-the-left: 2, 3, ["*.A","A.."]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("there-is-a-tile", |_, _, board| !tiles(&letter_grid(&board)).is_empty())
            .valid("each-letter-occurs-twice", |_, _, board| {
                tiles(&letter_grid(&board)).values().all(|pair| pair.len() == 2)
            })
            .generate(generate)
            .worst("every-letter-far-apart", 100, |random, side| scattered(random, (side, side), 26, 0))
            .worst("last-pair-walled-off", 100, |_, side| {
                let pair = |letter| format!("{letter}{}{letter}", ".".repeat(side - 2));
                let mut board: Vec<_> = UPPERCASE.chars().map(pair).collect();
                board[25].replace_range(1..2, "*");
                board.resize(side, ".".repeat(side));
                (side, side, board)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Clearing a pair never blocks another, so it always clears the first letter that it can.
fn solve(_: usize, _: usize, board: Vec<String>) -> String {
    let mut grid = letter_grid(&board);
    let (mut left, mut order) = (tiles(&grid), String::new());
    while let Some((&letter, pair)) = left.iter().find(|(_, pair)| are_joined(&grid, pair[0], pair[1])) {
        pair.iter().for_each(|&(row, column)| grid[row][column] = '.');
        left.remove(&letter);
        order.push(letter);
    }
    if left.is_empty() { order } else { "IMPOSSIBLE".into() }
}

fn tiles(grid: &[Vec<char>]) -> BTreeMap<char, Vec<Cell>> {
    let mut tiles: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (row, column) in cells(grid).filter(|&(row, column)| grid[row][column].is_alphabetic()) {
        tiles.entry(grid[row][column]).or_default().push((row, column));
    }
    tiles
}

fn are_joined(grid: &[Vec<char>], from: Cell, to: Cell) -> bool {
    let is_free = |row: usize, column: usize| ['.', grid[from.0][from.1]].contains(&grid[row][column]);
    [(from.0, to.1), (to.0, from.1)].into_iter().any(|corner| {
        (from.1.min(to.1)..=from.1.max(to.1)).all(|column| is_free(corner.0, column))
            && (from.0.min(to.0)..=from.0.max(to.0)).all(|row| is_free(row, corner.1))
    })
}

fn generate(random: &mut Random, size: usize) -> (usize, usize, Vec<String>) {
    let (m, n) = (random.count(1..=size.min(7) + 1), random.count(1..=size.min(7) + 1));
    let pairs = random.count(1..=(m * n / 2).min(size + 1).min(8));
    let walls = random.count(0..=m * n / 8 + 1);
    scattered(random, (m, n), pairs, walls)
}

fn scattered(random: &mut Random, (m, n): Cell, pairs: usize, walls: usize) -> (usize, usize, Vec<String>) {
    let letters = random.shuffled(UPPERCASE.chars()).into_iter().take(pairs).flat_map(|letter| [letter; 2]);
    let marks = letters.chain(std::iter::repeat_n('*', walls)).chain(std::iter::repeat('.'));
    (m, n, random.shuffled(marks.take(m * n)).chunks(n).map(String::from_iter).collect())
}

#[test]
fn is_proved() {
    /// Clears the pair if a search by straight slides joins it in at most `segments`.
    fn clear(grid: &mut [Vec<char>], letter: char, segments: i64) -> bool {
        let (pair, board) = (tiles(grid)[&letter].clone(), &*grid);
        let slide = |from: Cell, way| {
            std::iter::successors(Some(from), move |cell| {
                moved(board, *cell, way).filter(|&(row, column)| ['.', letter].contains(&board[row][column]))
            })
        };
        let steps = steps_from([pair[0]], |cell| DIRECTIONS.into_iter().flat_map(move |way| slide(cell, way)));
        let is_joined = steps.get(&pair[1]).is_some_and(|steps| *steps <= segments);
        if is_joined {
            pair.into_iter().for_each(|(row, column)| grid[row][column] = '.');
        }
        is_joined
    }
    fn letters(board: &[String]) -> Vec<char> {
        tiles(&letter_grid(board)).into_keys().collect()
    }
    prove(&ENTRY, solve)
        .brute_force(|_, _, board| {
            let clears = |order: &Vec<char>| {
                let mut grid = letter_grid(&board);
                order.iter().all(|letter| clear(&mut grid, *letter, 2))
            };
            let first = || permutations(&letters(&board)).into_iter().find(clears);
            (letters(&board).len() <= 4).then(|| first().map_or("IMPOSSIBLE".into(), String::from_iter))
        })
        .wrong("goes-on-to-later-letters-after-a-removal", |_, _, board| {
            let (mut grid, mut left, mut order) = (letter_grid(&board), letters(&board), String::new());
            for _ in 0..left.len() {
                order.extend(left.iter().filter(|letter| clear(&mut grid, **letter, 2)));
                left.retain(|letter| !order.contains(*letter));
            }
            if left.is_empty() { order } else { "IMPOSSIBLE".into() }
        })
        .wrong("allows-two-bends", |_, _, board| {
            let (mut grid, mut left, mut order) = (letter_grid(&board), letters(&board), String::new());
            while let Some(at) = left.iter().position(|letter| clear(&mut grid, *letter, 3)) {
                order.push(left.remove(at));
            }
            if left.is_empty() { order } else { "IMPOSSIBLE".into() }
        })
        .holds();
}
