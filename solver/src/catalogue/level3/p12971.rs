//! The greatest sum of stickers on a ring, no two of them side by side.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12971,
    title: "스티커 모으기(2)",
    level: 3,
    set: "Summer/Winter Coding(~2018)",
    signature: "int solution(int[] sticker)",
    constraints: r#"
        sticker = { len = "1..100000", each = "1..100" }
    "#,
    samples: r#"
        [14,6,5,11,3,9,2,10] -> 36
        [1,3,2,5,4] -> 8
    "#,
    edges: r#"
        one-sticker: [5]
        two-stickers: [1,2]
        first-and-last-touch: [5,1,4]
        skips-two-in-a-row: [9,1,1,9,1,1]
        second-without-the-last: [1,9,1,9,1]
    "#,
    efficiency: true,
    needs: "O(n)",
    speed: Speed::Within(1.5),
    code: Some(|| {
        Code::new(solve).worst("long-ring", 100_000, |random, count| (random.values(count, 1..=100),)).done()
    }),
    ..Entry::USUAL
};

/// The first sticker is left, or it is taken and both its neighbours are left. Either way a row remains.
fn solve(sticker: Vec<i64>) -> i64 {
    let apart_from_first = sticker.get(2..sticker.len() - 1).unwrap_or_default();
    best_of_row(&sticker[1..]).max(sticker[0] + best_of_row(apart_from_first))
}

fn best_of_row(row: &[i64]) -> i64 {
    row.iter().fold((0, 0), |(earlier, best), value| (best, best.max(earlier + value))).1
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|sticker| {
            let count = sticker.len();
            let are_apart =
                |taken: &Vec<usize>| count == 1 || taken.iter().all(|at| !taken.contains(&((at + 1) % count)));
            let sum = |taken: Vec<usize>| taken.iter().map(|&at| sticker[at]).sum();
            (count <= 9).then(|| subsets(&Vec::from_iter(0..count)).filter(are_apart).map(sum).max())?
        })
        .wrong("forgets-the-single-sticker", |sticker| {
            best_of_row(&sticker[1..]).max(best_of_row(&sticker[..sticker.len() - 1]))
        })
        .wrong("takes-every-other-one", |sticker| {
            let from = |first: usize| sticker[first..].iter().step_by(2).take((sticker.len() / 2).max(1)).sum::<i64>();
            from(0).max(from(1))
        })
        .holds();
}
