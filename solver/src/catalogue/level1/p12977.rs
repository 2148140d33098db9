//! How many choices of three numbers add up to a prime.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12977,
    title: "소수 만들기",
    level: 1,
    set: "Summer/Winter Coding(~2018)",
    signature: "int solution(int[] nums)",
    constraints: r#"
        nums = { len = "3..50", distinct = true, each = "1..1000" }
    "#,
    samples: r#"
        [1,2,3,4] -> 1
        [1,2,7,6,4] -> 4
    "#,
    edges: r#"
        least-sum: [1,2,3]
        sum-is-the-square-of-a-prime: [1,4,20]
        same-prime-twice: [1,2,3,4,5,6]
        largest-sums: [972,998,999,1000]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("largest-numbers", 50, |_, count| ((1..=1000).rev().take(count).collect(),))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(nums: Vec<i64>) -> usize {
    sums(&nums).into_iter().filter(|sum| is_prime(*sum)).count()
}

fn sums(nums: &[i64]) -> Vec<i64> {
    (0..nums.len()).flat_map(|i| (0..i).flat_map(move |j| (0..j).map(move |k| nums[i] + nums[j] + nums[k]))).collect()
}

fn generate(random: &mut Random, size: usize) -> (Vec<i64>,) {
    let greatest = random.pick(&[15, 60, 1000]);
    (random.distinct(size.min(10) + 2, |random| random.int(1..=greatest)),)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("counts-each-prime-once", |nums| tally(sums(&nums)).into_keys().filter(|sum| is_prime(*sum)).count())
        .holds();
}
