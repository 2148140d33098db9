//! File names in stable order of their leading text, whatever its case, and then of their first number.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 17686,
    title: "[3차] 파일명 정렬",
    level: 2,
    set: "2018 KAKAO BLIND RECRUITMENT",
    signature: "String[] solution(String[] files)",
    constraints: r#"
        files = { len = "0..1000", distinct = true, each = { len = "2..100", pattern = "[a-zA-Z][a-zA-Z .-]*[0-9][a-zA-Z0-9 .-]*" } }
    "#,
    samples: r#"
        ["img12.png","img10.png","img02.png","img1.png","IMG01.GIF","img2.JPG"] -> ["img1.png","IMG01.GIF","img02.png","img2.JPG","img10.png","img12.png"]
        ["F-5 Freedom Fighter","B-50 Superfortress","A-10 Thunderbolt II","F-14 Tomcat"] -> ["A-10 Thunderbolt II","B-50 Superfortress","F-5 Freedom Fighter","F-14 Tomcat"]
    "#,
    edges: r#"
        one-file: ["a0"]
        ends-with-its-number: ["a12","a11","a9"]
        digits-in-the-tail: ["a2b1","a1b22"]
        ties-keep-their-order: ["a1b","A01a","a001"]
        signs-in-the-head: ["a.1","a-2","a 3","a4"]
        one-head-starts-another: ["ab1","a2"]
        five-digits: ["a10001","a10000","a99999","a00000"]
        small-letter-before-a-later-capital: ["B1","a1"]
        more-than-five-digits: ["a000019","a00002"]
        no-files: []
    "#,
    code: Some(|| {
        Code::new(solve)
            .disputed(|files| files.is_empty() || files.iter().any(|file| parts(file).1.len() > 5))
            .generate(|random, size| (files(random, size + 1),))
            .worst("many-ties", 1000, |random, count| (files(random, count),))
            .worst("long-names", 1000, |random, count| {
                let head = "a".repeat(90);
                (random.distinct(count, |random| {
                    format!("{head}{}{}", random.word("aAb", 5..=5), random.word(DIGITS, 5..=5))
                }),)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// A stable sort.
fn solve(mut files: Vec<String>) -> Vec<String> {
    files.sort_by_cached_key(|file| {
        let (head, digits) = parts(file);
        (head, number(&digits[..digits.len().min(5)]))
    });
    files
}

/// The head in lower case, and all the digits that follow it.
fn parts(file: &str) -> (String, String) {
    let head: String = file.chars().take_while(|sign| !sign.is_ascii_digit()).collect();
    (head.to_lowercase(), file[head.len()..].chars().take_while(char::is_ascii_digit).collect())
}

/// Few heads and few numbers, so that they tie.
fn files(random: &mut Random, count: usize) -> Vec<String> {
    let heads = random.list(3, |random| random.word("aaz", 1..=1) + &random.word("az .-", 0..=2));
    random.distinct(count, |random| {
        let head = random.pick(&heads);
        let head = if random.one_in(3) { head.to_uppercase() } else { head };
        let (value, width) = (random.value(0..=99_999), random.pick(&[1, 1, 2, 3, 5]));
        let tail =
            if random.one_in(3) { String::new() } else { random.word("aB .-", 1..=1) + &random.word("aB09", 0..=2) };
        format!("{head}{value:0width$}{tail}")
    })
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("joins-the-digits-of-the-tail", |mut files| {
            files.sort_by_key(|file| (parts(file).0, number(&file.replace(|sign: char| !sign.is_ascii_digit(), ""))));
            files
        })
        .wrong("keeps-only-letters-in-the-head", |mut files| {
            files.sort_by_key(|file| (parts(file).0.replace([' ', '.', '-'], ""), number(&parts(file).1)));
            files
        })
        .holds();
}
