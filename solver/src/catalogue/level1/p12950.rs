//! The sum of two matrices.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12950,
    title: "행렬의 덧셈",
    level: 1,
    set: "연습문제",
    signature: "int[][] solution(int[][] arr1, int[][] arr2)",
    // The page does not bound the values.
    constraints: r#"
        let = { H = "1..500", W = "1..500" }
        arr1 = { len = "H", each = { len = "W", each = "0..10000" } }
        arr2 = { len = "H", each = { len = "W", each = "0..10000" } }
    "#,
    samples: r#"
        [[1,2],[2,3]], [[3,4],[5,6]] -> [[4,6],[7,9]]
        [[1],[2]], [[3],[4]] -> [[4],[6]]
    "#,
    edges: r#"
        one-cell: [[1]], [[2]]
        wider-than-tall: [[1,2,3]], [[4,5,6]]
        equal-values-and-rows: [[1,1],[1,1]], [[1,2],[3,4]]
    "#,
    code: Some(|| Code::new(solve).done()),
    ..Entry::USUAL
};

fn solve(arr1: Vec<Vec<i64>>, arr2: Vec<Vec<i64>>) -> Vec<Vec<i64>> {
    arr1.iter()
        .zip(arr2)
        .map(|(first, second)| first.iter().zip(second).map(|(left, right)| left + right).collect())
        .collect()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("finds-the-row-by-its-values", |arr1, arr2| {
            let rows =
                arr1.iter().map(|row| arr2[arr1.iter().position(|other| other == row).unwrap()].clone()).collect();
            solve(arr1, rows)
        })
        .holds();
}
