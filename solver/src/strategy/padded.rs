//! Lay the key on a fresh copy of the enlarged board.

use super::board::Board;
use super::try_every_placement;
use crate::{Placement, Puzzle};

pub fn solve(puzzle: &Puzzle) -> Option<Placement> {
    let board = Board::around_lock(puzzle);
    try_every_placement(puzzle, |key, down, right| {
        let mut copy = board.clone();
        copy.add(key, down, right);
        copy.is_open()
    })
}
