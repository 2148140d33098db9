//! The lattice points on or between two circles around the origin.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 181187,
    title: "두 원 사이의 정수 쌍",
    level: 2,
    set: "연습문제",
    signature: "long solution(int r1, int r2)",
    constraints: r#"
        r1 = "1..999999"
        r2 = "r1 + 1..1000000"
    "#,
    samples: r#"
        2, 3 -> 20
    "#,
    edges: r#"
        smallest-circles: 1, 2
        points-on-the-inner-circle: 5, 6
        points-on-the-outer-circle: 4, 5
        answer-overflows-an-int: 1, 30000
        square-overflows-an-int: 50000, 50001
    "#,
    needs: "O(r2)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let r2 = random.int(2..=10 * size as i64);
                (random.int(1..=r2 - 1), r2)
            })
            .worst("widest-ring", 1_000_000, |_, r2| (1, r2 as i64))
            .worst("thinnest-ring", 1_000_000, |_, r2| (r2 as i64 - 1, r2 as i64))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(r1: i64, r2: i64) -> i64 {
    points_within(r2 * r2) - points_within(r1 * r1 - 1)
}

/// The points with x² + y² ≤ `square`. It walks along the rim of one quarter.
fn points_within(square: i64) -> i64 {
    let (mut x, mut y, mut quarter) = (0, square.isqrt(), 0);
    while y > 0 {
        if x * x + y * y <= square {
            (quarter, x) = (quarter + y, x + 1);
        } else {
            y -= 1;
        }
    }
    4 * quarter + 1
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|r1, r2| {
            let column = |x: i64| (-r2..=r2).filter(|y| (r1 * r1..=r2 * r2).contains(&(x * x + y * y))).count() as i64;
            (r2 <= 40).then(|| (-r2..=r2).map(column).sum())
        })
        .wrong("the-inner-circle-has-four-points", |r1, r2| points_within(r2 * r2) - points_within(r1 * r1) + 4)
        .wrong("squares-in-an-int", |r1, r2| {
            let square = |radius: i64| i64::from((radius * radius) as i32);
            points_within(square(r2)) - points_within(square(r1) - 1)
        })
        .holds();
}
