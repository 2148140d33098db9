//! The integer that a string spells.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12925,
    title: "문자열을 정수로 바꾸기",
    level: 1,
    set: "연습문제",
    signature: "int solution(String s)",
    constraints: r#"s = { pattern = "[1-9][0-9]{0,4}|(-|[+])[0-9]{1,4}" }"#,
    samples: r#"
        "1234" -> 1234
        "-1234" -> -1234
    "#,
    edges: r#"
        one-digit: "7"
        plus-sign: "+12"
        zeros-at-the-end: "-100"
        too-large-for-a-short: "99999"
        zero-after-the-sign: "-012"
    "#,
    code: Some(|| Code::new(solve).disputed(|s| s.starts_with("-0") || s.starts_with("+0")).done()),
    ..Entry::USUAL
};

fn solve(s: String) -> i64 {
    number(&s)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("takes-any-sign-for-a-minus", |s| if s.starts_with(['+', '-']) { -number(&s[1..]) } else { number(&s) })
        .holds();
}
