//! For each target, the squared length of the shortest billiard shot that touches a wall first.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 169198,
    title: "당구 연습",
    level: 2,
    set: "연습문제",
    signature: "int[] solution(int m, int n, int startX, int startY, int[][] balls)",
    constraints: r#"
        m = "3..1000"
        n = "3..1000"
        startX = "1..m - 1"
        startY = "1..n - 1"
        balls = { len = "2..1000", each = { cols = ["a: 1..m - 1", "b: 1..n - 1"], where = "a != startX or b != startY" } }
    "#,
    samples: r#"
        10, 10, 3, 7, [[7,7],[2,7],[7,3]] -> [52,37,116]
    "#,
    edges: r#"
        smallest-table: 3, 3, 1, 1, [[1,2],[2,1],[2,2]]
        target-blocks-a-side-wall: 5, 20, 2, 10, [[1,10],[4,10]]
        target-blocks-the-top-or-bottom: 20, 5, 10, 2, [[10,1],[10,4]]
        wall-behind-the-ball-is-best: 20, 20, 1, 10, [[2,10],[3,10]]
        in-line-with-a-corner: 10, 10, 2, 2, [[1,1],[3,3]]
        longest-shots: 1000, 1000, 1, 1, [[999,999],[999,1]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("most-balls", 1000, |random, count| {
                (1000, 1000, 1, 500, random.list(count, |random| [random.int(2..=999), random.int(1..=999)]))
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Aims at the target's mirror image in each wall, unless the target itself is in the way.
fn solve(m: i64, n: i64, x: i64, y: i64, balls: Vec<[i64; 2]>) -> Vec<i64> {
    shortest(m, n, [x, y], &balls, |right, up| {
        [up == 0 && right < 0, up == 0 && right > 0, right == 0 && up < 0, right == 0 && up > 0]
    })
}

/// `blocked` tells, from where the target lies, which of the left, right, bottom and top walls cannot be used.
fn shortest(m: i64, n: i64, [x, y]: [i64; 2], balls: &[[i64; 2]], blocked: fn(i64, i64) -> [bool; 4]) -> Vec<i64> {
    let shot = |&[a, b]: &[i64; 2]| {
        let images = [(-a, b), (2 * m - a, b), (a, -b), (a, 2 * n - b)].into_iter().zip(blocked(a - x, b - y));
        let open = images.filter(|(_, is_blocked)| !is_blocked);
        open.map(|((a, b), _)| (a - x).pow(2) + (b - y).pow(2)).min().expect("an open wall")
    };
    balls.iter().map(shot).collect()
}

/// Targets often share a row or column with the ball.
fn generate(random: &mut Random, size: usize) -> (i64, i64, i64, i64, Vec<[i64; 2]>) {
    let [m, n] =
        [(); 2].map(|()| if random.one_in(6) { random.int(3..=1000) } else { random.int(3..=4 + 2 * size as i64) });
    let (x, y) = (random.int(1..=m - 1), random.int(1..=n - 1));
    let mut balls = random.list(size + 2, |random| {
        let (a, b) = (random.int(1..=m - 1), random.int(1..=n - 1));
        random.pick(&[[a, b], [a, b], [x, b], [a, y]])
    });
    balls.retain(|ball| *ball != [x, y]);
    (m, n, x, y, balls)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|m, n, x, y, balls| {
            // Unfolds the table both ways, so that corners and several bounces are tried too.
            let images =
                |at: i64, side: i64| [-2 * side, 0, 2 * side].into_iter().flat_map(move |by| [by + at, by - at]);
            let shot = |&[a, b]: &[i64; 2]| {
                let aims = images(a, m).flat_map(|far_a| images(b, n).map(move |far_b| (far_a - x, far_b - y)));
                let is_direct =
                    |right: i64, up: i64| right * (b - y) == up * (a - x) && right * (a - x) + up * (b - y) > 0;
                aims.filter(|&(right, up)| !is_direct(right, up)).map(|(right, up)| right * right + up * up).min()
            };
            balls.iter().map(shot).collect()
        })
        .wrong("skips-the-wall-behind-the-ball-too", |m, n, x, y, balls| {
            shortest(m, n, [x, y], &balls, |right, up| [up == 0, up == 0, right == 0, right == 0])
        })
        .wrong("minds-only-a-target-in-the-same-row", |m, n, x, y, balls| {
            shortest(m, n, [x, y], &balls, |right, up| [up == 0 && right < 0, up == 0 && right > 0, false, false])
        })
        .wrong("swaps-width-and-height", |m, n, x, y, balls| solve(n, m, x, y, balls))
        .holds();
}
