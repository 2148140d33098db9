//! A sentence that tells where `Kim` is in a list of names.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12919,
    title: "서울에서 김서방 찾기",
    level: 1,
    set: "연습문제",
    signature: "String solution(String[] seoul)",
    // The page gives no alphabet.
    constraints: r#"
        seoul = { len = "1..1000", once = ["Kim"], each = { len = "1..20", chars = "a-zA-Z" } }
    "#,
    samples: r#"
        ["Jane","Kim"] -> "김서방은 1에 있다"
    "#,
    edges: r#"
        kim-alone: ["Kim"]
        kim-inside-other-names: ["Kimber","Kim","McKim"]
        kim-in-other-case: ["kim","Kim","KIM"]
        index-of-two-digits: ["a","b","c","d","e","f","g","h","i","j","Kim"]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("kim-is-last", 1000, |random, count| {
                let mut names = random.list(count - 1, |random| random.word(LOWERCASE, 1..=20));
                names.push("Kim".into());
                (names,)
            })
            .done()
    }),
    ..Entry::USUAL
};

fn solve(seoul: Vec<String>) -> String {
    sentence(seoul.iter().position(|name| name == "Kim"))
}

fn sentence(place: Option<usize>) -> String {
    format!("김서방은 {}에 있다", place.expect("Kim is there"))
}

fn generate(random: &mut Random, size: usize) -> (Vec<String>,) {
    let mut names =
        random.list(size - 1, |random| random.pick(&["Lee", "Park", "Ann", "K", "Kin", "kim", "Kimber"]).to_owned());
    names.insert(random.below(size), "Kim".into());
    (names,)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("takes-a-name-that-contains-kim", |seoul| sentence(seoul.iter().position(|name| name.contains("Kim"))))
        .holds();
}
