//! The fewest cells on a way across a maze, from the top left to the bottom right.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 1844,
    title: "게임 맵 최단거리",
    level: 2,
    set: "깊이/너비 우선 탐색(DFS/BFS)",
    signature: "int solution(int[][] maps)",
    constraints: r#"
        let = { n = "1..100", m = "1..100" }
        maps = { len = "n", each = { len = "m", each = "0..1" } }
        where = ["n * m > 1", "maps[0][0] == 1"]
    "#,
    samples: r#"
        [[1,0,1,1,1],[1,0,1,0,1],[1,0,1,1,1],[1,1,1,0,1],[0,0,0,0,1]] -> 11
        [[1,0,1,1,1],[1,0,1,0,1],[1,0,1,1,1],[1,1,1,0,0],[0,0,0,0,1]] -> -1
    "#,
    edges: r#"
        one-row: [[1,1]]
        one-column: [[1],[1]]
        walled-in-at-the-start: [[1,0],[0,1]]
        must-go-left: [[1,1,1],[0,0,1],[1,1,1],[1,0,0],[1,1,1]]
        must-go-up: [[1,0,1,1,1],[1,0,1,0,1],[1,1,1,0,1]]
        no-wrapping-around: [[1,0,1],[0,0,1],[1,1,1]]
        the-end-is-a-wall: [[1,1],[1,0]]
    "#,
    efficiency: true,
    needs: "O(nm)",
    speed: Speed::Within(1.0),
    code: Some(|| {
        Code::new(solve)
            .disputed(|maps| maps.concat().last() == Some(&0))
            .generate(generate)
            .worst("no-walls", 100, |_, side| (vec![vec![1; side]; side],))
            .worst("one-winding-corridor", 100, |_, side| {
                let is_open =
                    |row: usize, column| row.is_multiple_of(2) || column == if row % 4 == 1 { side - 1 } else { 0 };
                let rows = 0..side - (side - 1) % 4;
                (rows.map(|row| (0..side).map(|column| usize::from(is_open(row, column))).collect()).collect(),)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Breadth-first search.
fn solve(maps: Vec<Vec<usize>>) -> i64 {
    let steps = steps_from([(0, 0)], |cell| neighbours(&maps, cell).filter(|&(row, column)| maps[row][column] == 1));
    steps.get(&(maps.len() - 1, maps[0].len() - 1)).map_or(-1, |steps| steps + 1)
}

/// Opens cells at random until there is just about a way, which then tends to wind.
fn generate(random: &mut Random, size: usize) -> (Vec<Vec<usize>>,) {
    let [height, width] = [(); 2].map(|()| random.count(1 + size.min(10) / 4..=size.min(10) + 1));
    let mut turns = random.grid(height, width, |random| random.int(1..=32));
    (turns[0][0], turns[height - 1][width - 1]) = (0, 0);
    let opened = |last: i64| -> Vec<Vec<usize>> {
        turns.iter().map(|row| row.iter().map(|turn| usize::from(*turn <= last)).collect()).collect()
    };
    (opened(least_that(1, 32, |last| solve(opened(last)) > 0) + random.pick(&[-1, 0, 0, 0, 4, 12])),)
}

#[test]
fn is_proved() {
    /// Shortens the distances by `moves` until none changes.
    fn by_relaxing(maps: &[Vec<usize>], moves: &[(isize, isize)]) -> i64 {
        let (mut best, mut before) = (BTreeMap::from([((0, 0), 1)]), BTreeMap::new());
        while best != before {
            before = best.clone();
            for (cell, count) in &before {
                let open = |next: &Cell| maps[next.0][next.1] == 1;
                for next in moves.iter().filter_map(|step| moved(maps, *cell, *step)).filter(open) {
                    best.insert(next, best.get(&next).map_or(count + 1, |known| (count + 1).min(*known)));
                }
            }
        }
        best.get(&(maps.len() - 1, maps[0].len() - 1)).copied().unwrap_or(-1)
    }
    prove(&ENTRY, solve)
        .brute_force(|maps| (maps.concat().len() <= 50).then(|| by_relaxing(&maps, &DIRECTIONS)))
        .wrong("takes-the-map-for-a-square", |maps| solve(maps.iter().map(|row| row[..maps.len()].to_vec()).collect()))
        .wrong("never-goes-left", |maps| by_relaxing(&maps, &DIRECTIONS[..3]))
        .holds();
}
