//! For each query, the k-th least number of a slice.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 42748,
    title: "K번째수",
    level: 1,
    set: "정렬",
    signature: "int[] solution(int[] array, int[][] commands)",
    constraints: r#"
        array = { len = "1..100", each = "1..100" }
        commands = { len = "1..50", each = { cols = ["i: 1..len(array)", "j: i..len(array)", "k: 1..j - i + 1"] } }
    "#,
    samples: r#"
        [1,5,2,6,3,7,4], [[2,5,3],[4,4,1],[1,7,3]] -> [5,6,3]
    "#,
    edges: r#"
        one-number: [1], [[1,1,1]]
        numbers-of-other-lengths: [10,2], [[1,2,1]]
        equal-numbers: [1,1,2], [[1,3,2]]
        earlier-command-leaves-the-array-alone: [2,1], [[1,2,1],[1,1,1]]
    "#,
    code: Some(|| Code::new(solve).done()),
    ..Entry::USUAL
};

fn solve(array: Vec<i64>, commands: Vec<[usize; 3]>) -> Vec<i64> {
    commands.into_iter().map(|[i, j, k]| *sorted(&array[i - 1..j])[k - 1]).collect()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("sorts-as-text", |array, commands| {
            commands
                .into_iter()
                .map(|[i, j, k]| number(&sorted(array[i - 1..j].iter().map(i64::to_string))[k - 1]))
                .collect()
        })
        .holds();
}
