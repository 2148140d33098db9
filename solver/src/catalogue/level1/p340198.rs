//! The largest of some square mats that fits on the free cells of a park.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 340198,
    title: "[PCCE 기출문제] 10번 / 공원",
    level: 1,
    set: "PCCE 기출문제",
    signature: "int solution(int[] mats, String[][] park)",
    constraints: r#"
        let = { W = "1..50" }
        mats = { len = "1..10", distinct = true, each = "1..20" }
        park = { len = "1..50", each = { len = "W", each = { pattern = "-1|[A-Z]" } } }
    "#,
    samples: r#"
        [5,3,2], [["A","A","-1","B","B","B","B","-1"],["A","A","-1","B","B","B","B","-1"],["-1","-1","-1","-1","-1","-1","-1","-1"],["D","D","-1","-1","-1","-1","E","-1"],["D","D","-1","-1","-1","-1","-1","F"],["D","D","-1","-1","-1","-1","E","-1"]] -> 3
    "#,
    edges: r#"
        no-free-cell: [1], [["A"]]
        one-free-cell: [1], [["-1"]]
        mat-is-larger-than-the-park: [2], [["-1","-1","-1"]]
        mats-in-ascending-order: [1,2], [["-1","-1"],["-1","-1"]]
        fits-in-the-last-corner: [2], [["A","A","A"],["A","-1","-1"],["A","-1","-1"]]
        only-the-middle-is-taken: [3,1], [["-1","-1","-1"],["-1","A","-1"],["-1","-1","-1"]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("large-mats-nearly-fit", 50, |_, side| {
                let cell =
                    |row: usize, column: usize| if row % 13 == 12 && column % 13 == 12 { "A" } else { FREE }.to_owned();
                (
                    (11..=20).collect(),
                    (0..side).map(|row| (0..side).map(|column| cell(row, column)).collect()).collect(),
                )
            })
            .worst("empty-park", 50, |_, side| (vec![9, 20, 10], vec![vec![FREE.into(); side]; side]))
            .done()
    }),
    ..Entry::USUAL
};

const FREE: &str = "-1";

/// The largest free square that ends at a cell follows from those above it and to its left.
fn solve(mats: Vec<i64>, park: Vec<Vec<String>>) -> i64 {
    let mut sides = vec![vec![0; park[0].len() + 1]; park.len() + 1];
    for (row, column) in cells(&park).filter(|&(row, column)| park[row][column] == FREE) {
        sides[row + 1][column + 1] = 1 + sides[row][column].min(sides[row + 1][column]).min(sides[row][column + 1]);
    }
    let largest = sides.into_iter().flatten().fold(0, i64::max);
    mats.into_iter().filter(|mat| *mat <= largest).max().unwrap_or(-1)
}

fn generate(random: &mut Random, size: usize) -> (Vec<i64>, Vec<Vec<String>>) {
    let most = size.min(12);
    let [height, width] = [(); 2].map(|()| random.count(most.div_ceil(2)..=most));
    let (rarity, count) = (random.pick(&[2, 5, 10, 25]), random.count(1..=most.min(10)));
    let mats = random.distinct(count, |random| random.count(1..=height.min(width) + 1) as i64);
    (
        mats,
        random.grid(
            height,
            width,
            |random| if random.one_in(rarity) { random.word("ABZ", 1..=1) } else { FREE.into() },
        ),
    )
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|mats, park| {
            let is_free = |row: usize, column: usize| {
                park.get(row).and_then(|row| row.get(column)).is_some_and(|cell| cell == FREE)
            };
            let fits = |side: usize| {
                cells(&park).any(|(top, left)| (0..side * side).all(|at| is_free(top + at / side, left + at % side)))
            };
            Some(mats.into_iter().filter(|mat| fits(*mat as usize)).max().unwrap_or(-1))
        })
        .wrong("takes-the-first-mat-that-fits", |mats, park| {
            mats.into_iter().find(|mat| solve(vec![*mat], park.clone()) > 0).unwrap_or(-1)
        })
        .holds();
}
