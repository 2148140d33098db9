//! The rounds, and the zeros dropped, as a bit string is replaced by its count of ones until it is "1".

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 70129,
    title: "이진 변환 반복하기",
    level: 2,
    set: "월간 코드 챌린지 시즌1",
    signature: "int[] solution(String s)",
    constraints: r#"
        s = { len = "1..150000", chars = "01", contains = ["1"] }
    "#,
    samples: r#"
        "110010101001" -> [3,8]
        "01110" -> [3,3]
        "1111111" -> [4,1]
    "#,
    edges: r#"
        already-one: "1"
        one-after-a-zero: "01"
        a-single-one-among-zeros: "100"
        two-ones: "11"
        longer-than-64-bits: "10000000000000000000000000000000000000000000000000000000000000001"
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let alphabet = random.pick(&["01", "0111", "0001"]);
                (random.word(alphabet, 1..=3 * size),)
            })
            .worst("longest-string", 150_000, |random, length| (random.word("01", length..=length),))
            .worst("all-ones", 150_000, |_, length| ("1".repeat(length),))
            .done()
    }),
    ..Entry::USUAL
};

/// Does as told.
fn solve(mut s: String) -> [usize; 2] {
    let (mut rounds, mut zeros) = (0, 0);
    while s != "1" {
        let ones = s.matches('1').count();
        (rounds, zeros) = (rounds + 1, zeros + s.len() - ones);
        s = format!("{ones:b}");
    }
    [rounds, zeros]
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("converts-before-it-checks", |s| {
            let [rounds, zeros] = solve(format!("{:b}", s.matches('1').count()));
            [rounds + 1, zeros + s.matches('0').count()]
        })
        .wrong("reads-it-as-a-number", |s| if u64::from_str_radix(&s, 2).unwrap() == 1 { [0, 0] } else { solve(s) })
        .holds();
}
