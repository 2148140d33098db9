//! The dot product of two vectors.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 70128,
    title: "내적",
    level: 1,
    set: "월간 코드 챌린지 시즌1",
    signature: "int solution(int[] a, int[] b)",
    constraints: r#"
        a = { len = "1..1000", each = "-1000..1000" }
        b = { len = "len(a)", each = "-1000..1000" }
    "#,
    samples: r#"
        [1,2,3,4], [-3,-1,0,2] -> 3
        [-1,0,1], [1,0,-1] -> -2
    "#,
    edges: r#"
        one-element: [-1000], [1000]
        repeated-values: [1,1], [2,3]
    "#,
    code: Some(|| Code::new(solve).done()),
    ..Entry::USUAL
};

fn solve(a: Vec<i64>, b: Vec<i64>) -> i64 {
    a.iter().zip(b).map(|(left, right)| left * right).sum()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("finds-the-index-by-value", |a, b| {
            a.iter().map(|value| value * b[a.iter().position(|other| other == value).unwrap()]).sum()
        })
        .holds();
}
