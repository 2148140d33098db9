//! How many moves a game on vanishing tiles lasts, when the winner hurries and the loser stalls.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 92345,
    title: "사라지는 발판",
    level: 3,
    set: "2022 KAKAO BLIND RECRUITMENT",
    signature: "int solution(int[][] board, int[] aloc, int[] bloc)",
    constraints: r#"
        let = { H = "1..5", W = "1..5" }
        board = { len = "H", each = { len = "W", each = "0..1" } }
        aloc = { cols = ["0..H - 1", "0..W - 1"] }
        bloc = { cols = ["0..H - 1", "0..W - 1"] }
        where = ["board[aloc[0]][aloc[1]] == 1", "board[bloc[0]][bloc[1]] == 1"]
    "#,
    samples: r#"
        [[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2] -> 5
        [[1,1,1],[1,0,1],[1,1,1]], [1,0], [1,2] -> 4
        [[1,1,1,1,1]], [0,0], [0,4] -> 4
        [[1]], [0,0], [0,0] -> 0
    "#,
    edges: r#"
        both-start-on-one-tile: [[1,1]], [0,0], [0,0]
        steps-onto-the-other-player: [[1,1,1]], [0,0], [0,1]
        first-player-cannot-move: [[1,0,1,1]], [0,0], [0,2]
        second-player-cannot-move: [[1],[1],[0],[1]], [0,0], [3,0]
        loser-takes-the-longer-way: [[1,1,1,1],[0,0,0,0],[1,1,1,1]], [0,2], [2,0]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("full-board-from-the-corners", 5, |_, side| (vec![vec![1; side]; side], [0, 0], [side - 1; 2]))
            .worst("full-board-from-the-middle", 5, |_, side| (vec![vec![1; side]; side], [side / 2; 2], [0, 0]))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(mut board: Vec<Vec<usize>>, aloc: [usize; 2], bloc: [usize; 2]) -> usize {
    moves_left(&mut board, aloc.into(), bloc.into(), |lengths| lengths.iter().max())
}

/// Minimax. The player to move wins just when the count is odd, and otherwise picks a losing game by `stall`.
fn moves_left(board: &mut [Vec<usize>], mover: Cell, other: Cell, stall: fn(&[usize]) -> Option<&usize>) -> usize {
    if board[mover.0][mover.1] == 0 {
        return 0;
    }
    let tiles: Vec<_> = neighbours(board, mover).filter(|&(row, column)| board[row][column] == 1).collect();
    board[mover.0][mover.1] = 0;
    let lengths: Vec<_> = tiles.into_iter().map(|next| 1 + moves_left(board, other, next, stall)).collect();
    board[mover.0][mover.1] = 1;
    lengths.iter().filter(|length| *length % 2 == 1).min().or(stall(&lengths)).copied().unwrap_or(0)
}

/// A board with few holes, and of twenty cells at most.
fn generate(random: &mut Random, size: usize) -> (Vec<Vec<usize>>, [usize; 2], [usize; 2]) {
    let longest = (3 + size / 3).min(5);
    let sides = [random.count(1..=longest.min(4)), random.count(longest - 1..=longest)];
    let (sides, rarity) = (random.shuffled(sides), random.count(3..=12));
    let mut board = random.grid(sides[0], sides[1], |random| usize::from(!random.one_in(rarity)));
    let [aloc, bloc] = [(); 2].map(|()| [random.below(sides[0]), random.below(sides[1])]);
    (board[aloc[0]][aloc[1]], board[bloc[0]][bloc[1]]) = (1, 1);
    (board, aloc, bloc)
}

#[test]
fn is_proved() {
    /// Whether the player to move is sure to have lost after at most `limit` moves; or won, if `limit` is odd.
    fn is_decided(tiles: &[Cell], mover: Cell, other: Cell, limit: usize) -> bool {
        let left: Vec<_> = tiles.iter().copied().filter(|tile| *tile != mover).collect();
        let is_next = |tile: &&Cell| tiles.contains(&mover) && tile.0.abs_diff(mover.0) + tile.1.abs_diff(mover.1) == 1;
        let mut outcomes =
            left.iter().filter(is_next).map(|next| limit > 0 && is_decided(&left, other, *next, limit - 1));
        if limit % 2 == 1 { outcomes.any(|outcome| outcome) } else { outcomes.all(|outcome| outcome) }
    }
    prove(&ENTRY, solve)
        .brute_force(|board, aloc, bloc| {
            let tiles: Vec<_> = cells(&board).filter(|&(row, column)| board[row][column] == 1).collect();
            (0..25).find(|&limit| is_decided(&tiles, aloc.into(), bloc.into(), limit))
        })
        .wrong("the-loser-takes-any-move", |mut board, aloc, bloc| {
            moves_left(&mut board, aloc.into(), bloc.into(), <[usize]>::first)
        })
        .wrong(
            "a-shared-start-ends-the-game",
            |board, aloc, bloc| if aloc == bloc { 0 } else { solve(board, aloc, bloc) },
        )
        .holds();
}
