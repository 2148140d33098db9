//! The lock amid a margin wide enough to hold the key anywhere.

use crate::Puzzle;
use crate::grid::Grid;

/// Each cell counts the bumps on it.
#[derive(Clone)]
pub struct Board {
    margin: usize,
    lock_size: usize,
    width: usize,
    bumps: Vec<u8>,
}

impl Board {
    pub fn around_lock(puzzle: &Puzzle) -> Self {
        let (margin, lock_size) = (puzzle.key.size(), puzzle.lock.size());
        let width = lock_size + 2 * margin;
        let mut board = Self { margin, lock_size, width, bumps: vec![0; width * width] };
        board.add(&puzzle.lock, 0, 0);
        board
    }

    pub fn add(&mut self, grid: &Grid, down: isize, right: isize) {
        self.combine(grid, down, right, u8::wrapping_add);
    }

    pub fn subtract(&mut self, grid: &Grid, down: isize, right: isize) {
        self.combine(grid, down, right, u8::wrapping_sub);
    }

    /// Whether each cell of the lock has exactly one bump: 0 is an open groove, 2 a collision.
    pub fn is_open(&self) -> bool {
        (0..self.lock_size as isize).all(|row| {
            let counts = &self.bumps[self.index(row, 0)..][..self.lock_size];
            counts.iter().all(|&count| count == 1)
        })
    }

    fn combine(&mut self, grid: &Grid, down: isize, right: isize, apply: impl Fn(u8, u8) -> u8) {
        for (row, cells) in (down..).zip(grid.rows()) {
            let start = self.index(row, right);
            for (count, &cell) in self.bumps[start..].iter_mut().zip(cells) {
                *count = apply(*count, cell);
            }
        }
    }

    /// Rows and columns count from the lock's top left corner.
    fn index(&self, row: isize, column: isize) -> usize {
        self.margin.wrapping_add_signed(row) * self.width + self.margin.wrapping_add_signed(column)
    }
}
