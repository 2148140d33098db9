//! Rectangular grids.

/// A row and a column.
pub type Cell = (usize, usize);

/// Up, right, down and left: each is a quarter turn clockwise from the one before.
pub const DIRECTIONS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// `None` off the grid.
pub fn moved<T>(grid: &[Vec<T>], (row, column): Cell, (down, right): (isize, isize)) -> Option<Cell> {
    let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
    grid.get(row)?.get(column).map(|_| (row, column))
}

/// The cells that share a side with `cell`.
pub fn neighbours<T>(grid: &[Vec<T>], cell: Cell) -> impl Iterator<Item = Cell> + use<T> {
    DIRECTIONS.map(|direction| moved(grid, cell, direction)).into_iter().flatten()
}

/// In reading order.
pub fn cells<T>(grid: &[Vec<T>]) -> impl Iterator<Item = Cell> + use<T> {
    let width = grid.first().map_or(0, Vec::len);
    (0..grid.len()).flat_map(move |row| (0..width).map(move |column| (row, column)))
}

pub fn letter_grid(rows: &[String]) -> Vec<Vec<char>> {
    rows.iter().map(|row| row.chars().collect()).collect()
}

pub fn text_rows(grid: Vec<Vec<char>>) -> Vec<String> {
    grid.into_iter().map(String::from_iter).collect()
}
