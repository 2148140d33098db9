//! How often a bill is folded across its longer side before it fits a wallet.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 340199,
    title: "[PCCE 기출문제] 9번 / 지폐 접기",
    level: 1,
    set: "PCCE 기출문제",
    signature: "int solution(int[] wallet, int[] bill)",
    constraints: r#"
        wallet = { len = 2, each = "10..100" }
        bill = { len = 2, each = "10..2000" }
    "#,
    samples: r#"
        [30,15], [26,17] -> 1
        [50,50], [100,241] -> 4
    "#,
    edges: r#"
        fits-exactly: [10,10], [10,10]
        fits-once-turned: [10,20], [20,10]
        odd-length-rounds-down: [10,10], [21,10]
        only-the-shorter-side-sticks-out: [100,10], [40,11]
        most-folds: [10,10], [2000,2000]
    "#,
    code: Some(|| Code::new(solve).generate(generate).done()),
    ..Entry::USUAL
};

fn solve(wallet: [i64; 2], bill: [i64; 2]) -> i64 {
    folds(wallet, bill, |length| length / 2)
}

fn folds(wallet: [i64; 2], mut bill: [i64; 2], halved: fn(i64) -> i64) -> i64 {
    let (wallet, mut count) = (sorted(wallet), 0);
    bill.sort();
    while bill[0] > wallet[0] || bill[1] > wallet[1] {
        bill[1] = halved(bill[1]);
        bill.sort();
        count += 1;
    }
    count
}

/// The bill's sides often fold down to about the wallet's.
fn generate(random: &mut Random, size: usize) -> ([i64; 2], [i64; 2]) {
    let wallet = [random.value(10..=100), random.int(10..=100)];
    let mut bill = wallet.map(|side| match random.one_in(3) {
        true => random.int(10..=2000),
        false => (((side + random.int(-1..=1)) << random.count(0..=size.min(5))) + random.int(-1..=1)).clamp(10, 2000),
    });
    bill.rotate_left(random.below(2));
    (if random.one_in(2) { wallet } else { [wallet[1], wallet[0]] }, bill)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve).wrong("rounds-up", |wallet, bill| folds(wallet, bill, |length| divided_up(length, 2))).holds();
}
