//! A square of grooves and bumps.

use crate::InputError;

const MIN_SIZE: usize = 3;
pub const MAX_SIZE: usize = 20;

pub const GROOVE: u8 = 0;
pub const BUMP: u8 = 1;

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    size: usize,
    cells: [[u8; MAX_SIZE]; MAX_SIZE],
}

impl Grid {
    /// Checks the shape and the cells; errors call the grid `name`.
    pub fn new(name: &str, rows: &[Vec<u8>]) -> Result<Self, InputError> {
        let size = rows.len();
        if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            let reason = format!("expected {MIN_SIZE} to {MAX_SIZE} rows, got {size}");
            return Err(InputError::new(name, reason));
        }
        let mut cells = [[GROOVE; MAX_SIZE]; MAX_SIZE];
        for (row, values) in rows.iter().enumerate() {
            if values.len() != size {
                let length = values.len();
                let reason = format!("expected {size} cells, as there are {size} rows, got {length}");
                return Err(InputError::new(format!("{name}[{row}]"), reason));
            }
            if let Some(column) = values.iter().position(|&cell| cell > BUMP) {
                let reason = format!("expected 0 or 1, got {}", values[column]);
                return Err(InputError::new(format!("{name}[{row}][{column}]"), reason));
            }
            cells[row][..size].copy_from_slice(values);
        }
        Ok(Self { size, cells })
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells[..self.size].iter().map(|row| &row[..self.size])
    }

    /// The cell at a position, or `None` off the grid.
    pub fn get(&self, row: isize, column: isize) -> Option<u8> {
        let inside = 0..self.size as isize;
        (inside.contains(&row) && inside.contains(&column)).then(|| self.cells[row as usize][column as usize])
    }

    /// The grid after that many clockwise quarter turns.
    pub fn turned(&self, turns: u8) -> Self {
        (0..turns).fold(*self, |grid, _| grid.turned_once())
    }

    fn turned_once(&self) -> Self {
        let mut turned = *self;
        for (row, cells) in self.rows().enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                turned.cells[column][self.size - 1 - row] = cell;
            }
        }
        turned
    }
}
