//! A tuple, from the text of the sets of its prefixes in any order.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 64065,
    title: "튜플",
    level: 2,
    set: "2019 카카오 개발자 겨울 인턴십",
    signature: "int[] solution(String s)",
    constraints: r#"
        s = { len = "5..1000000", chars = "0-9{}," }
    "#,
    samples: r#"
        "{{2},{2,1},{2,1,3},{2,1,3,4}}" -> [2,1,3,4]
        "{{1,2,3},{2,1},{1,2,4,3},{2}}" -> [2,1,3,4]
        "{{20,111},{111}}" -> [111,20]
        "{{123}}" -> [123]
        "{{4,2,3},{3},{2,3,4,1},{2,3}}" -> [3,2,4,1]
    "#,
    edges: r#"
        one-digit: "{{1}}"
        one-number-inside-another: "{{11},{1,11}}"
        shorter-number-first: "{{12,1},{1}}"
        greatest-number: "{{100000,1},{100000}}"
        numbers-above-127: "{{300},{300,200},{200,400,300}}"
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("it-is-sets-of-numbers-from-1-to-100000", |s| sets(&s).is_some())
            .valid("the-sets-are-the-prefixes-of-a-tuple-of-at-most-500", |s| {
                let (sets, tuple) = (sets(&s).unwrap_or_default(), solve(s));
                let is_prefix = |(at, set): (usize, &Vec<i64>)| sorted(set) == sorted(&tuple[..=at]);
                sets.len() <= 500 && tuple.len() == sets.len() && sets.iter().enumerate().all(is_prefix)
            })
            .generate(|random, size| {
                let tuple = random.distinct(size.min(30), |random| match random.one_in(3) {
                    true => number(&random.word("12", 1..=3)),
                    false => random.value(1..=100_000),
                });
                (written(random, &tuple),)
            })
            .worst("longest-tuple", 500, |random, count| {
                let tuple = random.distinct(count, |random| random.int(10_000..=100_000));
                (written(random, &tuple),)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Each set, from the smallest on, brings one new number.
fn solve(s: String) -> Vec<i64> {
    let mut seen = HashSet::new();
    sets(&s).expect("it is sets").concat().into_iter().filter(|element| seen.insert(*element)).collect()
}

/// From the smallest on. `None` for any other text.
fn sets(s: &str) -> Option<Vec<Vec<i64>>> {
    let element = |digits: &str| digits.parse().ok().filter(|value| *value <= 100_000 && !digits.starts_with('0'));
    let sets = s.strip_prefix("{{")?.strip_suffix("}}")?.split("},{");
    let mut sets: Vec<Vec<i64>> = sets.map(|set| set.split(',').map(element).collect()).collect::<Option<_>>()?;
    sets.sort_by_key(Vec::len);
    Some(sets)
}

fn written(random: &mut Random, tuple: &[i64]) -> String {
    let lengths = random.shuffled(1..=tuple.len());
    let set = |length: usize| random.shuffled(tuple[..length].iter().map(i64::to_string)).join(",");
    ["{{", &lengths.into_iter().map(set).collect::<Vec<_>>().join("},{"), "}}"].concat()
}

#[test]
fn is_proved() {
    /// The numbers, from the commonest by `count` on.
    fn by_count(s: &str, count: fn(&str, &str) -> usize) -> Vec<i64> {
        let mut numbers: Vec<_> = tally(s.split(['{', '}', ','])).into_keys().skip(1).collect();
        numbers.sort_by_cached_key(|digits| Reverse(count(s, digits)));
        numbers.into_iter().map(number).collect()
    }
    prove(&ENTRY, solve)
        .brute_force(|s| {
            (s.len() <= 200)
                .then(|| by_count(&s, |s, digits| s.split(['{', '}', ',']).filter(|part| *part == digits).count()))
        })
        .wrong("counts-substrings", |s| by_count(&s, |s, digits| s.matches(digits).count()))
        .wrong("has-no-room-for-100000", |s| solve(s).into_iter().filter(|element| *element < 100_000).collect())
        .holds();
}
