//! The erased results of sums and differences that are written in an unknown base from 2 to 9.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 340210,
    title: "[PCCP 기출문제] 4번 / 수식 복원하기",
    level: 3,
    set: "PCCP 기출문제",
    signature: "String[] solution(String[] expressions)",
    constraints: r#"
        expressions = { len = "2..100", each = { pattern = "(0|[1-8][0-8]?) [-+] (0|[1-8][0-8]?) = (X|0|[1-8][0-8]{0,2})" } }
    "#,
    samples: r#"
        ["14 + 3 = 17","13 - 6 = X","51 - 5 = 44"] -> ["13 - 6 = 5"]
        ["1 + 1 = 2","1 + 3 = 4","1 + 5 = X","1 + 2 = X"] -> ["1 + 5 = ?","1 + 2 = 3"]
        ["10 - 2 = X","30 + 31 = 101","3 + 3 = X","33 + 33 = X"] -> ["10 - 2 = 4","3 + 3 = 10","33 + 33 = 110"]
        ["2 - 1 = 1","2 + 2 = X","7 + 4 = X","5 - 5 = X"] -> ["2 + 2 = 4","7 + 4 = ?","5 - 5 = 0"]
        ["2 - 1 = 1","2 + 2 = X","7 + 4 = X","8 + 4 = X"] -> ["2 + 2 = 4","7 + 4 = 12","8 + 4 = 13"]
    "#,
    edges: r#"
        only-zeros: ["0 + 0 = 0","0 - 0 = X"]
        every-result-is-erased: ["1 + 1 = X","1 - 1 = X"]
        base-two: ["1 + 1 = 10","11 + 11 = X"]
        largest-digit-in-a-result: ["1 + 1 = 2","1 + 1 = X"]
        largest-digit-in-an-erased-line: ["2 + 2 = X","8 - 0 = X"]
        same-digits-in-every-base: ["10 + 10 = X","21 - 1 = X"]
        borrow-depends-on-the-base: ["1 + 1 = 2","10 - 1 = X"]
        same-line-twice: ["88 + 88 = X","88 + 88 = X"]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("a-result-is-erased", |expressions| expressions.iter().any(|line| line.ends_with('X')))
            .valid("no-result-is-negative", |expressions| expressions.iter().all(|line| result(line, 10) >= 0))
            .valid("some-base-fits", |expressions| !bases(&expressions).is_empty())
            .generate(|random, size| expressions(random, 2 + size / 3))
            .worst("many-lines", 100, expressions)
            .done()
    }),
    ..Entry::USUAL
};

fn solve(expressions: Vec<String>) -> Vec<String> {
    restored(&expressions, &bases(&expressions))
}

/// Works out each erased result in all of `bases`, and sees whether they agree.
fn restored(expressions: &[String], bases: &[i64]) -> Vec<String> {
    let restore = |line: &String| {
        let results: Vec<_> = bases.iter().map(|base| written(result(line, *base), *base)).collect();
        line.replace('X', if results.iter().all(|one| *one == results[0]) { &results[0] } else { "?" })
    };
    expressions.iter().filter(|line| line.ends_with('X')).map(restore).collect()
}

fn bases(expressions: &[String]) -> Vec<i64> {
    let fits = |line: &str, base: i64| {
        let [.., given] = fields::<5>(line, ' ');
        line.chars().filter_map(|letter| letter.to_digit(10)).all(|digit| i64::from(digit) < base)
            && (given == "X" || value(given, base) == result(line, base))
    };
    (2..=9).filter(|base| expressions.iter().all(|line| fits(line, *base))).collect()
}

fn result(line: &str, base: i64) -> i64 {
    let [left, sign, right, _, _] = fields(line, ' ');
    value(left, base) + if sign == "+" { value(right, base) } else { -value(right, base) }
}

fn value(digits: &str, base: i64) -> i64 {
    digits.bytes().fold(0, |total, digit| total * base + i64::from(digit - b'0'))
}

fn written(value: i64, base: i64) -> String {
    if value < base { value.to_string() } else { format!("{}{}", written(value / base, base), value % base) }
}

/// Often keeps to small digits, so that several bases fit.
fn expressions(random: &mut Random, count: usize) -> (Vec<String>,) {
    let base = random.int(2..=9);
    let largest = if random.one_in(2) { base - 1 } else { random.int(1..=base - 1) };
    let line = |at: usize| {
        let [left, right] =
            [(); 2].map(|()| random.pick(&[0, base]) * random.int(0..=largest) + random.int(0..=largest));
        let (left, sign, right, result) = match random.one_in(2) {
            true => (left, '+', right, left + right),
            false => (left.max(right), '-', left.min(right), (left - right).abs()),
        };
        let result = if at == 0 || random.one_in(2) { "X".into() } else { written(result, base) };
        format!("{} {sign} {} = {result}", written(left, base), written(right, base))
    };
    let lines: Vec<_> = (0..count).map(line).collect();
    (random.shuffled(lines),)
}

#[test]
fn is_proved() {
    /// All the lines as one base would fill them in, by counting along its numerals. `None` if it does not fit.
    fn by_counting(expressions: &[String], base: usize) -> Option<Vec<String>> {
        let numerals: Vec<_> = (0..200).filter(|one| one % 10 < base && one / 10 % 10 < base).collect();
        let fill = |line: &String| {
            let [left, sign, right, _, given] = fields(line, ' ');
            let [left, right] = [left, right].map(|digits| numerals.binary_search(&(number(digits) as usize)).ok());
            let result = numerals[if sign == "+" { left? + right? } else { left? - right? }].to_string();
            ["X", &result].contains(&given).then_some(result)
        };
        expressions.iter().map(fill).collect()
    }
    prove(&ENTRY, solve)
        .brute_force(|expressions| {
            let fillings: Vec<_> = (2..=9).filter_map(|base| by_counting(&expressions, base)).collect();
            let restore = |(at, line): (usize, &String)| {
                let is_sure = tally(fillings.iter().map(|results| &results[at])).len() == 1;
                Some(line.strip_suffix('X')?.to_owned() + if is_sure { &fillings[0][at] } else { "?" })
            };
            Some(expressions.iter().enumerate().filter_map(restore).collect())
        })
        .wrong("never-tries-base-two", |expressions| {
            restored(&expressions, &Vec::from_iter(bases(&expressions).into_iter().filter(|base| *base > 2)))
        })
        .wrong("ignores-the-digits-of-results", |expressions| {
            let erased: Vec<_> = expressions.iter().map(|line| format!("{}= X", fields::<2>(line, '=')[0])).collect();
            let holds = |line: &String, base| {
                line.ends_with('X') || value(fields::<5>(line, ' ')[4], base) == result(line, base)
            };
            let fitting = bases(&erased).into_iter().filter(|base| expressions.iter().all(|line| holds(line, *base)));
            restored(&expressions, &Vec::from_iter(fitting))
        })
        .holds();
}
