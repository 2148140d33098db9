//! The alphabetically first walk of exactly `k` steps between two cells of an empty grid.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 150365,
    title: "미로 탈출 명령어",
    level: 3,
    set: "2023 KAKAO BLIND RECRUITMENT",
    signature: "String solution(int n, int m, int x, int y, int r, int c, int k)",
    constraints: r#"
        n = "2..50"
        m = "2..50"
        x = "1..n"
        y = "1..m"
        r = "1..n"
        c = "1..m"
        k = "1..2500"
        where = ["x != r or y != c"]
    "#,
    samples: r#"
        3, 4, 2, 3, 3, 1, 5 -> "dllrl"
        2, 2, 1, 1, 2, 2, 2 -> "dr"
        3, 3, 1, 2, 3, 3, 4 -> "impossible"
    "#,
    edges: r#"
        one-step: 2, 2, 2, 1, 1, 1, 1
        too-far-by-an-even-number: 3, 3, 1, 1, 3, 3, 2
        one-step-to-spare: 2, 2, 1, 1, 1, 2, 2
        spare-steps-go-down-first: 4, 2, 1, 1, 1, 2, 5
        spare-steps-go-left-next: 2, 4, 2, 4, 1, 4, 5
        waits-in-the-corner: 2, 2, 2, 1, 1, 2, 8
    "#,
    needs: "O(k)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let [n, m] = [(); 2].map(|()| random.int(2..=(size as i64 + 1).min(8)));
                let [x, y, r, c] = [n, m, n, m].map(|most| random.int(1..=most));
                let spare = 2 * random.int(-1..=size.min(6) as i64) + i64::from(random.one_in(8));
                (n, m, x, y, r, c, (x - r).abs() + (y - c).abs() + spare)
            })
            .worst("exit-in-the-last-direction", 2500, |_, k| (50, 50, 2, 49, 1, 50, k as i64 / 2 * 2))
            .worst("long-and-impossible", 2500, |_, k| (50, 50, 1, 1, 50, 49, k as i64 / 2 * 2))
            .done()
    }),
    ..Entry::USUAL
};

/// In alphabetical order.
const STEPS: [(char, i64, i64); 4] = [('d', 1, 0), ('l', 0, -1), ('r', 0, 1), ('u', -1, 0)];

/// Always takes the first step after which the exit is still near enough, by an even number.
fn solve(n: i64, m: i64, mut x: i64, mut y: i64, r: i64, c: i64, k: i64) -> String {
    let step = |left: i64| {
        let places = STEPS.map(|(letter, down, right)| (letter, x + down, y + right));
        let (letter, row, column) = places.into_iter().find(|(_, row, column)| {
            let spare = left - (row - r).abs() - (column - c).abs();
            (1..=n).contains(row) && (1..=m).contains(column) && spare >= 0 && spare % 2 == 0
        })?;
        (x, y) = (row, column);
        Some(letter)
    };
    (0..k).rev().map(step).collect::<Option<_>>().unwrap_or_else(|| "impossible".into())
}

#[test]
fn is_proved() {
    fn straight(down: i64, right: i64) -> String {
        let runs = [("d", down), ("l", -right), ("r", right), ("u", -down)];
        runs.map(|(letter, count)| letter.repeat(count.max(0) as usize)).concat()
    }
    prove(&ENTRY, solve)
        .brute_force(|n, m, x, y, r, c, k| {
            let extend = |walks: BTreeMap<(i64, i64), String>, _| {
                let longer = walks.iter().flat_map(|((row, column), walk)| {
                    STEPS.map(|(letter, down, right)| ((row + down, column + right), format!("{walk}{letter}")))
                });
                let inside = longer.filter(|((row, column), _)| (1..=n).contains(row) && (1..=m).contains(column));
                let mut first = BTreeMap::new();
                sorted(inside).into_iter().for_each(|(cell, walk)| _ = first.entry(cell).or_insert(walk));
                first
            };
            let walks = (k <= 14).then(|| (0..k).fold(BTreeMap::from([((x, y), String::new())]), extend))?;
            Some(walks.get(&(r, c)).map_or("impossible".into(), String::clone))
        })
        .wrong("spends-spare-steps-at-the-exit", |_, _, x, y, r, c, k| {
            let walk = straight(r - x, c - y);
            let spare = k - walk.len() as i64;
            if spare < 0 || spare % 2 == 1 { "impossible".into() } else { walk + &"rl".repeat(spare as usize / 2) }
        })
        .wrong("checks-only-the-parity", |n, m, x, y, r, c, k| {
            let walk = straight(r - x, c - y);
            let spare = k - walk.len() as i64;
            if spare < 0 && spare % 2 == 0 { walk } else { solve(n, m, x, y, r, c, k) }
        })
        .holds();
}
