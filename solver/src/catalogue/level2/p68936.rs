//! How many zeros and ones are left in the quadtree of a grid.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 68936,
    title: "쿼드압축 후 개수 세기",
    level: 2,
    set: "월간 코드 챌린지 시즌1",
    signature: "int[] solution(int[][] arr)",
    constraints: r#"
        let = { N = "1..1024" }
        arr = { len = "N", each = { len = "N", each = "0..1" } }
    "#,
    samples: r#"
        [[1,1,0,0],[1,0,0,0],[1,0,0,1],[1,1,1,1]] -> [4,9]
        [[1,1,1,1,1,1,1,1],[0,1,1,1,1,1,1,1],[0,0,0,0,1,1,1,1],[0,1,0,0,1,1,1,1],[0,0,0,0,0,0,1,1],[0,0,0,0,0,0,0,1],[0,0,0,0,1,0,0,1],[0,0,0,0,1,1,1,1]] -> [10,15]
    "#,
    edges: r#"
        one-cell: [[0]]
        all-zeros: [[0,0],[0,0]]
        all-ones: [[1,1,1,1],[1,1,1,1],[1,1,1,1],[1,1,1,1]]
        four-equal-mixed-quarters: [[0,1,0,1],[1,0,1,0],[0,1,0,1],[1,0,1,0]]
        block-across-the-quarters: [[0,0,0,0],[0,1,1,0],[0,1,1,0],[0,0,0,0]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("the-side-is-a-power-of-two", |arr| arr.len().is_power_of_two())
            .generate(generate)
            .worst("noise", 1024, |random, side| (random.grid(side, side, |random| random.below(2)),))
            .worst("only-the-last-cell-differs", 1024, |_, side| {
                let mut arr = vec![vec![1; side]; side];
                arr[side - 1][side - 1] = 0;
                (arr,)
            })
            .done()
    }),
    ..Entry::USUAL
};

fn solve(arr: Vec<Vec<usize>>) -> [usize; 2] {
    leaves(&arr, (0, 0), arr.len())
}

/// Splits a square until it holds one value.
fn leaves(arr: &[Vec<usize>], (top, left): Cell, side: usize) -> [usize; 2] {
    let value = arr[top][left];
    if arr[top..top + side].iter().all(|row| !row[left..left + side].contains(&(1 - value))) {
        return [1 - value, value];
    }
    total(quarters((top, left), side).map(|corner| leaves(arr, corner, side / 2)))
}

fn quarters((top, left): Cell, side: usize) -> [Cell; 4] {
    let (middle, centre) = (top + side / 2, left + side / 2);
    [(top, left), (top, centre), (middle, left), (middle, centre)]
}

fn total(parts: [[usize; 2]; 4]) -> [usize; 2] {
    [0, 1].map(|value| parts.iter().map(|part| part[value]).sum())
}

/// Flips aligned squares of every size.
fn generate(random: &mut Random, size: usize) -> (Vec<Vec<usize>>,) {
    let depth = (size + 1).ilog2().min(5) as usize;
    let mut arr = vec![vec![random.below(2); 1 << depth]; 1 << depth];
    for _ in 0..random.count(0..=2 * size) {
        let side = 1 << random.below(depth);
        let [top, left] = [(); 2].map(|()| side * random.below(arr.len() / side));
        arr[top..top + side].iter_mut().flat_map(|row| &mut row[left..left + side]).for_each(|cell| *cell ^= 1);
    }
    (arr,)
}

#[test]
fn is_proved() {
    /// From the cells up, keeping one of four quarters when `merges` says so.
    fn merged(arr: &[Vec<usize>], corner: Cell, side: usize, merges: fn([[usize; 2]; 4]) -> bool) -> [usize; 2] {
        if side == 1 {
            return leaves(arr, corner, 1);
        }
        let parts = quarters(corner, side).map(|corner| merged(arr, corner, side / 2, merges));
        if merges(parts) { parts[0] } else { total(parts) }
    }
    prove(&ENTRY, solve)
        .brute_force(|arr| Some(merged(&arr, (0, 0), arr.len(), |parts| total(parts).contains(&0))))
        .wrong("splits-before-it-looks", |arr| {
            total(quarters((0, 0), arr.len()).map(|corner| leaves(&arr, corner, arr.len() / 2)))
        })
        .wrong("merges-any-equal-quarters", |arr| merged(&arr, (0, 0), arr.len(), |parts| parts == [parts[0]; 4]))
        .holds();
}
