//! For each start, the least number from there to `e` that has the most divisors.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 138475,
    title: "억억단을 외우자",
    level: 3,
    set: "연습문제",
    signature: "int[] solution(int e, int[] starts)",
    constraints: r#"
        e = "1..5000000"
        starts = { len = "1..100000", distinct = true, each = "1..e" }
    "#,
    samples: r#"
        8, [1,3,7] -> [6,6,8]
    "#,
    edges: r#"
        only-one: 1, [1]
        start-is-the-answer: 7, [6,7]
        starts-are-not-sorted: 8, [7,1]
        square-has-an-odd-count: 5, [1,4]
        tie-goes-to-the-smallest: 10, [6,7,9]
    "#,
    needs: "O(e log e)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let e = random.count(1..=(2 * size * size).min(3000));
                (e, starts(random, size, e))
            })
            // Below the stated bound, which the intended method in plain Python only just bears.
            .worst("millions-of-numbers", 2_000_000, |random, e| (e, starts(random, e / 20, e)))
            .done()
    }),
    ..Entry::USUAL
};

/// Counts divisors in pairs with a sieve, then keeps the best number from `e` downwards.
fn solve(e: usize, starts: Vec<usize>) -> Vec<usize> {
    best_from(&divisor_counts(e), &starts)
}

fn divisor_counts(e: usize) -> Vec<u16> {
    let mut counts = vec![0; e + 1];
    for small in 1..=e.isqrt() {
        counts[small * small] += 1;
        (small * (small + 1)..=e).step_by(small).for_each(|product| counts[product] += 2);
    }
    counts
}

fn best_from(counts: &[u16], starts: &[usize]) -> Vec<usize> {
    let mut best: Vec<_> = (0..counts.len()).collect();
    for start in (1..counts.len() - 1).rev() {
        if counts[best[start + 1]] > counts[start] {
            best[start] = best[start + 1];
        }
    }
    starts.iter().map(|start| best[*start]).collect()
}

fn starts(random: &mut Random, count: usize, e: usize) -> Vec<usize> {
    random.distinct(count, |random| random.count(1..=e))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|e, starts| {
            let divisors = |number: usize| (1..=number).filter(|divisor| number.is_multiple_of(*divisor)).count();
            let best = |start: usize| (start..=e).min_by_key(|number| Reverse(divisors(*number)));
            (e <= 100).then(|| starts.into_iter().map(best).collect())?
        })
        .wrong("answers-in-sorted-order", |e, starts| solve(e, sorted(starts)))
        .wrong("forgets-square-roots", |e, starts| {
            best_from(&divisor_counts(e).iter().map(|count| count / 2).collect::<Vec<_>>(), &starts)
        })
        .holds();
}
