//! The round of a knockout tournament in which two players meet.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12985,
    title: "예상 대진표",
    level: 2,
    set: "2017 팁스타운",
    signature: "int solution(int n, int a, int b)",
    constraints: r#"
        n = { one_of = [2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768, 65536, 131072, 262144, 524288, 1048576] }
        a = "1..n"
        b = "1..n"
        where = ["a != b"]
    "#,
    samples: r#"
        8, 4, 7 -> 3
    "#,
    edges: r#"
        two-players: 2, 1, 2
        a-is-the-greater: 8, 7, 4
        neighbours-in-other-matches: 4, 2, 3
        neighbours-across-the-middle: 8, 4, 5
        meet-before-the-final: 16, 13, 16
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let rounds = random.count(1..=size.min(20));
                let (n, reach) = (1 << rounds, 1 << random.count(1..=rounds));
                let seat = random.below(n);
                (n, seat + 1, (seat ^ random.count(1..=reach - 1)) + 1)
            })
            .worst("across-the-middle", 1 << 20, |_, n| (n, n / 2 + 1, n / 2))
            .done()
    }),
    ..Entry::USUAL
};

/// Renumbers both players each round, until they would get the same number.
fn solve(_: usize, mut a: usize, mut b: usize) -> usize {
    let mut rounds = 0;
    while a != b {
        (a, b, rounds) = (a.div_ceil(2), b.div_ceil(2), rounds + 1);
    }
    rounds
}

#[test]
fn is_proved() {
    fn first_round(a: usize, b: usize, meet: fn(usize, usize) -> bool) -> usize {
        1 + (0..=20).position(|past| meet(a.div_ceil(1 << past), b.div_ceil(1 << past))).unwrap()
    }
    prove(&ENTRY, solve)
        .brute_force(|_, a, b| Some(((a - 1) ^ (b - 1)).ilog2() as usize + 1))
        .wrong("any-neighbours-meet", |_, a, b| first_round(a, b, |a, b| a.abs_diff(b) == 1))
        .wrong("expects-a-before-b", |_, a, b| first_round(a, b, |a, b| a % 2 == 1 && b == a + 1))
        .holds();
}
