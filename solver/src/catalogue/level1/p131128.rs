//! The largest number made of the digits that two numbers share.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 131128,
    title: "숫자 짝꿍",
    level: 1,
    set: "연습문제",
    signature: "String solution(String X, String Y)",
    constraints: r#"
        X = { len = "3..3000000", pattern = "[1-9][0-9]*" }
        Y = { len = "3..3000000", pattern = "[1-9][0-9]*" }
    "#,
    samples: r#"
        "100", "2345" -> "-1"
        "100", "203045" -> "0"
        "100", "123450" -> "10"
        "12321", "42531" -> "321"
        "5525", "1255" -> "552"
    "#,
    edges: r#"
        nothing-shared: "111", "222"
        only-zeros-shared: "1000", "2000"
        zeros-after-a-nine: "900", "9000"
        answer-beyond-64-bits: "12345678901234567890", "98765432109876543210"
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("millions-of-digits", 3_000_000, |random, length| {
                (numeral(random, DIGITS, length), numeral(random, DIGITS, length))
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Takes each digit, from 9 down, as often as both have it.
fn solve(x: String, y: String) -> String {
    let times = |digit: char| x.matches(digit).count().min(y.matches(digit).count());
    let shared: String = DIGITS.chars().rev().map(|digit| digit.to_string().repeat(times(digit))).collect();
    match shared.chars().next() {
        None => "-1".into(),
        Some('0') => "0".into(),
        Some(_) => shared,
    }
}

fn numeral(random: &mut Random, digits: &str, length: usize) -> String {
    random.word(&digits.replace('0', ""), 1..=1) + &random.word(digits, length - 1..=length - 1)
}

fn generate(random: &mut Random, size: usize) -> (String, String) {
    let mut one = || {
        let (digits, length) = (random.pick(&[DIGITS, DIGITS, "001", "009", "0129"]), random.count(3..=2 * size));
        numeral(random, digits, length)
    };
    (one(), one())
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|x, mut y| {
            (x.len() <= 30).then(|| {
                let shared = sorted(x.chars().filter_map(|digit| Some(y.remove(y.find(digit)?))));
                String::from_iter(shared.iter().rev()).parse::<i128>().unwrap_or(-1).to_string()
            })
        })
        .wrong("drops-zeros-by-parsing", |x, y| number(&solve(x, y)).to_string())
        .holds();
}
