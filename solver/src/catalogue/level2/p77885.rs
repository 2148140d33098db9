//! For each number, the next greater one that differs from it in at most two bits.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 77885,
    title: "2개 이하로 다른 비트",
    level: 2,
    set: "월간 코드 챌린지 시즌2",
    signature: "long[] solution(long[] numbers)",
    constraints: r#"
        numbers = { len = "1..100000", each = "0..10^15" }
    "#,
    samples: r#"
        [2,7] -> [3,11]
    "#,
    edges: r#"
        zero: [0]
        one: [1]
        odd-with-a-zero-inside: [5,11,19]
        ones-fill-32-bits: [2147483647,4294967295]
        long-run-of-ones: [562949953421311]
        greatest-numbers: [999999999999999,1000000000000000]
    "#,
    needs: "O(n log x)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let bits = random.pick(&[3, 5, 10, 49]);
                (random.list(size, |random| ending_in_ones(random, bits)),)
            })
            .worst("long-runs-of-ones", 100_000, |random, count| {
                (random.list(count, |random| ending_in_ones(random, 49)),)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Sets the lowest zero, and clears the bit below it if there is one.
fn solve(numbers: Vec<i64>) -> Vec<i64> {
    numbers.into_iter().map(|x| x + (1 << x.trailing_ones().saturating_sub(1))).collect()
}

fn ending_in_ones(random: &mut Random, bits: i64) -> i64 {
    random.int(0..=(1 << bits) - 1) | ((1 << random.int(0..=bits)) - 1) >> random.int(0..=2)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|numbers| {
            let flips = || (0..52).flat_map(|high| (0..=high).map(move |low| 1 << high | 1 << low));
            let next = |x: &i64| flips().map(|flip: i64| x ^ flip).filter(|other| other > x).min();
            (numbers.len() <= 3).then(|| numbers.iter().map(next).collect())?
        })
        .wrong("takes-odd-numbers-for-all-ones", |numbers| {
            numbers.into_iter().map(|x| if x % 2 == 0 { x + 1 } else { x + (x + 1) / 2 }).collect()
        })
        .wrong("shifts-in-32-bits", |numbers| {
            numbers.into_iter().map(|x| x + i64::from(1i32.wrapping_shl(x.trailing_ones().saturating_sub(1)))).collect()
        })
        .holds();
}
