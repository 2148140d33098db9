//! Where in a grid a rectangle stays dry the longest, as drops fall on the cells.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 468379,
    title: "선인장 숨기기",
    level: 2,
    set: "2025 카카오 하반기 2차",
    signature: "int[] solution(int m, int n, int h, int w, int[][] drops)",
    constraints: r#"
        m = "1..500000"
        n = "1..500000"
        h = "1..m"
        w = "1..n"
        drops = { len = "1..m * n", distinct = true, each = { cols = ["0..m - 1", "0..n - 1"] } }
        where = ["m * n <= 500000"]
    "#,
    samples: r#"
        4, 5, 2, 2, [[0,0],[3,1],[1,3],[2,4],[1,1],[2,2],[2,3],[0,4]] -> [2,2]
        3, 3, 1, 1, [[0,0],[0,1],[0,2],[1,0]] -> [1,1]
        4, 6, 3, 4, [[1,2]] -> [0,0]
        4, 6, 1, 2, [[0,1],[0,3],[0,5],[1,1],[1,3],[1,5],[2,1],[2,3],[2,5],[3,1],[3,3],[3,5]] -> [3,4]
        2, 2, 2, 2, [[0,0],[0,1],[1,1],[1,0]] -> [0,0]
        4, 4, 3, 1, [[2,0],[1,3],[3,2],[0,1]] -> [0,2]
    "#,
    edges: r#"
        one-cell: 1, 1, 1, 1, [[0,0]]
        dry-beats-the-last-drop: 1, 2, 1, 1, [[0,0]]
        every-cell-gets-wet: 2, 1, 1, 1, [[0,0],[1,0]]
        upper-before-left: 2, 2, 1, 1, [[0,0]]
        drop-in-the-middle: 3, 5, 3, 3, [[1,1]]
        tie-on-the-same-drop: 1, 4, 1, 2, [[0,0],[0,2]]
    "#,
    needs: "O(m × n)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let [m, n] = [(); 2].map(|()| random.count(1..=2 + size.min(40) / 2));
                let [h, w] = [m, n].map(|side| {
                    let most = random.pick(&[side.div_ceil(2), side]);
                    random.count(1..=most)
                });
                let mut drops = random.shuffled(every_cell(m, n));
                let most = random.pick(&[m * n, m + n]);
                drops.truncate(random.count(1..=most));
                (m, n, h, w, drops)
            })
            .worst("only-the-last-corner-stays-dry", 500_000, |_, area| {
                let (side, part) = (area.isqrt(), area.isqrt() / 3);
                let drops = every_cell(side, side).filter(|[row, column]| *row.min(column) < side - part);
                (side, side, part, part, drops.collect())
            })
            .worst("one-long-row", 500_000, |random, n| (1, n, 1, n / 10, random.shuffled(every_cell(1, n))))
            .worst("one-long-column", 500_000, |_, m| (m, 1, m / 2, 1, every_cell(m, 1).collect()))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(m: usize, n: usize, h: usize, w: usize, drops: Vec<[usize; 2]>) -> [usize; 2] {
    latest(&times(m, n, &drops, usize::MAX), h, w)
}

/// When each cell gets wet.
fn times(m: usize, n: usize, drops: &[[usize; 2]], never: usize) -> Vec<Vec<usize>> {
    let mut times = vec![vec![never; n]; m];
    drops.iter().enumerate().for_each(|(time, &[row, column])| times[row][column] = time);
    times
}

/// Sliding minima along the rows, then down the columns, give when each rectangle gets wet.
fn latest(times: &[Vec<usize>], h: usize, w: usize) -> [usize; 2] {
    let across: Vec<_> = times.iter().map(|row| minima(row, w)).collect();
    let in_column = |left: usize| {
        let column: Vec<_> = across.iter().map(|row| row[left]).collect();
        minima(&column, h).into_iter().enumerate().map(move |(top, time)| (Reverse(time), [top, left]))
    };
    (0..across[0].len()).flat_map(in_column).min().expect("the rectangle fits").1
}

/// The least of every `width` values in a row.
fn minima(values: &[usize], width: usize) -> Vec<usize> {
    let (mut rising, mut minima) = (VecDeque::<usize>::new(), Vec::new());
    for (at, value) in values.iter().enumerate() {
        while rising.back().is_some_and(|last| values[*last] >= *value) {
            rising.pop_back();
        }
        rising.push_back(at);
        if rising[0] + width <= at {
            rising.pop_front();
        }
        if at + 1 >= width {
            minima.push(values[rising[0]]);
        }
    }
    minima
}

fn every_cell(m: usize, n: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..m).flat_map(move |row| (0..n).map(move |column| [row, column]))
}

#[test]
fn is_proved() {
    /// Tries every place, where `wets` tells whether a drop that far from its first cell counts.
    fn by_every_place(places: [usize; 2], drops: &[[usize; 2]], wets: impl Fn(usize, usize) -> bool) -> [usize; 2] {
        let dry_for = |[top, left]: [usize; 2]| {
            drops
                .iter()
                .take_while(|&&[row, column]| row < top || column < left || !wets(row - top, column - left))
                .count()
        };
        every_cell(places[0], places[1]).min_by_key(|place| Reverse(dry_for(*place))).unwrap()
    }
    prove(&ENTRY, solve)
        .brute_force(|m, n, h, w, drops| {
            (m * n <= 500).then(|| by_every_place([m - h + 1, n - w + 1], &drops, |down, right| down < h && right < w))
        })
        .wrong("looks-only-at-the-corners", |m, n, h, w, drops| {
            by_every_place([m - h + 1, n - w + 1], &drops, |down, right| {
                [0, h - 1].contains(&down) && [0, w - 1].contains(&right)
            })
        })
        .wrong("never-is-too-small-a-number", |m, n, h, w, drops| latest(&times(m, n, &drops, 100_000), h, w))
        .holds();
}
