//! Whether a string is four or six digits.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12918,
    title: "문자열 다루기 기본",
    level: 1,
    set: "연습문제",
    signature: "boolean solution(String s)",
    constraints: r#"s = { len = "1..8", chars = "0-9a-zA-Z" }"#,
    samples: r#"
        "a234" -> false
        "1234" -> true
    "#,
    edges: r#"
        five-digits: "12345"
        six-digits: "123456"
        eight-digits: "12345678"
        all-zeros: "0000"
        looks-like-an-exponent: "1e22"
        looks-hexadecimal: "0x16"
        capital-letter-last: "12345A"
    "#,
    code: Some(|| Code::new(solve).generate(generate).done()),
    ..Entry::USUAL
};

fn solve(s: String) -> bool {
    matches!(s.len(), 4 | 6) && s.bytes().all(|letter| letter.is_ascii_digit())
}

fn generate(random: &mut Random, _: usize) -> (String,) {
    let length = random.pick(&[1, 2, 3, 4, 4, 4, 5, 6, 6, 6, 7, 8]);
    let alphabet = random.pick(&[DIGITS, DIGITS, "0123456789aezAZ"]);
    (random.word(alphabet, length..=length),)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("ignores-the-length", |s| s.parse::<i64>().is_ok())
        .wrong("parses-a-float", |s| matches!(s.len(), 4 | 6) && s.parse::<f64>().is_ok())
        .holds();
}
