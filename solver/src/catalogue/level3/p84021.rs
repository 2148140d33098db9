//! How many cells of a board's holes can be filled exactly by pieces that may be rotated.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 84021,
    title: "퍼즐 조각 채우기",
    level: 3,
    set: "깊이/너비 우선 탐색(DFS/BFS)",
    signature: "int solution(int[][] game_board, int[][] table)",
    constraints: r#"
        let = { N = "3..50" }
        game_board = { len = "N", contains = [0], each = { len = "N", each = "0..1" } }
        table = { len = "N", contains = [1], each = { len = "N", each = "0..1" } }
    "#,
    samples: r#"
        [[1,1,0,0,1,0],[0,0,1,0,1,0],[0,1,1,0,0,1],[1,1,0,1,1,1],[1,0,0,0,1,0],[0,1,1,1,0,0]], [[1,0,0,1,1,0],[1,0,1,0,1,0],[0,1,1,0,1,1],[0,0,1,0,0,0],[1,1,0,1,1,0],[0,1,0,0,0,0]] -> 14
        [[0,0,0],[1,1,0],[1,1,1]], [[1,1,1],[1,0,0],[0,0,0]] -> 0
    "#,
    edges: r#"
        one-cell: [[0,1,1],[1,1,1],[1,1,1]], [[0,0,0],[0,0,0],[0,0,1]]
        two-holes-for-one-piece: [[0,1,0],[1,1,1],[1,1,1]], [[1,0,0],[0,0,0],[0,0,0]]
        two-pieces-for-one-hole: [[0,1,1],[1,1,1],[1,1,1]], [[1,0,1],[0,0,0],[0,0,0]]
        same-shape-twice: [[0,1,0],[1,1,1],[1,1,1]], [[1,0,0],[0,1,0],[0,0,0]]
        needs-every-rotation: [[0,0,1,0,0],[0,1,1,1,0],[1,1,1,1,1],[0,1,1,1,0],[0,0,1,0,0]], [[1,1,0,1,1],[1,0,0,1,0],[0,0,0,0,0],[1,1,0,1,1],[1,0,0,1,0]]
        another-piece-within-the-box: [[0,0,0],[0,1,1],[0,1,1]], [[1,1,1],[1,0,0],[1,0,1]]
        line-against-square: [[0,0,0,0],[1,1,1,1],[1,1,1,1],[1,1,1,1]], [[1,1,0,0],[1,1,0,0],[0,0,0,0],[0,0,0,0]]
        longest-piece: [[1,1,1,1,1,0],[1,1,1,1,1,0],[1,1,1,1,1,0],[1,1,1,1,1,0],[1,1,1,1,1,0],[1,1,1,1,1,0]], [[1,1,1,1,1,1],[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("six-cells-at-most", |game_board, table| {
                [shapes(&game_board, 0), shapes(&table, 1)].concat().iter().all(|shape| shape.len() <= 6)
            })
            .generate(|random, size| puzzle(random, (3 + size / 2).min(12)))
            .worst("many-shapes", 50, puzzle)
            .worst("chequered", 50, |_, side| {
                let grid: Vec<Vec<_>> =
                    (0..side).map(|row| (0..side).map(|column| (row + column) % 2).collect()).collect();
                (grid.clone(), grid)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Rows and columns, in reading order and counted from the top and the left of the shape.
type Shape = Vec<(isize, isize)>;

fn solve(game_board: Vec<Vec<usize>>, table: Vec<Vec<usize>>) -> usize {
    let (holes, pieces) = (kinds(&game_board, 0), kinds(&table, 1));
    holes.iter().map(|(shape, count)| shape.len() * count.min(pieces.get(shape).unwrap_or(&0))).sum()
}

/// Counts the shapes, each under the least of its rotations.
fn kinds(grid: &[Vec<usize>], mark: usize) -> BTreeMap<Shape, usize> {
    tally(shapes(grid, mark).into_iter().filter_map(|shape| rotations(shape).min()))
}

/// The connected groups of the cells that hold `mark`.
fn shapes(grid: &[Vec<usize>], mark: usize) -> Vec<Shape> {
    let is_marked = |&(row, column): &Cell| grid[row][column] == mark;
    let (mut left, mut shapes) = (BTreeSet::from_iter(cells(grid).filter(is_marked)), Vec::new());
    while let Some(start) = left.pop_first() {
        let (mut open, mut shape) = (vec![start], Vec::new());
        while let Some(cell) = open.pop() {
            open.extend(neighbours(grid, cell).filter(|next| left.remove(next)));
            shape.push((cell.0 as isize, cell.1 as isize));
        }
        shapes.push(cornered(shape));
    }
    shapes
}

fn cornered(shape: Shape) -> Shape {
    let (top, left) = shape.iter().fold(shape[0], |(top, left), &(row, column)| (top.min(row), left.min(column)));
    sorted(shape.into_iter().map(|(row, column)| (row - top, column - left)))
}

fn rotations(shape: Shape) -> impl Iterator<Item = Shape> {
    let turned = |shape: &Shape| Some(cornered(shape.iter().map(|&(row, column)| (column, -row)).collect()));
    std::iter::successors(Some(shape), turned).take(4)
}

/// Both grids draw on the same few shapes, so that twins and mirror images are common.
fn puzzle(random: &mut Random, side: usize) -> (Vec<Vec<usize>>, Vec<Vec<usize>>) {
    let stock = random.list(side - 1, |random| {
        let (mut shape, count) = (vec![(0, 0)], random.count(1..=6));
        while shape.len() < count {
            let ((row, column), (down, right)) = (random.pick(&shape), random.pick(&DIRECTIONS));
            shape.extend(Some((row + down, column + right)).filter(|cell| !shape.contains(cell)));
        }
        shape
    });
    (scattered(random, side, &stock, 0), scattered(random, side, &stock, 1))
}

fn scattered(random: &mut Random, side: usize, stock: &[Shape], mark: usize) -> Vec<Vec<usize>> {
    let mut grid = vec![vec![1 - mark; side]; side];
    for _ in 0..side * side / 4 {
        let mirror = random.pick(&[1, 1, -1]);
        let shape = cornered(random.pick(stock).into_iter().map(|(row, column)| (row, mirror * column)).collect());
        let shape = rotations(shape).nth(random.below(4)).expect("there are four");
        let is_apart =
            |cell: &Cell| neighbours(&grid, *cell).chain([*cell]).all(|(row, column)| grid[row][column] != mark);
        let place: Option<Vec<_>> = (0..20).find_map(|_| {
            let corner = (random.below(side), random.below(side));
            shape.iter().map(|step| moved(&grid, corner, *step).filter(is_apart)).collect()
        });
        place.into_iter().flatten().for_each(|(row, column)| grid[row][column] = mark);
    }
    grid
}

#[test]
fn is_proved() {
    /// Gives each hole the first piece left that `fits` it.
    fn one_by_one(game_board: &[Vec<usize>], table: &[Vec<usize>], fits: fn(&Shape, &Shape) -> bool) -> usize {
        let mut pieces = shapes(table, 1);
        let fill = |hole: Shape| pieces.iter().position(|piece| fits(&hole, piece)).map(|at| pieces.remove(at).len());
        shapes(game_board, 0).into_iter().filter_map(fill).sum()
    }
    prove(&ENTRY, solve)
        .brute_force(|game_board, table| {
            Some(one_by_one(&game_board, &table, |hole, piece| {
                let turns = [(1, 0), (0, 1), (-1, 0), (0, -1)];
                turns.into_iter().any(|(cosine, sine)| {
                    let turned = sorted(piece.iter().map(|(x, y)| (x * cosine - y * sine, x * sine + y * cosine)));
                    let shifts = turned.iter().zip(hole).map(|(from, to)| (to.0 - from.0, to.1 - from.1));
                    hole.len() == piece.len() && tally(shifts).len() == 1
                })
            }))
        })
        .wrong("keeps-shapes-in-a-set", |game_board, table| {
            let pieces = kinds(&table, 1);
            kinds(&game_board, 0).keys().filter(|shape| pieces.contains_key(*shape)).map(Vec::len).sum()
        })
        .wrong("joins-the-rows-of-a-shape", |game_board, table| {
            fn joined(shape: &Shape) -> Vec<isize> {
                let width = shape.iter().map(|(_, column)| column + 1).max().unwrap();
                shape.iter().map(|(row, column)| row * width + column).collect()
            }
            one_by_one(&game_board, &table, |hole, piece| {
                rotations(piece.clone()).any(|piece| joined(&piece) == joined(hole))
            })
        })
        .holds();
}
