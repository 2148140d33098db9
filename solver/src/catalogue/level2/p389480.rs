//! The fewest traces that thief A leaves, when two thieves share the items and each stays below a limit.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 389480,
    title: "완전범죄",
    level: 2,
    set: "2025 프로그래머스 코드챌린지 2차 예선",
    signature: "int solution(int[][] info, int n, int m)",
    constraints: r#"
        info = { len = "1..40", each = { len = 2, each = "1..3" } }
        n = "1..120"
        m = "1..120"
    "#,
    samples: r#"
        [[1,2],[2,3],[2,1]], 4, 4 -> 2
        [[1,2],[2,3],[2,1]], 1, 7 -> 0
        [[3,3],[3,3]], 7, 1 -> 6
        [[3,3],[3,3]], 6, 1 -> -1
    "#,
    edges: r#"
        reaching-a-limit-is-being-caught: [[1,1]], 1, 1
        b-takes-everything: [[3,1]], 1, 2
        b-would-just-reach-the-limit: [[1,2]], 2, 2
        best-ratio-first-fails: [[2,1],[3,3]], 9, 4
        largest-first-fails: [[3,3],[2,1],[2,2]], 9, 4
    "#,
    needs: "O(items × m)",
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("most-items", 40, |random, count| (items(random, count), 120, count))
            .worst("every-split-is-safe", 40, |random, count| (items(random, count), 120, 120))
            .worst("every-trace-is-three", 40, |_, count| (vec![[3, 3]; count], 120, 1))
            .done()
    }),
    ..Entry::USUAL
};

/// A knapsack: for each number of traces that B may leave, the most that A is spared.
fn solve(info: Vec<[usize; 2]>, n: usize, m: usize) -> i64 {
    let mut spared = vec![0; m];
    for &[a, b] in &info {
        (b..m).rev().for_each(|room| spared[room] = spared[room].max(spared[room - b] + a));
    }
    answer(&info, spared[m - 1], n)
}

fn answer(info: &[[usize; 2]], spared: usize, n: usize) -> i64 {
    let traces = info.iter().map(|[a, _]| a).sum::<usize>() - spared;
    if traces < n { traces as i64 } else { -1 }
}

/// A's limit is often at or just above the best that can be done.
fn generate(random: &mut Random, size: usize) -> (Vec<[usize; 2]>, usize, usize) {
    let (info, m) = (items(random, size.min(14)), random.count(1..=2 * size.min(14) + 1));
    let fewest = solve(info.clone(), 121, m) as usize;
    (info, (fewest + random.pick(&[0, 1, 1, 2, 9, 120])).clamp(1, 120), m)
}

fn items(random: &mut Random, count: usize) -> Vec<[usize; 2]> {
    random.list(count, |random| [random.count(1..=3), random.count(1..=3)])
}

#[test]
fn is_proved() {
    /// B takes whatever still fits, from the highest `worth` down.
    fn greedily(mut info: Vec<[usize; 2]>, n: usize, m: usize, worth: fn([usize; 2]) -> usize) -> i64 {
        info.sort_by_key(|item| Reverse(worth(*item)));
        let take =
            |(spared, left), [a, b]: &[usize; 2]| if left + b < m { (spared + a, left + b) } else { (spared, left) };
        answer(&info, info.iter().fold((0, 0), take).0, n)
    }
    prove(&ENTRY, solve)
        .brute_force(|info, n, m| {
            let traces = |items: &[[usize; 2]], thief: usize| items.iter().map(|item| item[thief]).sum::<usize>();
            let spared = || subsets(&info).filter(|taken| traces(taken, 1) < m).map(|taken| traces(&taken, 0)).max();
            Some(answer(&info, (info.len() <= 8).then(spared)??, n))
        })
        .wrong("greedy-by-ratio", |info, n, m| greedily(info, n, m, |[a, b]| 6 * a / b))
        .wrong("greedy-by-difference", |info, n, m| greedily(info, n, m, |[a, b]| 3 + a - b))
        .holds();
}
