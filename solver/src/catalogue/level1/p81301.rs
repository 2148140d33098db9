//! A number with some of its digits spelt in English.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 81301,
    title: "숫자 문자열과 영단어",
    level: 1,
    set: "2021 카카오 채용연계형 인턴십",
    signature: "int solution(String s)",
    constraints: r#"
        s = { pattern = "([1-9]|one|two|three|four|five|six|seven|eight|nine)([0-9]|zero|one|two|three|four|five|six|seven|eight|nine){0,9}" }
    "#,
    samples: r#"
        "one4seveneight" -> 1478
        "23four5six7" -> 234567
        "2three45sixseven" -> 234567
        "123" -> 123
    "#,
    edges: r#"
        one-word: "one"
        same-word-twice: "twotwo"
        ends-in-zeros: "1zero0zero"
        every-word: "onezerotwothreefourfivesixseveneightnine"
        largest: "two000000000"
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("at-most-two-billion", |s| solve(s) <= 2_000_000_000)
            .generate(generate)
            .worst("longest-words", 9, |_, count| (format!("one{}", "seven".repeat(count)),))
            .done()
    }),
    ..Entry::USUAL
};

const WORDS: [&str; 10] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

fn solve(s: String) -> i64 {
    number(&(0..10).fold(s, |text, digit| text.replace(WORDS[digit], &digit.to_string())))
}

fn generate(random: &mut Random, size: usize) -> (String,) {
    let spell = |at: usize| {
        let digit = random.count(usize::from(at == 0)..=9);
        if random.one_in(3) { digit.to_string() } else { WORDS[digit].into() }
    };
    ((0..size.min(10)).map(spell).collect(),)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("replaces-each-word-once", |s| {
            number(&(0..10).fold(s, |text, digit| text.replacen(WORDS[digit], &digit.to_string(), 1)))
        })
        .holds();
}
