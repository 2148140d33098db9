//! Look up the key's cell over each cell of the lock, by shifted coordinates.

use super::try_every_placement;
use crate::grid::GROOVE;
use crate::{Placement, Puzzle};

pub fn solve(puzzle: &Puzzle) -> Option<Placement> {
    try_every_placement(puzzle, |key, down, right| {
        (0..).zip(puzzle.lock.rows()).all(|(row, cells)| {
            (0..).zip(cells).all(|(column, &cell)| cell != key.get(row - down, column - right).unwrap_or(GROOVE))
        })
    })
}
