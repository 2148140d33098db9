//! The number of ways to place `n` queens on a square board with none attacking another.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12952,
    title: "N-Queen",
    level: 2,
    set: "연습문제",
    signature: "int solution(int n)",
    constraints: r#"n = "1..12""#,
    samples: r#"
        4 -> 2
    "#,
    edges: r#"
        one-square: 1
        no-way-on-two: 2
        no-way-on-three: 3
        queen-in-the-middle-column: 5
        chessboard: 8
        larger-odd-board: 9
        larger-even-board: 10
    "#,
    needs: "O(n!)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| (random.count(1..=(size + 1).min(7)),))
            .worst("largest-board", 12, |_, n| (n,))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(n: usize) -> usize {
    placements((1 << n) - 1, 0, 0)
}

/// Backtracks row by row, over masks of the free columns and of those that either diagonal attacks.
fn placements(columns: u32, leftward: u32, rightward: u32) -> usize {
    let (mut safe, mut count) = (columns & !(leftward | rightward), usize::from(columns == 0));
    while safe != 0 {
        let queen = 1 << safe.trailing_zeros();
        safe ^= queen;
        count += placements(columns ^ queen, (leftward | queen) << 1, (rightward | queen) >> 1);
    }
    count
}

#[test]
fn is_proved() {
    /// The column in each row, where no queens within `reach` rows share a diagonal.
    fn boards(n: usize, reach: usize) -> Vec<Vec<usize>> {
        let is_safe = |columns: &Vec<usize>| {
            (0..n).all(|row| (1..=reach.min(row)).all(|up| columns[row].abs_diff(columns[row - up]) != up))
        };
        permutations(&Vec::from_iter(0..n)).into_iter().filter(is_safe).collect()
    }
    prove(&ENTRY, solve)
        .brute_force(|n| (n <= 5).then(|| boards(n, n).len()))
        .wrong("checks-only-the-row-above", |n| if n <= 7 { boards(n, 1).len() } else { solve(n) })
        .wrong("mirrors-and-forgets-the-middle-column", |n| {
            let starting_at = |queen: u32| placements(((1 << n) - 1) ^ queen, queen << 1, queen >> 1);
            2 * (0..n / 2).map(|column| starting_at(1 << column)).sum::<usize>()
        })
        .holds();
}
