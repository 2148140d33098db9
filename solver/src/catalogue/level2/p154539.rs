//! For each element of an array, the nearest greater one after it.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 154539,
    title: "뒤에 있는 큰 수 찾기",
    level: 2,
    set: "연습문제",
    signature: "int[] solution(int[] numbers)",
    constraints: r#"
        numbers = { len = "4..1000000", each = "1..1000000" }
    "#,
    samples: r#"
        [2,3,3,5] -> [3,5,5,-1]
        [9,1,5,3,6,2] -> [-1,5,6,6,-1,-1]
    "#,
    edges: r#"
        all-equal: [1,1,1,1]
        descending: [4,3,2,1]
        equal-numbers-with-other-answers: [1,2,1,3]
        greater-one-is-far-away: [4,1,2,3,5]
        greatest-number: [999999,1000000,1000000,1]
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| (random.values(size + 3, 1..=1_000_000),))
            .worst("descending-until-the-last", 1_000_000, |_, length| {
                ((1..length as i64).rev().chain([1_000_000]).collect(),)
            })
            .worst("one-long-plateau", 1_000_000, |_, length| (vec![1; length],))
            .done()
    }),
    ..Entry::USUAL
};

/// A stack holds the places that still wait for a greater number.
fn solve(numbers: Vec<i64>) -> Vec<i64> {
    let (mut greater, mut waiting) = (vec![-1; numbers.len()], Vec::new());
    for (at, &number) in numbers.iter().enumerate() {
        while let Some(earlier) = waiting.pop_if(|earlier: &mut usize| numbers[*earlier] < number) {
            greater[earlier] = number;
        }
        waiting.push(at);
    }
    greater
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|numbers| {
            let greater = |at: usize| *numbers[at..].iter().find(|later| **later > numbers[at]).unwrap_or(&-1);
            (numbers.len() <= 200).then(|| (0..numbers.len()).map(greater).collect())
        })
        .wrong("keeps-answers-by-value", |numbers| {
            let answers: HashMap<_, _> = numbers.iter().zip(solve(numbers.clone())).collect();
            numbers.iter().map(|number| answers[number]).collect()
        })
        .wrong("looks-only-at-the-neighbour-and-its-answer", |numbers| {
            let mut greater = vec![-1; numbers.len()];
            for at in (0..numbers.len() - 1).rev() {
                greater[at] =
                    [numbers[at + 1], greater[at + 1]].into_iter().find(|later| *later > numbers[at]).unwrap_or(-1);
            }
            greater
        })
        .holds();
}
