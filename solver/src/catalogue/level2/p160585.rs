//! Whether a tic-tac-toe board can come about in a game played by the rules.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 160585,
    title: "혼자서 하는 틱택토",
    level: 2,
    set: "연습문제",
    signature: "int solution(String[] board)",
    constraints: r#"
        board = { len = 3, each = { len = 3, chars = ".OX" } }
    "#,
    samples: r#"
        ["O.X",".O.","..X"] -> 1
        ["OOO","...","XXX"] -> 0
        ["...",".X.","..."] -> 0
        ["...","...","..."] -> 1
    "#,
    edges: r#"
        first-player-moves-twice: ["OO.","...","..."]
        one-move-makes-two-lines: ["OOO","OXX","OXX"]
        one-move-makes-both-diagonals: ["OXO","XOX","OXO"]
        x-moves-after-o-has-won: ["OOO","XX.","X.."]
        o-moves-after-x-has-won: ["XXX","OO.","OO."]
        x-wins-fairly: ["XXX","OO.","O.."]
        goes-on-after-the-rising-diagonal: ["XXO","XO.","O.."]
        goes-on-after-the-falling-diagonal: ["OXX",".OX","..O"]
        goes-on-after-the-last-column: ["XXO","X.O","..O"]
        a-draw: ["OXO","OXX","XOO"]
    "#,
    code: Some(|| Code::new(solve).generate(generate).done()),
    ..Entry::USUAL
};

const LINES: [[usize; 3]; 8] = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

fn solve(board: Vec<String>) -> usize {
    usize::from(is_possible(board.concat().as_bytes(), &LINES))
}

/// The counts tell whose turn it is, and that player must not have a line.
fn is_possible(marks: &[u8], lines: &[[usize; 3]]) -> bool {
    match lead(marks) {
        0 => lines_of(marks, b'O', lines) == 0,
        1 => lines_of(marks, b'X', lines) == 0,
        _ => false,
    }
}

/// How many more marks O has than X.
fn lead(marks: &[u8]) -> i64 {
    marks.iter().map(|mark| i64::from(*mark == b'O') - i64::from(*mark == b'X')).sum()
}

fn lines_of(marks: &[u8], player: u8, lines: &[[usize; 3]]) -> usize {
    lines.iter().filter(|line| line.iter().all(|at| marks[*at] == player)).count()
}

/// Marks by turns, on past any win, with now and then one of them changed.
fn generate(random: &mut Random, size: usize) -> (Vec<String>,) {
    let moves = random.count(size.min(5)..=9);
    let mut marks = random.shuffled("OXOXOXOXO"[..moves].chars().chain(['.'; 9]).take(9));
    if random.one_in(4) {
        marks[random.below(9)] = random.pick(&['O', 'X', '.']);
    }
    (marks.chunks(3).map(String::from_iter).collect(),)
}

#[test]
fn is_proved() {
    /// Plays every game that puts only the marks of `goal`.
    fn reaches(marks: [u8; 9], goal: &[u8], [player, other]: [u8; 2]) -> bool {
        let play = |at: usize| {
            let mut next = marks;
            next[at] = player;
            reaches(next, goal, [other, player])
        };
        marks == goal
            || lines_of(&marks, other, &LINES) == 0
                && (0..9).filter(|at| marks[*at] == b'.' && goal[*at] == player).any(play)
    }
    prove(&ENTRY, solve)
        .brute_force(|board| Some(reaches([b'.'; 9], board.concat().as_bytes(), *b"OX").into()))
        .wrong("forgets-the-rising-diagonal", |board| is_possible(board.concat().as_bytes(), &LINES[..7]).into())
        .wrong("refuses-two-lines", |board| {
            if lines_of(board.concat().as_bytes(), b'O', &LINES) > 1 { 0 } else { solve(board) }
        })
        .wrong("refuses-only-two-winners", |board| {
            let marks = board.concat().into_bytes();
            usize::from(
                (0..=1).contains(&lead(&marks)) && b"OX".iter().any(|player| lines_of(&marks, *player, &LINES) == 0),
            )
        })
        .holds();
}
