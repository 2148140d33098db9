//! An answer in words and as a picture.

use crate::grid::{BUMP, GROOVE};
use crate::{Placement, Puzzle};

const LEGEND: &str = "# lock bump   @ key bump in a groove   o key bump outside   . key groove outside";

/// Describes what [`Strategy::solve`](crate::Strategy::solve) returned for
/// `puzzle`, drawing the key on the lock when it opens it.
pub fn explain(puzzle: &Puzzle, opening: Option<Placement>) -> String {
    let Some(placement) = opening else {
        return "No turn and shift fills every groove without meeting a bump.".to_owned();
    };
    format!(
        "Turn the key {}° clockwise, then shift it {} and {}.\n\n{}\n\n{LEGEND}",
        90 * u32::from(placement.turns),
        shift(placement.down, "up", "down"),
        shift(placement.right, "left", "right"),
        draw(puzzle, placement),
    )
}

fn shift(cells: isize, backward: &str, forward: &str) -> String {
    let direction = if cells < 0 { backward } else { forward };
    format!("{} {direction}", cells.abs())
}

fn draw(puzzle: &Puzzle, Placement { turns, down, right }: Placement) -> String {
    let (key, lock) = (puzzle.key.turned(turns), &puzzle.lock);
    let span = |shift: isize| shift.min(0)..(shift + key.size() as isize).max(lock.size() as isize);
    let line = |row| {
        let symbols: Vec<_> =
            span(right).map(|column| symbol(lock.get(row, column), key.get(row - down, column - right))).collect();
        symbols.join(" ").trim_end().to_owned()
    };
    span(down).map(line).collect::<Vec<_>>().join("\n")
}

fn symbol(lock: Option<u8>, key: Option<u8>) -> &'static str {
    match (lock, key) {
        (Some(GROOVE), _) => "@",
        (Some(_), _) => "#",
        (None, Some(BUMP)) => "o",
        (None, Some(_)) => ".",
        (None, None) => " ",
    }
}
