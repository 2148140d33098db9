//! A phone number with all but its last four digits starred.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12948,
    title: "핸드폰 번호 가리기",
    level: 1,
    set: "연습문제",
    signature: "String solution(String phone_number)",
    constraints: r#"phone_number = { len = "4..20", chars = "0-9" }"#,
    samples: r#"
        "01033334444" -> "*******4444"
        "027778888" -> "*****8888"
    "#,
    edges: r#"
        nothing-to-hide: "1234"
        hidden-digit-comes-again: "11231"
        last-four-start-with-zero: "120034"
        too-long-for-a-long: "98765432109876543210"
    "#,
    code: Some(|| Code::new(solve).done()),
    ..Entry::USUAL
};

fn solve(phone_number: String) -> String {
    let hidden = phone_number.len() - 4;
    "*".repeat(hidden) + &phone_number[hidden..]
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("replaces-the-front-wherever-it-occurs", |phone_number| {
            let front = &phone_number[..phone_number.len() - 4];
            phone_number.replace(front, &"*".repeat(front.len()))
        })
        .holds();
}
