//! The fewest steps, each a power of ten up or down, from a number to zero.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 148653,
    title: "마법의 엘리베이터",
    level: 2,
    set: "연습문제",
    signature: "int solution(int storey)",
    constraints: r#"storey = "1..100000000""#,
    samples: r#"
        16 -> 6
        2554 -> 16
    "#,
    edges: r#"
        first-floor: 1
        five-alone: 5
        five-after-a-four: 45
        five-after-a-five: 555
        five-after-a-nine: 95
        carry-makes-a-five: 646
        carry-adds-a-digit: 999
        top-floor: 100000000
    "#,
    needs: "O(log n)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let digits = random.pick(&[DIGITS, "445556", "04559"]);
                (number(&random.word(digits, 1..=(size + 1).min(8))).max(1),)
            })
            .worst("all-fives", 8, |_, digits| (number(&"5".repeat(digits)),))
            .done()
    }),
    ..Entry::USUAL
};

/// Clears the last digit downwards or upwards, and takes the better.
fn solve(storey: i64) -> i64 {
    let (rest, digit) = (storey / 10, storey % 10);
    if storey <= 1 { storey } else { (digit + solve(rest)).min(10 - digit + solve(rest + 1)) }
}

#[test]
fn is_proved() {
    static STEPS: std::sync::LazyLock<HashMap<i64, i64>> = std::sync::LazyLock::new(|| {
        steps_from([0], |floor| {
            let near = [1, 10, 100, 1000, 10_000].into_iter().flat_map(move |step| [floor - step, floor + step]);
            near.filter(|floor| (0..=20_000).contains(floor))
        })
    });
    /// Goes up from a last digit above five, and from a five when the digit before it is at least `least`.
    fn greedy(storey: i64, least: i64) -> i64 {
        match (storey / 10, storey % 10) {
            (0, 0) => 0,
            (rest, digit) if digit > 5 || digit == 5 && rest % 10 >= least => 10 - digit + greedy(rest + 1, least),
            (rest, digit) => digit + greedy(rest, least),
        }
    }
    prove(&ENTRY, solve)
        .brute_force(|storey| (storey <= 10_000).then(|| STEPS[&storey]))
        .wrong("five-always-goes-down", |storey| greedy(storey, 10))
        .wrong("five-always-goes-up", |storey| greedy(storey, 0))
        .wrong("five-after-a-five-goes-down", |storey| greedy(storey, 6))
        .holds();
}
