//! A rectangle's sides, from the number of cells on its border and inside it.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 42842,
    title: "카펫",
    level: 2,
    set: "완전탐색",
    signature: "int[] solution(int brown, int yellow)",
    constraints: r#"
        brown = "8..5000"
        yellow = "1..2000000"
    "#,
    samples: r#"
        10, 2 -> [4,3]
        8, 1 -> [3,3]
        24, 24 -> [8,6]
    "#,
    edges: r#"
        not-the-squarest-of-its-area: 18, 6
        one-yellow-row: 14, 4
        a-square: 12, 4
        longest-strip: 5000, 2497
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("such-a-carpet-exists", |brown, yellow| sides(brown, yellow).is_some())
            .generate(|random, size| {
                let height = random.count(3..=size + 2);
                carpet(random.count(height..=height + 2 * size), height)
            })
            .worst("largest-square", 1251, |_, side| carpet(side, side))
            .worst("large-and-long", 500, |_, height| carpet(4 * height, height))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(brown: usize, yellow: usize) -> [usize; 2] {
    sides(brown, yellow).expect("such a carpet exists")
}

/// Tries every height up to that of a square.
fn sides(brown: usize, yellow: usize) -> Option<[usize; 2]> {
    let area = brown + yellow;
    (3..=area.isqrt())
        .map(|height| [area / height, height])
        .find(|&[width, height]| carpet(width, height) == (brown, yellow))
}

/// The brown cells and the yellow ones.
fn carpet(width: usize, height: usize) -> (usize, usize) {
    (2 * (width + height) - 4, (width - 2) * (height - 2))
}

#[test]
fn is_proved() {
    fn squarest(area: usize) -> [usize; 2] {
        let height = (1..=area.isqrt()).rfind(|height| area.is_multiple_of(*height)).unwrap();
        [area / height, height]
    }
    prove(&ENTRY, solve)
        .wrong("takes-the-squarest-carpet", |brown, yellow| squarest(brown + yellow))
        .wrong("takes-the-squarest-middle", |_, yellow| squarest(yellow).map(|side| side + 2))
        .holds();
}
