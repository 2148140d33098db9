//! The ways to pay an amount with any number of each coin.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12907,
    title: "거스름돈",
    level: 3,
    set: "연습문제",
    signature: "int solution(int n, int[] money)",
    // The page does not bound a coin; here it has the bound of the amount.
    constraints: r#"
        n = "1..100000"
        money = { len = "0..100", distinct = true, each = "1..100000" }
    "#,
    samples: r#"
        5, [1,2,5] -> 4
    "#,
    edges: r#"
        one-coin: 1, [1]
        cannot-be-paid: 3, [2]
        no-coin-of-one: 6, [2,3]
        coin-above-the-amount: 2, [1,5]
        coins-out-of-order: 4, [5,2,1]
        needs-the-remainder: 600, [1,2,3,4,5,6,7]
        no-coins: 1, []
    "#,
    efficiency: true,
    needs: "O(n × coins)",
    speed: Speed::Within(5.0),
    code: Some(|| {
        Code::new(solve)
            .disputed(|_, money| money.is_empty())
            .generate(|random, size| {
                let (count, largest) = (random.count(1..=size.min(12)), 2 + size.min(20));
                (random.count(1..=5 * size), random.distinct(count, |random| random.count(1..=largest)))
            })
            .worst("many-small-coins", 100_000, |_, n| (n, (1..=100).collect()))
            .done()
    }),
    ..Entry::USUAL
};

const MODULUS: i64 = 1_000_000_007;

/// Counts the ways to pay every amount, admitting one coin after another.
fn solve(n: usize, money: Vec<usize>) -> i64 {
    let mut ways = vec![0; n + 1];
    ways[0] = 1;
    for coin in money {
        (coin..=n).for_each(|amount| ways[amount] = (ways[amount] + ways[amount - coin]) % MODULUS);
    }
    ways[n]
}

#[test]
fn is_proved() {
    fn by_every_count(n: usize, money: &[usize]) -> i64 {
        let [coin, others @ ..] = money else { return i64::from(n == 0) };
        (0..=n / coin).map(|count| by_every_count(n - count * coin, others)).sum()
    }
    prove(&ENTRY, solve)
        .brute_force(|n, money| (n <= 40).then(|| by_every_count(n, &money)))
        .wrong("takes-the-smallest-coin-for-one", |n, money| solve(n, [&[1], &sorted(money)[1..]].concat()))
        .wrong("takes-the-remainder-only-at-the-end", |n, money| {
            let mut ways = vec![0i32; n + 1];
            ways[0] = 1;
            for coin in money {
                (coin..=n).for_each(|amount| ways[amount] = ways[amount].wrapping_add(ways[amount - coin]));
            }
            i64::from(ways[n]) % MODULUS
        })
        .holds();
}
