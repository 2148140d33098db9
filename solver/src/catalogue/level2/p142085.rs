//! How many rounds of enemies an army outlasts, when k rounds of its choice cost nothing.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 142085,
    title: "디펜스 게임",
    level: 2,
    set: "연습문제",
    signature: "int solution(int n, int k, int[] enemy)",
    constraints: r#"
        n = "1..10^9"
        k = "1..500000"
        enemy = { len = "1..1000000", each = "1..1000000" }
    "#,
    samples: r#"
        7, 3, [4,2,4,5,3,3,1] -> 5
        2, 4, [3,3,3,3] -> 4
    "#,
    edges: r#"
        more-skills-than-rounds: 1, 2, [5]
        survives-every-round: 9, 1, [1,2,3]
        exactly-enough-soldiers: 2, 1, [2,3,1]
        skill-belongs-to-an-earlier-round: 4, 1, [4,1,1,1]
        largest-round-is-never-reached: 1, 1, [2,1,2,9]
        falls-in-the-last-round: 1, 1, [2,2]
    "#,
    needs: "O(n log n)",
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("many-small-rounds", 1_000_000, |random, count| {
                (400 * count as i64, count / 2, random.values(count, 1..=5000))
            })
            .worst("enemies-overflow-32-bits", 100_000, |random, count| {
                (1_000_000_000, count / 2, random.values(count, 900_000..=1_000_000))
            })
            .done()
    }),
    ..Entry::USUAL
};

/// A heap holds the `k` largest rounds so far, and soldiers pay for each one that drops out of it.
fn solve(mut n: i64, k: usize, enemy: Vec<i64>) -> usize {
    let mut free = BinaryHeap::new();
    let survives = |count: &i64| {
        free.push(Reverse(*count));
        if free.len() > k {
            n -= free.pop().map_or(0, |Reverse(least)| least);
        }
        n >= 0
    };
    enemy.into_iter().take_while(survives).count()
}

/// About as many soldiers as it takes to last until one of the rounds.
fn generate(random: &mut Random, size: usize) -> (i64, usize, Vec<i64>) {
    let (enemy, k) = (random.values(size + 1, 1..=1_000_000), random.count(1..=size.div_ceil(2)));
    let needed = soldiers(&enemy[..random.count(k..=size + 1)], k);
    ((needed + random.int(-1..=1)).max(1), k, enemy)
}

/// What it takes to survive all of `rounds`.
fn soldiers(rounds: &[i64], k: usize) -> i64 {
    sorted(rounds).into_iter().rev().skip(k).sum()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|n, k, enemy| {
            (enemy.len() <= 40).then(|| (0..=enemy.len()).rfind(|rounds| soldiers(&enemy[..*rounds], k) <= n))?
        })
        .wrong("uses-a-skill-only-when-short", |n, k, enemy| {
            let fight = |(n, k): &mut (i64, usize), count: i64| {
                (*n, *k) = if count <= *n { (*n - count, *k) } else { (*n, k.checked_sub(1)?) };
                Some(())
            };
            enemy.into_iter().scan((n, k), fight).count()
        })
        .wrong("keeps-skills-for-the-largest-of-all", |mut n, k, mut enemy| {
            let largest = sorted((0..enemy.len()).map(|at| (-enemy[at], at)));
            largest.into_iter().take(k).for_each(|(_, at)| enemy[at] = 0);
            let survives = |count: &i64| {
                n -= count;
                n >= 0
            };
            enemy.into_iter().take_while(survives).count()
        })
        .wrong("one-soldier-must-be-left", |n, k, enemy| solve(n - 1, k, enemy))
        .holds();
}
