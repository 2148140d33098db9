//! The fewest joystick moves that turn a ring of `A`s into a name.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 42860,
    title: "조이스틱",
    level: 2,
    set: "탐욕법(Greedy)",
    signature: "int solution(String name)",
    constraints: r#"name = { len = "1..20", chars = "A-Z" }"#,
    samples: r#"
        "JEROEN" -> 56
        "JAN" -> 23
    "#,
    edges: r#"
        one-letter: "Z"
        nothing-to-change: "AAA"
        middle-of-the-alphabet: "MNO"
        nothing-to-change-at-the-end: "BBAA"
        right-then-back-left: "ABAAAABB"
        left-then-back-right: "ABBAAAAB"
        nearest-letter-first-is-worse: "BBBBAAAABA"
        longest-run-of-a-is-not-skipped: "ABBBAABBBA"
    "#,
    code: Some(|| Code::new(solve).generate(generate).done()),
    ..Entry::USUAL
};

/// The cursor covers some way to the right and some to the left, and walks one of the two twice.
fn solve(name: String) -> usize {
    with_walk(&name, |right, left| right + left + right.min(left))
}

/// `walk` gives the cursor's moves to go so far to the right and so far to the left.
fn with_walk(name: &str, walk: fn(usize, usize) -> usize) -> usize {
    let walks = (0..name.len()).map(|right| walk(right, name[right + 1..].trim_start_matches('A').len()));
    walks.min().expect("a letter") + name.bytes().map(turns).sum::<usize>()
}

fn turns(letter: u8) -> usize {
    usize::from((letter - b'A').min(b'Z' + 1 - letter))
}

/// Mostly `A`s, with at most eight other letters, since trying every order of them is an accepted method.
fn generate(random: &mut Random, size: usize) -> (String,) {
    let mut name = vec!['A'; random.count(size.min(10)..=(2 * size).min(20))];
    let letters = random.pick(&["B", "BMNOZ", UPPERCASE]).as_bytes();
    for _ in 0..random.count(1..=(size + 1).min(8)) {
        let at = random.below(name.len());
        name[at] = char::from(random.pick(letters));
    }
    (String::from_iter(name),)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|name| {
            let length = name.len();
            let wrong: u32 = (1..length).filter(|at| name.as_bytes()[*at] != b'A').map(|at| 1 << at).sum();
            let moves = |(at, wrong): (usize, u32)| {
                [(at + 1) % length, (at + length - 1) % length].map(|next| (next, wrong & !(1 << next)))
            };
            let walk = steps_from([(0, wrong)], moves).into_iter().filter(|((_, wrong), _)| *wrong == 0);
            Some(walk.map(|(_, steps)| steps as usize).min()? + name.bytes().map(turns).sum::<usize>())
        })
        .wrong("always-starts-to-the-right", |name| {
            with_walk(&name, |right, left| if left == 0 { right } else { 2 * right + left })
        })
        .wrong("goes-to-the-nearest-letter", |name| {
            let mut wrong: Vec<_> = (0..name.len()).filter(|at| name.as_bytes()[*at] != b'A').collect();
            let distance = |from: usize, to: usize| from.abs_diff(to).min(name.len() - from.abs_diff(to));
            let (mut at, mut moves) = (0, name.bytes().map(turns).sum());
            while let Some(next) = wrong.iter().copied().min_by_key(|next| distance(at, *next)) {
                moves += distance(at, next);
                wrong.retain(|other| *other != next);
                at = next;
            }
            moves
        })
        .holds();
}
