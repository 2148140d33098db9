//! The four ways to search for a placement.

mod bitboard;
mod board;
mod in_place;
mod offset;
mod padded;

use crate::grid::Grid;
use crate::{Placement, Puzzle};

/// A search method. All give the same answer, though not always the same placement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    /// Rows as machine words; tries only placements that fill the first groove. O(N² + M³).
    #[default]
    Bitboard,
    /// A fresh copy of an enlarged board for each placement. O((N + M)⁴).
    Padded,
    /// Shifted coordinates, with no enlarged board. O((N + M)² N²).
    Offset,
    /// Adds the key to an enlarged board, tests it and subtracts it. O((N + M)² N²).
    InPlace,
}

impl Strategy {
    /// Every strategy, the default first.
    pub const ALL: [Self; 4] = [Self::Bitboard, Self::Padded, Self::Offset, Self::InPlace];

    /// The name that `--strategy` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bitboard => "bitboard",
            Self::Padded => "padded",
            Self::Offset => "offset",
            Self::InPlace => "in-place",
        }
    }

    /// Finds a placement that opens the lock, if there is one.
    pub fn solve(self, puzzle: &Puzzle) -> Option<Placement> {
        match self {
            Self::Bitboard => bitboard::solve(puzzle),
            Self::Padded => padded::solve(puzzle),
            Self::Offset => offset::solve(puzzle),
            Self::InPlace => in_place::solve(puzzle),
        }
    }
}

/// Offers `opens` each turned key with each shift down and right, until it accepts one.
fn try_every_placement(puzzle: &Puzzle, mut opens: impl FnMut(&Grid, isize, isize) -> bool) -> Option<Placement> {
    // -M puts the key wholly outside, which is how a lock with no groove opens.
    let shifts = -(puzzle.key.size() as isize)..puzzle.lock.size() as isize;
    for turns in 0..4 {
        let key = puzzle.key.turned(turns);
        for down in shifts.clone() {
            if let Some(right) = shifts.clone().find(|&right| opens(&key, down, right)) {
                return Some(Placement { turns, down, right });
            }
        }
    }
    None
}
