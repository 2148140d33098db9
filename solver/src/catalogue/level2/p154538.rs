//! The fewest steps from `x` to `y`, by adding `n`, doubling and tripling.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 154538,
    title: "숫자 변환하기",
    level: 2,
    set: "연습문제",
    signature: "int solution(int x, int y, int n)",
    constraints: r#"
        x = "1..y"
        y = "2..1000000"
        n = "1..y - 1"
    "#,
    samples: r#"
        10, 40, 5 -> 2
        10, 40, 30 -> 1
        2, 5, 4 -> -1
    "#,
    edges: r#"
        already-there: 2, 2, 1
        one-tripling: 1, 3, 1
        adds-before-multiplying: 1, 18, 5
        dividing-first-is-worse: 1, 10, 1
        only-adding-works: 7, 13, 2
        greatest-target: 500000, 1000000, 999999
    "#,
    needs: "O(y)",
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("every-number-is-reached", 1_000_000, |_, y| (1, y, 1))
            .worst("a-long-way-by-adding", 1_000_000, |_, y| (y / 2 + 50, y, 50))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(x: usize, y: usize, n: usize) -> i64 {
    search(x, y, n, y + 1)
}

/// Breadth-first search over the numbers below `end`.
fn search(x: usize, y: usize, n: usize, end: usize) -> i64 {
    let (mut seen, mut queue) = (vec![false; end], VecDeque::from([(x, 0)]));
    while let Some((value, steps)) = queue.pop_front() {
        if value == y {
            return steps;
        }
        for next in [value + n, value * 2, value * 3] {
            if next < end && !std::mem::replace(&mut seen[next], true) {
                queue.push_back((next, steps + 1));
            }
        }
    }
    -1
}

/// A short walk from `x`, whose end is now and then missed by a little.
fn generate(random: &mut Random, size: usize) -> (usize, usize, usize) {
    let (x, n) = (random.count(1..=size + 2), random.count(1..=2 * size));
    let mut y = x;
    for _ in 0..random.count(1..=size.min(8)) {
        let next = random.pick(&[y + n, y + n, y * 2, y * 3]);
        if next <= 50 * size {
            y = next;
        }
    }
    (x, y + random.pick(&[0, 0, 0, 1, 2]), n)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|x, y, n| {
            let earlier = |value: usize| {
                let divided = [2, 3].into_iter().filter(move |by| value.is_multiple_of(*by)).map(move |by| value / by);
                divided.chain(value.checked_sub(n))
            };
            (y <= 1000).then(|| steps_from([y], earlier).get(&x).copied().unwrap_or(-1))
        })
        .wrong("zero-steps-means-unreached", |x, y, n| Some(solve(x, y, n)).filter(|steps| *steps > 0).unwrap_or(-1))
        .wrong("stays-below-a-million", |x, y, n| search(x, y, n, (y + 1).min(1_000_000)))
        .holds();
}
