//! How many blocks vanish when 2×2 squares of one kind go and those above fall, again and again.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 17679,
    title: "[1차] 프렌즈4블록",
    level: 2,
    set: "2018 KAKAO BLIND RECRUITMENT",
    signature: "int solution(int m, int n, String[] board)",
    constraints: r#"
        m = "2..30"
        n = "2..30"
        board = { len = "m", each = { len = "n", chars = "A-Z" } }
    "#,
    samples: r#"
        4, 5, ["CCBDE","AAADE","AAABF","CCBBF"] -> 14
        6, 6, ["TTTANT","RRFACC","RRRFCC","TRRRAA","TTMMMF","TMMTTJ"] -> 15
    "#,
    edges: r#"
        one-square: 2, 2, ["AA","AA"]
        no-square: 2, 2, ["AA","AB"]
        overlapping-squares: 3, 3, ["AAB","AAA","BAA"]
        several-blocks-fall-together: 6, 2, ["CC","BB","AA","AA","BB","CC"]
        two-gaps-in-one-column: 7, 2, ["CC","AA","AA","CC","BB","BB","DE"]
        letters-that-look-like-blanks: 2, 4, ["XXOO","XXOO"]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("all-alike", 30, |_, side| (side, side, vec!["A".repeat(side); side]))
            .worst("two-kinds", 30, |random, side| {
                (side, side, random.list(side, |random| random.word("AB", side..=side)))
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Keeps each column as a stack from the bottom up, so that removing blocks lets the rest fall.
fn solve(m: usize, n: usize, board: Vec<String>) -> usize {
    let mut columns: Vec<Vec<u8>> =
        (0..n).map(|column| board.iter().rev().map(|row| row.as_bytes()[column]).collect()).collect();
    loop {
        let kind = |(column, height): (usize, usize)| columns[column].get(height);
        let gone: BTreeSet<_> = (1..n)
            .flat_map(|i| (1..columns[i].len()).map(move |j| [(i, j), (i, j - 1), (i - 1, j), (i - 1, j - 1)]))
            .filter(|square| square.iter().all(|block| kind(*block) == kind(square[0])))
            .flatten()
            .collect();
        if gone.is_empty() {
            return m * n - columns.concat().len();
        }
        for (column, height) in gone.into_iter().rev() {
            columns[column].remove(height);
        }
    }
}

/// Few kinds, with blocks that often copy their left neighbour, so that falls make new squares.
fn generate(random: &mut Random, size: usize) -> (usize, usize, Vec<String>) {
    let (m, n) = (random.count(2..=(size + 3).min(30)), random.count(2..=(size + 1).min(30)));
    let kinds = if random.one_in(4) { random.word(UPPERCASE, 2..=3) } else { random.pick(&["AB", "ABC"]).into() };
    let mut board = random.grid(m, n, |random| char::from(random.pick(kinds.as_bytes())));
    for (row, column) in cells(&board) {
        if column > 0 && random.one_in(3) {
            board[row][column] = board[row][column - 1];
        }
    }
    (m, n, text_rows(board))
}

#[test]
fn is_proved() {
    /// After each round, sweeps the grid `sweeps` times from the top, moving a block into the gap below it.
    fn on_a_grid(board: &[String], blank: char, sweeps: usize) -> usize {
        let (mut grid, mut count) = (letter_grid(board), 0);
        loop {
            let gone: HashSet<_> = cells(&grid)
                .filter(|&(i, j)| i > 0 && j > 0 && grid[i][j] != blank)
                .map(|(i, j)| [(i, j), (i, j - 1), (i - 1, j), (i - 1, j - 1)])
                .filter(|square| tally(square.map(|(i, j)| grid[i][j])).len() == 1)
                .flatten()
                .collect();
            if gone.is_empty() {
                return count;
            }
            count += gone.len();
            gone.into_iter().for_each(|(i, j)| grid[i][j] = blank);
            for _ in 0..sweeps {
                for (i, j) in cells(&grid) {
                    if i > 0 && grid[i][j] == blank {
                        (grid[i][j], grid[i - 1][j]) = (grid[i - 1][j], blank);
                    }
                }
            }
        }
    }
    prove(&ENTRY, solve)
        .brute_force(|m, _, board| (m <= 12).then(|| on_a_grid(&board, ' ', m)))
        .wrong("one-block-falls-in-each-column", |_, _, board| on_a_grid(&board, ' ', 1))
        .wrong("marks-a-gap-with-a-letter", |m, _, board| on_a_grid(&board, 'X', m))
        .holds();
}
