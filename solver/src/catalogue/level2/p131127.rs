//! How many runs of ten days offer exactly the goods on a shopping list.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 131127,
    title: "할인 행사",
    level: 2,
    set: "연습문제",
    signature: "int solution(String[] want, int[] number, String[] discount)",
    constraints: r#"
        want = { len = "1..10", distinct = true, each = { len = "1..12", chars = "a-z" } }
        number = { len = "len(want)", each = "1..10" }
        discount = { len = "10..100000", each = { len = "1..12", chars = "a-z" } }
        where = ["sum(number) == 10"]
    "#,
    samples: r#"
        ["banana","apple","rice","pork","pot"], [3,2,2,2,1], ["chicken","apple","apple","banana","rice","apple","pork","banana","pork","rice","pot","banana","apple","banana"] -> 3
        ["apple"], [10], ["banana","banana","banana","banana","banana","banana","banana","banana","banana","banana"] -> 0
    "#,
    edges: r#"
        exactly-ten-days: ["a"], [10], ["a","a","a","a","a","a","a","a","a","a"]
        only-the-last-days-fit: ["a"], [10], ["b","a","a","a","a","a","a","a","a","a","a"]
        fits-again-after-a-gap: ["a","b"], [9,1], ["b","a","a","a","a","a","a","a","a","a","a","b"]
        right-goods-in-other-amounts: ["a","b"], [9,1], ["a","b","b","b","b","b","b","b","b","b"]
        one-name-inside-another: ["a"], [10], ["a","a","a","a","a","a","a","a","a","ab"]
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve).generate(|random, size| sale(random, 9 + size)).worst("many-days", 100_000, sale).done()
    }),
    ..Entry::USUAL
};

/// The amounts add up to ten, so a run fits when each is met exactly.
fn solve(want: Vec<String>, number: Vec<usize>, discount: Vec<String>) -> usize {
    discount.windows(10).filter(|days| fits(&want, &number, days)).count()
}

fn fits(want: &[String], number: &[usize], days: &[String]) -> bool {
    want.iter().zip(number).all(|(name, amount)| days.iter().filter(|day| *day == name).count() == *amount)
}

/// The shopping list over and over, with a few days changed.
fn sale(random: &mut Random, days: usize) -> (Vec<String>, Vec<usize>, Vec<String>) {
    let kinds = random.pick(&[2, 3, 4, 12]);
    let names = random.distinct(kinds, |random| random.word("abcd", 1..=2));
    let list = if kinds == 12 && random.one_in(3) {
        names.iter().cycle().take(10).cloned().collect()
    } else {
        random.list(10, |random| random.pick(&names[1..]))
    };
    let rarity = random.pick(&[6, 12, 40]);
    let discount =
        (0..days).map(|day| if random.one_in(rarity) { random.pick(&names) } else { list[day % 10].clone() }).collect();
    let (want, number) = random.shuffled(tally(list)).into_iter().unzip();
    (want, number, discount)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("gives-the-first-day-that-fits", |want, number, discount| {
            discount.windows(10).position(|days| fits(&want, &number, days)).map_or(0, |day| day + 1)
        })
        .wrong("counts-in-the-joined-text", |want, number, discount| {
            let has_all = |text: &String| {
                want.iter().zip(&number).all(|(name, amount)| text.matches(name.as_str()).count() >= *amount)
            };
            discount.windows(10).map(|days| days.join(" ")).filter(has_all).count()
        })
        .holds();
}
