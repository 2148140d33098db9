//! How much money is lacking for rides whose price rises each time.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 82612,
    title: "부족한 금액 계산하기",
    level: 1,
    set: "위클리 챌린지",
    signature: "long solution(int price, int money, int count)",
    constraints: r#"
        price = "1..2500"
        money = "1..10^9"
        count = "1..2500"
    "#,
    samples: r#"
        3, 20, 4 -> 10
    "#,
    edges: r#"
        exactly-enough: 1, 1, 1
        money-left-over: 1, 5, 2
        one-short: 1, 5, 3
        total-beyond-32-bits: 2500, 1, 2500
    "#,
    code: Some(|| Code::new(solve).generate(generate).done()),
    ..Entry::USUAL
};

fn solve(price: i64, money: i64, count: i64) -> i64 {
    (total(price, count) - money).max(0)
}

fn total(price: i64, count: i64) -> i64 {
    (1..=count).map(|ride| ride * price).sum()
}

/// The money is often near the total.
fn generate(random: &mut Random, _: usize) -> (i64, i64, i64) {
    let (price, count) = (random.value(1..=2500), random.value(1..=2500));
    let total = total(price, count);
    let money = if random.one_in(2) { total + random.int(-2..=2) } else { random.int(1..=total) };
    (price, money.clamp(1, 1_000_000_000), count)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("adds-in-32-bits", |price, money, count| (i64::from(total(price, count) as i32) - money).max(0))
        .wrong("returns-what-is-left-over", |price, money, count| (total(price, count) - money).abs())
        .holds();
}
