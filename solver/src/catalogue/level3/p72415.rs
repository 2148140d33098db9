//! The fewest key presses that clear all pairs of cards from a board of four by four.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 72415,
    title: "카드 짝 맞추기",
    level: 3,
    set: "2021 KAKAO BLIND RECRUITMENT",
    signature: "int solution(int[][] board, int r, int c)",
    constraints: r#"
        board = { len = 4, each = { len = 4, each = "0..6" } }
        r = "0..3"
        c = "0..3"
    "#,
    samples: r#"
        [[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]], 1, 0 -> 14
        [[3,0,0,2],[0,0,1,0],[0,1,0,0],[2,0,0,3]], 0, 1 -> 16
    "#,
    edges: r#"
        starts-on-a-card: [[1,1,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]], 0, 0
        jump-ends-at-the-border: [[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,1,1]], 0, 0
        a-card-stops-the-jump: [[1,2,2,1],[0,0,0,0],[0,0,0,0],[0,0,0,0]], 0, 0
        nearer-card-first-is-worse: [[0,0,0,0],[0,0,0,1],[2,0,0,1],[0,0,2,0]], 3, 0
        four-pairs: [[1,0,2,0],[0,3,0,4],[4,0,0,1],[0,2,3,0]], 2, 2
        numbers-with-a-gap: [[1,0,0,6],[0,0,0,0],[0,0,0,0],[6,0,0,1]], 0, 0
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("cards-come-in-pairs", |board, _, _| cards(&board).values().all(|places| places.len() == 2))
            .valid("a-card-is-left", |board, _, _| !cards(&board).is_empty())
            // The samples number their pairs from 1 with no gap, and the statement can be read to promise that.
            .disputed(|board, _, _| cards(&board).into_keys().zip(1..).any(|(number, wanted)| number != wanted))
            // The site accepts starting each pair from the card that looks better at the moment.
            .disputed(|board, r, c| greedy_presses(&board, (r, c), &mut HashMap::new()) != solve(board, r, c))
            .generate(|random, size| deal(random, if size > 10 { 4 } else { size.min(3) }))
            .worst("six-pairs", 6, |_, _| {
                (vec![vec![4, 0, 3, 3], vec![1, 0, 4, 0], vec![5, 6, 2, 2], vec![0, 6, 5, 1]], 1, 3)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Dijkstra's method over the cursor and the board. One move clears a pair, in either order.
fn solve(board: Vec<Vec<usize>>, r: usize, c: usize) -> i64 {
    let costs = costs_from([((r, c), board)], |(cursor, board)| {
        choices(&board, cursor).into_iter().map(move |(cost, pair)| ((pair[1], without(&board, pair)), cost))
    });
    let finished = costs.into_iter().filter(|((_, board), _)| cards(board).is_empty());
    finished.map(|(_, cost)| cost).min().expect("the board can be cleared")
}

/// Each pair in each order, with the presses that clear it.
fn choices(board: &[Vec<usize>], cursor: Cell) -> Vec<(i64, [Cell; 2])> {
    let pairs = cards(board).into_values().flat_map(|pair| [[pair[0], pair[1]], [pair[1], pair[0]]]);
    pairs.map(|pair| (presses(board, cursor, pair[0]) + presses(board, pair[0], pair[1]) + 2, pair)).collect()
}

/// Tries the pairs in every order, each from its nearer card or in its cheaper direction, whichever ends worse.
fn greedy_presses(board: &[Vec<usize>], cursor: Cell, known: &mut HashMap<(Cell, Vec<usize>), i64>) -> i64 {
    let state = (cursor, board.concat());
    if let Some(total) = known.get(&state) {
        return *total;
    }
    let clear = |ways: &[(i64, [Cell; 2])]| {
        let approach = |way: usize| presses(board, cursor, ways[way].1[0]);
        let tempting = (0..2).filter(|&way| ways[way].0 <= ways[1 - way].0 || approach(way) <= approach(1 - way));
        let total = |(cost, pair): (i64, [Cell; 2])| cost + greedy_presses(&without(board, pair), pair[1], known);
        tempting.map(|way| ways[way]).map(total).max()
    };
    let total = choices(board, cursor).chunks(2).filter_map(clear).min().unwrap_or(0);
    known.insert(state, total);
    total
}

/// The places of each number.
fn cards(board: &[Vec<usize>]) -> BTreeMap<usize, Vec<Cell>> {
    let mut places: BTreeMap<_, Vec<_>> = BTreeMap::new();
    cells(board).for_each(|(row, column)| places.entry(board[row][column]).or_default().push((row, column)));
    places.remove(&0);
    places
}

fn without(board: &[Vec<usize>], pair: [Cell; 2]) -> Vec<Vec<usize>> {
    let mut board = board.to_vec();
    pair.into_iter().for_each(|(row, column)| board[row][column] = 0);
    board
}

fn presses(board: &[Vec<usize>], from: Cell, to: Cell) -> i64 {
    let (mut reached, mut count) = (vec![from], 0);
    while !reached.contains(&to) {
        reached = reached.into_iter().flat_map(|cell| keys(board, cell)).collect();
        count += 1;
    }
    count
}

/// Where one press can take the cursor: a step or a jump in each direction.
fn keys(board: &[Vec<usize>], cursor: Cell) -> Vec<Cell> {
    let mut places = Vec::new();
    for direction in DIRECTIONS {
        let Some(step) = moved(board, cursor, direction) else { continue };
        let onward = |&(row, column): &Cell| moved(board, (row, column), direction).filter(|_| board[row][column] == 0);
        places.push(step);
        places.extend(std::iter::successors(Some(step), onward).skip(1).last());
    }
    places
}

fn deal(random: &mut Random, pairs: usize) -> (Vec<Vec<usize>>, usize, usize) {
    let cards = random.shuffled((0..16).map(|at| if at < 2 * pairs { at / 2 + 1 } else { 0 }));
    (cards.chunks(4).map(Vec::from).collect(), random.below(4), random.below(4))
}

#[test]
fn is_proved() {
    /// Searches key by key. A state is the cursor, the card that is face up, and the board.
    fn key_by_key(board: Vec<Vec<usize>>, cursor: Cell) -> Option<i64> {
        let steps = steps_from([(cursor, None::<Cell>, board)], |(cursor, open, board)| {
            let at = |(row, column): Cell| board[row][column];
            let mut next = Vec::new();
            for direction in DIRECTIONS {
                let line: Vec<_> =
                    std::iter::successors(Some(cursor), |cell| moved(&board, *cell, direction)).skip(1).collect();
                let ends = [line.first(), line.iter().find(|cell| at(**cell) > 0).or(line.last())];
                next.extend(ends.into_iter().flatten().map(|cell| (*cell, open, board.clone())));
            }
            next.push(match open {
                None => (cursor, (at(cursor) > 0).then_some(cursor), board),
                Some(open) if open != cursor && at(open) == at(cursor) => {
                    (cursor, None, without(&board, [open, cursor]))
                }
                Some(_) => (cursor, None, board),
            });
            next
        });
        steps.into_iter().filter(|((_, _, board), _)| cards(board).is_empty()).map(|(_, count)| count).min()
    }
    prove(&ENTRY, solve)
        .brute_force(|board, r, c| (cards(&board).len() <= 2 || r + c == 0).then(|| key_by_key(board, (r, c)))?)
        .wrong("always-the-card-under-the-cursor-first", |board, r, c| {
            match choices(&board, (r, c)).into_iter().find(|(_, pair)| pair[0] == (r, c)) {
                Some((cost, pair)) => cost + solve(without(&board, pair), pair[1].0, pair[1].1),
                None => solve(board, r, c),
            }
        })
        .wrong("always-the-cheapest-pair-next", |mut board, r, c| {
            let (mut cursor, mut total) = ((r, c), 0);
            while let Some((cost, pair)) = choices(&board, cursor).into_iter().min() {
                (board, cursor, total) = (without(&board, pair), pair[1], total + cost);
            }
            total
        })
        .holds();
}
