//! The least number moved by each clockwise turn of a rectangle's border.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 77485,
    title: "행렬 테두리 회전하기",
    level: 2,
    set: "2021 Dev-Matching: 웹 백엔드 개발자(상반기)",
    signature: "int[] solution(int rows, int columns, int[][] queries)",
    constraints: r#"
        rows = "2..100"
        columns = "2..100"
        queries = { len = "1..10000", each = { cols = ["x1: 1..rows - 1", "y1: 1..columns - 1", "x2: x1 + 1..rows", "y2: y1 + 1..columns"] } }
    "#,
    samples: r#"
        6, 6, [[2,2,5,4],[3,3,6,6],[5,1,6,3]] -> [8,10,25]
        3, 3, [[1,1,2,2],[1,2,2,3],[2,1,3,2],[2,2,3,3]] -> [1,1,5,3]
        100, 97, [[1,1,100,97]] -> [1]
    "#,
    edges: r#"
        smallest-matrix: 2, 2, [[1,1,2,2]]
        taller-than-wide: 3, 2, [[2,1,3,2]]
        wider-than-tall: 3, 5, [[2,4,3,5]]
        least-visits-every-corner: 2, 2, [[1,1,2,2],[1,1,2,2],[1,1,2,2],[1,1,2,2]]
        least-is-inside-the-border: 3, 3, [[1,1,2,2],[1,1,2,2],[1,1,3,3]]
        greatest-numbers: 100, 100, [[99,99,100,100]]
    "#,
    needs: "O(queries × (rows + columns))",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let [rows, columns] = [(); 2].map(|()| random.count(2..=3 + size / 3));
                (rows, columns, queries(random, rows, columns, size))
            })
            .worst("many-turns", 10_000, |random, count| (100, 100, queries(random, 100, 100, count)))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(rows: usize, columns: usize, queries: Vec<[usize; 4]>) -> Vec<usize> {
    let mut matrix = numbered(rows, columns, columns);
    queries.into_iter().map(|query| turn(&mut matrix, query)).collect()
}

/// Each row starts `step` after the one above.
fn numbered(rows: usize, columns: usize, step: usize) -> Vec<Vec<usize>> {
    (0..rows).map(|row| (1..=columns).map(|column| row * step + column).collect()).collect()
}

/// Carries each number on to the next cell of the border, and gives the least.
fn turn(matrix: &mut [Vec<usize>], query: [usize; 4]) -> usize {
    let [top, left, bottom, right] = query.map(|line| line - 1);
    let border = (left..right)
        .map(|column| (top, column))
        .chain((top..bottom).map(|row| (row, right)))
        .chain((left + 1..=right).rev().map(|column| (bottom, column)))
        .chain((top + 1..=bottom).rev().map(|row| (row, left)));
    let (mut carried, mut least) = (matrix[top + 1][left], usize::MAX);
    for (row, column) in border {
        std::mem::swap(&mut matrix[row][column], &mut carried);
        least = least.min(carried);
    }
    least
}

fn queries(random: &mut Random, rows: usize, columns: usize, count: usize) -> Vec<[usize; 4]> {
    random.list(count, |random| {
        let (top, left) = (random.count(1..=rows - 1), random.count(1..=columns - 1));
        [top, left, random.count(top + 1..=rows), random.count(left + 1..=columns)]
    })
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("numbers-by-the-row-count", |rows, columns, queries| {
            let mut matrix = numbered(rows, columns, rows);
            queries.into_iter().map(|query| turn(&mut matrix, query)).collect()
        })
        .wrong("counts-the-inside-too", |rows, columns, queries| {
            let mut matrix = numbered(rows, columns, columns);
            let least = |query @ [top, left, bottom, right]: [usize; 4]| {
                turn(&mut matrix, query);
                *matrix[top - 1..bottom].iter().flat_map(|row| &row[left - 1..right]).min().unwrap()
            };
            queries.into_iter().map(least).collect()
        })
        .holds();
}
