//! The multiples of a divisor among some numbers, in ascending order.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12910,
    title: "나누어 떨어지는 숫자 배열",
    level: 1,
    set: "연습문제",
    signature: "int[] solution(int[] arr, int divisor)",
    // The page gives no upper bounds.
    constraints: r#"
        arr = { len = "1..10000", distinct = true, each = "1..100000" }
        divisor = "1..100000"
    "#,
    samples: r#"
        [5,9,7,10], 5 -> [5,10]
        [2,36,1,3], 1 -> [1,2,3,36]
        [3,2,6], 10 -> [-1]
    "#,
    edges: r#"
        only-the-divisor: [1], 1
        no-multiple: [1], 2
        last-is-no-multiple: [4,2,3], 2
        numbers-of-other-lengths: [100,20,4], 2
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("descending-multiples", 2000, |_, count| ((1..=count as i64).rev().collect(), 1))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(arr: Vec<i64>, divisor: i64) -> Vec<i64> {
    let multiples = sorted(arr.into_iter().filter(|number| number % divisor == 0));
    if multiples.is_empty() { vec![-1] } else { multiples }
}

/// About half are multiples.
fn generate(random: &mut Random, size: usize) -> (Vec<i64>, i64) {
    let divisor = random.value(1..=300);
    (random.distinct(size, |random| random.value(1..=300) * random.pick(&[1, divisor])), divisor)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("gives-up-when-the-last-is-no-multiple", |arr, divisor| {
            if arr[arr.len() - 1] % divisor == 0 { solve(arr, divisor) } else { vec![-1] }
        })
        .holds();
}
