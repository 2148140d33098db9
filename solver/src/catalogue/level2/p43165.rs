//! How many choices of signs make a list add up to a target.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 43165,
    title: "타겟 넘버",
    level: 2,
    set: "깊이/너비 우선 탐색(DFS/BFS)",
    signature: "int solution(int[] numbers, int target)",
    constraints: r#"
        numbers = { len = "2..20", each = "1..50" }
        target = "1..1000"
    "#,
    samples: r#"
        [1,1,1,1,1], 3 -> 5
        [4,1,2,1], 4 -> 2
    "#,
    edges: r#"
        all-added: [1,1], 2
        first-is-subtracted: [1,3], 2
        target-has-the-wrong-parity: [1,1], 1
        target-is-above-the-sum: [1,1], 1000
        target-is-met-too-early: [1,2,7], 3
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("most-numbers", 20, |random, count| (random.list(count, |random| 2 * random.int(1..=25)), 10))
            .worst("largest-sum", 20, |_, count| (vec![50; count], 50 * count as i64))
            .done()
    }),
    ..Entry::USUAL
};

/// Counts the ways to each sum, one number at a time.
fn solve(numbers: Vec<i64>, target: i64) -> i64 {
    let mut ways = BTreeMap::from([(0, 1)]);
    for number in numbers {
        for (sum, count) in std::mem::take(&mut ways) {
            *ways.entry(sum + number).or_default() += count;
            *ways.entry(sum - number).or_default() += count;
        }
    }
    ways.get(&target).copied().unwrap_or(0)
}

/// The target can nearly always be made.
fn generate(random: &mut Random, size: usize) -> (Vec<i64>, i64) {
    let numbers = random.values(size.min(10) + 1, 1..=50);
    let sum: i64 = numbers.iter().map(|number| number * random.pick(&[-1, 1])).sum();
    (numbers, sum.abs().max(1) + i64::from(random.one_in(8)))
}

#[test]
fn is_proved() {
    fn adding_up_to(numbers: &[i64], sum: i64) -> Vec<Vec<i64>> {
        subsets(numbers).filter(|chosen| chosen.iter().sum::<i64>() == sum).collect()
    }
    prove(&ENTRY, solve)
        .brute_force(|numbers, target| {
            let total: i64 = numbers.iter().sum();
            let is_way = |subtracted: &Vec<i64>| total - 2 * subtracted.iter().sum::<i64>() == target;
            (numbers.len() <= 8).then(|| subsets(&numbers).filter(is_way).count() as i64)
        })
        .wrong("halves-an-odd-difference", |numbers, target| {
            adding_up_to(&numbers, (numbers.iter().sum::<i64>() - target) / 2).len() as i64
        })
        .wrong("always-subtracts-something", |numbers, target| {
            let ways = adding_up_to(
                &Vec::from_iter(numbers.iter().map(|number| 2 * number)),
                numbers.iter().sum::<i64>() - target,
            );
            ways.iter().filter(|subtracted| !subtracted.is_empty()).count() as i64
        })
        .holds();
}
