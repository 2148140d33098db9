//! How many cuts of a list leave as many different values on each side.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 132265,
    title: "롤케이크 자르기",
    level: 2,
    set: "연습문제",
    signature: "int solution(int[] topping)",
    constraints: r#"topping = { len = "1..1000000", each = "1..10000" }"#,
    samples: r#"
        [1,2,1,3,1,4,1,2] -> 2
        [1,2,3,1,4] -> 0
    "#,
    edges: r#"
        one-topping: [1]
        two-toppings: [1,2]
        all-the-same: [1,1,1,1]
        only-the-last-cut: [1,1,2]
        only-the-first-cut: [1,2,2]
        greatest-topping: [10000,1]
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let count = random.count(1..=size);
                let kinds = random.values(count, 1..=10_000);
                (random.list(size + 1, |random| random.pick(&kinds)),)
            })
            .worst("every-kind", 1_000_000, |random, count| (random.values(count, 1..=10_000),))
            .done()
    }),
    ..Entry::USUAL
};

/// Counts the kinds in every start and in every end of the list.
fn solve(topping: Vec<i64>) -> usize {
    let (from_left, from_right) = (kinds_so_far(topping.iter()), kinds_so_far(topping.iter().rev()));
    (1..topping.len()).filter(|cut| from_left[cut - 1] == from_right[topping.len() - cut - 1]).count()
}

fn kinds_so_far<'a>(topping: impl Iterator<Item = &'a i64>) -> Vec<usize> {
    let mut seen = HashSet::new();
    let count = |kind| {
        seen.insert(kind);
        seen.len()
    };
    topping.map(count).collect()
}

#[test]
fn is_proved() {
    fn fair(topping: &[i64], cuts: std::ops::Range<usize>) -> usize {
        cuts.filter(|cut| tally(&topping[..*cut]).len() == tally(&topping[*cut..]).len()).count()
    }
    prove(&ENTRY, solve)
        .brute_force(|topping| (topping.len() <= 40).then(|| fair(&topping, 1..topping.len())))
        .wrong("misses-the-last-cut", |topping| fair(&topping, 1..topping.len() - 1))
        .wrong("has-no-room-for-topping-10000", |topping| {
            let table = Vec::from_iter(0..10_000);
            solve(topping.into_iter().map(|kind| table[kind as usize]).collect())
        })
        .holds();
}
