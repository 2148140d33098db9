//! Add the key to one enlarged board, test it, and take the key off again.

use super::board::Board;
use super::try_every_placement;
use crate::{Placement, Puzzle};

pub fn solve(puzzle: &Puzzle) -> Option<Placement> {
    let mut board = Board::around_lock(puzzle);
    try_every_placement(puzzle, |key, down, right| {
        board.add(key, down, right);
        let is_open = board.is_open();
        board.subtract(key, down, right);
        is_open
    })
}
