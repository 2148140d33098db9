//! How many pairs of people balance on seats 2, 3 or 4 metres from the middle of a seesaw.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 152996,
    title: "시소 짝꿍",
    level: 2,
    set: "연습문제",
    signature: "long solution(int[] weights)",
    constraints: r#"
        weights = { len = "2..100000", each = "100..1000" }
    "#,
    samples: r#"
        [100,180,360,100,270] -> 4
    "#,
    edges: r#"
        one-equal-pair: [100,100]
        four-equal-weights: [100,100,100,100]
        ratio-only-after-rounding: [101,151,134]
        several-on-both-sides: [150,100,150,100]
        heaviest-weight: [1000,750,500,1000]
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("equal-pairs-overflow-an-int", 100_000, |_, count| (vec![500; count],))
            .worst("unequal-pairs-overflow-an-int", 100_000, |_, count| ([200, 300].repeat(count / 2),))
            .worst("every-weight", 100_000, |random, count| (random.values(count, 100..=1000),))
            .done()
    }),
    ..Entry::USUAL
};

/// The seats of the lighter and of the heavier one.
const SEATS: [(i64, i64); 3] = [(3, 2), (4, 2), (4, 3)];

fn solve(weights: Vec<i64>) -> i64 {
    pairs(weights, |torque, seat| (torque % seat == 0).then_some(torque / seat))
}

/// Counts the people of each weight. `partner` gives the weight that makes a torque from a seat.
fn pairs(weights: Vec<i64>, partner: fn(i64, i64) -> Option<i64>) -> i64 {
    let people = tally(weights);
    let with_heavier = |(weight, count): (&i64, &usize)| {
        let heavier: usize = SEATS.iter().filter_map(|(far, near)| people.get(&partner(weight * far, *near)?)).sum();
        let count = *count as i64;
        count * (count - 1) / 2 + count * heavier as i64
    };
    people.iter().map(with_heavier).sum()
}

/// Weights in the ratios that balance, and some that miss by one.
fn generate(random: &mut Random, size: usize) -> (Vec<i64>,) {
    let base = random.value(100..=500);
    let weight = |random: &mut Random| {
        (base * random.pick(&[6, 6, 8, 9, 12, 16, 18]) / 6 + random.pick(&[0, 0, 0, 0, 0, 1, -1])).clamp(100, 1000)
    };
    (random.list(size + 1, weight),)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|weights| {
            let balance =
                |i: usize, j: usize| (2..=4).any(|near| (2..=4).any(|far| weights[i] * near == weights[j] * far));
            Some((0..weights.len()).map(|i| (0..i).filter(|j| balance(i, *j)).count() as i64).sum())
        })
        .wrong("rounds-the-partner-down", |weights| pairs(weights, |torque, seat| Some(torque / seat)))
        .wrong("counts-in-an-int", |weights| (solve(weights) as i32).into())
        .holds();
}
