//! The most gifts that one friend is owed, going by the gifts given so far.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 258712,
    title: "가장 많이 받은 선물",
    level: 1,
    set: "2024 KAKAO WINTER INTERNSHIP",
    signature: "int solution(String[] friends, String[] gifts)",
    constraints: r#"
        friends = { len = "2..50", distinct = true, each = { len = "1..10", chars = "a-z" } }
        gifts = { len = "1..10000", each = { pattern = "[a-z]{1,10} [a-z]{1,10}" } }
    "#,
    samples: r#"
        ["muzi","ryan","frodo","neo"], ["muzi frodo","muzi frodo","ryan muzi","ryan muzi","ryan muzi","frodo muzi","frodo ryan","neo muzi"] -> 2
        ["joy","brad","alessandro","conan","david"], ["alessandro brad","alessandro joy","alessandro conan","david alessandro","alessandro david"] -> 4
        ["a","b","c"], ["a b","b a","c a","a c","a c","c a"] -> 0
    "#,
    edges: r#"
        one-gift: ["a","b"], ["b a"]
        even-exchange: ["a","b"], ["a b","b a"]
        repeated-gifts-all-count: ["a","b"], ["a b","a b","b a"]
        friend-with-no-gifts: ["a","b","c"], ["a b"]
        one-name-inside-another: ["a","aa","b"], ["aa a","a b","b aa","aa b"]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("gifts-name-two-friends", |friends, gifts| {
                gifts
                    .iter()
                    .map(|gift| fields(gift, ' '))
                    .all(|[from, to]| from != to && place(&friends, from).and(place(&friends, to)).is_some())
            })
            .generate(|random, size| {
                let (friends, gifts) = (random.count(2..=(2 + size).min(20)), random.count(1..=3 * size));
                exchange(random, friends, gifts)
            })
            .worst("most-gifts", 10_000, |random, gifts| exchange(random, 50, gifts))
            .worst("hundreds-of-gifts-each-way", 1000, |_, gifts| {
                (
                    vec!["a".into(), "b".into()],
                    ["a b", "b a"].into_iter().cycle().take(gifts).map(String::from).collect(),
                )
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Of two friends, the one who gave the other more is owed a gift; on a tie, the one with the greater balance.
fn solve(friends: Vec<String>, gifts: Vec<String>) -> usize {
    let count = friends.len();
    let (mut given, mut balance) = (vec![vec![0; count]; count], vec![0; count]);
    for gift in &gifts {
        let [from, to] = fields(gift, ' ').map(|name| place(&friends, name).expect("a friend"));
        given[from][to] += 1;
        balance[from] += 1;
        balance[to] -= 1;
    }
    let owed = |i: usize| (0..count).filter(|&j| (given[i][j], balance[i]) > (given[j][i], balance[j])).count();
    (0..count).map(owed).max().unwrap_or(0)
}

fn place(friends: &[String], name: &str) -> Option<usize> {
    friends.iter().position(|friend| friend == name)
}

fn exchange(random: &mut Random, friends: usize, gifts: usize) -> (Vec<String>, Vec<String>) {
    let names = random.distinct(friends, |random| random.word("abcd", 1..=3));
    let gifts = random.list(gifts, |random| {
        let from = random.below(names.len());
        format!("{} {}", names[from], names[(from + random.count(1..=names.len() - 1)) % names.len()])
    });
    (names, gifts)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("counts-repeated-gifts-once", |friends, gifts| solve(friends, tally(gifts).into_keys().collect()))
        .holds();
}
