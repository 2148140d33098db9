//! The product of the lengths of a permutation's two longest cycles, or 0 if it has only one.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 131130,
    title: "혼자 놀기의 달인",
    level: 2,
    set: "연습문제",
    signature: "int solution(int[] cards)",
    constraints: r#"
        let = { N = "2..100" }
        cards = { len = "N", each = "1..N", distinct = true }
    "#,
    samples: r#"
        [8,6,3,7,2,5,1,4] -> 12
    "#,
    edges: r#"
        one-group: [2,1]
        every-card-in-its-own-box: [1,2]
        two-groups-of-one-size: [2,1,4,3,5]
        largest-group-comes-last: [1,3,2,5,6,4]
        last-box-is-the-second-group: [2,1,3]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| (random.shuffled(1..=(size + 1).min(100)),))
            .worst("most-boxes", 100, |random, count| (random.shuffled(1..=count),))
            .worst("one-long-group", 100, |_, count| ((2..=count).chain([1]).collect(),))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(cards: Vec<usize>) -> usize {
    score(sorted(cycles(&cards)).into_iter().rev())
}

/// Follows the cards from each box that is still shut, and gives the lengths.
fn cycles(cards: &[usize]) -> Vec<usize> {
    let mut opened = HashSet::new();
    let length = |first| {
        std::iter::successors(Some(first), |at| Some(cards[at - 1])).take_while(|at| opened.insert(*at)).count()
    };
    (1..=cards.len()).map(length).filter(|length| *length > 0).collect()
}

fn score(lengths: impl Iterator<Item = usize>) -> usize {
    lengths.chain([0]).take(2).product()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|cards| {
            let group = |first: usize| steps_from([first], |at| [cards[at - 1]]);
            let groups: Vec<_> = (cards.len() <= 12).then(|| (1..=cards.len()).map(group).collect())?;
            let best = |first: &HashMap<usize, i64>| {
                let others = (1..=cards.len()).filter(|at| !first.contains_key(at));
                first.len() * others.map(|at| groups[at - 1].len()).max().unwrap_or(0)
            };
            groups.iter().map(best).max()
        })
        .wrong("takes-the-first-two-groups", |cards| score(cycles(&cards).into_iter()))
        .wrong("keeps-sizes-in-a-set", |cards| score(tally(cycles(&cards)).into_keys().rev()))
        .wrong("expects-two-groups", |cards| sorted(cycles(&cards)).into_iter().rev().take(2).product())
        .holds();
}
