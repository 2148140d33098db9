//! Which of three students, who each guess in a cycle, get the most answers right.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 42840,
    title: "모의고사",
    level: 1,
    set: "완전탐색",
    signature: "int[] solution(int[] answers)",
    constraints: r#"answers = { len = "0..10000", each = "1..5" }"#,
    samples: r#"
        [1,2,3,4,5] -> [1]
        [1,3,2,4,2] -> [1,2,3]
    "#,
    edges: r#"
        nobody-is-right: [4]
        only-the-third: [3]
        two-tie: [1,1,4,3,3,1]
        past-every-cycle: [5,5,5,5,4,2,4,5,5,5,3,3]
        no-questions: []
    "#,
    code: Some(|| Code::new(solve).disputed(|answers| answers.is_empty()).generate(generate).done()),
    ..Entry::USUAL
};

const GUESSES: [&[i64]; 3] = [&[1, 2, 3, 4, 5], &[2, 1, 2, 3, 2, 4, 2, 5], &[3, 3, 1, 1, 2, 2, 4, 4, 5, 5]];

fn solve(answers: Vec<i64>) -> Vec<usize> {
    let scores =
        GUESSES.map(|guesses| guesses.iter().cycle().zip(&answers).filter(|(guess, answer)| guess == answer).count());
    (1..=3).filter(|student| scores.iter().all(|score| *score <= scores[student - 1])).collect()
}

/// Long enough for the cycles to come round.
fn generate(random: &mut Random, size: usize) -> (Vec<i64>,) {
    let count = random.count(1..=3 * size);
    (random.list(count, |random| random.int(1..=5)),)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("the-guesses-do-not-repeat", |answers| solve(answers.into_iter().take(10).collect()))
        .holds();
}
