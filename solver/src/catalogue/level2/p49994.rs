//! How many different unit segments a walk on a bounded grid covers.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 49994,
    title: "방문 길이",
    level: 2,
    set: "Summer/Winter Coding(~2018)",
    signature: "int solution(String dirs)",
    constraints: r#"
        dirs = { len = "1..500", chars = "UDRL" }
    "#,
    samples: r#"
        "ULURRDLLU" -> 7
        "LULLLLLLU" -> 7
    "#,
    edges: r#"
        one-step: "U"
        there-and-back: "UD"
        new-segment-to-a-known-point: "URDL"
        against-the-top: "UUUUUUD"
        against-the-bottom: "DDDDDDU"
        against-the-right: "RRRRRRL"
        against-the-left: "LLLLLLR"
        around-a-corner: "RRRRRRUUUUUULD"
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let longest = random.pick(&[1, 2, 5, 7, 11]);
                let run = |random: &mut Random| random.word("UDRL", 1..=1).repeat(random.count(1..=longest));
                (random.list(2 * size, run).concat().chars().take(500).collect(),)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// A segment is the same from either end.
fn solve(dirs: String) -> usize {
    tally(steps(&dirs, 11).into_iter().map(sorted)).len()
}

/// The steps taken on a grid of points with this side, from (5, 5).
fn steps(dirs: &str, side: usize) -> Vec<[Cell; 2]> {
    let (grid, mut point) = (vec![vec![(); side]; side], (5, 5));
    let step = |letter| {
        let next = moved(&grid, point, DIRECTIONS["URDL".find(letter)?])?;
        Some([std::mem::replace(&mut point, next), next])
    };
    dirs.chars().filter_map(step).collect()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("counts-each-direction", |dirs| tally(steps(&dirs, 11)).len())
        .wrong("the-grid-has-ten-points-a-side", |dirs| tally(steps(&dirs, 10).into_iter().map(sorted)).len())
        .holds();
}
