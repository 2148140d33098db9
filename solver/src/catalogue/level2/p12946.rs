//! The shortest list of moves that takes a tower of Hanoi from peg 1 to peg 3.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12946,
    title: "하노이의 탑",
    level: 2,
    set: "연습문제",
    signature: "int[][] solution(int n)",
    constraints: r#"n = "1..15""#,
    samples: r#"
        2 -> [[1,2],[1,3],[2,3]]
    "#,
    edges: r#"
        one-disc: 1
        odd-count-starts-towards-the-goal: 3
        spare-peg-keeps-changing: 4
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| (random.count(1..=size.min(10)),))
            .worst("tallest", 15, |_, n| (n,))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(n: usize) -> Vec<[usize; 2]> {
    moves(n, 1, 3)
}

/// The smaller discs wait on the spare peg while the largest one moves.
fn moves(n: usize, from: usize, to: usize) -> Vec<[usize; 2]> {
    let spare = 6 - from - to;
    if n == 0 { Vec::new() } else { [moves(n - 1, from, spare), vec![[from, to]], moves(n - 1, spare, to)].concat() }
}

#[test]
fn is_proved() {
    /// Breadth-first search over the peg of each disc, the smallest disc first.
    fn by_search(n: usize) -> Option<Vec<[usize; 2]>> {
        let (mut queue, mut seen) = (VecDeque::from([(vec![1; n], Vec::new())]), HashSet::new());
        loop {
            let (pegs, made) = queue.pop_front()?;
            if pegs == vec![3; n] {
                return Some(made);
            }
            for [from, to] in [[1, 2], [1, 3], [2, 1], [2, 3], [3, 1], [3, 2]] {
                let top = pegs.iter().position(|peg| [from, to].contains(peg)).filter(|disc| pegs[*disc] == from);
                let Some(disc) = top else { continue };
                let mut next = pegs.clone();
                next[disc] = to;
                if seen.insert(next.clone()) {
                    queue.push_back((next, [made.clone(), vec![[from, to]]].concat()));
                }
            }
        }
    }
    fn by_peg_two(n: usize, from: usize, to: usize) -> Vec<[usize; 2]> {
        if n == 0 {
            Vec::new()
        } else {
            [by_peg_two(n - 1, from, 2), vec![[from, to]], by_peg_two(n - 1, 2, to)].concat()
        }
    }
    prove(&ENTRY, solve)
        .brute_force(|n| (n <= 4).then(|| by_search(n))?)
        .wrong("the-spare-is-always-peg-two", |n| by_peg_two(n, 1, 3))
        .wrong("always-starts-towards-peg-two", |n| moves(n, 1, 3 - n % 2))
        .holds();
}
