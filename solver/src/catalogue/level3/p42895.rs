//! The fewest copies of one digit that make a number with the four operations.

use std::sync::OnceLock;

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 42895,
    title: "N으로 표현",
    level: 3,
    set: "동적계획법(Dynamic Programming)",
    signature: "int solution(int N, int number)",
    constraints: r#"
        N = "1..9"
        number = "1..32000"
    "#,
    samples: r#"
        5, 12 -> 4
        2, 11 -> 3
    "#,
    edges: r#"
        the-digit-itself: 5, 5
        digits-side-by-side: 1, 11111
        exactly-eight-digits: 5, 83
        more-than-eight-digits: 5, 188
        product-of-two-brackets: 5, 3600
        rounds-a-negative-quotient: 3, 170
    "#,
    code: Some(|| {
        Code::new(solve)
            // The page does not say which way a negative quotient rounds, and Python differs from Java.
            .disputed(|digit, number| {
                static ROUNDED_DOWN: [OnceLock<Levels>; 10] = [const { OnceLock::new() }; 10];
                let levels = ROUNDED_DOWN[digit].get_or_init(|| levels(digit, rounded_down));
                fewest(levels, number) != solve(digit, number)
            })
            .generate(generate)
            .worst("out-of-reach", 32_000, |_, number| (8, number as i64 - 1))
            .done()
    }),
    ..Entry::USUAL
};

/// The values that one digit makes, those that two make, and so on up to eight.
type Levels = Vec<BTreeSet<i64>>;

fn solve(digit: usize, number: i64) -> i64 {
    fewest(levels_of(digit), number)
}

fn fewest(levels: &[BTreeSet<i64>], number: i64) -> i64 {
    levels.iter().position(|values| values.contains(&number)).map_or(-1, |at| at as i64 + 1)
}

fn levels_of(digit: usize) -> &'static Levels {
    static KNOWN: [OnceLock<Levels>; 10] = [const { OnceLock::new() }; 10];
    KNOWN[digit].get_or_init(|| levels(digit, i64::checked_div))
}

/// Each level combines every two levels whose digits add up to its own.
fn levels(digit: usize, divide: fn(i64, i64) -> Option<i64>) -> Levels {
    let mut levels = Levels::new();
    for count in 1..=8 {
        let mut values = BTreeSet::from([repeated(digit, count)]);
        for (lefts, rights) in levels.iter().zip(levels.iter().rev()) {
            for (left, right) in lefts.iter().flat_map(|&left| rights.iter().map(move |&right| (left, right))) {
                values.extend([left + right, left - right, left * right].into_iter().chain(divide(left, right)));
            }
        }
        levels.push(values);
    }
    levels
}

fn repeated(digit: usize, count: usize) -> i64 {
    number(&digit.to_string().repeat(count))
}

fn rounded_down(left: i64, right: i64) -> Option<i64> {
    (left * right.signum()).checked_div_euclid(right.abs())
}

/// A value of some level, or its neighbour; most numbers drawn blindly are out of reach.
fn generate(random: &mut Random, size: usize) -> (usize, i64) {
    let digit = random.count(1..=9);
    let level = &levels_of(digit)[random.count((size / 3).min(4)..=size.min(7))];
    (digit, random.pick(&Vec::from_iter(level.range(1..=32_000))) + i64::from(random.one_in(5)))
}

#[test]
fn is_proved() {
    /// Whether some postfix expression that goes on from `stack` with `left` more digits comes to `number`.
    fn reaches(digit: usize, number: i64, stack: &[i64], left: usize) -> bool {
        let mut results = Vec::new();
        if let [.., first, second] = *stack {
            results
                .extend([first + second, first - second, first * second].into_iter().chain(first.checked_div(second)));
        }
        let pushes = |count| reaches(digit, number, &[stack, &[repeated(digit, count)]].concat(), left - count);
        let applies = |result| reaches(digit, number, &[&stack[..stack.len() - 2], &[result]].concat(), left);
        stack == [number] || (1..=left).any(pushes) || results.into_iter().any(applies)
    }
    prove(&ENTRY, solve)
        .brute_force(|digit, number| (1..=4).find(|&count| reaches(digit, number, &[], count as usize)))
        .wrong("stops-at-seven-digits", |digit, number| fewest(&levels_of(digit)[..7], number))
        .wrong("starts-at-two-digits", |digit, number| 1 + fewest(&levels_of(digit)[1..], number))
        .wrong("has-no-brackets", |digit, number| {
            let mut levels = vec![BTreeSet::from([0])];
            for count in 1..=8 {
                let extended = |used: usize| {
                    let right = repeated(digit, count - used);
                    levels[used].iter().flat_map(move |left| [left + right, left - right, left * right, left / right])
                };
                levels.push((0..count).flat_map(extended).collect());
            }
            fewest(&levels[1..], number)
        })
        .holds();
}
