//! The lengths of all the loops that light can travel in a grid of turns that wraps around.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 86052,
    title: "빛의 경로 사이클",
    level: 2,
    set: "월간 코드 챌린지 시즌3",
    signature: "int[] solution(String[] grid)",
    constraints: r#"
        let = { W = "1..500" }
        grid = { len = "1..500", each = { len = "W", chars = "SLR" } }
    "#,
    samples: r#"
        ["SL","LR"] -> [16]
        ["S"] -> [1,1,1,1]
        ["R","R"] -> [4,4]
    "#,
    edges: r#"
        one-turn: ["L"]
        one-row: ["SS"]
        one-column: ["S","S","S"]
        loops-that-miss-the-first-cell: ["SS","SS"]
        lengths-of-one-and-two-digits: ["SSSSSSSSSS","SSSSSSSSSS"]
    "#,
    needs: "O(rows × columns)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let [height, width] = [(); 2].map(|()| random.count(1..=2 + size.min(40) / 2));
                let alphabet = random.pick(&["SLR", "SLR", "SSSSLR", "LR"]);
                (random.list(height, |random| random.word(alphabet, width..=width)),)
            })
            .worst("long-loops", 500, |random, side| (random.list(side, |random| random.word("SLR", side..=side)),))
            .worst("many-short-loops", 500, |_, side| (vec!["R".repeat(side); side],))
            .done()
    }),
    ..Entry::USUAL
};

/// A cell, and the index of the direction in which light leaves it.
type Beam = (Cell, usize);

fn solve(grid: Vec<String>) -> Vec<usize> {
    sorted(loops(&grid, cells(&letter_grid(&grid))))
}

/// Each beam lies on exactly one loop, so this follows every unseen one until it is back.
fn loops(grid: &[String], starts: impl IntoIterator<Item = Cell>) -> Vec<usize> {
    let mut seen = vec![vec![[false; 4]; grid[0].len()]; grid.len()];
    let length = |mut beam: Beam| {
        let mut length = 0;
        while !std::mem::replace(&mut seen[beam.0.0][beam.0.1][beam.1], true) {
            (beam, length) = (next(grid, beam), length + 1);
        }
        length
    };
    starts.into_iter().flat_map(beams).map(length).filter(|length| *length > 0).collect()
}

fn beams(cell: Cell) -> [Beam; 4] {
    [0, 1, 2, 3].map(|way| (cell, way))
}

fn next(grid: &[String], ((row, column), way): Beam) -> Beam {
    let wrapped = |at: usize, step: isize, length: usize| (at + length).wrapping_add_signed(step) % length;
    let (down, right) = DIRECTIONS[way];
    let (row, column) = (wrapped(row, down, grid.len()), wrapped(column, right, grid[0].len()));
    let turns = match grid[row].as_bytes()[column] {
        b'R' => 1,
        b'L' => 3,
        _ => 0,
    };
    ((row, column), (way + turns) % 4)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|grid| {
            let length_if_least = |start: Beam| {
                let onward = std::iter::successors(Some(next(&grid, start)), |beam| Some(next(&grid, *beam)));
                let others: Vec<_> = onward.take_while(|beam| *beam != start).collect();
                others.iter().all(|beam| *beam > start).then_some(others.len() + 1)
            };
            let starts = cells(&letter_grid(&grid)).flat_map(beams);
            (grid.concat().len() <= 12).then(|| sorted(starts.filter_map(length_if_least)))
        })
        .wrong("does-not-sort", |grid| loops(&grid, cells(&letter_grid(&grid))))
        .wrong("starts-only-in-the-first-cell", |grid| sorted(loops(&grid, [(0, 0)])))
        .wrong("sorts-as-text", |grid| {
            let mut lengths = solve(grid);
            lengths.sort_by_key(usize::to_string);
            lengths
        })
        .holds();
}
