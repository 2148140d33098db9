//! A number written with only the digits 1, 2 and 4.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12899,
    title: "124 나라의 숫자",
    level: 2,
    set: "연습문제",
    signature: "String solution(int n)",
    constraints: r#"n = "1..50000000""#,
    // The page shows these strings without their quotes.
    samples: r#"
        1 -> "1"
        2 -> "2"
        3 -> "4"
        4 -> "11"
    "#,
    edges: r#"
        multiple-of-three: 6
        borrows-twice: 9
        all-fours: 39
        too-long-for-an-int: 50000000
    "#,
    efficiency: true,
    needs: "O(log n)",
    speed: Speed::Within(1.0),
    code: Some(|| Code::new(solve).worst("largest", 50_000_000, |_, n| (n,)).done()),
    ..Entry::USUAL
};

/// Base 3 with no zero digit.
fn solve(n: usize) -> String {
    if n == 0 { String::new() } else { solve((n - 1) / 3) + ["1", "2", "4"][(n - 1) % 3] }
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|n| {
            let numbers = (1..).map(|number: u32| number.to_string());
            (n <= 100).then(|| numbers.filter(|digits| digits.chars().all(|digit| "124".contains(digit))).nth(n - 1))?
        })
        .wrong("borrows-only-once", |n| {
            let (mut rest, mut digits) = ((n - 1) / 3, ["1", "2", "4"][(n - 1) % 3].to_owned());
            while rest > 0 {
                digits.insert(0, ['4', '1', '2'][rest % 3]);
                rest /= 3;
            }
            digits
        })
        .wrong("gathers-the-digits-in-an-int", |n| (number(&solve(n)) as i32).to_string())
        .holds();
}
