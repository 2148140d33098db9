//! For each of five rooms, whether no two people can reach each other in two steps past the partitions.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 81302,
    title: "거리두기 확인하기",
    level: 2,
    set: "2021 카카오 채용연계형 인턴십",
    signature: "int[] solution(String[][] places)",
    constraints: r#"places = { len = 5, each = { len = 5, each = { len = 5, chars = "OXP" } } }"#,
    samples: r#"
        [["POOOP","OXXOX","OPXPX","OOXOX","POXXP"],["POOPX","OXPXP","PXXXO","OXXXO","OOOPP"],["PXOPX","OXOXP","OXPOX","OXXOP","PXPOX"],["OOOXX","XOOOX","OOOXX","OXOOX","OOOOO"],["PXPXP","XPXPX","PXPXP","XPXPX","PXPXP"]] -> [1,0,1,1,1]
    "#,
    edges: r#"
        side-by-side-at-the-walls: [["PPOOO","OOOOO","OOOOO","OOOOO","OOOOO"],["OOOOO","OOOOO","OOOOO","OOOOO","OOOPP"],["OOOOO","OOOOO","OOOOO","OOOOP","OOOOP"],["OOOOO","OOOOO","OOOOO","POOOO","POOOO"],["POOOP","OOOOO","OOOOO","OOOOO","POOOP"]]
        diagonal-with-one-partition: [["PXOOO","OPOOO","OOOOO","OOOOO","OOOOO"],["POOOO","XPOOO","OOOOO","OOOOO","OOOOO"],["XPOOO","POOOO","OOOOO","OOOOO","OOOOO"],["OPOOO","PXOOO","OOOOO","OOOOO","OOOOO"],["XPOOO","PXOOO","OOOOO","OOOOO","OOOOO"]]
        two-apart-in-a-line: [["OOOOO","OOOOO","OOOOO","OOOOO","OOPOP"],["OOOOO","OOOOO","OOOOP","OOOOO","OOOOP"],["PXPOO","OOOOO","OOOOO","OOOOO","OOOOO"],["POOOO","XOOOO","POOOO","OOOOO","OOOOO"],["POOPO","OOOOO","OOOOO","POOOO","OOOOO"]]
    "#,
    code: Some(|| Code::new(solve).generate(|random, size| (random.list(5, |random| room(random, size)),)).done()),
    ..Entry::USUAL
};

fn solve(places: Vec<Vec<String>>) -> Vec<i64> {
    places.iter().map(|rows| i64::from(is_safe(&letter_grid(rows)))).collect()
}

/// Two people are too near exactly when both are on or beside one cell that is no partition.
fn is_safe(room: &[Vec<char>]) -> bool {
    let people = |cell| neighbours(room, cell).chain([cell]).filter(|&(row, column)| room[row][column] == 'P').count();
    cells(room).all(|(row, column)| room[row][column] == 'X' || people((row, column)) < 2)
}

/// Seats people safely, then often one more anywhere, so that a single pair decides.
fn room(random: &mut Random, size: usize) -> Vec<String> {
    let furniture = random.pick(&["O", "OOX", "OX", "OXX"]).as_bytes();
    let mut room = random.grid(5, 5, |random| char::from(random.pick(furniture)));
    for _ in 0..random.count(0..=size.min(12) + 1) {
        let (row, column) = (random.below(5), random.below(5));
        let before = std::mem::replace(&mut room[row][column], 'P');
        if !is_safe(&room) {
            room[row][column] = before;
        }
    }
    if !random.one_in(4) {
        room[random.below(5)][random.below(5)] = 'P';
    }
    text_rows(room)
}

#[test]
fn is_proved() {
    /// Asks `is_open` of each two people two steps apart, in reading order, and of the cells between them.
    fn by_pairs(places: &[Vec<String>], is_open: fn(Cell, Cell, &[char]) -> bool) -> Vec<i64> {
        let distance = |from: Cell, to: Cell| from.0.abs_diff(to.0) + from.1.abs_diff(to.1);
        let check = |rows: &Vec<String>| {
            let room = letter_grid(rows);
            let people: Vec<_> = cells(&room).filter(|&(row, column)| room[row][column] == 'P').collect();
            let are_near = |first: Cell, second: Cell| {
                let between = neighbours(&room, first).filter(|cell| distance(*cell, second) == 1);
                let between: Vec<_> = between.map(|(row, column)| room[row][column]).collect();
                distance(first, second) == 1 || distance(first, second) == 2 && is_open(first, second, &between)
            };
            i64::from(!(0..people.len()).any(|j| (0..j).any(|i| are_near(people[i], people[j]))))
        };
        places.iter().map(check).collect()
    }
    prove(&ENTRY, solve)
        .brute_force(|places| Some(by_pairs(&places, |_, _, between| between.iter().any(|cell| *cell != 'X'))))
        .wrong("one-partition-is-enough", |places| by_pairs(&places, |_, _, between| !between.contains(&'X')))
        .wrong("looks-only-right-and-down", |places| {
            by_pairs(&places, |first, second, between| first.1 <= second.1 && between.contains(&'O'))
        })
        .holds();
}
