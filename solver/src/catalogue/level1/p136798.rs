//! The sum of the divisor counts up to a number, with those over a limit replaced.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 136798,
    title: "기사단원의 무기",
    level: 1,
    set: "연습문제",
    signature: "int solution(int number, int limit, int power)",
    constraints: r#"
        number = "1..100000"
        limit = "2..100"
        power = "1..limit"
    "#,
    samples: r#"
        5, 3, 2 -> 10
        10, 3, 2 -> 21
    "#,
    edges: r#"
        one-knight: 1, 2, 1
        exactly-the-limit: 6, 4, 1
        square-just-over-the-limit: 4, 2, 1
        squares-have-an-odd-count: 36, 100, 1
        far-over-the-limit: 24, 2, 2
    "#,
    needs: "O(n √n)",
    code: Some(|| {
        Code::new(solve).generate(generate).worst("most-knights", 100_000, |_, knights| (knights, 100, 7)).done()
    }),
    ..Entry::USUAL
};

/// Each divisor visits its multiples.
fn solve(knights: usize, limit: usize, power: usize) -> usize {
    let mut divisors = vec![0; knights + 1];
    for divisor in 1..=knights {
        (divisor..=knights).step_by(divisor).for_each(|multiple| divisors[multiple] += 1);
    }
    divisors.into_iter().map(|count| if count > limit { power } else { count }).sum()
}

fn generate(random: &mut Random, size: usize) -> (usize, usize, usize) {
    let limit = random.count(2..=(size + 2).min(100));
    (random.count(1..=10 * size), limit, random.count(1..=limit))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|knights, limit, power| {
            let divisors = |knight: usize| (1..=knight).filter(|divisor| knight.is_multiple_of(*divisor)).count();
            (knights <= 100)
                .then(|| (1..=knights).map(divisors).map(|count| if count > limit { power } else { count }).sum())
        })
        .wrong("adds-the-square-root-after-checking-the-limit", |knights, limit, power| {
            let weapon = |knight: usize| {
                let paired = 2 * (1..=(knight - 1).isqrt()).filter(|divisor| knight.is_multiple_of(*divisor)).count();
                if paired > limit { power } else { paired + usize::from(knight.isqrt().pow(2) == knight) }
            };
            (1..=knights).map(weapon).sum()
        })
        .holds();
}
