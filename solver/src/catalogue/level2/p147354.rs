//! The XOR of sums of remainders over some rows of a sorted table.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 147354,
    title: "테이블 해시 함수",
    level: 2,
    set: "연습문제",
    signature: "int solution(int[][] data, int col, int row_begin, int row_end)",
    constraints: r#"
        let = { W = "1..500" }
        data = { len = "1..2500", each = { len = "W", each = "1..10^6" } }
        col = "1..W"
        row_begin = "1..len(data)"
        row_end = "row_begin..len(data)"
    "#,
    samples: r#"
        [[2,2,6],[1,5,10],[4,2,9],[3,8,3]], 2, 2, 3 -> 4
    "#,
    edges: r#"
        one-cell: [[1]], 1, 1, 1
        one-row-in-the-range: [[1,1],[2,2],[4,4]], 2, 3, 3
        sorted-by-the-key-itself: [[3,1],[2,2],[1,4]], 1, 1, 3
        ties-go-by-descending-key: [[2,5],[3,5],[1,5]], 2, 2, 3
        equal-sums-cancel: [[1,1],[2,3],[3,4]], 2, 2, 3
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("the-first-column-is-a-key", |data, _, _, _| all_differ(data.iter().map(|row| row[0])))
            .generate(generate)
            .worst("largest-table", 2500, |random, rows| (table(random, rows, 500), 500, 1, rows))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(mut data: Vec<Vec<usize>>, col: usize, row_begin: usize, row_end: usize) -> usize {
    data.sort_by_key(|row| (row[col - 1], Reverse(row[0])));
    (row_begin..=row_end).fold(0, |hash, i| hash ^ remainders(&data, i))
}

/// Of row `i`, counted from 1.
fn remainders(data: &[Vec<usize>], i: usize) -> usize {
    data[i - 1].iter().map(|value| value % i).sum()
}

fn table(random: &mut Random, rows: usize, width: usize) -> Vec<Vec<usize>> {
    let most = random.pick(&[2 * rows, 1_000_000]);
    let row = |key: usize, random: &mut Random| {
        [vec![key], random.list(width - 1, |random| random.value(1..=1_000_000) as usize)].concat()
    };
    random.distinct(rows, |random| random.count(1..=most)).into_iter().map(|key| row(key, random)).collect()
}

fn generate(random: &mut Random, size: usize) -> (Vec<Vec<usize>>, usize, usize, usize) {
    let width = random.count(1..=(size + 1).min(5));
    let data = table(random, size + 1, width);
    let ends = sorted(random.list(2, |random| random.count(1..=data.len())));
    (data, random.count(1..=width), ends[0], ends[1])
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("xors-only-the-two-ends", |data, col, row_begin, row_end| {
            solve(data.clone(), col, row_begin, row_begin) ^ solve(data, col, row_end, row_end)
        })
        .wrong("adds-the-sums", |data, col, row_begin, row_end| {
            (row_begin..=row_end).map(|i| solve(data.clone(), col, i, i)).sum()
        })
        .wrong("breaks-ties-by-the-last-column", |mut data, col, row_begin, row_end| {
            data.sort_by_key(|row| (row[col - 1], Reverse(row.last().copied())));
            (row_begin..=row_end).fold(0, |hash, i| hash ^ remainders(&data, i))
        })
        .holds();
}
