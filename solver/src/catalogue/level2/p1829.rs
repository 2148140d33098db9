//! How many areas of one colour a picture has, and the size of the largest.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 1829,
    title: "카카오프렌즈 컬러링북",
    level: 2,
    set: "2017 카카오코드 예선",
    signature: "int[] solution(int m, int n, int[][] picture)",
    constraints: r#"
        m = "1..100"
        n = "1..100"
        picture = { len = "m", each = { len = "n", each = "0..2147483647" } }
    "#,
    samples: r#"
        6, 4, [[1,1,1,0],[1,2,2,0],[1,0,0,1],[0,0,0,1],[0,0,0,3],[0,0,0,3]] -> [4,5]
    "#,
    edges: r#"
        one-cell: 1, 1, [[1]]
        nothing-is-coloured: 1, 2, [[0,0]]
        touching-corners: 2, 2, [[1,0],[0,1]]
        area-bends-upwards: 2, 3, [[1,0,1],[1,1,1]]
        area-bends-leftwards: 2, 2, [[0,1],[1,1]]
        large-colour-numbers: 1, 3, [[2147483647,2147483647,2147483646]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("one-colour", 100, |_, side| (side, side, vec![vec![1; side]; side]))
            .worst("many-areas", 100, |random, side| (side, side, random.grid(side, side, |random| random.int(0..=9))))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(_m: usize, _n: usize, picture: Vec<Vec<i64>>) -> [usize; 2] {
    areas(&picture, &DIRECTIONS)
}

/// Floods by `moves` from each coloured cell that no earlier flood reached.
fn areas(picture: &[Vec<i64>], moves: &[(isize, isize)]) -> [usize; 2] {
    let colour = |(row, column): Cell| picture[row][column];
    let (mut seen, mut count, mut largest) = (HashSet::new(), 0, 0);
    for start in cells(picture).filter(|cell| colour(*cell) != 0) {
        if seen.contains(&start) {
            continue;
        }
        let area = steps_from([start], |cell| {
            moves
                .iter()
                .filter_map(move |step| moved(picture, cell, *step))
                .filter(|next| colour(*next) == colour(start))
        });
        (count, largest) = (count + 1, largest.max(area.len()));
        seen.extend(area.into_keys());
    }
    [count, largest]
}

fn generate(random: &mut Random, size: usize) -> (usize, usize, Vec<Vec<i64>>) {
    let [m, n] = [(); 2].map(|()| random.count(1..=size.min(12) + 1));
    let count = random.count(1..=3);
    let colours = random.values(count, 1..=i32::MAX.into());
    (m, n, random.grid(m, n, |random| if random.one_in(4) { 0 } else { random.pick(&colours) }))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|m, n, picture| {
            let mut groups = Groups::new(m * n);
            for (row, column) in cells(&picture) {
                for (down, right) in neighbours(&picture, (row, column)) {
                    if picture[down][right] == picture[row][column] {
                        groups.join(row * n + column, down * n + right);
                    }
                }
            }
            let sizes = tally((0..m * n).filter(|at| picture[at / n][at % n] != 0).map(|at| groups.root(at)));
            Some([sizes.len(), sizes.into_values().max().unwrap_or(0)])
        })
        .wrong("spreads-only-right-and-down", |_, _, picture| areas(&picture, &DIRECTIONS[1..3]))
        .wrong("joins-corners", |_, _, picture| {
            areas(&picture, &[DIRECTIONS, [(-1, -1), (-1, 1), (1, -1), (1, 1)]].concat())
        })
        .holds();
}
