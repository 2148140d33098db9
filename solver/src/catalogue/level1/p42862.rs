//! The most students with gym clothes, once spares are lent to neighbours.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 42862,
    title: "체육복",
    level: 1,
    set: "탐욕법(Greedy)",
    signature: "int solution(int n, int[] lost, int[] reserve)",
    constraints: r#"
        n = "2..30"
        lost = { len = "1..n", distinct = true, each = "1..n" }
        reserve = { len = "1..n", distinct = true, each = "1..n" }
    "#,
    samples: r#"
        5, [2,4], [1,3,5] -> 5
        5, [2,4], [3] -> 4
        3, [3], [1] -> 2
    "#,
    edges: r#"
        robbed-student-keeps-the-spare: 3, [1,2], [2,3]
        everyone-robbed-has-a-spare: 2, [1,2], [1,2]
        lost-is-not-sorted: 5, [4,2], [3,5]
        reserve-is-not-sorted: 5, [3,5], [4,2]
        must-borrow-from-the-front: 4, [2,4], [1,3]
        ends-are-not-neighbours: 3, [1], [3]
    "#,
    code: Some(|| Code::new(solve).generate(generate).done()),
    ..Entry::USUAL
};

/// In ascending order, each borrows from the student in front if possible.
fn solve(n: usize, lost: Vec<usize>, reserve: Vec<usize>) -> usize {
    n - left_without(sorted(except(&lost, &reserve)), except(&reserve, &lost))
}

fn except(students: &[usize], others: &[usize]) -> Vec<usize> {
    students.iter().copied().filter(|student| !others.contains(student)).collect()
}

fn left_without(borrowers: Vec<usize>, lenders: Vec<usize>) -> usize {
    let mut lenders = BTreeSet::from_iter(lenders);
    borrowers.into_iter().filter(|student| !lenders.remove(&(student - 1)) && !lenders.remove(&(student + 1))).count()
}

/// Borrowers and lenders often alternate, so that the order of lending matters.
fn generate(random: &mut Random, size: usize) -> (usize, Vec<usize>, Vec<usize>) {
    let n = random.count(2..=(size + 3).min(30));
    let (parity, noise) = (random.below(2), random.pick(&[2, 4, 8]));
    let [lost, reserve] = [parity, 1 - parity].map(|parity| {
        let students: Vec<_> = (1..=n).filter(|student| (student % 2 == parity) != random.one_in(noise)).collect();
        random.shuffled(students)
    });
    (n, lost, reserve)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|n, lost, reserve| {
            let (borrowers, lenders) = (except(&lost, &reserve), except(&reserve, &lost));
            let without = |forwards: Vec<usize>| {
                let served: Vec<_> = lenders
                    .iter()
                    .map(|lender| if forwards.contains(lender) { lender - 1 } else { lender + 1 })
                    .collect();
                except(&borrowers, &served).len()
            };
            (lenders.len() <= 7).then(|| n - subsets(&lenders).map(without).min().unwrap())
        })
        .wrong("does-not-sort", |n, lost, reserve| n - left_without(except(&lost, &reserve), except(&reserve, &lost)))
        .wrong("a-robbed-student-lends", |n, lost, reserve| n - left_without(sorted(lost), reserve))
        .holds();
}
