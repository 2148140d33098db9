//! Two maps, given as rows of bits, laid over each other and drawn.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 17681,
    title: "[1차] 비밀지도",
    level: 1,
    set: "2018 KAKAO BLIND RECRUITMENT",
    signature: "String[] solution(int n, int[] arr1, int[] arr2)",
    constraints: r#"
        n = "1..16"
        arr1 = { len = "n", each = "0..2^n - 1" }
        arr2 = { len = "n", each = "0..2^n - 1" }
    "#,
    samples: r#######"
        5, [9,20,28,18,11], [30,1,21,17,28] -> ["#####","# # #","### #","#  ##","#####"]
        6, [46,33,33,22,31,50], [27,56,19,14,14,10] -> ["######","###  #","##  ##"," #### "," #####","### # "]
    "#######,
    edges: r#"
        one-empty-cell: 1, [0], [0]
        wall-on-both-maps: 1, [1], [1]
        several-leading-blanks: 3, [1,0,4], [0,0,4]
    "#,
    code: Some(|| Code::new(solve).generate(generate).worst("sixteen-bits", 16, generate).done()),
    ..Entry::USUAL
};

fn solve(n: usize, arr1: Vec<i64>, arr2: Vec<i64>) -> Vec<String> {
    arr1.iter().zip(arr2).map(|(first, second)| drawn(format!("{:0n$b}", first | second))).collect()
}

fn drawn(bits: String) -> String {
    bits.replace('1', "#").replace('0', " ")
}

fn generate(random: &mut Random, size: usize) -> (usize, Vec<i64>, Vec<i64>) {
    let n = size.min(16);
    (n, random.values(n, 0..=(1 << n) - 1), random.values(n, 0..=(1 << n) - 1))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("pads-with-one-blank", |n, arr1, arr2| {
            let rows = arr1.iter().zip(arr2).map(|(first, second)| format!("{:b}", first | second));
            rows.map(|bits| drawn(if bits.len() < n { format!("0{bits}") } else { bits })).collect()
        })
        .holds();
}
