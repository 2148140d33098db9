//! The problem's input and its answer.

use crate::InputError;
use crate::grid::Grid;

/// An M×M key and an N×N lock of 0s (grooves) and 1s (bumps), with 3 ≤ M ≤ N ≤ 20.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) key: Grid,
    pub(crate) lock: Grid,
}

/// Where the key lies: it starts on the lock's top left corner, is turned in
/// place, then shifted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// Clockwise quarter turns, 0 to 3.
    pub turns: u8,
    /// Rows shifted down; negative is up.
    pub down: isize,
    /// Columns shifted right; negative is left.
    pub right: isize,
}

impl Puzzle {
    /// Builds a puzzle from rows of cells, refusing any that breaks the constraints.
    pub fn new(key: &[Vec<u8>], lock: &[Vec<u8>]) -> Result<Self, InputError> {
        Self::from_grids(Grid::new("key", key)?, Grid::new("lock", lock)?)
    }

    pub(crate) fn from_grids(key: Grid, lock: Grid) -> Result<Self, InputError> {
        let (m, n) = (key.size(), lock.size());
        if m > n {
            let reason = format!("{m}×{m} is larger than the {n}×{n} lock");
            return Err(InputError::new("key", reason));
        }
        Ok(Self { key, lock })
    }
}
