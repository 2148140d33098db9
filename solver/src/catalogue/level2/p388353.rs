//! The containers left in a yard, where a forklift takes those that the outside touches and a crane takes any.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 388353,
    title: "지게차와 크레인",
    level: 2,
    set: "2025 프로그래머스 코드챌린지 1차 예선",
    signature: "int solution(String[] storage, String[] requests)",
    constraints: r#"
        storage = { len = "2..50", rectangular = true, each = { len = "2..50", chars = "A-Z" } }
        requests = { len = "1..100", each = { len = "1..2", chars = "A-Z" } }
    "#,
    samples: r#"
        ["AZWQY","CAABX","BBDDA","ACACA"], ["A","BB","A"] -> 11
        ["HAH","HBH","HHH","HAH","HBH"], ["C","B","B","B","B","H"] -> 4
    "#,
    edges: r#"
        takes-everything: ["AA","AA"], ["A"]
        same-crane-request-twice: ["AB","BB"], ["AA","AA"]
        one-layer-at-a-time: ["AAA","AAA","AAA"], ["A"]
        hole-is-not-outside: ["AAAA","ABCA","AAAA"], ["BB","C"]
        hole-is-opened-later: ["AAAAA","DBBCA","AAAAA"], ["BB","D","C"]
        crane-opens-a-way-from-the-far-side: ["AAAAA","ACBBB","AAAAA"], ["BB","C"]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("a-request-names-one-kind", |_, requests| {
                requests.iter().all(|request| request.ends_with(&request[..1]))
            })
            .generate(|random, size| {
                let [height, width] = [(); 2].map(|()| random.count((size + 1).min(3)..=size.min(8) + 2));
                let kinds = random.pick(&["AB", "ABC", "AABCZ", "ABCDEZ"]);
                let count = random.count(1..=size.min(8) + 1);
                (random.list(height, |random| random.word(kinds, width..=width)), requests(random, kinds, count))
            })
            .worst("many-kinds", 50, |random, side| {
                (
                    random.list(side, |random| random.word(UPPERCASE, side..=side)),
                    requests(random, &UPPERCASE[..18], 100),
                )
            })
            .worst("peeled-layer-by-layer", 50, |_, side| {
                (vec!["A".repeat(side); side], vec!["A".into(); side / 2 - 1])
            })
            .done()
    }),
    ..Entry::USUAL
};

const EMPTY: char = '.';

/// Floods the empty cells from a border around the yard before each request.
fn solve(storage: Vec<String>, requests: Vec<String>) -> usize {
    containers_left(&storage, &requests, |yard, _| flooded(yard))
}

/// `outside` gives the cells that count as outside, from the yard and the requests so far.
fn containers_left(
    storage: &[String],
    requests: &[String],
    mut outside: impl FnMut(&[Vec<char>], &[String]) -> HashSet<Cell>,
) -> usize {
    let mut yard = vec![vec![EMPTY; storage[0].len() + 2]; storage.len() + 2];
    for (row, kinds) in yard[1..].iter_mut().zip(letter_grid(storage)) {
        row[1..=kinds.len()].copy_from_slice(&kinds);
    }
    for (at, request) in requests.iter().enumerate() {
        let outside = outside(&yard, &requests[..at]);
        for (row, column) in cells(&yard) {
            if request.starts_with(yard[row][column])
                && (request.len() == 2 || neighbours(&yard, (row, column)).any(|cell| outside.contains(&cell)))
            {
                yard[row][column] = EMPTY;
            }
        }
    }
    yard.iter().flatten().filter(|kind| **kind != EMPTY).count()
}

fn flooded(yard: &[Vec<char>]) -> HashSet<Cell> {
    let next = |cell| neighbours(yard, cell).filter(|&(row, column)| yard[row][column] == EMPTY);
    steps_from([(0, 0)], next).into_keys().collect()
}

fn requests(random: &mut Random, kinds: &str, count: usize) -> Vec<String> {
    random.list(count, |random| random.word(kinds, 1..=1).repeat(random.pick(&[1, 1, 2])))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("only-the-crane-opens-holes", |storage, requests| {
            let mut holes = HashSet::new();
            containers_left(&storage, &requests, |yard, done| {
                let open = flooded(yard);
                let empty: HashSet<_> = cells(yard).filter(|&(row, column)| yard[row][column] == EMPTY).collect();
                if done.last().is_some_and(|request| request.len() == 2) {
                    holes = &empty - &open;
                }
                &empty - &holes
            })
        })
        .wrong("joins-holes-in-one-pass", |storage, requests| {
            let mut outside = HashSet::new();
            containers_left(&storage, &requests, |yard, _| {
                for cell in cells(yard).filter(|&(row, column)| yard[row][column] == EMPTY) {
                    if cell == (0, 0) || neighbours(yard, cell).any(|next| outside.contains(&next)) {
                        outside.insert(cell);
                    }
                }
                outside.clone()
            })
        })
        .holds();
}
