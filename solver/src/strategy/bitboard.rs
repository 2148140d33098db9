//! Compare whole rows as machine words.
//!
//! Some bump of the key must fill the lock's first groove, so a turn has at most
//! M² candidate shifts. The key must also span every groove, which rules out most
//! of those before a row is compared.

use std::ops::Range;

use crate::grid::{Grid, MAX_SIZE};
use crate::{Placement, Puzzle};

/// Bit `c` of word `r` stands for row `r`, column `c`.
type Rows = [u32; MAX_SIZE];

pub fn solve(puzzle: &Puzzle) -> Option<Placement> {
    let key_size = puzzle.key.size() as isize;
    let Some(grooves) = Grooves::of(&puzzle.lock) else {
        // Nothing to fill: lay the key beside the lock.
        return Some(Placement { turns: 0, down: 0, right: -key_size });
    };
    (0..4).find_map(|turns| {
        let key = bumps(&puzzle.key.turned(turns));
        let (down, right) = grooves.shift_that_fills(&key[..puzzle.key.size()])?;
        Some(Placement { turns, down, right })
    })
}

fn bumps(grid: &Grid) -> Rows {
    let mut words = [0; MAX_SIZE];
    for (word, cells) in words.iter_mut().zip(grid.rows()) {
        *word = cells.iter().rev().fold(0, |word, &cell| word << 1 | u32::from(cell));
    }
    words
}

/// A word with the bits of `columns` set; zero if the range is empty.
fn mask(columns: Range<isize>) -> u32 {
    let below = |column: isize| (1u32 << column.max(0)) - 1;
    below(columns.end) & !below(columns.start)
}

/// The lock's grooves and the smallest box that holds them.
struct Grooves {
    words: Rows,
    lock_size: isize,
    rows: Range<isize>,
    columns: Range<isize>,
    /// The column of the leftmost groove in the box's top row.
    first_column: isize,
}

impl Grooves {
    fn of(lock: &Grid) -> Option<Self> {
        let lock_size = lock.size() as isize;
        let mut words = bumps(lock);
        for word in &mut words[..lock.size()] {
            *word ^= mask(0..lock_size);
        }
        let top = words.iter().position(|&word| word != 0)?;
        let bottom = words.iter().rposition(|&word| word != 0)?;
        let any_row = words.iter().fold(0, |all, word| all | word);
        Some(Self {
            words,
            lock_size,
            rows: top as isize..bottom as isize + 1,
            columns: any_row.trailing_zeros() as isize..any_row.ilog2() as isize + 1,
            first_column: words[top].trailing_zeros() as isize,
        })
    }

    fn shift_that_fills(&self, key: &[u32]) -> Option<(isize, isize)> {
        let key_size = key.len() as isize;
        // Only from these cells of the key does it reach all four sides of the box.
        let last_row = key_size - self.rows.len() as isize;
        let reach_left = self.first_column - self.columns.start;
        let reach_right = self.columns.end - 1 - self.first_column;
        let usable_columns = mask(reach_left..key_size - reach_right);

        for (row, word) in (0..=last_row).zip(key) {
            let mut candidates = word & usable_columns;
            while candidates != 0 {
                let down = self.rows.start - row;
                let right = self.first_column - candidates.trailing_zeros() as isize;
                if self.are_matched_by(key, down, right) {
                    return Some((down, right));
                }
                candidates &= candidates - 1;
            }
        }
        None
    }

    /// Compares the rows under the key; the caller has seen to it that no other has a groove.
    fn are_matched_by(&self, key: &[u32], down: isize, right: isize) -> bool {
        let inside = mask(0..self.lock_size);
        let matches = |row: isize| {
            // Starting in the upper half makes one shift serve both directions.
            let shifted = (u64::from(key[(row - down) as usize]) << 32) >> (32 - right);
            shifted as u32 & inside == self.words[row as usize]
        };
        let end = (down + key.len() as isize).min(self.lock_size);
        // Rows with grooves go first: they are the likeliest to differ.
        (self.rows.start..end).all(matches) && (down.max(0)..self.rows.start).all(matches)
    }
}
