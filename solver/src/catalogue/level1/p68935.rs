//! A number with its base-3 digits reversed.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 68935,
    title: "3진법 뒤집기",
    level: 1,
    set: "월간 코드 챌린지 시즌1",
    signature: "int solution(int n)",
    constraints: r#"n = "1..100000000""#,
    samples: r#"
        45 -> 7
        125 -> 229
    "#,
    edges: r#"
        one-digit: 1
        three: 3
        power-of-three: 243
        digits-too-long-for-an-int: 78413450
        largest: 100000000
    "#,
    code: Some(|| Code::new(solve).done()),
    ..Entry::USUAL
};

fn solve(mut n: i64) -> i64 {
    let mut reversed = 0;
    while n > 0 {
        (reversed, n) = (reversed * 3 + n % 3, n / 3);
    }
    reversed
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("gathers-the-digits-in-an-int", |mut n| {
            let mut digits = 0_i32;
            while n > 0 {
                (digits, n) = (digits.wrapping_mul(10).wrapping_add(n as i32 % 3), n / 3);
            }
            i64::from_str_radix(&digits.to_string(), 3).unwrap()
        })
        .holds();
}
