//! How many cells of a rectangle its diagonal leaves whole.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 62048,
    title: "멀쩡한 사각형",
    level: 2,
    set: "Summer/Winter Coding(2019)",
    signature: "long solution(int w, int h)",
    constraints: r#"
        w = "1..100000000"
        h = "1..100000000"
    "#,
    samples: r#"
        8, 12 -> 80
    "#,
    edges: r#"
        one-cell: 1, 1
        one-row: 5, 1
        square: 4, 4
        no-common-divisor: 3, 5
        wider-than-tall: 12, 8
        slope-is-not-exact: 49, 2
        overflows-32-bits: 50000, 50000
    "#,
    needs: "O(log n)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let (common, most) = (random.int(1..=size as i64), 3 * size as i64);
                (common * random.int(1..=most), common * random.int(1..=most))
            })
            .worst("largest-square", 100_000_000, |_, side| (side as i64, side as i64))
            .worst("too-large-for-a-double", 100_000_000, |_, side| (side as i64 - 1, side as i64 - 3))
            .done()
    }),
    ..Entry::USUAL
};

/// The diagonal enters a new cell at each grid line, and crosses two lines at once at each grid point.
fn solve(w: i64, h: i64) -> i64 {
    w * h - (w + h - gcd(w, h))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|w, h| (w <= 1000).then(|| 2 * (0..w).map(|column| column * h / w).sum::<i64>()))
        .wrong("multiplies-in-an-int", |w, h| i64::from((w * h) as i32) - (w + h - gcd(w, h)))
        .wrong("every-column-loses-as-many", |w, h| w * h - w.min(h) * divided_up(w.max(h), w.min(h)))
        .holds();
}
