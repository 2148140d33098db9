//! The most requests that a budget pays in full.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12982,
    title: "예산",
    level: 1,
    set: "Summer/Winter Coding(~2018)",
    signature: "int solution(int[] d, int budget)",
    constraints: r#"
        d = { len = "1..100", each = "1..100000" }
        budget = "1..10000000"
    "#,
    samples: r#"
        [1,3,2,5,4], 9 -> 3
        [2,2,3,3], 10 -> 4
    "#,
    edges: r#"
        nothing-is-affordable: [2], 1
        exactly-the-budget: [3,1,2], 3
        money-is-left-over: [1,2], 10
        sorted-as-numbers: [10,9,2], 11
    "#,
    code: Some(|| Code::new(solve).generate(generate).done()),
    ..Entry::USUAL
};

/// Pays the smallest requests first.
fn solve(d: Vec<i64>, mut budget: i64) -> usize {
    let pay = |request: &i64| {
        budget -= request;
        budget >= 0
    };
    sorted(d).into_iter().take_while(pay).count()
}

/// A budget near the cost of the few smallest requests.
fn generate(random: &mut Random, size: usize) -> (Vec<i64>, i64) {
    let d = random.values(size, 1..=100_000);
    let cost: i64 = sorted(d.clone())[..random.count(1..=size)].iter().sum();
    (d, cost + random.int(-1..=2))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|d, budget| {
            let is_affordable = |chosen: &Vec<i64>| chosen.iter().sum::<i64>() <= budget;
            (d.len() <= 7).then(|| subsets(&d).filter(is_affordable).map(|chosen| chosen.len()).max())?
        })
        .wrong("expects-the-money-to-run-out", |d, mut budget| {
            let (d, mut paid) = (sorted(d), 0);
            while budget > 0 {
                budget -= d[paid];
                paid += 1;
            }
            paid - usize::from(budget < 0)
        })
        .holds();
}
