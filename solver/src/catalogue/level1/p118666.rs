//! A four-letter personality type, from the answers to a survey.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 118666,
    title: "성격 유형 검사하기",
    level: 1,
    set: "2022 KAKAO TECH INTERNSHIP",
    signature: "String solution(String[] survey, int[] choices)",
    constraints: r#"
        survey = { len = "1..1000", each = { one_of = ["RT", "TR", "FC", "CF", "MJ", "JM", "AN", "NA"] } }
        choices = { len = "len(survey)", each = "1..7" }
    "#,
    samples: r#"
        ["AN","CF","MJ","RT","NA"], [5,3,2,7,5] -> "TCMA"
        ["TR","RT","TR"], [7,1,3] -> "RCJA"
    "#,
    edges: r#"
        no-opinion: ["TR"], [4]
        tie-goes-alphabetically: ["MJ","JM"], [1,1]
        points-add-up: ["RT","RT","RT"], [6,6,1]
        one-is-the-strongest-no: ["FC","FC"], [1,6]
        every-later-letter: ["TR","FC","MJ","NA"], [3,3,3,3]
    "#,
    code: Some(|| Code::new(solve).generate(generate).done()),
    ..Entry::USUAL
};

const PAIRS: [&str; 4] = ["RT", "CF", "JM", "AN"];

/// Sums how far the answers lean to each pair's second letter.
fn solve(survey: Vec<String>, choices: Vec<i64>) -> String {
    let letter = |pair: &'static str| {
        let asked = survey.iter().zip(&choices).filter(|(question, _)| question.contains(&pair[..1]));
        let lean: i64 = asked.map(|(question, choice)| if question == pair { choice - 4 } else { 4 - choice }).sum();
        if lean > 0 { &pair[1..] } else { &pair[..1] }
    };
    PAIRS.map(letter).concat()
}

/// Often about few pairs, so that their points compete.
fn generate(random: &mut Random, size: usize) -> (Vec<String>, Vec<i64>) {
    let pairs = random.list(size.div_ceil(2), |random| random.pick(&PAIRS));
    let survey = random.list(size, |random| {
        let pair = random.pick(&pairs);
        String::from_iter(random.shuffled(pair.chars()))
    });
    (survey, random.list(size, |random| random.int(1..=7)))
}

#[test]
fn is_proved() {
    fn by_points(survey: &[String], choices: &[i64], add: fn(i64, i64) -> i64) -> String {
        let mut points = [0; 128];
        for (question, &choice) in survey.iter().zip(choices) {
            let letter = usize::from(question.as_bytes()[usize::from(choice > 4)]);
            points[letter] = add(points[letter], (choice - 4).abs());
        }
        PAIRS.iter().filter_map(|pair| pair.chars().min_by_key(|letter| Reverse(points[*letter as usize]))).collect()
    }
    prove(&ENTRY, solve)
        .brute_force(|survey, choices| Some(by_points(&survey, &choices, |old, new| old + new)))
        .wrong("overwrites-the-points", |survey, choices| by_points(&survey, &choices, |_, new| new))
        .holds();
}
