//! The least string that each binary string becomes when any `110` may be moved anywhere, any number of times.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 77886,
    title: "110 옮기기",
    level: 3,
    set: "월간 코드 챌린지 시즌2",
    signature: "String[] solution(String[] s)",
    constraints: r#"
        s = { len = "1..1000000", each = { len = "1..1000000", chars = "01" } }
    "#,
    samples: r#"
        ["1110","100111100","0111111010"] -> ["1101","100110110","0110110111"]
    "#,
    edges: r#"
        shorter-than-three: ["0","1","11"]
        nothing-to-move: ["0101","111"]
        nothing-else-is-left: ["110","110110"]
        removal-makes-another: ["1111000"]
        rest-ends-in-a-lone-one: ["01110"]
        rest-has-no-zero: ["11110"]
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve)
            .valid("a-million-digits-in-all", |s| s.iter().map(String::len).sum::<usize>() <= 1_000_000)
            .generate(|random, size| {
                let count = random.count(1..=3);
                (random.list(count, |random| digits(random, size)),)
            })
            .worst("deeply-nested", 1_000_000, |_, total| (vec!["11".repeat(total / 12) + &"0".repeat(total / 12); 4],))
            .worst("one-long-string", 1_000_000, |random, total| (vec![random.word("01", total..=total)],))
            .done()
    }),
    ..Entry::USUAL
};

/// Takes every `110` out with a stack, and puts them all back after the last zero.
fn solve(s: Vec<String>) -> Vec<String> {
    s.iter().map(|text| put_back(text, stripped(text), after_last_zero)).collect()
}

fn stripped(text: &str) -> String {
    let mut rest = String::new();
    for digit in text.chars() {
        rest.push(digit);
        if rest.ends_with("110") {
            rest.truncate(rest.len() - 3);
        }
    }
    rest
}

fn after_last_zero(rest: &str) -> usize {
    rest.trim_end_matches('1').len()
}

fn put_back(text: &str, mut rest: String, place: fn(&str) -> usize) -> String {
    rest.insert_str(place(&rest), &"110".repeat((text.len() - rest.len()) / 3));
    rest
}

fn digits(random: &mut Random, size: usize) -> String {
    let mut text = random.word("01", 1..=size + 1);
    for _ in 0..random.count(0..=1 + size / 3) {
        text.insert_str(random.count(0..=text.len()), "110");
    }
    text
}

#[test]
fn is_proved() {
    fn one_move_from(text: String) -> Vec<String> {
        let rests = text.match_indices("110").map(|(at, _)| [&text[..at], &text[at + 3..]].concat());
        rests.flat_map(|rest| (0..=rest.len()).map(move |at| [&rest[..at], "110", &rest[at..]].concat())).collect()
    }
    prove(&ENTRY, solve)
        .brute_force(|s| {
            let least =
                |text: String| (text.len() <= 12).then(|| steps_from([text], one_move_from).into_keys().min())?;
            s.into_iter().map(least).collect()
        })
        .wrong("overlooks-a-lone-last-one", |s| {
            let place = |rest: &str| rest.find("11").unwrap_or(if rest.contains('0') { rest.len() } else { 0 });
            s.iter().map(|text| put_back(text, stripped(text), place)).collect()
        })
        .wrong("steps-back-one-digit-after-a-removal", |s| {
            let least = |text: &String| {
                let (mut rest, mut from) = (text.clone(), 0);
                while let Some(at) = rest[from..].find("110").map(|at| from + at) {
                    rest.replace_range(at..at + 3, "");
                    from = at.saturating_sub(1);
                }
                put_back(text, rest, after_last_zero)
            };
            s.iter().map(least).collect()
        })
        .holds();
}
