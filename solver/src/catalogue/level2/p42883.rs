//! The largest number that is left when k digits are struck out.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 42883,
    title: "큰 수 만들기",
    level: 2,
    set: "탐욕법(Greedy)",
    signature: "String solution(String number, int k)",
    constraints: r#"
        number = { len = "2..1000000", pattern = "[1-9][0-9]*" }
        k = "1..len(number) - 1"
    "#,
    samples: r#"
        "1924", 2 -> "94"
        "1231234", 3 -> "3234"
        "4177252841", 4 -> "775841"
    "#,
    edges: r#"
        two-digits: "12", 1
        digits-only-fall: "4321", 2
        all-digits-equal: "999", 2
        zeros-are-kept: "1000", 1
        equal-digits-stay: "7718", 1
        too-long-for-a-long: "123456789012345678901", 1
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let alphabet = random.pick(&["01", "123", "089", DIGITS, DIGITS]);
                let number = random.word(&alphabet.replace('0', ""), 1..=1) + &random.word(alphabet, size..=2 * size);
                let k = random.count(1..=number.len() - 1);
                (number, k)
            })
            // Below the stated size: the site accepts a scan for each digit in compiled languages, but not in Python.
            .worst("many-digits-to-strike", 500_000, |random, length| {
                (format!("1{}", random.word(DIGITS, length..=length)), length * 2 / 5)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Strikes out the last digits for what the stack leaves of `k`.
fn solve(number: String, k: usize) -> String {
    without_smaller_digits(&number, k)[..number.len() - k].into()
}

/// A stack, on which each digit strikes out the smaller ones before it, `k` at most.
fn without_smaller_digits(number: &str, mut k: usize) -> String {
    let mut kept = Vec::new();
    for digit in number.chars() {
        while k > 0 && kept.pop_if(|last| *last < digit).is_some() {
            k -= 1;
        }
        kept.push(digit);
    }
    kept.into_iter().collect()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|number, k| {
            let digits: Vec<_> = number.chars().collect();
            (digits.len() <= 9)
                .then(|| subsets(&digits).filter(|kept| kept.len() + k == digits.len()).max())?
                .map(String::from_iter)
        })
        .wrong("leaves-strikes-unused", |number, k| without_smaller_digits(&number, k))
        .wrong("goes-through-a-long", |digits, k| number(&solve(digits, k)).to_string())
        .holds();
}
