//! The shorter way between two points along the outline of some overlapping rectangles.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 87694,
    title: "아이템 줍기",
    level: 3,
    set: "깊이/너비 우선 탐색(DFS/BFS)",
    signature: "int solution(int[][] rectangle, int characterX, int characterY, int itemX, int itemY)",
    constraints: r#"
        rectangle = { len = "1..4", each = { cols = ["x1: 1..49", "y1: 1..49", "x2: x1 + 1..50", "y2: y1 + 1..50"] } }
        characterX = "1..50"
        characterY = "1..50"
        itemX = "1..50"
        itemY = "1..50"
        where = ["characterX != itemX or characterY != itemY"]
    "#,
    samples: r#"
        [[1,1,7,4],[3,2,5,5],[4,3,6,9],[2,6,8,8]], 1, 3, 7, 8 -> 17
        [[1,1,8,4],[2,2,4,9],[3,6,9,8],[6,3,7,7]], 9, 7, 6, 1 -> 11
        [[1,1,5,7]], 1, 1, 4, 7 -> 9
        [[2,1,7,5],[6,4,10,10]], 3, 1, 7, 10 -> 15
        [[2,2,5,5],[1,3,6,4],[3,1,4,6]], 1, 4, 6, 3 -> 10
    "#,
    edges: r#"
        unit-square: [[1,1,2,2]], 1, 1, 2, 1
        across-a-thin-rectangle: [[1,1,2,9]], 1, 5, 2, 5
        across-a-narrow-bay: [[1,2,8,4],[2,1,4,9],[5,3,7,8]], 4, 7, 5, 7
        around-a-hole: [[1,2,8,4],[2,1,4,9],[3,6,9,8],[5,3,7,7]], 2, 5, 7, 5
        largest-coordinates: [[1,1,50,50]], 50, 50, 1, 2
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("no-coordinate-is-shared", |rectangles, _, _, _, _| {
                (0..2).all(|axis| all_differ(rectangles.iter().flat_map(|sides| [sides[axis], sides[axis + 2]])))
            })
            .valid("one-piece-and-none-inside-another", |rectangles, _, _, _, _| is_one_piece(&rectangles))
            .valid("both-are-on-the-outline", |rectangles, x, y, item_x, item_y| {
                let outline = outline(&rectangles);
                outline.contains(&(x, y)) && outline.contains(&(item_x, item_y))
            })
            .generate(generate)
            .worst("longest-outline", 50, |_, _| {
                (vec![[1, 2, 50, 4], [2, 1, 4, 50], [47, 3, 48, 44], [3, 46, 49, 48]], 1, 2, 49, 48)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Left, bottom, right and top.
type Rectangle = [i64; 4];
type Point = (i64, i64);

fn solve(rectangles: Vec<Rectangle>, x: i64, y: i64, item_x: i64, item_y: i64) -> i64 {
    steps_along(&rectangles, (x, y))[&(item_x, item_y)]
}

/// Breadth-first search over the unit segments that have ground on just one side.
fn steps_along(rectangles: &[Rectangle], start: Point) -> HashMap<Point, i64> {
    let is_ground = |(x, y): Point| {
        rectangles.iter().any(|&[left, bottom, right, top]| (left..right).contains(&x) && (bottom..top).contains(&y))
    };
    steps_from([start], |(x, y)| {
        let around = [(x, y), (x - 1, y), (x - 1, y - 1), (x, y - 1)].map(is_ground);
        let next = [(x, y + 1), (x - 1, y), (x, y - 1), (x + 1, y)];
        (0..4).filter(move |way| around[*way] != around[(way + 1) % 4]).map(move |way| next[way])
    })
}

/// The leftmost corner is never on the rim of a hole.
fn outline(rectangles: &[Rectangle]) -> Vec<Point> {
    let leftmost = rectangles.iter().min().expect("a rectangle");
    sorted(steps_along(rectangles, (leftmost[0], leftmost[1])).into_keys())
}

fn is_one_piece(rectangles: &[Rectangle]) -> bool {
    let holds =
        |one: &Rectangle, other: &Rectangle| (0..2).all(|at| one[at] < other[at] && other[at + 2] < one[at + 2]);
    let meets =
        |one: &Rectangle, other: &Rectangle| (0..2).all(|at| one[at] < other[at + 2] && other[at] < one[at + 2]);
    let joined = steps_from([&rectangles[0]], |one| rectangles.iter().filter(move |other| meets(one, other)));
    joined.len() == rectangles.len() && !rectangles.iter().any(|one| rectangles.iter().any(|other| holds(one, other)))
}

/// Packed tightly, for thin rectangles and narrow bays, and often against the board's far sides.
fn generate(random: &mut Random, size: usize) -> (Vec<Rectangle>, i64, i64, i64, i64) {
    let count = random.count(1..=(size + 1).min(4));
    let span = (2 * count + random.count(0..=size)).min(50) as i64;
    let sides = |random: &mut Random| {
        let before = random.pick(&[0, 0, 50 - span]);
        let lines = random.shuffled(before + 1..=before + span);
        lines.chunks(2).take(count).map(|pair| sorted(pair.to_vec())).collect::<Vec<_>>()
    };
    let rectangles = loop {
        let pairs = sides(random).into_iter().zip(sides(random));
        let rectangles: Vec<_> = pairs.map(|(x, y)| [x[0], y[0], x[1], y[1]]).collect();
        if is_one_piece(&rectangles) {
            break rectangles;
        }
    };
    let points = random.shuffled(outline(&rectangles));
    (rectangles, points[0].0, points[0].1, points[1].0, points[1].1)
}

#[test]
fn is_proved() {
    /// Doubles every coordinate, and walks the points that are on a rectangle and inside none.
    fn on_a_doubled_board(rectangles: &[Rectangle], (x, y): Point, item: Point, side: i64) -> i64 {
        let is_within = |(x, y): Point, margin: i64| {
            rectangles.iter().any(|sides| {
                let [left, bottom, right, top] = sides.map(|side| 2 * side);
                (x - left).min(right - x).min(y - bottom).min(top - y) >= margin
            })
        };
        let steps = steps_from([(2 * x, 2 * y)], |(x, y)| {
            let is_edge = |point: &Point| point.0.max(point.1) < side && is_within(*point, 0) && !is_within(*point, 1);
            [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)].into_iter().filter(is_edge).collect::<Vec<_>>()
        });
        steps[&(2 * item.0, 2 * item.1)] / 2
    }
    prove(&ENTRY, solve)
        .brute_force(|rectangles, x, y, item_x, item_y| {
            Some(on_a_doubled_board(&rectangles, (x, y), (item_x, item_y), 101))
        })
        .wrong("doubled-board-of-side-100", |rectangles, x, y, item_x, item_y| {
            on_a_doubled_board(&rectangles, (x, y), (item_x, item_y), 100)
        })
        .wrong("cuts-across-a-lone-rectangle", |rectangles, x, y, item_x, item_y| match rectangles.len() {
            1 => (x - item_x).abs() + (y - item_y).abs(),
            _ => solve(rectangles, x, y, item_x, item_y),
        })
        .holds();
}
