//! For each size, the sets of dishes that the most orders share, if two or more do.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 72411,
    title: "메뉴 리뉴얼",
    level: 2,
    set: "2021 KAKAO BLIND RECRUITMENT",
    signature: "String[] solution(String[] orders, int[] course)",
    constraints: r#"
        orders = { len = "2..20", each = { len = "2..10", chars = "A-Z", distinct = true } }
        course = { len = "1..9", each = "2..10", distinct = true, sorted = true }
    "#,
    samples: r#"
        ["ABCFG","AC","CDE","ACDE","BCFG","ACDEH"], [2,3,4] -> ["AC","ACDE","BCFG","CDE"]
        ["ABCDE","AB","CD","ADE","XYZ","XYZ","ACD"], [2,3,5] -> ["ACD","AD","ADE","CD","XYZ"]
        ["XYZ","XWY","WXA"], [2,3,4] -> ["WX","XY"]
    "#,
    edges: r#"
        same-dishes-in-another-order: ["AB","BA"], [2]
        several-sets-tie: ["ABC","ABC"], [2]
        sizes-with-a-gap: ["ABCD","ABCD"], [2,4]
        size-longer-than-every-order: ["AZ","AZ"], [2,10]
        ordered-twice-but-not-the-most: ["AB","AB","CD","CD","CD"], [2]
        ten-dishes: ["ABCDEFGHIJ","JIHGFEDCBA"], [10]
    "#,
    needs: "O(orders × 2^10)",
    code: Some(|| {
        Code::new(solve)
            .valid("some-set-is-ordered-twice", |orders, course| {
                overlaps(&orders).iter().any(|overlap| overlap.len() >= course[0])
            })
            .generate(generate)
            .worst("every-dish-is-ordered", 20, |random, count| {
                (random.list(count, |random| dishes(random, UPPERCASE, 10)), (2..=10).collect())
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Counts every subset of every order.
fn solve(orders: Vec<String>, course: Vec<usize>) -> Vec<String> {
    let sets = |order: &String| subsets(&sorted(order.chars())).map(String::from_iter).collect::<Vec<_>>();
    most_ordered(&tally(orders.iter().flat_map(sets)), &course)
}

fn most_ordered(counts: &BTreeMap<String, usize>, course: &[usize]) -> Vec<String> {
    let mut most = [2; 11];
    counts.iter().for_each(|(set, count)| most[set.len()] = most[set.len()].max(*count));
    let best = counts.iter().filter(|(set, count)| course.contains(&set.len()) && **count == most[set.len()]);
    best.map(|(set, _)| set.clone()).collect()
}

/// The dishes that each two orders share.
fn overlaps(orders: &[String]) -> Vec<String> {
    let shared = |i: usize, j: usize| sorted(orders[i].chars().filter(|dish| orders[j].contains(*dish)));
    (0..orders.len()).flat_map(|i| (0..i).map(move |j| String::from_iter(shared(i, j)))).collect()
}

fn dishes(random: &mut Random, menu: &str, count: usize) -> String {
    random.shuffled(menu.chars()).into_iter().take(count).collect()
}

fn generate(random: &mut Random, size: usize) -> (Vec<String>, Vec<usize>) {
    let letters = random.pick(&["ABCDEFGHIZ", UPPERCASE]);
    let menu = dishes(random, letters, (3 + size / 2).min(10));
    let orders = random.list((size + 1).min(20), |random| {
        let count = random.count(2..=menu.len());
        dishes(random, &menu, count)
    });
    let sizes = random.count(1..=4);
    (orders, sorted(random.distinct(sizes, |random| random.count(2..=menu.len()))))
}

#[test]
fn is_proved() {
    fn among(sets: Vec<String>, orders: &[String], course: &[usize]) -> Vec<String> {
        let count = |set: &str| orders.iter().filter(|order| set.chars().all(|dish| order.contains(dish))).count();
        most_ordered(&sets.into_iter().map(|set| (set.clone(), count(&set))).collect(), course)
    }
    prove(&ENTRY, solve)
        .brute_force(|orders, course| {
            let menu: Vec<_> = tally(orders.concat().chars()).into_keys().collect();
            (menu.len() <= 7).then(|| among(subsets(&menu).map(String::from_iter).collect(), &orders, &course))
        })
        .wrong("tries-only-whole-overlaps", |orders, course| among(overlaps(&orders), &orders, &course))
        .wrong("takes-a-size-from-its-position", |orders, course| solve(orders, (2..course.len() + 2).collect()))
        .holds();
}
