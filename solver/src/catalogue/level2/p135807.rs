//! The greatest number that divides every card of one hand and no card of the other.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 135807,
    title: "숫자 카드 나누기",
    level: 2,
    set: "연습문제",
    signature: "int solution(int[] arrayA, int[] arrayB)",
    constraints: r#"
        arrayA = { len = "1..500000", each = "1..10^8" }
        arrayB = { len = "len(arrayA)", each = "1..10^8" }
    "#,
    samples: r#"
        [10,17], [5,20] -> 0
        [10,20], [5,17] -> 10
        [14,35,119], [18,30,102] -> 7
    "#,
    edges: r#"
        only-ones: [1], [1]
        one-card-each: [2], [3]
        same-cards: [4,6], [4,6]
        second-hand-gives-more: [2,4], [7,21]
        last-card-lowers-the-divisor: [12,24,18], [5,7,11]
        divides-only-the-last-card: [3,6,9], [2,5,12]
        one-divisor-divides-the-other: [4,8], [2,6]
    "#,
    needs: "O(n log max)",
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("both-hands-have-a-divisor", 500_000, |random, count| {
                (multiples(random, count, 720, 100_000_000), multiples(random, count, 1001, 100_000_000))
            })
            .worst("only-large-cards", 500_000, |random, count| {
                (random.list(count, |random| 9973 * random.int(5000..=10_000)), vec![99_999_989; count])
            })
            .done()
    }),
    ..Entry::USUAL
};

/// If a hand's greatest common divisor divides a card of the other, so do all its divisors; so only it can count.
fn solve(array_a: Vec<i64>, array_b: Vec<i64>) -> i64 {
    divisor(&array_a, &array_b).max(divisor(&array_b, &array_a))
}

fn divisor(hand: &[i64], other: &[i64]) -> i64 {
    let common = hand.iter().copied().fold(0, gcd);
    if other.iter().any(|card| card % common == 0) { 0 } else { common }
}

fn multiples(random: &mut Random, count: usize, factor: i64, most: i64) -> Vec<i64> {
    random.list(count, |random| factor * random.int(1..=most / factor))
}

/// Each hand is multiples of a factor, at times but for one card.
fn generate(random: &mut Random, size: usize) -> (Vec<i64>, Vec<i64>) {
    let count = random.count(1..=size);
    let [array_a, array_b] = [(); 2].map(|()| {
        let factor = random.int(1..=2 + 2 * size as i64);
        let most = factor * random.pick(&[3, 6, 20]);
        let mut hand = multiples(random, count, factor, most);
        if random.one_in(4) {
            hand[random.below(count)] = random.int(1..=most);
        }
        hand
    });
    (array_a, array_b)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|array_a, array_b| {
            let divided = |hand: &[i64], a: i64| hand.iter().filter(|card| *card % a == 0).count();
            let works = |a: &i64| sorted([divided(&array_a, *a), divided(&array_b, *a)]) == [0, array_a.len()];
            let most = array_a[0].max(array_b[0]);
            (most <= 500).then(|| (1..=most).rev().find(works).unwrap_or(0))
        })
        .wrong("takes-the-first-hand-that-works", |array_a, array_b| match divisor(&array_a, &array_b) {
            0 => divisor(&array_b, &array_a),
            found => found,
        })
        .wrong("takes-the-divisor-of-two-cards", |array_a, array_b| {
            let two = array_a.len().min(2);
            divisor(&array_a[..two], &array_b).max(divisor(&array_b[..two], &array_a))
        })
        .holds();
}
