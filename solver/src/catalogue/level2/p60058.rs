//! A string with as many opening as closing parentheses, mended by a given recursive recipe.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 60058,
    title: "괄호 변환",
    level: 2,
    set: "2020 KAKAO BLIND RECRUITMENT",
    signature: "String solution(String p)",
    constraints: r#"
        p = { len = "2..1000", chars = "()" }
    "#,
    samples: r#"
        "(()())()" -> "(()())()"
        ")(" -> "()"
        "()))((()" -> "()(())()"
    "#,
    edges: r#"
        one-right-pair: "()"
        flipping-is-not-reversing: "))())((("
        the-rest-goes-inside: ")(()"
        two-wrong-pieces: "))(()("
        right-ends-around-a-wrong-middle: "())(()"
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("as-many-opening-as-closing", |p| 2 * p.matches('(').count() == p.len())
            .generate(|random, size| (shuffled_pairs(random, size),))
            .worst("most-pieces", 500, |_, pairs| (")(".repeat(pairs),))
            .worst("shuffled", 500, |random, pairs| (shuffled_pairs(random, pairs),))
            .done()
    }),
    ..Entry::USUAL
};

/// The recipe, from the last piece to the first.
fn solve(p: String) -> String {
    mend(&p, |inside, rest| format!("({rest}){}", flipped(inside)))
}

/// `wrong_piece` gets a piece that starts by closing, less its ends, and what the rest was mended to.
fn mend(p: &str, wrong_piece: fn(&str, &str) -> String) -> String {
    let mut depth = 0;
    let is_level = |bracket: char| {
        depth += if bracket == '(' { 1 } else { -1 };
        depth == 0
    };
    let pieces: Vec<_> = p.split_inclusive(is_level).collect();
    pieces.into_iter().rfold(String::new(), |rest, piece| {
        if piece.starts_with('(') { piece.to_owned() + &rest } else { wrong_piece(&piece[1..piece.len() - 1], &rest) }
    })
}

fn flipped(brackets: &str) -> String {
    brackets.chars().map(|bracket| if bracket == '(' { ')' } else { '(' }).collect()
}

fn shuffled_pairs(random: &mut Random, pairs: usize) -> String {
    random.shuffled("()".repeat(pairs).chars()).into_iter().collect()
}

#[test]
fn is_proved() {
    fn by_recursion(p: &str) -> String {
        let surplus = |end: usize| 2 * p[..end].matches('(').count() as i64 - end as i64;
        let Some(cut) = (1..=p.len()).find(|end| surplus(*end) == 0) else { return String::new() };
        let rest = by_recursion(&p[cut..]);
        let is_right = (1..cut).all(|end| surplus(end) >= 0);
        if is_right { p[..cut].to_owned() + &rest } else { format!("({rest}){}", flipped(&p[1..cut - 1])) }
    }
    prove(&ENTRY, solve)
        .brute_force(|p| Some(by_recursion(&p)))
        .wrong("reverses-instead-of-flipping", |p| {
            mend(&p, |inside, rest| format!("({rest}){}", String::from_iter(inside.chars().rev())))
        })
        .wrong("puts-the-rest-last", |p| mend(&p, |inside, rest| format!("({}){rest}", flipped(inside))))
        .holds();
}
