//! Which thumb presses each digit on a phone's keypad.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 67256,
    title: "키패드 누르기",
    level: 1,
    set: "2020 카카오 인턴십",
    signature: "String solution(int[] numbers, String hand)",
    constraints: r#"
        numbers = { len = "1..1000", each = "0..9" }
        hand = { one_of = ["left", "right"] }
    "#,
    samples: r#"
        [1,3,4,5,8,2,1,4,5,9,5], "right" -> "LRLLLRLLRRL"
        [7,0,8,2,8,3,1,5,7,6,2], "left" -> "LRLLRRLLLRR"
        [1,2,3,4,5,6,7,8,9,0], "right" -> "LLRLLRLLRL"
    "#,
    edges: r#"
        tie-at-the-start-left: [0], "left"
        tie-at-the-start-right: [5], "right"
        same-key-twice: [1,2,2], "right"
        diagonal-is-two-steps: [1,0,5], "right"
        thumb-rests-on-zero: [0,9,8], "left"
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                (random.list(2 * size, |random| random.int(0..=9)), random.pick(&["left", "right"]).into())
            })
            .done()
    }),
    ..Entry::USUAL
};

fn solve(numbers: Vec<i64>, hand: String) -> String {
    press(&numbers, &hand, |rows, columns| rows.abs() + columns.abs())
}

/// Follows both thumbs. The keys count from 0 in reading order, three to a row.
fn press(numbers: &[i64], hand: &str, distance: fn(i64, i64) -> i64) -> String {
    let mut thumbs = [9, 11];
    let choose = |&digit: &i64| {
        let key = if digit == 0 { 10 } else { digit - 1 };
        let [left, right] = thumbs.map(|thumb| distance(thumb / 3 - key / 3, thumb % 3 - key % 3));
        let side = match key % 3 {
            0 => 0,
            2 => 1,
            _ => usize::from(right < left || right == left && hand == "right"),
        };
        thumbs[side] = key;
        ['L', 'R'][side]
    };
    numbers.iter().map(choose).collect()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("measures-in-a-straight-line", |numbers, hand| {
            press(&numbers, &hand, |rows, columns| rows * rows + columns * columns)
        })
        .holds();
}
