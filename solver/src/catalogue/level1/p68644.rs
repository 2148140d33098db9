//! Every sum of two of the numbers, once each and in ascending order.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 68644,
    title: "두 개 뽑아서 더하기",
    level: 1,
    set: "월간 코드 챌린지 시즌1",
    signature: "int[] solution(int[] numbers)",
    constraints: r#"
        numbers = { len = "2..100", each = "0..100" }
    "#,
    samples: r#"
        [2,1,3,4,1] -> [2,3,4,5,6,7]
        [5,0,2,7] -> [2,5,7,9,12]
    "#,
    edges: r#"
        two-zeros: [0,0]
        largest-sum: [100,100,100]
        sums-far-apart: [1,2,31,100]
    "#,
    code: Some(|| Code::new(solve).done()),
    ..Entry::USUAL
};

fn solve(numbers: Vec<i64>) -> Vec<i64> {
    let sums =
        numbers.iter().enumerate().flat_map(|(at, first)| numbers[..at].iter().map(move |second| first + second));
    tally(sums).into_keys().collect()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("trusts-the-order-of-a-hash-set", |numbers| {
            let mut sums = solve(numbers);
            sums.sort_by_key(|sum| sum % 16);
            sums
        })
        .holds();
}
