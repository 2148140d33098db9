//! A naive oracle that shares no code with the solver.

use solver::{Placement, Puzzle, Strategy};

pub type Cells = Vec<Vec<u8>>;

/// The positions of the cells that hold `value`, in reading order.
pub fn positions(grid: &Cells, value: u8) -> impl Iterator<Item = (isize, isize)> {
    (0..).zip(grid).flat_map(move |(row, cells)| {
        (0..).zip(cells).filter_map(move |(column, &cell)| (cell == value).then_some((row, column)))
    })
}

/// The cells of the lock that the placed key's bumps land on.
pub fn landings(key: &Cells, lock_size: usize, at: Placement) -> impl Iterator<Item = (isize, isize)> {
    let last = key.len() as isize - 1;
    let inside = 0..lock_size as isize;
    positions(key, 1)
        .map(move |bump| (0..at.turns).fold(bump, |(row, column), _| (column, last - row)))
        .map(move |(row, column)| (row + at.down, column + at.right))
        .filter(move |(row, column)| inside.contains(row) && inside.contains(column))
}

/// The rule itself: inside the lock, the key's bumps are exactly the grooves.
pub fn opens(key: &Cells, lock: &Cells, placement: Placement) -> bool {
    let landed = || landings(key, lock.len(), placement);
    landed().all(|(row, column)| lock[row as usize][column as usize] == 0)
        && landed().count() == positions(lock, 0).count()
}

/// Every turn and shift, out to those that put the key wholly outside on each side.
pub fn placements(key: &Cells, lock: &Cells) -> impl Iterator<Item = Placement> + use<> {
    let (first, last) = (-(key.len() as isize), lock.len() as isize);
    (0..4).flat_map(move |turns| {
        (first..=last).flat_map(move |down| (first..=last).map(move |right| Placement { turns, down, right }))
    })
}

pub fn oracle(key: &Cells, lock: &Cells) -> bool {
    placements(key, lock).any(|placement| opens(key, lock, placement))
}

/// Holds each strategy to `expected`, and each placement it returns to the rule.
pub fn assert_strategies_answer(key: &Cells, lock: &Cells, expected: bool) {
    let puzzle = Puzzle::new(key, lock).unwrap();
    for strategy in Strategy::ALL {
        let found = strategy.solve(&puzzle);
        assert!(
            found.is_some() == expected && found.is_none_or(|placement| opens(key, lock, placement)),
            "{strategy:?} gave {found:?}, expected {expected}, for {key:?} {lock:?}"
        );
    }
}
