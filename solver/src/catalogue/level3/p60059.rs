//! Whether a key, turned and shifted, fills every groove of a lock. `crate::Strategy` has four methods and their tests.

use crate::catalogue::prelude::*;
use crate::{Puzzle, Strategy};

pub static ENTRY: Entry = Entry {
    id: 60059,
    title: "자물쇠와 열쇠",
    level: 3,
    set: "2020 KAKAO BLIND RECRUITMENT",
    signature: "boolean solution(int[][] key, int[][] lock)",
    constraints: r#"
        let = { M = "3..N", N = "3..20" }
        key = { len = "M", each = { len = "M", each = "0..1" } }
        lock = { len = "N", each = { len = "N", each = "0..1" } }
    "#,
    samples: "[[0,0,0],[1,0,0],[0,1,1]], [[1,1,1],[1,1,0],[1,0,1]] -> true",
    edges: r#"
        no-groove: [[0,0,0],[0,0,0],[0,0,0]], [[1,1,1],[1,1,1],[1,1,1]]
        only-a-corner-overlaps-top-left: [[1,1,1],[1,1,1],[1,1,1]], [[0,1,1],[1,1,1],[1,1,1]]
        only-a-corner-overlaps-bottom-right: [[1,1,1],[1,1,1],[1,1,1]], [[1,1,1],[1,1,1],[1,1,0]]
        bump-meets-bump: [[1,1,1],[1,1,1],[1,1,1]], [[1,1,1],[1,0,1],[1,1,1]]
        groove-beyond-the-key: [[1,0,0],[0,0,0],[0,0,0]], [[0,1,1,1],[1,1,1,1],[1,1,1,1],[1,1,1,0]]
        no-groove-and-four-corners: [[1,0,1],[0,0,0],[1,0,1]], [[1,1,1],[1,1,1],[1,1,1]]
    "#,
    code: Some(|| {
        Code::new(solve)
            // Only a key wholly outside the lock opens it, and the site accepts solutions that force an overlap.
            .disputed(|key, lock| {
                let last = key.len() - 1;
                !lock.concat().contains(&0) && key[0][0] & key[0][last] & key[last][0] & key[last][last] == 1
            })
            .generate(generate)
            .worst("fits-nowhere", 20, |_, side| {
                let mut lock = vec![vec![1; side]; side];
                lock[side - 1][side - 1] = 0;
                (vec![vec![0; side]; side], lock)
            })
            .done()
    }),
    ..Entry::USUAL
};

type Grid = Vec<Vec<usize>>;

fn solve(key: Grid, lock: Grid) -> bool {
    opens(Strategy::Bitboard, key, lock)
}

fn opens(strategy: Strategy, key: Grid, lock: Grid) -> bool {
    let [key, lock]: [Vec<Vec<u8>>; 2] =
        [key, lock].map(|grid| grid.iter().map(|row| row.iter().map(|cell| *cell as u8).collect()).collect());
    strategy.solve(&Puzzle::new(&key, &lock).expect("valid grids")).is_some()
}

/// Cuts the lock to fit some turn and shift of the key, and then often spoils one cell.
fn generate(random: &mut Random, size: usize) -> (Grid, Grid) {
    let n = random.count(3..=(size / 2 + 2).min(10));
    let m = random.count(3..=n);
    let mut key = random.grid(m, m, |random| random.below(2));
    let [down, right] = [(); 2].map(|()| random.int(1 - m as i64..=n as i64 - 1) as isize);
    let mut lock = vec![vec![1; n]; n];
    for cell in cells(&key) {
        if let Some((row, column)) = moved(&lock, cell, (down, right)) {
            lock[row][column] -= key[cell.0][cell.1];
        }
    }
    for _ in 0..random.below(4) {
        key = (0..m).map(|column| key.iter().rev().map(|row| row[column]).collect()).collect();
    }
    lock[random.below(n)][random.below(n)] ^= random.below(2);
    (key, lock)
}

#[test]
fn is_proved() {
    /// Tries shifts from `least` on; `is_met` judges the sum of a lock's cell and the key's.
    fn by_shifts(mut key: Grid, lock: Grid, least: isize, is_met: fn(usize) -> bool) -> bool {
        (0..4).any(|_| {
            key = (0..key.len()).map(|column| key.iter().rev().map(|row| row[column]).collect()).collect();
            let shifts = || least..lock.len() as isize;
            let under =
                |cell, down: isize, right: isize| moved(&key, cell, (-down, -right)).map_or(0, |at| key[at.0][at.1]);
            let fits = |down, right| cells(&lock).all(|cell| is_met(lock[cell.0][cell.1] + under(cell, down, right)));
            shifts().any(|down| shifts().any(|right| fits(down, right)))
        })
    }
    prove(&ENTRY, solve)
        .brute_force(|key, lock| Some(opens(Strategy::Offset, key, lock)))
        .wrong("never-hangs-over-the-top-or-left", |key, lock| by_shifts(key, lock, 0, |sum| sum == 1))
        .wrong("lets-bumps-meet", |key, lock| by_shifts(key, lock, -20, |sum| sum > 0))
        .holds();
}
