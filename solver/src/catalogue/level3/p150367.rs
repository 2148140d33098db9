//! Whether each number's bits, read in order as a perfect binary tree, mark the nodes of a real tree.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 150367,
    title: "표현 가능한 이진트리",
    level: 3,
    set: "2023 KAKAO BLIND RECRUITMENT",
    signature: "int[] solution(long[] numbers)",
    constraints: r#"
        numbers = { len = "1..10000", each = "1..10^15" }
    "#,
    samples: r#"
        [7,42,5] -> [1,1,0]
        [63,111,95] -> [1,1,0]
    "#,
    edges: r#"
        smallest-numbers: [1,2,3,4]
        dummy-under-a-dummy: [8,128]
        real-node-two-below-a-dummy: [129,136,137]
        length-at-a-power-of-two: [15,127,255,32767,32768]
        past-32-bits: [2147483648,140739635838976,1000000000000000]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let count = random.count(1..=size);
                (random.list(count, |random| {
                    let height = random.count(1..=(size + 2).min(6));
                    near_a_tree(random, height)
                }),)
            })
            .worst("tallest-trees", 10_000, |random, count| (random.list(count, |random| near_a_tree(random, 6)),))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(numbers: Vec<i64>) -> Vec<i64> {
    numbers.into_iter().map(|number| i64::from(is_tree(&padded(number)))).collect()
}

/// The bits, with zeros in front up to the size of a perfect tree.
fn padded(number: i64) -> Vec<bool> {
    let size = (number.ilog2() + 2).next_power_of_two() - 1;
    (0..size).rev().map(|bit| number >> bit & 1 == 1).collect()
}

/// The middle bit is the root, and only dummies may be below a dummy.
fn is_tree(bits: &[bool]) -> bool {
    let root = bits.len() / 2;
    !bits.contains(&true) || bits[root] && is_tree(&bits[..root]) && is_tree(&bits[root + 1..])
}

/// A real tree within 48 bits, or one with a bit flipped.
fn near_a_tree(random: &mut Random, height: usize) -> i64 {
    let (rarity, size) = (random.count(3..=12), (1 << height) - 1);
    let bits = tree(random, height, rarity) & ((1 << 48) - 1);
    (bits ^ (i64::from(random.one_in(2)) << random.below(size.min(49)))).max(1)
}

fn tree(random: &mut Random, height: usize, rarity: usize) -> i64 {
    let mut child = || if height == 1 || random.one_in(rarity) { 0 } else { tree(random, height - 1, rarity) };
    let root = (1 << (height - 1)) - 1;
    (child() << (root + 1)) | (1 << root) | child()
}

#[test]
fn is_proved() {
    /// Each node but the root with its parent, as places counted from 1, in a perfect tree of `size` nodes.
    fn parents(size: usize) -> impl Iterator<Item = (usize, usize)> {
        (1..=size).filter(move |place| *place != size.div_ceil(2)).map(|place| {
            let step = 1 << place.trailing_zeros();
            (place, (place - step) | (2 * step))
        })
    }
    fn each(numbers: Vec<i64>, test: fn(i64) -> bool) -> Vec<i64> {
        numbers.into_iter().map(|number| i64::from(test(number))).collect()
    }
    prove(&ENTRY, solve)
        .brute_force(|numbers| {
            Some(each(numbers, |number| {
                let is_real = |place: usize| number >> (place - 1) & 1 == 1;
                let fits = |size| number >> size == 0 && parents(size).all(|(node, up)| !is_real(node) || is_real(up));
                [1, 3, 7, 15, 31, 63].into_iter().any(fits)
            }))
        })
        .wrong("only-leaves-may-be-dummies", |numbers| {
            each(numbers, |number| padded(number).into_iter().skip(1).step_by(2).all(|bit| bit))
        })
        .wrong("keeps-32-bits", |numbers| solve(numbers.into_iter().map(|number| i64::from(number as u32)).collect()))
        .holds();
}
