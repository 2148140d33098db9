//! From how many cells a ball ends on a given one, after moves that stop at the walls.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 87391,
    title: "공 이동 시뮬레이션",
    level: 3,
    set: "월간 코드 챌린지 시즌3",
    signature: "long solution(int n, int m, int x, int y, int[][] queries)",
    constraints: r#"
        n = "1..10^9"
        m = "1..10^9"
        x = "0..n - 1"
        y = "0..m - 1"
        queries = { len = "1..200000", each = { cols = ["0..3", "1..10^9"] } }
    "#,
    samples: r#"
        2, 2, 0, 0, [[2,1],[0,1],[1,1],[0,1],[2,1]] -> 4
        2, 5, 0, 1, [[3,1],[2,2],[1,1],[2,3],[0,1],[2,1]] -> 2
    "#,
    edges: r#"
        one-cell: 1, 1, 0, 0, [[0,1]]
        no-start-gets-there: 1, 3, 0, 2, [[0,1]]
        no-row-and-no-column-gets-there: 3, 3, 2, 2, [[0,2],[2,2]]
        impossible-before-an-earlier-move: 1, 3, 0, 1, [[1,2],[0,2]]
        answer-past-32-bits: 1000000000, 1000000000, 0, 0, [[0,1000000000],[2,1000000000]]
        distances-add-up-past-32-bits: 2, 2, 1, 1, [[1,1000000000],[1,1000000000],[1,1000000000]]
    "#,
    needs: "O(queries)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let longest = if random.one_in(8) { 1_000_000_000 } else { size as i64 + 2 };
                let sides = [random.int(1..=longest), random.int(1..=longest)];
                let (count, farthest) = (random.count(1..=size + 1), random.pick(&[longest / 3, longest]));
                let (n, m, x, y, queries) = reachable(random, sides, count, farthest);
                if random.one_in(4) {
                    (n, m, random.int(0..=n - 1), random.int(0..=m - 1), queries)
                } else {
                    (n, m, x, y, queries)
                }
            })
            .worst("many-long-moves", 200_000, |random, count| {
                reachable(random, [1_000_000_000; 2], count, 1_000_000_000)
            })
            .worst("many-short-moves", 200_000, |random, count| reachable(random, [1_000_000_000; 2], count, 1000))
            .done()
    }),
    ..Entry::USUAL
};

/// Rows and columns are independent, and a later start never ends earlier. So each is a range, found by bisection.
fn solve(n: i64, m: i64, x: i64, y: i64, queries: Vec<[i64; 2]>) -> i64 {
    let starts = |axis: i64, length: i64, target: i64| {
        let first_reaching = |place| least_that(0, length, |start| end(axis, length, start, &queries) >= place);
        first_reaching(target + 1) - first_reaching(target)
    };
    starts(ROWS, n, x) * starts(COLUMNS, m, y)
}

/// An axis is half of its commands' numbers.
const COLUMNS: i64 = 0;
const ROWS: i64 = 1;

fn end(axis: i64, length: i64, start: i64, queries: &[[i64; 2]]) -> i64 {
    queries
        .iter()
        .filter(|[command, _]| command / 2 == axis)
        .fold(start, |place, [command, distance]| (place + (command % 2 * 2 - 1) * distance).clamp(0, length - 1))
}

/// The target is where some start really ends.
fn reachable(
    random: &mut Random,
    [n, m]: [i64; 2],
    count: usize,
    farthest: i64,
) -> (i64, i64, i64, i64, Vec<[i64; 2]>) {
    let queries = random.list(count, |random| [random.int(0..=3), random.int(1..=farthest)]);
    (n, m, end(ROWS, n, random.int(0..=n - 1), &queries), end(COLUMNS, m, random.int(0..=m - 1), &queries), queries)
}

#[test]
fn is_proved() {
    /// Undoes the moves on a range, but keeps it on the grid even when it has left it.
    fn clamped_starts(axis: i64, length: i64, target: i64, queries: &[[i64; 2]]) -> i64 {
        let (mut low, mut high) = (target, target);
        for [command, distance] in queries.iter().rev().filter(|[command, _]| command / 2 == axis) {
            (low, high) = match command % 2 {
                0 => (if low == 0 { 0 } else { low + distance }, high + distance),
                _ => (low - distance, if high == length - 1 { high } else { high - distance }),
            };
            (low, high) = (low.clamp(0, length - 1), high.clamp(0, length - 1));
        }
        high - low + 1
    }
    prove(&ENTRY, solve)
        .brute_force(|n, m, x, y, queries| {
            let roll = |(row, column): (i64, i64), &[command, distance]: &[i64; 2]| match command {
                0 => (row, (column - distance).max(0)),
                1 => (row, (column + distance).min(m - 1)),
                2 => ((row - distance).max(0), column),
                _ => ((row + distance).min(n - 1), column),
            };
            let arrives = |cell: &i64| queries.iter().fold((cell / m, cell % m), roll) == (x, y);
            (n * m <= 400).then(|| (0..n * m).filter(arrives).count() as i64)
        })
        .wrong("multiplies-in-32-bits", |n, m, x, y, queries| i64::from(solve(n, m, x, y, queries) as i32))
        .wrong("never-gives-up", |n, m, x, y, queries| {
            clamped_starts(ROWS, n, x, &queries) * clamped_starts(COLUMNS, m, y, &queries)
        })
        .holds();
}
