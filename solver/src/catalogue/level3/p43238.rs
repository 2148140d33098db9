//! How soon desks of different speeds can serve `n` people.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 43238,
    title: "입국심사",
    level: 3,
    set: "이분탐색",
    signature: "long solution(int n, int[] times)",
    constraints: r#"
        n = "1..10^9"
        times = { len = "1..100000", each = "1..10^9" }
    "#,
    samples: r#"
        6, [7,10] -> 28
    "#,
    edges: r#"
        one-person-one-minute: 1, [1]
        one-desk: 3, [5]
        many-minutes-serve-as-many: 2, [10,7]
        desks-finish-together: 3, [2,2]
        more-desks-than-people: 1, [9,4,6]
        answer-overflows-32-bits: 5, [1000000000]
        answer-too-large-for-a-double: 999999999, [999999999]
        people-served-overflow-64-bits: 1000000000, [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1000000000]
    "#,
    needs: "O(desks × log(answer))",
    code: Some(|| {
        Code::new(solve)
            // The site accepts bisecting in doubles, and adding up in 64 bits from the slowest desk's bound.
            .disputed(|n, times| solve(n, times) > 1 << 52)
            .disputed(|n, times| served(&times, slowest_alone(n, &times)) == i64::MAX)
            .generate(|random, size| {
                let desks = random.count(1..=size);
                (random.int(1..=3 * size as i64), random.values(desks, 1..=1_000_000_000))
            })
            .worst("most-people-and-desks", 100_000, |random, count| {
                (1_000_000_000, random.values(count, 1..=1_000_000_000))
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Bisects on the time.
fn solve(n: i64, times: Vec<i64>) -> i64 {
    least_that(1, slowest_alone(n, &times), |minutes| served(&times, minutes) >= n)
}

fn slowest_alone(n: i64, times: &[i64]) -> i64 {
    n * times.iter().max().expect("a desk")
}

fn served(times: &[i64], minutes: i64) -> i64 {
    times.iter().map(|time| minutes / time).fold(0, i64::saturating_add)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|n, times| {
            let finishes = times.iter().flat_map(|time| (1..=n).map(move |person| person * time));
            (n <= 100).then(|| sorted(finishes)[n as usize - 1])
        })
        .wrong("stops-at-any-exact-count", |n, times| {
            let (mut low, mut high) = (1, slowest_alone(n, &times));
            while low <= high {
                let middle = (low + high) / 2;
                match served(&times, middle) - n {
                    0 => return middle,
                    ..0 => low = middle + 1,
                    _ => high = middle - 1,
                }
            }
            low
        })
        .wrong("upper-bound-in-32-bits", |n, times| {
            least_that(1, i64::from(slowest_alone(n, &times) as i32), |minutes| served(&times, minutes) >= n)
        })
        .holds();
}
