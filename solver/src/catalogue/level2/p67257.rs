//! The greatest absolute value of an expression over all rankings of its three operators.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 67257,
    title: "수식 최대화",
    level: 2,
    set: "2020 카카오 인턴십",
    signature: "long solution(String expression)",
    constraints: r#"
        expression = { len = "3..100", pattern = "(0|[1-9][0-9]{0,2})([-+*](0|[1-9][0-9]{0,2}))+" }
    "#,
    samples: r#"
        "100-200*300-500+20" -> 60420
        "50*6-3*2" -> 300
    "#,
    edges: r#"
        zero: "0*0"
        negative-result: "1-2"
        subtracts-from-left-to-right: "9-2-3-1"
        same-pair-twice: "2-1*2-1*12-1"
        negative-value-on-the-way: "1-9*2-7+3"
        overflows-32-bits: "999*999*999*999"
        too-precise-for-a-double: "999*999*999*999*999*999"
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("every-value-fits-64-bits", |expression| greatest(&expression, i64::MAX).is_some())
            // The site accepts JavaScript's plain numbers, which are exact only so far.
            .disputed(|expression| greatest(&expression, 1 << 53).is_none())
            .generate(generate)
            .worst("most-operators", 49, |random, count| {
                let terms =
                    random.list(count - 1, |random| random.word("+-", 1..=1) + &random.word("123456789", 1..=1));
                (format!("99*9{}", terms.concat()),)
            })
            .done()
    }),
    ..Entry::USUAL
};

const OPERATORS: [char; 3] = ['+', '-', '*'];

fn solve(expression: String) -> i64 {
    greatest(&expression, i64::MAX).expect("every value fits")
}

/// `None` when a value on the way is beyond `limit`.
fn greatest(expression: &str, limit: i64) -> Option<i64> {
    permutations(&OPERATORS).iter().try_fold(0, |best, order| Some(value(expression, order, limit)?.abs().max(best)))
}

/// Splits at the first operator of `order`, which binds the loosest, and folds the parts from the left.
fn value(expression: &str, order: &[char], limit: i64) -> Option<i64> {
    let Some((operator, tighter)) = order.split_first() else { return Some(number(expression)) };
    let mut parts = expression.split(*operator).map(|part| value(part, tighter, limit));
    let first = parts.next()??;
    parts.try_fold(first, |left, right| apply(left, *operator, right?).filter(|value| (-limit..=limit).contains(value)))
}

fn apply(left: i64, operator: char, right: i64) -> Option<i64> {
    match operator {
        '+' => left.checked_add(right),
        '-' => left.checked_sub(right),
        _ => left.checked_mul(right),
    }
}

fn generate(random: &mut Random, size: usize) -> (String,) {
    let operators = random.pick(&["+-*", "+-*", "+-*", "+--*", "+-", "-*", "+*"]);
    let terms =
        random.list(size.min(20), |random| format!("{}{}", random.word(operators, 1..=1), random.value(0..=999)));
    (format!("{}{}", random.value(0..=999), terms.concat()),)
}

#[test]
fn is_proved() {
    /// Works out one operation at a time, for each order from the tightest operator on.
    fn by_steps(expression: &str, orders: &[&str], kept: fn(i64) -> i64) -> i64 {
        let result = |order: &&str| {
            let mut numbers: Vec<_> = expression.split(OPERATORS).map(number).collect();
            let mut operators: Vec<_> = expression.chars().filter(|sign| OPERATORS.contains(sign)).collect();
            for operator in order.chars() {
                while let Some(at) = operators.iter().position(|sign| *sign == operator) {
                    let right = numbers.remove(at + 1);
                    numbers[at] = kept(apply(numbers[at], operators.remove(at), right).unwrap());
                }
            }
            numbers[0].abs()
        };
        orders.iter().map(result).max().unwrap()
    }
    const ORDERS: [&str; 6] = ["*+-", "*-+", "+*-", "+-*", "-*+", "-+*"];
    prove(&ENTRY, solve)
        .brute_force(|expression| Some(by_steps(&expression, &ORDERS, |value| value)))
        .wrong("computes-in-32-bits", |expression| by_steps(&expression, &ORDERS, |value| i64::from(value as i32)))
        .wrong("leaves-out-an-order", |expression| by_steps(&expression, &ORDERS[..5], |value| value))
        .holds();
}
