//! A slice of a flattened square whose cells hold the larger of their row and column.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 87390,
    title: "n^2 배열 자르기",
    level: 2,
    set: "월간 코드 챌린지 시즌3",
    signature: "int[] solution(int n, long left, long right)",
    constraints: r#"
        n = "1..10^7"
        left = "0..n * n - 1"
        right = "left..min(n * n - 1, left + 99999)"
    "#,
    samples: r#"
        3, 2, 5 -> [3,2,2,3]
        4, 7, 14 -> [4,3,3,3,4,4,4,4]
    "#,
    edges: r#"
        one-cell: 1, 0, 0
        within-one-row: 4, 5, 6
        whole-square: 3, 0, 8
        ends-at-the-start-of-a-row: 3, 2, 3
        index-overflows-an-int: 100000, 4999999998, 5000000001
    "#,
    needs: "O(right - left)",
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("middle-of-the-largest-square", 10_000_000, |_, n| {
                let middle = n as i64 * n as i64 / 2;
                (n as i64, middle - 50_000, middle + 49_999)
            })
            .worst("many-rows", 1000, |_, n| (n as i64, (n * n - n * n / 10) as i64, (n * n - 1) as i64))
            .done()
    }),
    ..Entry::USUAL
};

/// Works out each cell from its index.
fn solve(n: i64, left: i64, right: i64) -> Vec<i64> {
    (left..=right).map(|at| (at / n).max(at % n) + 1).collect()
}

/// A solution may build whole rows, so a square that overflows 32 bits is rare.
fn generate(random: &mut Random, size: usize) -> (i64, i64, i64) {
    let n = if size > 30 { random.int(50_000..=100_000) } else { random.int(1..=size as i64 + 2) };
    let left = random.int(0..=n * n - 1);
    (n, left, random.int(left..=(left + 4 * size as i64).min(n * n - 1)))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|n, left, right| {
            let n = Some(n as usize).filter(|n| *n <= 15)?;
            let mut square = vec![vec![0; n]; n];
            (1..=n).rev().for_each(|i| square[..i].iter_mut().for_each(|row| row[..i].fill(i as i64)));
            Some(square.concat()[left as usize..=right as usize].into())
        })
        .wrong("casts-the-index-to-an-int", |n, left, right| solve(n, (left as i32).into(), (right as i32).into()))
        .wrong("expects-two-rows-or-more", |n, left, right| {
            let (first_end, last_start) = (left - left % n + n, right - right % n);
            [solve(n, left, first_end - 1), solve(n, first_end, last_start - 1), solve(n, last_start, right)].concat()
        })
        .holds();
}
