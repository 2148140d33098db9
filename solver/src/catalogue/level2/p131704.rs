//! How many boxes can be loaded in a wanted order, with one stack to put boxes aside.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 131704,
    title: "택배상자",
    level: 2,
    set: "연습문제",
    signature: "int solution(int[] order)",
    constraints: r#"
        let = { N = "1..1000000" }
        order = { len = "N", each = "1..N", distinct = true }
    "#,
    samples: r#"
        [4,3,1,2,5] -> 2
        [5,4,3,2,1] -> 5
    "#,
    edges: r#"
        one-box: [1]
        nothing-is-put-aside: [1,2,3]
        stuck-after-the-first: [3,1,2]
        several-come-back-in-a-row: [3,2,1,4]
        puts-aside-again: [2,4,3,1,6,5]
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("all-put-aside", 1_000_000, |_, count| ((1..=count).rev().collect(),))
            .worst("aside-and-back-all-along", 1_000_000, |random, count| (loadable(random, count),))
            .done()
    }),
    ..Entry::USUAL
};

/// Puts every box on the stack, and loads from there for as long as it can.
fn solve(order: Vec<usize>) -> usize {
    let (mut aside, mut loaded) = (Vec::new(), 0);
    for next in 1..=order.len() {
        aside.push(next);
        while aside.pop_if(|top| *top == order[loaded]).is_some() {
            loaded += 1;
        }
    }
    loaded
}

fn loadable(random: &mut Random, count: usize) -> Vec<usize> {
    let (mut aside, mut order) = (Vec::new(), Vec::new());
    for next in 1..=count {
        aside.push(next);
        while random.one_in(2) {
            order.extend(aside.pop());
        }
    }
    order.into_iter().chain(aside.into_iter().rev()).collect()
}

fn generate(random: &mut Random, size: usize) -> (Vec<usize>,) {
    let mut order = loadable(random, size + 1);
    for _ in 0..random.below(3) {
        order.swap(random.count(0..=size), random.count(0..=size));
    }
    (order,)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|order| {
            // A box is buried when a higher one has left the belt and is not loaded yet.
            let is_buried = |at: usize| {
                let highest = order[..at].iter().copied().max().unwrap_or(0);
                order[at + 1..].iter().any(|later| order[at] < *later && *later < highest)
            };
            Some((0..order.len()).take_while(|at| !is_buried(*at)).count())
        })
        .wrong("takes-back-one-box-at-a-time", |order| {
            let (mut aside, mut loaded) = (Vec::new(), 0);
            for next in 1..=order.len() {
                let is_wanted = next == order[loaded];
                loaded += usize::from(is_wanted || aside.pop_if(|top| *top == order[loaded]).is_some());
                aside.extend((!is_wanted).then_some(next));
            }
            loaded + aside.iter().rev().zip(&order[loaded..]).take_while(|(top, wanted)| top == wanted).count()
        })
        .wrong("looks-at-an-empty-stack", |order| {
            let (mut aside, mut next) = (Vec::new(), 1);
            let loads = |wanted: &&usize| {
                aside.extend(next..**wanted);
                if aside[aside.len() - 1] == **wanted {
                    return aside.pop().is_some();
                }
                let is_on_the_belt = next <= **wanted;
                next = **wanted + 1;
                is_on_the_belt
            };
            order.iter().take_while(loads).count()
        })
        .holds();
}
