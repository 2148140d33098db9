//! The product of two matrices.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12949,
    title: "행렬의 곱셈",
    level: 2,
    set: "연습문제",
    signature: "int[][] solution(int[][] arr1, int[][] arr2)",
    constraints: r#"
        let = { K = "2..100", W = "2..100" }
        arr1 = { len = "2..100", each = { len = "K", each = "-10..20" } }
        arr2 = { len = "K", each = { len = "W", each = "-10..20" } }
    "#,
    samples: r#"
        [[1,4],[3,2],[4,1]], [[3,3],[3,3]] -> [[15,15],[15,15],[15,15]]
        [[2,3,2],[4,2,4],[3,1,4]], [[5,4,3],[2,4,1],[3,1,1]] -> [[22,22,11],[36,28,18],[29,20,14]]
    "#,
    edges: r#"
        result-is-wider: [[1,2],[3,4]], [[1,2,3],[4,5,6]]
        result-is-narrower: [[1,2,3],[4,5,6]], [[1,2],[3,4],[5,6]]
        three-different-sizes: [[1,2,3],[4,5,6]], [[1,0,0,2],[0,1,0,3],[0,0,1,4]]
        negatives-and-zeros: [[-10,0],[0,0]], [[20,-10],[0,1]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let [height, inner, width] = [(); 3].map(|()| random.count(2..=2 + size / 3));
                let mut matrix = |height, width| random.grid(height, width, |random| random.value(-10..=20));
                (matrix(height, inner), matrix(inner, width))
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Each row times each column.
fn solve(arr1: Vec<Vec<i64>>, arr2: Vec<Vec<i64>>) -> Vec<Vec<i64>> {
    let product = |row: &[i64], column: usize| row.iter().zip(&arr2).map(|(left, right)| left * right[column]).sum();
    arr1.iter().map(|row| (0..arr2[0].len()).map(|column| product(row, column)).collect()).collect()
}

#[test]
fn is_proved() {
    fn product(arr1: &[Vec<i64>], arr2: &[Vec<i64>], inner: usize, width: usize) -> Vec<Vec<i64>> {
        let cell = |row: &[i64], column: usize| (0..inner).map(|at| row[at] * arr2[at][column]).sum();
        arr1.iter().map(|row| (0..width).map(|column| cell(row, column)).collect()).collect()
    }
    prove(&ENTRY, solve)
        .wrong("takes-the-width-of-the-first", |arr1, arr2| product(&arr1, &arr2, arr2.len(), arr1[0].len()))
        .wrong("sums-over-the-width-of-the-second", |arr1, arr2| product(&arr1, &arr2, arr2[0].len(), arr2[0].len()))
        .holds();
}
