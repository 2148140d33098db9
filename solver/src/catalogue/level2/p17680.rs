//! The time that a cache with least-recently-used eviction takes over a list of cities.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 17680,
    title: "[1차] 캐시",
    level: 2,
    set: "2018 KAKAO BLIND RECRUITMENT",
    signature: "int solution(int cacheSize, String[] cities)",
    constraints: r#"
        cacheSize = "0..30"
        cities = { len = "0..100000", each = { len = "1..20", chars = "a-zA-Z" } }
    "#,
    samples: r#"
        3, ["Jeju","Pangyo","Seoul","NewYork","LA","Jeju","Pangyo","Seoul","NewYork","LA"] -> 50
        3, ["Jeju","Pangyo","Seoul","Jeju","Pangyo","Seoul","Jeju","Pangyo","Seoul"] -> 21
        2, ["Jeju","Pangyo","Seoul","NewYork","LA","SanFrancisco","Seoul","Rome","Paris","Jeju","NewYork","Rome"] -> 60
        5, ["Jeju","Pangyo","Seoul","NewYork","LA","SanFrancisco","Seoul","Rome","Paris","Jeju","NewYork","Rome"] -> 52
        2, ["Jeju","Pangyo","NewYork","newyork"] -> 16
        0, ["Jeju","Pangyo","Seoul","NewYork","LA"] -> 25
    "#,
    edges: r#"
        no-cache-same-city: 0, ["a","a"]
        hit-renews-a-city: 2, ["a","b","a","c","a"]
        hit-before-the-cache-is-full: 3, ["a","b","b","c","a"]
        same-city-in-other-case: 1, ["ab","AB","Ab"]
        no-cities: 1, []
    "#,
    code: Some(|| Code::new(solve).generate(generate).disputed(|_, cities| cities.is_empty()).done()),
    ..Entry::USUAL
};

/// Keeps the cache as a queue, with the most recently used city last.
fn solve(cache_size: usize, cities: Vec<String>) -> i64 {
    let (mut cache, mut time) = (VecDeque::new(), 0);
    for city in cities.iter().map(|city| city.to_lowercase()) {
        let hit = cache.iter().position(|cached| *cached == city).and_then(|at| cache.remove(at));
        time += if hit.is_some() { 1 } else { 5 };
        cache.push_back(city);
        if cache.len() > cache_size {
            cache.pop_front();
        }
    }
    time
}

/// A few more cities than the cache holds, so that hits and evictions both come often.
fn generate(random: &mut Random, size: usize) -> (usize, Vec<String>) {
    let cache_size = random.count(0..=(size / 2).min(30));
    let names = random.list(cache_size + 2, |random| random.word("abcdefg", 1..=2));
    let city =
        |random: &mut Random| if random.one_in(6) { random.pick(&names).to_uppercase() } else { random.pick(&names) };
    (cache_size, random.list(size * 2, city))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("a-hit-does-not-renew", |cache_size, cities| {
            let mut misses: Vec<String> = Vec::new();
            for city in cities.iter().map(|city| city.to_lowercase()) {
                if !misses.iter().rev().take(cache_size).any(|cached| *cached == city) {
                    misses.push(city);
                }
            }
            (cities.len() + 4 * misses.len()) as i64
        })
        .wrong("an-empty-cache-holds-one", |cache_size, cities| solve(cache_size.max(1), cities))
        .holds();
}
