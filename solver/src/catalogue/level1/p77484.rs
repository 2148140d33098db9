//! The best and the worst rank of a lottery ticket with unreadable numbers.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 77484,
    title: "로또의 최고 순위와 최저 순위",
    level: 1,
    set: "2021 Dev-Matching: 웹 백엔드 개발자(상반기)",
    signature: "int[] solution(int[] lottos, int[] win_nums)",
    constraints: r#"
        lottos = { len = 6, each = "0..45" }
        win_nums = { len = 6, distinct = true, each = "1..45" }
    "#,
    samples: r#"
        [44,1,0,0,31,25], [31,10,45,1,6,19] -> [3,5]
        [0,0,0,0,0,0], [38,19,20,40,15,25] -> [1,6]
        [45,4,35,20,3,9], [20,9,3,45,4,35] -> [1,1]
    "#,
    edges: r#"
        no-match-and-no-zero: [1,2,3,4,5,6], [7,8,9,10,11,12]
        one-match: [1,2,3,4,5,6], [6,7,8,9,10,11]
        one-zero-and-no-match: [0,2,3,4,5,6], [7,8,9,10,11,12]
        five-matches-and-a-zero: [1,2,3,4,5,0], [1,2,3,4,5,45]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("readable-numbers-differ", |lottos, _| all_differ(lottos.iter().filter(|number| **number != 0)))
            .generate(generate)
            .worst("largest-numbers", 45, |_, last| ([0, 40, 41, 42, 43, last], [1, 2, 3, 42, 43, last]))
            .done()
    }),
    ..Entry::USUAL
};

/// Every unreadable number wins, or none does.
fn solve(lottos: [usize; 6], win_nums: [usize; 6]) -> [usize; 2] {
    hits(lottos, win_nums).map(|hits| (7 - hits).min(6))
}

fn hits(lottos: [usize; 6], win_nums: [usize; 6]) -> [usize; 2] {
    let sure = lottos.iter().filter(|number| win_nums.contains(number)).count();
    [sure + lottos.iter().filter(|number| **number == 0).count(), sure]
}

/// Any count of matches and of zeros is likely.
fn generate(random: &mut Random, _: usize) -> ([usize; 6], [usize; 6]) {
    let (balls, misses, zeros) =
        (random.shuffled(1..=45), random.count(0..=6), random.pick(&[0, 0, 0, 1, 1, 2, 3, 4, 5, 6]));
    let mut ticket = random.shuffled(balls[misses..misses + 6].to_vec());
    ticket[..zeros].fill(0);
    let ticket = random.shuffled(ticket);
    (std::array::from_fn(|at| ticket[at]), std::array::from_fn(|at| balls[at]))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("the-best-rank-can-be-seventh", |lottos, win_nums| {
            let [most, fewest] = hits(lottos, win_nums);
            [7 - most, (7 - fewest).min(6)]
        })
        .holds();
}
