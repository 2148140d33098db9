//! A triangle numbered along an inward spiral, read row by row.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 68645,
    title: "삼각 달팽이",
    level: 2,
    set: "월간 코드 챌린지 시즌1",
    signature: "int[] solution(int n)",
    constraints: r#"n = "1..1000""#,
    samples: r#"
        4 -> [1,2,9,3,10,8,4,5,6,7]
        5 -> [1,2,12,3,13,11,4,14,15,10,5,6,7,8,9]
        6 -> [1,2,15,3,16,14,4,17,21,13,5,18,19,20,12,6,7,8,9,10,11]
    "#,
    edges: r#"
        one-cell: 1
        two-rows: 2
        nothing-inside-the-ring: 3
        third-ring: 7
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| (random.count(1..=(3 * size).min(60)),))
            .worst("tallest", 1000, |_, n| (n,))
            .done()
    }),
    ..Entry::USUAL
};

/// Walks down, right and back up in turn; each side is one shorter than the one before.
fn solve(n: usize) -> Vec<usize> {
    let mut numbers = vec![0; triangle(n)];
    let (mut row, mut column, mut count) = (0, 0, 0);
    for side in 0..n {
        for _ in side..n {
            (row, column) = match side % 3 {
                0 => (row + 1, column),
                1 => (row, column + 1),
                _ => (row - 1, column - 1),
            };
            count += 1;
            numbers[triangle(row - 1) + column] = count;
        }
    }
    numbers
}

fn triangle(rows: usize) -> usize {
    rows * (rows + 1) / 2
}

#[test]
fn is_proved() {
    /// Works out each cell from its ring. `outside` counts the cells around the ring with a given side.
    fn by_rings(n: usize, outside: impl Fn(usize) -> usize) -> Vec<usize> {
        let number = |row: usize, column: usize| {
            let ring = column.min(n - 1 - row).min(row - column);
            let (side, row, column) = (n - 3 * ring, row - 2 * ring, column - ring);
            outside(side) + if column == 0 || row == side - 1 { row + column + 1 } else { 3 * side - 2 - row }
        };
        (0..n).flat_map(|row| (0..=row).map(move |column| number(row, column))).collect()
    }
    prove(&ENTRY, solve)
        .brute_force(|n| (n <= 60).then(|| by_rings(n, |side| triangle(n) - triangle(side))))
        .wrong("counts-on-from-one-ring-only", |n| by_rings(n, |side| if side == n { 0 } else { 3 * (side + 2) }))
        .wrong("has-room-for-n-times-n-minus-one", |n| solve(n).into_iter().take(n * (n - 1)).collect())
        .holds();
}
