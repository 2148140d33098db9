//! How many dolls vanish in pairs as a crane moves them to a basket.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 64061,
    title: "크레인 인형뽑기 게임",
    level: 1,
    set: "2019 카카오 개발자 겨울 인턴십",
    signature: "int solution(int[][] board, int[] moves)",
    constraints: r#"
        let = { N = "5..30" }
        board = { len = "N", each = { len = "N", each = "0..100" } }
        moves = { len = "1..1000", each = "1..len(board)" }
    "#,
    samples: r#"
        [[0,0,0,0,0],[0,0,1,0,3],[0,2,5,0,1],[4,2,4,4,2],[3,5,1,3,1]], [1,5,3,5,1,2,1,4] -> 4
    "#,
    edges: r#"
        empty-column-twice: [[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[1,0,0,0,0]], [2,2]
        empty-column-between-a-pair: [[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[1,0,0,0,1]], [1,1,5]
        full-column-of-one-shape: [[1,0,0,0,0],[1,0,0,0,0],[1,0,0,0,0],[1,0,0,0,0],[1,0,0,0,0]], [1,1,1,1,1,1]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("dolls-rest-on-the-bottom", |board, _| {
                board
                    .windows(2)
                    .all(|rows| rows[0].iter().zip(&rows[1]).all(|(above, below)| *above == 0 || *below != 0))
            })
            .generate(|random, size| game(random, (5 + size / 6).min(30), 3 * size))
            .worst("largest-board", 30, |random, side| game(random, side, 1000))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(board: Vec<Vec<i64>>, moves: Vec<usize>) -> usize {
    vanished(picks(board, moves).into_iter().flatten())
}

/// The doll that each move lifts.
fn picks(mut board: Vec<Vec<i64>>, moves: Vec<usize>) -> Vec<Option<i64>> {
    moves
        .into_iter()
        .map(|column| board.iter_mut().map(|row| std::mem::take(&mut row[column - 1])).find(|doll| *doll != 0))
        .collect()
}

fn vanished(dolls: impl Iterator<Item = i64>) -> usize {
    let (mut basket, mut count) = (Vec::new(), 0);
    for doll in dolls {
        match basket.pop_if(|top| *top == doll) {
            Some(_) => count += 2,
            None => basket.push(doll),
        }
    }
    count
}

fn game(random: &mut Random, side: usize, moves: usize) -> (Vec<Vec<i64>>, Vec<usize>) {
    let shapes = random.values(3, 1..=100);
    let tops = random.list(side, |random| random.count(0..=side));
    let board = (0..side)
        .map(|row| tops.iter().map(|top| if row < *top { 0 } else { random.pick(&shapes) }).collect())
        .collect();
    (board, random.list(moves, |random| random.count(1..=side)))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("lifts-a-zero-from-an-empty-column", |board, moves| {
            vanished(picks(board, moves).into_iter().map(Option::unwrap_or_default))
        })
        .holds();
}
