//! How many triples of a list sum to zero.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 131705,
    title: "삼총사",
    level: 1,
    set: "연습문제",
    signature: "int solution(int[] number)",
    constraints: r#"number = { len = "3..13", each = "-1000..1000" }"#,
    samples: r#"
        [-2,3,0,2,-5] -> 2
        [-3,-2,-1,0,1,2,3] -> 5
        [-1,1,-1,1] -> 0
    "#,
    edges: r#"
        three-zeros: [0,0,0]
        equal-numbers-count-apart: [1,1,1,-2]
        no-student-twice: [1,-2,5]
        all-zeros: [0,0,0,0,0,0,0,0,0,0,0,0,0]
        extremes: [-1000,1000,0,1000]
    "#,
    code: Some(|| Code::new(solve).generate(|random, size| (random.values((size + 2).min(13), -1000..=1000),)).done()),
    ..Entry::USUAL
};

fn solve(numbers: Vec<i64>) -> usize {
    triples(&numbers).len()
}

fn triples(numbers: &[i64]) -> Vec<[i64; 3]> {
    let places = (0..numbers.len()).flat_map(|k| (0..k).flat_map(move |j| (0..j).map(move |i| [i, j, k])));
    places.map(|places| places.map(|at| numbers[at])).filter(|triple| triple.iter().sum::<i64>() == 0).collect()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve).wrong("keeps-triples-in-a-set", |numbers| tally(triples(&sorted(numbers))).len()).holds();
}
