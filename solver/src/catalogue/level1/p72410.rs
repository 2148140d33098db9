//! A user name, cleaned up in seven steps.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 72410,
    title: "신규 아이디 추천",
    level: 1,
    set: "2021 KAKAO BLIND RECRUITMENT",
    signature: "String solution(String new_id)",
    constraints: r#"new_id = { len = "1..1000", chars = "a-zA-Z0-9_.~!@#$%^&*()=+[{]}:?,<>/-" }"#,
    samples: r#"
        "...!@BaT#*..y.abcdefghijklm" -> "bat.y.abcdefghi"
        "z-+.^." -> "z--"
        "=.=" -> "aaa"
        "123_.def" -> "123_.def"
        "abcdefghijklmn.p" -> "abcdefghijklmn"
    "#,
    edges: r#"
        only-a-dot: "."
        nothing-is-left: "!"
        one-capital: "Z"
        long-run-of-dots: "a.......b"
        dots-meet-after-a-removal: "a.!.b"
        every-symbol: "a-_.~!@#$%^&*()=+[{]}:?,<>/b"
        fifteen-after-the-first-dot-goes: ".abcdefghijklmno"
        sixteen-letters: "abcdefghijklmnop"
    "#,
    code: Some(|| Code::new(solve).generate(generate).done()),
    ..Entry::USUAL
};

fn solve(new_id: String) -> String {
    finish(&kept(&new_id).split('.').filter(|part| !part.is_empty()).collect::<Vec<_>>().join("."))
}

fn kept(new_id: &str) -> String {
    new_id.to_lowercase().chars().filter(|letter| letter.is_ascii_alphanumeric() || "-_.".contains(*letter)).collect()
}

/// Brings a name to between 3 and 15 characters.
fn finish(name: &str) -> String {
    let mut name = name[..name.len().min(15)].trim_end_matches('.').to_owned();
    while name.len() < 3 {
        name.push(name.chars().last().unwrap_or('a'));
    }
    name
}

fn generate(random: &mut Random, size: usize) -> (String,) {
    let alphabet = random.pick(&["...ab!", "....azAZ09-_", "......azAZ09mM-_~!@#$%^&*()=+[{]}:?,<>/"]);
    (random.word(alphabet, size.div_ceil(2)..=3 * size),)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("shortens-dots-in-one-pass", |new_id| {
            finish(kept(&new_id).replace("...", ".").replace("..", ".").trim_matches('.'))
        })
        .holds();
}
