//! How many neighbours of a cell have its colour.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 250125,
    title: "[PCCE 기출문제] 9번 / 이웃한 칸",
    level: 1,
    set: "PCCE 기출문제",
    signature: "int solution(String[][] board, int h, int w)",
    constraints: r#"
        let = { N = "1..7" }
        board = { len = "N", each = { len = "N", each = { len = "1..10", chars = "a-z" } } }
        h = "0..len(board) - 1"
        w = "0..len(board) - 1"
    "#,
    samples: r#"
        [["blue","red","orange","red"],["red","red","blue","orange"],["blue","orange","red","red"],["orange","orange","red","blue"]], 1, 1 -> 2
        [["yellow","green","blue"],["blue","green","yellow"],["yellow","blue","blue"]], 0, 1 -> 1
    "#,
    edges: r#"
        one-cell: [["a"]], 0, 0
        top-left-corner: [["a","a"],["a","a"]], 0, 0
        bottom-right-corner: [["a","a"],["a","a"]], 1, 1
        all-four-match: [["b","a","b"],["a","a","a"],["b","a","b"]], 1, 1
    "#,
    code: Some(|| Code::new(solve).generate(generate).done()),
    ..Entry::USUAL
};

fn solve(board: Vec<Vec<String>>, h: usize, w: usize) -> usize {
    neighbours(&board, (h, w)).filter(|&(row, column)| board[row][column] == board[h][w]).count()
}

fn generate(random: &mut Random, size: usize) -> (Vec<Vec<String>>, usize, usize) {
    let side = random.count(1..=(size + 1).min(7));
    let board = random.grid(side, side, |random| random.pick(&["red", "red", "red", "rose", "blue"]).to_owned());
    (board, random.below(side), random.below(side))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("index-minus-one-wraps-around", |board, h, w| {
            let before = |at: usize| (at + board.len() - 1) % board.len();
            let around = [(before(h), w), (h, before(w)), (h + 1, w), (h, w + 1)];
            around
                .into_iter()
                .filter(|&(row, column)| board.get(row).and_then(|cells| cells.get(column)) == Some(&board[h][w]))
                .count()
        })
        .holds();
}
