//! The ways to tile a board of height 3 with straight and bent tiles of three squares.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 181186,
    title: "아방가르드 타일링",
    level: 3,
    set: "연습문제",
    signature: "int solution(int n)",
    constraints: r#"
        n = "1..100000"
    "#,
    samples: r#"
        2 -> 3
        3 -> 10
    "#,
    edges: r#"
        one-column: 1
        uncut-block-of-four: 4
        uncut-block-of-five: 5
        uncut-block-of-six: 6
        blocks-repeat: 7
        needs-the-remainder: 30
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| (random.count(1..=size * size.min(10) + 6),))
            .worst("longest-board", 100_000, |_, n| (n,))
            .done()
    }),
    ..Entry::USUAL
};

const MODULUS: i64 = 1_000_000_007;

fn solve(n: usize) -> i64 {
    tilings(n, |ways| ways.rem_euclid(MODULUS))
}

/// Blocks with no vertical cut number 1, 2 and 5 by width, and then 2, 2 and 4 over and over. Taking away the count
/// of three columns before leaves six terms.
fn tilings(n: usize, reduce: impl Fn(i64) -> i64) -> i64 {
    let mut ways = vec![1, 1, 3, 10, 23, 62];
    for at in 6..=n {
        ways.push(reduce(ways[at - 1] + 2 * ways[at - 2] + 6 * ways[at - 3] + ways[at - 4] - ways[at - 6]));
    }
    ways[n]
}

#[test]
fn is_proved() {
    /// Covers the first free square in every way. Squares go down the columns, and `taken` begins at `square`.
    fn by_placing(square: usize, taken: usize, n: usize, known: &mut HashMap<Cell, i64>) -> i64 {
        if square == 3 * n {
            return i64::from(taken == 0);
        }
        if taken & 1 == 1 {
            return by_placing(square + 1, taken >> 1, n, known);
        }
        if let Some(ways) = known.get(&(square, taken)) {
            return *ways;
        }
        let tiles: [[(isize, isize); 2]; 6] = [
            [(1, 0), (2, 0)],
            [(0, 1), (0, 2)],
            [(1, 0), (0, 1)],
            [(1, 0), (1, 1)],
            [(0, 1), (1, 1)],
            [(0, 1), (-1, 1)],
        ];
        let fitting =
            tiles.iter().filter(|tile| tile.iter().all(|(down, _)| (0..3).contains(&(square as isize % 3 + down))));
        let masks = fitting.map(|tile| tile.iter().fold(1, |mask, (down, right)| mask | 1 << (3 * right + down)));
        let ways = masks.filter(|mask| mask & taken == 0).map(|mask| by_placing(square, taken | mask, n, known));
        let ways = ways.sum::<i64>() % MODULUS;
        known.insert((square, taken), ways);
        ways
    }
    prove(&ENTRY, solve)
        .brute_force(|n| (n <= 40).then(|| by_placing(0, 0, n, &mut HashMap::new())))
        .wrong("adds-up-in-32-bits", |n| tilings(n, |ways| i64::from(ways as i32) % MODULUS))
        .wrong("knows-no-block-wider-than-three", |n| {
            (0..n).fold([0, 0, 1], |[third, second, last], _| [second, last, (last + 2 * second + 5 * third) % MODULUS])
                [2]
        })
        .holds();
}
