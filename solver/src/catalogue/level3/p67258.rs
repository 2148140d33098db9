//! The first of the shortest stretches of a list that hold every kind in it.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 67258,
    title: "보석 쇼핑",
    level: 3,
    set: "2020 카카오 인턴십",
    signature: "int[] solution(String[] gems)",
    constraints: r#"
        gems = { len = "1..100000", each = { len = "1..10", chars = "A-Z" } }
    "#,
    samples: r#"
        ["DIA","RUBY","RUBY","DIA","DIA","EMERALD","SAPPHIRE","DIA"] -> [3,7]
        ["AA","AB","AC","AA","AC"] -> [1,3]
        ["XYZ","XYZ","XYZ"] -> [1,1]
        ["ZZZ","YYY","NNNN","YYY","BBB"] -> [1,5]
    "#,
    edges: r#"
        one-gem: ["A"]
        shortest-is-at-the-very-end: ["A","A","A","B"]
        shorter-one-comes-later: ["A","B","B","C","A"]
        equally-short-at-both-ends: ["A","B","B","A"]
        one-name-begins-another: ["A","AA","AA","AAA"]
    "#,
    efficiency: true,
    needs: "O(n)",
    speed: Speed::Within(2.0),
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let kinds = random.count(2..=2 + size / 2);
                (shelf(random, size + size / 2, kinds),)
            })
            .worst("thousands-of-kinds", 100_000, |random, count| (shelf(random, count, count / 20),))
            .worst("rare-kind-comes-last", 100_000, |random, count| {
                ([shelf(random, count - 1, 10), vec!["RARE".to_owned()]].concat(),)
            })
            .done()
    }),
    ..Entry::USUAL
};

fn solve(gems: Vec<String>) -> [usize; 2] {
    shortest(stretches(&gems, usize::MAX))
}

/// A sliding window: at each end, up to `drops` spare gems leave its front. Gives the windows that hold every kind.
fn stretches(gems: &[String], drops: usize) -> Vec<[usize; 2]> {
    let kinds = gems.iter().collect::<HashSet<_>>().len();
    let (mut held, mut start, mut whole) = (HashMap::<&String, usize>::new(), 0, Vec::new());
    for (end, gem) in gems.iter().enumerate() {
        *held.entry(gem).or_default() += 1;
        for _ in 0..drops {
            let Some(count) = held.get_mut(&gems[start]).filter(|count| **count > 1) else { break };
            (*count, start) = (*count - 1, start + 1);
        }
        if held.len() == kinds {
            whole.push([start + 1, end + 1]);
        }
    }
    whole
}

fn shortest(stretches: impl IntoIterator<Item = [usize; 2]>) -> [usize; 2] {
    stretches.into_iter().min_by_key(|[start, end]| (end - start, *start)).expect("the whole list holds every kind")
}

fn shelf(random: &mut Random, count: usize, kinds: usize) -> Vec<String> {
    let names = random.distinct(kinds, |random| random.word("ABCDEFGH", 1..=(kinds / 3).clamp(1, 10)));
    random.list(count, |random| random.pick(&names))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|gems| {
            let is_whole = |[start, end]: &[usize; 2]| gems.iter().all(|gem| gems[start - 1..*end].contains(gem));
            let all = (1..=gems.len()).flat_map(|end| (1..=end).map(move |start| [start, end]));
            (gems.len() <= 30).then(|| shortest(all.filter(is_whole)))
        })
        .wrong("stops-at-the-first-whole-stretch", |gems| stretches(&gems, usize::MAX)[0])
        .wrong("drops-one-gem-at-most", |gems| shortest(stretches(&gems, 1)))
        .holds();
}
