//! The cheapest road across a grid, where each corner costs extra.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 67259,
    title: "[카카오 인턴] 경주로 건설",
    level: 3,
    set: "2020 카카오 인턴십",
    signature: "int solution(int[][] board)",
    constraints: r#"
        let = { N = "3..25" }
        board = { len = "N", each = { len = "N", each = "0..1" } }
        where = ["board[0][0] == 0"]
    "#,
    samples: r#"
        [[0,0,0],[0,0,0],[0,0,0]] -> 900
        [[0,0,0,0,0,0,0,1],[0,0,0,0,0,0,0,0],[0,0,0,0,0,1,0,0],[0,0,0,0,1,0,0,0],[0,0,0,1,0,0,0,1],[0,0,1,0,0,0,1,0],[0,1,0,0,0,1,0,0],[1,0,0,0,0,0,0,0]] -> 3800
        [[0,0,1,0],[0,0,0,0],[0,1,0,1],[1,0,0,0]] -> 2100
        [[0,0,0,0,0,0],[0,1,1,1,1,0],[0,0,1,0,0,0],[1,0,0,1,0,1],[0,1,0,0,0,1],[0,0,0,0,0,0]] -> 3200
    "#,
    edges: r#"
        must-start-downwards: [[0,1,0],[0,1,0],[0,0,0]]
        must-start-rightwards: [[0,0,0],[1,1,0],[0,0,0]]
        dearer-arrival-faces-the-right-way: [[0,0,0,0,0],[0,1,1,1,0],[0,0,1,0,0],[1,0,0,0,1],[0,1,1,0,0]]
        must-go-up: [[0,1,0,0,0],[0,1,0,1,0],[0,1,0,1,0],[0,1,0,1,0],[0,0,0,1,0]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("the-end-can-be-reached", |board| cheapest(&board).is_some())
            .generate(|random, size| (board(random, size.clamp(3, 12)),))
            .worst("no-walls", 25, |_, side| (vec![vec![0; side]; side],))
            .worst("pillars", 25, |_, side| {
                ((0..side).map(|row| (0..side).map(|column| row & column & 1).collect()).collect(),)
            })
            .done()
    }),
    ..Entry::USUAL
};

fn solve(board: Vec<Vec<usize>>) -> i64 {
    cheapest(&board).expect("the end can be reached")
}

/// Dijkstra's method over a cell together with the direction in which it was entered.
fn cheapest(board: &[Vec<usize>]) -> Option<i64> {
    let costs = costs_from(DIRECTIONS.map(|facing| ((0, 0), facing)), |(cell, facing)| {
        DIRECTIONS.into_iter().filter_map(move |turned| {
            let next = moved(board, cell, turned).filter(|&(row, column)| board[row][column] == 0)?;
            Some(((next, turned), if turned == facing { 100 } else { 600 }))
        })
    });
    let end = (board.len() - 1, board.len() - 1);
    DIRECTIONS.iter().filter_map(|facing| costs.get(&(end, *facing)).copied()).min()
}

fn board(random: &mut Random, side: usize) -> Vec<Vec<usize>> {
    let rarity = random.count(3..=6);
    let mut board = random.grid(side, side, |random| usize::from(random.one_in(rarity)));
    (board[0][0], board[side - 1][side - 1]) = (0, 0);
    board
}

#[test]
fn is_proved() {
    /// Tries every road that goes on from `path` by `moves`.
    fn by_every_road(board: &[Vec<usize>], path: &mut Vec<Cell>, moves: &[(isize, isize)]) -> Option<i64> {
        let last = *path.last()?;
        if last == (board.len() - 1, board.len() - 1) {
            let corners = path.windows(3).filter(|cells| cells[0].0 != cells[2].0 && cells[0].1 != cells[2].1).count();
            return Some(100 * (path.len() as i64 - 1) + 500 * corners as i64);
        }
        let mut go = |next: Cell| {
            (board[next.0][next.1] == 0 && !path.contains(&next)).then(|| path.push(next))?;
            let cost = by_every_road(board, path, moves);
            path.pop();
            cost
        };
        moves.iter().filter_map(|step| go(moved(board, last, *step)?)).min()
    }
    prove(&ENTRY, solve)
        .brute_force(|board| (board.len() <= 4).then(|| by_every_road(&board, &mut vec![(0, 0)], &DIRECTIONS))?)
        .wrong("one-cost-for-each-cell", |board| {
            let mut best = HashMap::from([((0, 0), 0)]);
            let mut queue = VecDeque::from([((0, 0), None, 0)]);
            while let Some((cell, facing, cost)) = queue.pop_front() {
                for turned in DIRECTIONS {
                    let Some(next) = moved(&board, cell, turned).filter(|&(row, column)| board[row][column] == 0)
                    else {
                        continue;
                    };
                    let cost = cost + if facing.is_none_or(|facing| facing == turned) { 100 } else { 600 };
                    if best.get(&next).is_none_or(|known| cost <= *known) {
                        best.insert(next, cost);
                        queue.push_back((next, Some(turned), cost));
                    }
                }
            }
            best[&(board.len() - 1, board.len() - 1)]
        })
        .wrong("never-goes-up", |board| {
            let is_small = board.len() <= 6;
            if is_small { by_every_road(&board, &mut vec![(0, 0)], &DIRECTIONS[1..]).unwrap() } else { solve(board) }
        })
        .holds();
}
