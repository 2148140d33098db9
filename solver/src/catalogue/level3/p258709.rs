//! The half of the dice whose total most often beats that of the other half.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 258709,
    title: "주사위 고르기",
    level: 3,
    set: "2024 KAKAO WINTER INTERNSHIP",
    signature: "int[] solution(int[][] dice)",
    constraints: r#"
        dice = { len = "2..10", each = { len = 6, each = "1..100" } }
        where = ["len(dice) % 2 == 0"]
    "#,
    samples: r#"
        [[1,2,3,4,5,6],[3,3,3,3,4,4],[1,3,3,4,4,4],[1,1,4,4,5,5]] -> [1,4]
        [[1,2,3,4,5,6],[2,2,4,4,6,6]] -> [2]
        [[40,41,42,43,44,45],[43,43,42,42,41,41],[1,1,80,80,80,80],[70,70,1,1,70,70]] -> [1,3]
    "#,
    edges: r#"
        first-of-two-dice: [[2,2,2,2,2,2],[1,1,1,1,1,1]]
        one-win-among-draws: [[1,1,1,1,1,1],[1,1,1,1,1,2]]
        larger-sum-loses: [[1,1,1,1,1,100],[2,2,2,2,2,2]]
        repeated-faces-all-count: [[1,2,4,4,4,4],[3,3,3,3,3,3]]
        last-dice-are-best: [[1,1,1,1,1,1],[2,2,2,2,2,2],[99,99,99,99,99,99],[1,100,100,100,100,100]]
    "#,
    needs: "O(C(n, n/2) × 6^(n/2) × n)",
    code: Some(|| {
        Code::new(solve)
            .valid("the-dice-all-differ", |dice| all_differ(dice.into_iter().map(sorted)))
            .valid("one-choice-is-best", |dice| {
                let ranked = ranked(&dice, wins);
                ranked[0].0 != ranked[1].0
            })
            .generate(|random, size| {
                let count = if size > 60 { 8 } else { 2 * random.count(1..=(1 + size / 2).min(3)) };
                (random.list(count, |random| [(); 6].map(|()| random.value(1..=100) as usize)),)
            })
            .worst("ten-dice", 10, |random, count| {
                let die = |random: &mut Random| [1, 1, 1, 1, 1, 100].map(|least| random.count(least..=100));
                (random.list(count, die),)
            })
            .done()
    }),
    ..Entry::USUAL
};

type Die = [usize; 6];

/// For every choice, counts the rolls that give each total, and compares the two sides' counts.
fn solve(dice: Vec<Die>) -> Vec<usize> {
    ranked(&dice, wins).swap_remove(0).1
}

/// Every choice of half the dice, by their numbers, with the best `score` of ours against theirs first.
fn ranked(dice: &[Die], score: fn(&[Die], &[Die]) -> i64) -> Vec<(Reverse<i64>, Vec<usize>)> {
    let numbers: Vec<_> = (1..=dice.len()).collect();
    let scored = |chosen: Vec<usize>| {
        let others = numbers.iter().copied().filter(|number| !chosen.contains(number)).collect();
        let [ours, theirs] =
            [&chosen, &others].map(|side| side.iter().map(|number| dice[number - 1]).collect::<Vec<_>>());
        (Reverse(score(&ours, &theirs)), chosen)
    };
    sorted(subsets(&numbers).filter(|chosen| 2 * chosen.len() == dice.len()).map(scored))
}

fn wins(ours: &[Die], theirs: &[Die]) -> i64 {
    let (mut lower, mut wins) = (0, 0);
    for (our_rolls, their_rolls) in rolls_by_total(ours).into_iter().zip(rolls_by_total(theirs)) {
        wins += our_rolls * lower;
        lower += their_rolls;
    }
    wins
}

fn rolls_by_total(dice: &[Die]) -> Vec<i64> {
    dice.iter().fold(vec![1], |before, die| {
        let mut rolls = vec![0; before.len() + 100];
        for (total, count) in before.into_iter().enumerate().filter(|(_, count)| *count > 0) {
            die.iter().for_each(|face| rolls[total + face] += count);
        }
        rolls
    })
}

#[test]
fn is_proved() {
    fn totals(dice: &[Die]) -> Vec<usize> {
        dice.iter().fold(vec![0], |totals, die| totals.iter().flat_map(|total| die.map(|face| total + face)).collect())
    }
    fn by_every_roll(ours: &[Die], theirs: &[Die]) -> i64 {
        let theirs = totals(theirs);
        totals(ours).iter().map(|total| theirs.iter().filter(|other| total > other).count() as i64).sum()
    }
    prove(&ENTRY, solve)
        .brute_force(|dice| (dice.len() <= 6).then(|| ranked(&dice, by_every_roll).swap_remove(0).1))
        .wrong("counts-a-draw-as-a-win", |dice| ranked(&dice, |ours, theirs| -wins(theirs, ours)).swap_remove(0).1)
        .wrong("takes-losses-from-wins", |dice| {
            ranked(&dice, |ours, theirs| wins(ours, theirs) - wins(theirs, ours)).swap_remove(0).1
        })
        .holds();
}
