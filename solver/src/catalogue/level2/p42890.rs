//! How many minimal sets of columns tell all the rows of a table apart.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 42890,
    title: "후보키",
    level: 2,
    set: "2019 KAKAO BLIND RECRUITMENT",
    signature: "int solution(String[][] relation)",
    constraints: r#"
        let = { C = "1..8" }
        relation = { len = "1..20", distinct = true, each = { len = "C", each = { len = "1..8", chars = "a-z0-9" } } }
    "#,
    samples: r#"
        [["100","ryan","music","2"],["200","apeach","math","2"],["300","tube","computer","3"],["400","con","computer","4"],["500","muzi","music","3"],["600","apeach","music","2"]] -> 2
    "#,
    edges: r#"
        one-column: [["a"],["b"]]
        every-column-is-needed: [["a","a"],["a","b"],["b","a"]]
        keys-share-a-column: [["a","a","a"],["a","b","b"],["b","a","b"],["b","b","a"]]
        key-of-columns-far-apart: [["a","a","a"],["a","a","b"],["b","a","a"]]
        values-run-together: [["a","aa"],["aa","a"],["a","a"]]
        one-row: [["a","b"]]
    "#,
    code: Some(|| {
        Code::new(solve)
            // One row needs no column at all, and the statement does not say whether that is a key.
            .disputed(|relation| relation.len() == 1)
            .generate(generate)
            .worst("many-keys", 20, |random, rows| {
                (random.distinct(rows, |random| random.list(8, |random| random.word("abc", 1..=1))),)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Tries each set of columns after its subsets, and keeps it if it holds no key found before.
fn solve(relation: Vec<Vec<String>>) -> usize {
    let mut keys: Vec<Vec<usize>> = Vec::new();
    for columns in column_sets(&relation) {
        if !keys.iter().any(|key| key.iter().all(|column| columns.contains(column))) && is_unique(&relation, &columns) {
            keys.push(columns);
        }
    }
    keys.len()
}

fn column_sets(relation: &[Vec<String>]) -> Vec<Vec<usize>> {
    subsets(&Vec::from_iter(0..relation[0].len())).skip(1).collect()
}

fn is_unique(relation: &[Vec<String>], columns: &[usize]) -> bool {
    all_differ(relation.iter().map(|row| columns.iter().map(|column| &row[*column]).collect::<Vec<_>>()))
}

/// Few values, so that keys take several columns.
fn generate(random: &mut Random, size: usize) -> (Vec<Vec<String>>,) {
    let values = random.pick(&[&["a", "b"][..], &["a", "b", "c"], &["a", "b", "1", "2"], &["1", "11", "2"]]);
    let (rows, columns) = (random.count(2..=(size + 2).min(20)), random.count(1..=(size + 1).min(8)));
    (random.distinct(rows, |random| random.list(columns, |random| random.pick(values).to_owned())),)
}

#[test]
fn is_proved() {
    /// Counts the sets that pass `is_unique` and that no smaller such set `is_inside`.
    fn minimal(
        relation: &[Vec<String>],
        is_unique: fn(&[Vec<String>], &[usize]) -> bool,
        is_inside: fn(&[usize], &[usize]) -> bool,
    ) -> usize {
        let unique: Vec<_> = column_sets(relation).into_iter().filter(|set| is_unique(relation, set)).collect();
        unique.iter().filter(|set| !unique.iter().any(|other| other.len() < set.len() && is_inside(other, set))).count()
    }
    fn is_subset(part: &[usize], whole: &[usize]) -> bool {
        part.iter().all(|column| whole.contains(column))
    }
    prove(&ENTRY, solve)
        .brute_force(|relation| (relation[0].len() <= 6).then(|| minimal(&relation, is_unique, is_subset)))
        .wrong("joins-values-with-nothing-between", |relation| {
            let joined_differ = |relation: &[Vec<String>], set: &[usize]| {
                all_differ(relation.iter().map(|row| set.iter().map(|column| &*row[*column]).collect::<String>()))
            };
            minimal(&relation, joined_differ, is_subset)
        })
        .wrong("seeks-a-key-as-a-substring", |relation| {
            minimal(&relation, is_unique, |part, whole| whole.windows(part.len()).any(|run| run == part))
        })
        .holds();
}
