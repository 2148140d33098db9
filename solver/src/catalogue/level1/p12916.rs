//! Whether a word has as many `p` as `y`, in either case.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12916,
    title: "문자열 내 p와 y의 개수",
    level: 1,
    set: "연습문제",
    signature: "boolean solution(String s)",
    constraints: r#"s = { len = "1..50", chars = "a-zA-Z" }"#,
    samples: r#"
        "pPoooyY" -> true
        "Pyy" -> false
    "#,
    edges: r#"
        neither-letter: "a"
        only-p: "p"
        only-capital-y: "Y"
        mixed-case: "Py"
    "#,
    code: Some(|| Code::new(solve).generate(|random, size| (random.word("pPyYpPyYaZ", 1..=size.min(50)),)).done()),
    ..Entry::USUAL
};

fn solve(s: String) -> bool {
    s.matches(['p', 'P']).count() == s.matches(['y', 'Y']).count()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve).wrong("false-with-neither-letter", |s| s.contains(['p', 'P']) && solve(s)).holds();
}
