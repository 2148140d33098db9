//! How many outfits there are, with at most one garment of each kind.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 42578,
    title: "의상",
    level: 2,
    set: "해시",
    signature: "int solution(String[][] clothes)",
    constraints: r#"
        clothes = { len = "1..30", each = { len = 2, each = { len = "1..20", chars = "a-z_" } } }
    "#,
    samples: r#"
        [["yellow_hat","headgear"],["blue_sunglasses","eyewear"],["green_turban","headgear"]] -> 5
        [["crow_mask","face"],["blue_sunglasses","face"],["smoky_makeup","face"]] -> 3
    "#,
    edges: r#"
        one-garment: [["a","x"]]
        three-kinds: [["a","x"],["b","y"],["c","z"]]
        kinds-take-turns: [["a","x"],["b","y"],["c","x"],["d","y"]]
        one-kind-inside-another: [["a","x"],["b","xx"]]
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve)
            .valid("names-differ", |clothes| all_differ(clothes.iter().map(|[name, _]| name)))
            .generate(|random, size| {
                let count = random.count(1..=size.min(8));
                let kinds = random.list(count, |random| random.word("xyz_", 1..=2));
                let names = random.distinct(size.min(30), |random| random.word("abcd", 1..=3));
                (names.into_iter().map(|name| [name, random.pick(&kinds)]).collect(),)
            })
            .worst("every-kind-differs", 30, |random, count| {
                (random.list(count, |random| [(); 2].map(|()| random.word(LOWERCASE, 20..=20))),)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Each kind offers its garments or none, and wearing nothing does not count.
fn solve(clothes: Vec<[String; 2]>) -> usize {
    counts(&clothes).iter().map(|count| count + 1).product::<usize>() - 1
}

fn counts(clothes: &[[String; 2]]) -> Vec<usize> {
    tally(clothes.iter().map(|[_, kind]| kind)).into_values().collect()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|clothes| {
            let kinds: Vec<_> = clothes.iter().map(|[_, kind]| kind).collect();
            (kinds.len() <= 8).then(|| subsets(&kinds).skip(1).filter(|worn| all_differ(worn)).count())
        })
        .wrong("wears-one-kind-or-all", |clothes| {
            let counts = counts(&clothes);
            clothes.len() + if counts.len() > 1 { counts.iter().product() } else { 0 }
        })
        .wrong("wears-at-most-two", |clothes| {
            let mixed = |count: &usize| count * (clothes.len() - count);
            clothes.len() + counts(&clothes).iter().map(mixed).sum::<usize>() / 2
        })
        .holds();
}
