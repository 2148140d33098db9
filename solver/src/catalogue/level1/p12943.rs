//! The Collatz steps down to 1, or -1 when they are more than 500.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12943,
    title: "콜라츠 추측",
    level: 1,
    set: "연습문제",
    signature: "int solution(int num)",
    constraints: r#"
        num = "1..7999999"
    "#,
    samples: r#"
        6 -> 8
        16 -> 4
        626331 -> -1
    "#,
    edges: r#"
        already-one: 1
        one-step: 2
        climbs-beyond-32-bits: 113383
        takes-499-steps: 1585403
        takes-500-steps: 3027113
        takes-501-steps: 1056935
        takes-502-steps: 2018075
    "#,
    // The site accepts solutions that stop a step early or late.
    code: Some(|| Code::new(solve).disputed(|num| matches!(steps(num), 500 | 501)).generate(generate).done()),
    ..Entry::USUAL
};

fn solve(num: i64) -> i64 {
    Some(steps(num)).filter(|steps| *steps <= 500).unwrap_or(-1)
}

fn steps(num: i64) -> i64 {
    std::iter::successors(Some(num), |number| Some(next(*number))).take_while(|number| *number != 1).count() as i64
}

fn next(number: i64) -> i64 {
    if number % 2 == 0 { number / 2 } else { 3 * number + 1 }
}

/// Few numbers come near the limit, so some that do are listed.
fn generate(random: &mut Random, _: usize) -> (i64,) {
    let near_the_limit = [2_270_335, 4_471_209, 1_585_403, 2_018_075, 704_623, 1_345_383];
    (if random.one_in(8) { random.pick(&near_the_limit) } else { random.value(1..=7_999_999) },)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("steps-before-looking", |num| Some(1 + steps(next(num))).filter(|steps| *steps <= 500).unwrap_or(-1))
        .holds();
}
