//! How many of the pieces between the zeros of a number in base k are primes when read in decimal.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 92335,
    title: "k진수에서 소수 개수 구하기",
    level: 2,
    set: "2022 KAKAO BLIND RECRUITMENT",
    signature: "int solution(int n, int k)",
    constraints: r#"
        n = "1..1000000"
        k = "3..10"
    "#,
    samples: r#"
        437674, 3 -> 3
        110011, 10 -> 2
    "#,
    edges: r#"
        one-is-not-prime: 1, 3
        two-is-prime: 2, 3
        four-is-not-prime: 4, 10
        square-of-a-prime: 49, 10
        ends-with-zeros: 300, 10
        n-is-the-base: 3, 3
        piece-overflows-32-bits: 797161, 3
        prime-overflows-32-bits: 88657, 3
    "#,
    needs: "O(√p) for a piece p",
    code: Some(|| {
        Code::new(solve).generate(generate).worst("prime-of-thirteen-digits", 996_997, |_, n| (n as i64, 3)).done()
    }),
    ..Entry::USUAL
};

/// Trial division of each piece.
fn solve(n: i64, k: i64) -> usize {
    pieces(n, k).into_iter().filter(|piece| is_prime(*piece)).count()
}

fn pieces(mut n: i64, k: i64) -> Vec<i64> {
    let mut digits = String::new();
    while n > 0 {
        digits.insert_str(0, &(n % k).to_string());
        n /= k;
    }
    digits.split('0').filter(|piece| !piece.is_empty()).map(number).collect()
}

/// Draws the digits in base `k`, with more zeros than chance would give.
fn generate(random: &mut Random, size: usize) -> (i64, i64) {
    let k = random.int(3..=10);
    let length = random.count(1..=(size + 2).min(1_000_000i64.ilog(k) as usize));
    let digits = random.list(length, |random| if random.one_in(4) { 0 } else { random.int(1..=k - 1) });
    (digits.into_iter().fold(0, |n, digit| n * k + digit), k)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("stops-short-of-the-square-root", |n, k| {
            let passes = |piece: &i64| {
                (2..).take_while(|divisor| divisor * divisor < *piece).all(|divisor| piece % divisor != 0)
            };
            pieces(n, k).into_iter().filter(|piece| *piece > 1).filter(passes).count()
        })
        .wrong("reads-pieces-in-32-bits", |n, k| {
            pieces(n, k).into_iter().filter(|piece| is_prime(i32::try_from(*piece).unwrap().into())).count()
        })
        .holds();
}
